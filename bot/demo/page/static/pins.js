// A channel's pinned messages, and the button that lists them.
import { h } from "./dom.js";
import { gist } from "./gist.js";
import { icon } from "./icons.js";
import { raise } from "./mentions.js";
import { closeMenu, toggleMenu } from "./menu.js";
import { channelById, messagesIn } from "./state.js";
import { say } from "./words.js";

export function pinsButton(channel) {
  const count = pinned(channel).length;
  const attributes = { type: "button", title: say("pins"), "aria-label": say("pins"), "aria-expanded": "false" };
  return h("button.pins", { ...attributes, onclick: showPins(channel) }, icon("pin"), count && String(count));
}

export function showPins(channel) {
  return ({ currentTarget }) =>
    toggleMenu(currentTarget, () => {
      const messages = pinned(channel);
      return h("div.options", { role: "group", "aria-label": say("pins") },
        h("h2", {}, say("pins")),
        messages.length ? messages.map(pin) : h("p", {}, say("no-pins")),
      );
    });
}

/** The newest first. */
function pinned(channel) {
  return (channelById(channel)?.pins ?? []).map((id) => messagesIn(channel).get(id)).filter(Boolean).reverse();
}

function pin({ id, channel_id: channel, content, embeds: [embed] }) {
  const onclick = (event) => {
    raise("jump", { channel, message: id })(event);
    closeMenu();
  };
  const [title, ...rest] = [embed?.title, content, embed?.description].filter(Boolean);
  return h("button.option.pin", { type: "button", "data-key": id, onclick },
    h("span.option-text", {}, h("b", {}, gist(title)), h("small", {}, gist(rest.at(-1)))),
    h("small", {}, say("jump")),
  );
}
