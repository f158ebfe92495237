// The websocket to the demo: updates and sound in, actions out.
import { credentials, remember } from "./identity.js";

const RETRY_MS = 1000;

let socket = null;
let lastRef = 0;
const waiting = new Map();

export function connect({ onUpdate, onSound, onLost, onFull }) {
  let turnedAway = false;
  const query = new URLSearchParams([...credentials(), ["language", navigator.language]]);
  socket = new WebSocket(`ws://${location.host}/live?${query}`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    if (data instanceof ArrayBuffer) return onSound(data);
    const frame = JSON.parse(data);
    if (frame.type === "hello") remember(frame.key);
    if (frame.type === "update") onUpdate(frame);
    // A request too malformed to read comes back with no ref.
    if (frame.type === "done") settle(frame.ref ?? lastRef, frame);
    if (frame.type === "full") {
      turnedAway = true;
      onFull();
    }
  };
  socket.onclose = () => {
    for (const ref of waiting.keys()) settle(ref, { problem: "offline" });
    if (turnedAway) return;
    onLost();
    setTimeout(connect, RETRY_MS, { onUpdate, onSound, onLost, onFull });
  };
}

/** Does something as this visitor. The outcome may hold a `problem`, or a `modal` to show. */
export function request(action) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ problem: "offline" });
  const ref = ++lastRef;
  socket.send(JSON.stringify({ ref, action }));
  return new Promise((resolve) => waiting.set(ref, resolve));
}

function settle(ref, outcome) {
  waiting.get(ref)?.(outcome);
  waiting.delete(ref);
}
