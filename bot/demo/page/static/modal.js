// The form a bot can open in answer to a click or a command.
import { h } from "./dom.js";
import { markdown } from "./markdown.js";
import { say } from "./words.js";

const TEXT_INPUT = 4;
const TEXT_DISPLAY = 10;
const PARAGRAPH = 2;

export function showModal(modal, submit) {
  const dialog = document.querySelector("#modal");
  const onsubmit = (event) => submit(Object.fromEntries(new FormData(event.target)));
  const buttons = h("footer", {},
    h("button.button.secondary", { type: "button", onclick: () => dialog.close() }, say("cancel")),
    h("button.button.primary", { type: "submit" }, say("submit")),
  );
  const title = h("h2", { id: "modal-title" }, modal.title);
  const parts = modal.components.map((component) => part(component));
  dialog.replaceChildren(h("form", { method: "dialog", onsubmit }, title, parts, buttons));
  dialog.showModal();
}

/** A labelled form control. */
export function field({ label, description, required }, control) {
  const name = h("span.field-name", {}, label, !required && h("small", {}, ` (${say("optional")})`));
  return h("label.field", {}, name, description && h("small", {}, description), control);
}

// An input comes either in an action row, carrying its own label, or inside a label component.
function part(component, caption = component) {
  if (component.components) return component.components.map((child) => part(child));
  if (component.component) return part(component.component, component);
  if (component.type === TEXT_DISPLAY) return h("div.markdown", {}, markdown(component.content));
  if (component.type !== TEXT_INPUT) return null;
  const required = component.required !== false;
  const input = h(component.style === PARAGRAPH ? "textarea" : "input", {
    name: component.custom_id,
    placeholder: component.placeholder,
    minlength: component.min_length,
    maxlength: component.max_length ?? 4000,
    autocomplete: "off",
    required,
  });
  input.value = component.value ?? "";
  return field({ label: caption.label, description: caption.description, required }, input);
}
