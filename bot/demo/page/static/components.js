// The buttons and select menus under a message.
import { act } from "./actions.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { link } from "./mentions.js";
import { closeMenu, redrawMenu, toggleMenu } from "./menu.js";
import { messagesIn, state } from "./state.js";
import { say } from "./words.js";

const BUTTON = 2;
const STRING_SELECT = 3;
const USER_SELECT = 5;
const MENTIONABLE_SELECT = 7;
const CHANNEL_SELECT = 8;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

/** All rows share one parent, so a control that an edit moves to another row is still the same node. */
export function componentRows(message) {
  const draw = (component) => (component.type === BUTTON ? button : select)(message, component);
  const rows = (message.components ?? []).map((row) => [(row.components ?? []).map(draw), h("div.row-end")]);
  return rows.length && h("div.controls", {}, rows);
}

function button(message, { custom_id: id, label, emoji, style, url, disabled }) {
  const face = [emoji && h("span.emoji", {}, emoji.name), label && h("span", {}, label)];
  if (url && !disabled) return link(url, [face, icon("link")], ["button", "secondary"]);
  const onclick = (event) =>
    act(event.currentTarget, { do: "click", channel: message.channel_id, message: message.id, component: id });
  const attributes = { type: "button", "data-key": id, "data-custom-id": id, disabled, onclick };
  return h(`button.button.${BUTTON_STYLES[style] ?? "secondary"}`, attributes, face);
}

function select(message, component) {
  const chosen = optionsOf(component).filter((option) => option.default);
  const placeholder = component.placeholder ?? say("choose");
  const face = chosen.map(({ emoji, label }) => (emoji ? `${emoji.name} ${label}` : label)).join(", ");
  const attributes = {
    type: "button",
    "data-key": component.custom_id,
    "data-custom-id": component.custom_id,
    "aria-haspopup": "listbox",
    "aria-expanded": "false",
    "aria-label": face ? `${placeholder}: ${face}` : placeholder,
    disabled: component.disabled,
    onclick: (event) => openSelect(event.currentTarget, message, component.custom_id, chosen),
  };
  return h("button.select", attributes, h(face ? "span" : "span.placeholder", {}, face || placeholder), icon("down"));
}

function optionsOf(component) {
  if (component.type === STRING_SELECT) return component.options;
  const defaults = (component.default_values ?? []).map(({ id }) => String(id));
  return candidates(component.type, component.channel_types).map((option) => ({
    ...option,
    default: defaults.includes(option.value),
  }));
}

/** The people or channels that a select, or a command's option, lets one pick. */
export function candidates(type, channelTypes) {
  if (type === USER_SELECT || type === MENTIONABLE_SELECT) {
    return Object.entries(state.people).map(([value, { name }]) => ({ value, label: name }));
  }
  if (type !== CHANNEL_SELECT) return [];
  return state.channels
    .filter((channel) => !channelTypes?.length || channelTypes.includes(channel.type))
    .map(({ id, name, kind }) => ({ value: id, label: kind === "voice" ? `🔊 ${name}` : `#${name}` }));
}

function openSelect(anchor, { channel_id: channel, id: message }, id, chosen) {
  const ticked = new Set(chosen.map((option) => option.value));
  const send = (values) => {
    closeMenu();
    act(anchor, { do: "select", channel, message, component: id, values });
  };
  const tick = (value) => {
    if (!ticked.delete(value)) ticked.add(value);
    redrawMenu();
  };
  toggleMenu(anchor, () => {
    const rows = messagesIn(channel).get(message)?.components ?? [];
    const component = rows.flatMap((row) => row.components ?? []).find((each) => each.custom_id === id);
    if (!component) return null;
    const { min_values: least = 1, max_values: most = 1 } = component;
    const options = optionsOf(component);
    const values = options.map((option) => option.value).filter((value) => ticked.has(value));
    const pickOne = (value) => send(least === 0 && ticked.has(value) ? [] : [value]);
    const attributes = {
      role: "listbox",
      "aria-label": component.placeholder ?? say("choose"),
      "aria-multiselectable": String(most > 1),
    };
    const items = options.map((each) => option(each, ticked.has(each.value), most > 1 ? tick : pickOne));
    const disabled = values.length < least || values.length > most;
    return [
      h("div.options", attributes, items),
      most > 1 && h("footer", {},
        h("small", {}, say(least === most ? "choose-exactly" : "choose-between", { least, most })),
        h("button.button.primary.confirm", { type: "button", disabled, onclick: () => send(values) }, say("confirm")),
      ),
    ];
  });
}

function option({ value, label, description, emoji }, selected, pick) {
  const attributes = {
    type: "button",
    role: "option",
    "data-key": value,
    "data-value": value,
    "aria-selected": String(selected),
    onclick: () => pick(value),
  };
  return h("button.option", attributes,
    emoji && h("span.emoji", {}, emoji.name),
    h("span.option-text", {}, label, description && h("small", {}, description)),
  );
}
