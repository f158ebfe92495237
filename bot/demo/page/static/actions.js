// Acting as the visitor, and telling them how it went.
import { request } from "./connection.js";
import { showModal } from "./modal.js";

/** Sends `action`, marking `control` busy meanwhile. Resolves to whether it worked. */
export async function act(control, action) {
  // Looked up first, since the answer may well remove the control.
  const pane = control.closest(".pane") ?? document.querySelector("#channel");
  control.setAttribute("aria-busy", "true");
  const { problem, modal } = await request(action);
  control.removeAttribute("aria-busy");
  pane.dispatchEvent(new CustomEvent("outcome", { detail: problem }));
  if (modal) showModal(modal, (values) => act(pane, { do: "submit", values }));
  return !problem;
}
