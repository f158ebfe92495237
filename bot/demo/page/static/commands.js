// Finding a slash command, and the form for its options.
import { candidates } from "./components.js";
import { request } from "./connection.js";
import { h } from "./dom.js";
import { field } from "./modal.js";
import { state } from "./state.js";
import { say } from "./words.js";

const INTEGER = 4;
const BOOLEAN = 5;
const NUMBER = 10;
// An option that takes a user, channel, role or mentionable, and the type of select that lists the same.
const SELECT_TYPES = { 6: 5, 7: 8, 8: 6, 9: 7 };

/** Commands whose name in any language holds every typed word, an exact match first. */
export function matchingCommands(typed, inDm) {
  const wanted = fold(typed).trim();
  const names = (command) => [command.name, ...command.names].map(fold);
  const holdsAll = (name) => wanted.split(/\s+/).every((word) => name.includes(word));
  return state.commands
    .filter((command) => (inDm ? command.inDms : command.inGuild) && names(command).some(holdsAll))
    .sort((a, b) => names(b).includes(wanted) - names(a).includes(wanted));
}

export function commandForm(command, channel, run, close) {
  const controls = command.options.map(control);
  const lists = command.options.map((option, at) => option.autocomplete && suggestions(command, option, controls[at], channel));
  const onsubmit = (event) => {
    event.preventDefault();
    const given = command.options.map((option, at) => [option, controls[at].value]).filter(([, text]) => text);
    run(Object.fromEntries(given.map(([option, text]) => [option.name, parse(option, text)])));
  };
  const onkeydown = ({ key }) => {
    if (key === "Escape") close();
  };
  return h("form.command-form", { onsubmit, onkeydown },
    h("header", {}, h("b", {}, `/${command.label}`), h("small", {}, command.description)),
    command.options.map((option, at) => [field(option, controls[at]), lists[at]]),
    h("footer", {},
      h("button.button.secondary", { type: "button", onclick: close }, say("cancel")),
      h("button.button.primary", { type: "submit" }, say("run")),
    ),
  );
}

/** What the bot offers for the letters typed so far. A tap on one runs the command. */
function suggestions(command, option, input, channel) {
  const list = h("div.suggestions", {});
  const pick = (value) => () => {
    input.value = value;
    input.form.requestSubmit();
  };
  const ask = async () => {
    const typed = input.value;
    const answer = await request({ do: "complete", channel, name: command.name, option: option.name, typed });
    if (typed !== input.value) return;
    const offered = Object.entries(answer.suggestions ?? {});
    list.replaceChildren(
      ...offered.map(([name, value]) => h("button.button.secondary", { type: "button", onclick: pick(value) }, name)),
    );
  };
  input.addEventListener("input", ask);
  ask();
  return list;
}

function control(option) {
  const { name, type, required } = option;
  const choices = choicesOf(option);
  if (choices) {
    const items = choices.map(({ value, label }) => h("option", { value: String(value) }, label));
    return h("select", { name, required }, h("option", { value: "" }, "–"), items);
  }
  if (type === INTEGER || type === NUMBER) {
    const step = type === INTEGER ? 1 : "any";
    return h("input", { name, required, type: "number", step, min: option.min_value, max: option.max_value });
  }
  const lengths = { minlength: option.min_length, maxlength: option.max_length ?? 6000 };
  return h("input", { name, required, autocomplete: "off", ...lengths });
}

function choicesOf({ type, choices, channel_types: channelTypes }) {
  if (type === BOOLEAN) return [{ value: true, label: say("yes") }, { value: false, label: say("no") }];
  if (type in SELECT_TYPES) return candidates(SELECT_TYPES[type], channelTypes);
  return choices.length ? choices : null;
}

function parse({ type }, text) {
  if (type === BOOLEAN) return text === "true";
  return type === INTEGER || type === NUMBER ? Number(text) : text;
}

// Lets "nova" find "nová" on a keyboard with no accents.
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
