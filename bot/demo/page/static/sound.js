// Plays what the bot says in the voice channel that the visitor has joined.

const FORMAT = { codec: "opus", sampleRate: 48000, numberOfChannels: 2 };
const PACKET_MICROSECONDS = 20000;
// Sound starts this late, so that a packet that is held up leaves no gap.
const BUFFER_SECONDS = 0.15;
const QUIET_MS = 400;

let channel = null;
let output = null;
let decoder = null;
let leaving = null;
let onAir = false;
let packets = 0;
let nextSample = 0;
let quiet = null;

/** Why the visitor cannot hear, as the key of a message, or null. */
export function soundProblem() {
  if (!("AudioDecoder" in window)) return "no-sound";
  return output?.state === "suspended" ? "tap-for-sound" : null;
}

/** Follows the visitor into a voice channel, or with null out of it. */
export function tuneTo(wanted) {
  if (wanted === channel) return;
  channel = wanted;
  output?.close();
  output = channel && "AudioDecoder" in window ? new AudioContext({ sampleRate: FORMAT.sampleRate }) : null;
  nextSample = 0;
  showSpeaking(false);
  takeTurn();
  output?.addEventListener("statechange", () => {
    takeTurn();
    document.dispatchEvent(new Event("sound"));
  });
}

export function hear(packet) {
  if (!channel) return;
  showSpeaking(true);
  if (!onAir) return;
  // A packet that cannot be decoded closes its decoder.
  if (decoder?.state !== "configured") {
    decoder = new AudioDecoder({ output: play, error: console.warn });
    decoder.configure(FORMAT);
  }
  decoder.decode(new EncodedAudioChunk({ type: "key", timestamp: packets++ * PACKET_MICROSECONDS, data: packet }));
}

// One person usually sits behind all the tabs, so of those in a channel only one plays it.
function takeTurn() {
  leaving?.abort();
  onAir = false;
  if (output?.state !== "running") return;
  const { signal } = (leaving = new AbortController());
  const stay = () =>
    signal.aborted ||
    new Promise((leave) => {
      onAir = true;
      signal.addEventListener("abort", leave);
    });
  navigator.locks.request(`mafiani-voice-${channel}`, { signal }, stay).catch((error) => {
    if (!signal.aborted) throw error;
  });
}

function play(sound) {
  if (onAir) {
    const { numberOfChannels, numberOfFrames, sampleRate } = sound;
    const buffer = output.createBuffer(numberOfChannels, numberOfFrames, sampleRate);
    for (let planeIndex = 0; planeIndex < numberOfChannels; planeIndex++) {
      sound.copyTo(buffer.getChannelData(planeIndex), { planeIndex, format: "f32-planar" });
    }
    if (nextSample <= output.currentTime * sampleRate) {
      nextSample = Math.round((output.currentTime + BUFFER_SECONDS) * sampleRate);
    }
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start(nextSample / sampleRate);
    nextSample += numberOfFrames;
  }
  sound.close();
}

function showSpeaking(speaking) {
  clearTimeout(quiet);
  document.body.toggleAttribute("data-bot-speaking", speaking);
  if (speaking) quiet = setTimeout(showSpeaking, QUIET_MS, false);
}

// A browser allows sound only after a tap, and a reloaded tab is in its channel without one.
for (const event of ["click", "keydown"]) document.addEventListener(event, () => output?.resume(), true);
