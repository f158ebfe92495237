// The one pop-up menu. It lives outside the messages, so no edit can close it or move it under the pointer.
import { morph } from "./dom.js";

const GAP = 6;
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const menu = document.querySelector("#menu");
let open = null;

/** Opens a menu by `anchor`, or closes the one it has open. `draw` gives its contents, on every update too. */
export function toggleMenu(anchor, draw) {
  const wasOpen = open?.anchor === anchor;
  closeMenu();
  if (wasOpen) return;
  open = { anchor, draw };
  anchor.setAttribute("aria-expanded", "true");
  menu.replaceChildren();
  morph(menu, draw());
  menu.showPopover();
  place(anchor.getBoundingClientRect());
  (menu.querySelector("[aria-selected=true]") ?? menu.querySelector("button"))?.focus();
}

export function redrawMenu() {
  if (!open) return;
  const contents = open.anchor.isConnected && !open.anchor.disabled && open.draw();
  if (contents) morph(menu, contents);
  else closeMenu();
}

export function closeMenu() {
  if (!open) return;
  const { anchor } = open;
  open = null;
  anchor.setAttribute("aria-expanded", "false");
  if (menu.contains(document.activeElement)) anchor.focus({ preventScroll: true });
  menu.hidePopover();
}

function place(anchor) {
  const below = innerHeight - anchor.bottom - 2 * GAP;
  const above = anchor.top - 2 * GAP;
  menu.style.cssText = "";
  menu.style.minWidth = `${anchor.width}px`;
  const fitsBelow = menu.offsetHeight <= below || below >= above;
  menu.style.maxHeight = `${Math.min(420, fitsBelow ? below : above)}px`;
  menu.style.left = `${Math.max(GAP, Math.min(anchor.left, innerWidth - menu.offsetWidth - GAP))}px`;
  if (fitsBelow) menu.style.top = `${anchor.bottom + GAP}px`;
  else menu.style.bottom = `${innerHeight - anchor.top + GAP}px`;
}

for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (open && !menu.contains(target) && !open.anchor.contains(target)) closeMenu();
  });
}

document.addEventListener("keydown", (event) => {
  if (!open) return;
  if (event.key === "Escape") closeMenu();
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const items = [...menu.querySelectorAll("button:enabled")];
  items.at((items.indexOf(document.activeElement) + STEPS[event.key]) % items.length)?.focus();
});
