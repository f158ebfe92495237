// The chat box, and the picker that opens above it on a slash.
import { act } from "./actions.js";
import { commandForm, matchingCommands } from "./commands.js";
import { h, morph } from "./dom.js";
import { icon } from "./icons.js";
import { channelById, localCommandName, state } from "./state.js";
import { say } from "./words.js";

const STEPS = { ArrowDown: 1, ArrowUp: -1 };
let composers = 0;

export class Composer {
  #channel = null;
  #active = 0;
  #matches = [];
  #onSent;

  constructor(onSent) {
    this.#onSent = onSent;
    this.list = h("div.commands", { id: `commands-${++composers}`, role: "listbox", hidden: true });
    this.options = h("div.command-options");
    this.input = h("input.chat", {
      role: "combobox",
      maxlength: 2000,
      autocomplete: "off",
      enterkeyhint: "send",
      "aria-controls": this.list.id,
      oninput: () => this.#type(this.input.value),
      onblur: () => this.input.value === "/" && this.#type(""),
      onkeydown: (event) => this.#key(event),
    });
    this.slash = h("button.slash", { type: "button", onclick: () => this.#toggleCommands() }, icon("slash"));
    this.mention = h("button.at", { type: "button", onclick: () => this.#mentionBot() }, "@");
    this.send = h("button.send", { type: "submit" }, icon("send"));
    // Keeps the caret in the box while the mouse works the picker.
    for (const part of [this.list, this.slash, this.mention, this.send]) {
      part.onmousedown = (event) => event.preventDefault();
    }
    const controls = [this.slash, this.input, this.mention, this.send];
    const box = h("form.box", { onsubmit: (event) => this.#submit(event) }, ...controls);
    this.root = h("div.composer", {}, this.list, this.options, box);
  }

  draw(channel) {
    this.#channel = channel;
    const place = channelById(channel);
    const silenced = place?.canSpeak === false;
    const label = say("write", { place: place ? `#${place.name}` : `@${state.people[state.bot].name}` });
    if (silenced) this.reset();
    for (const control of [this.input, this.slash, this.mention, this.send]) control.disabled = silenced;
    this.input.placeholder = silenced ? say("cannot-speak") : label;
    this.input.ariaLabel = this.input.placeholder;
    this.slash.title = this.list.ariaLabel = say("commands");
    this.mention.hidden = !place;
    this.mention.title = this.mention.ariaLabel = say("mention", { bot: state.people[state.bot].name });
    this.send.title = say("send");
    this.#drawCommands();
  }

  reset() {
    this.options.replaceChildren();
    this.#type("");
  }

  /** Offers the command at `path`, as clicking its mention does. */
  pick(path) {
    if (this.input.disabled) return;
    this.#type(`/${localCommandName(path)}`);
    this.input.focus();
  }

  #mentionBot() {
    const mention = `@${state.people[state.bot].name} `;
    if (!this.input.value.includes(mention)) this.#type(mention + this.input.value.replace(/^\/.*/, ""));
    this.input.focus();
  }

  #toggleCommands() {
    this.#type(this.list.hidden ? "/" : "");
    this.input.focus();
  }

  #type(text) {
    if (this.input.value !== text) this.input.value = text;
    if (text.startsWith("/")) this.options.replaceChildren();
    this.#active = 0;
    this.#drawCommands();
  }

  #drawCommands() {
    const typed = this.input.value;
    this.list.hidden = !typed.startsWith("/");
    this.#matches = this.list.hidden ? [] : matchingCommands(typed.slice(1), this.#channel === state.dm);
    const items = this.#matches.map((command, at) => {
      const attributes = {
        type: "button",
        role: "option",
        tabindex: "-1",
        id: `${this.list.id}-${at}`,
        "data-key": command.name,
        "data-command": command.name,
        "aria-selected": String(at === this.#active),
        onclick: () => this.#choose(command),
      };
      return h("button.command", attributes, h("b", {}, `/${command.label}`), h("small", {}, command.description));
    });
    morph(this.list, items.length ? items : h("p", {}, say("no-command")));
    this.input.ariaExpanded = String(!this.list.hidden);
    this.input.setAttribute("aria-activedescendant", items[this.#active]?.id ?? "");
  }

  #key(event) {
    if (this.list.hidden) return;
    if (event.key === "Escape") this.reset();
    const command = this.#matches[this.#active];
    if (!command) return;
    if (event.key in STEPS) {
      event.preventDefault();
      this.#active = (this.#active + STEPS[event.key] + this.#matches.length) % this.#matches.length;
      this.#drawCommands();
      this.list.children[this.#active].scrollIntoView({ block: "nearest" });
    } else if (event.key === "Tab" && !event.shiftKey && this.input.value !== `/${command.label}`) {
      event.preventDefault();
      this.#type(`/${command.label}`);
    }
  }

  async #submit(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!this.list.hidden) {
      if (this.#matches.length) this.#choose(this.#matches[this.#active]);
    } else if (text) {
      const sent = await this.#act({ do: "say", text });
      if (!sent && !this.input.value && !this.input.disabled) this.#type(text);
    }
  }

  #choose(command) {
    const run = (options) => this.#act({ do: "slash", name: command.name, options });
    if (!command.options.length) return run({});
    const close = () => {
      this.reset();
      this.input.focus();
    };
    this.reset();
    this.options.append(commandForm(command, this.#channel, run, close));
    this.options.querySelector(":required, [type=submit]").focus();
  }

  #act(action) {
    this.reset();
    this.input.focus();
    this.#onSent();
    return act(this.send, { ...action, channel: this.#channel });
  }
}
