// The reactions under a message, and the picker that adds one.
import { act } from "./actions.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { closeMenu, toggleMenu } from "./menu.js";
import { state } from "./state.js";
import { say } from "./words.js";

const PICKER = "👍 👎 ❤️ 😂 😮 😢 😡 🤔 🤫 😇 😈 👀 🙏 👏 🎉 🔥 💀 🌹 🍷 🍕 🌙 🔪 ✅ ❌".split(" ");

export function reactions(message) {
  const buttons = message.reactions.map((each) => reaction(message, each));
  return buttons.length && h("div.reactions", {}, buttons);
}

export function reactionPicker(message) {
  const onclick = ({ currentTarget: anchor }) => {
    const choice = (emoji) => {
      const pick = () => {
        closeMenu();
        react(anchor, message, emoji, true);
      };
      return h("button", { type: "button", "data-emoji": emoji, onclick: pick }, emoji);
    };
    const label = say("add-reaction");
    toggleMenu(anchor, () => h("div.emoji-picker", { role: "group", "aria-label": label }, PICKER.map(choice)));
  };
  const attributes = { type: "button", title: say("add-reaction"), "aria-expanded": "false", onclick };
  return h("button.add-reaction", attributes, icon("smile"));
}

function reaction(message, { emoji, users }) {
  const mine = users.includes(state.me);
  const attributes = {
    type: "button",
    title: users.map((id) => state.people[id]?.name).join(", "),
    "data-key": emoji,
    "data-emoji": emoji,
    "aria-pressed": String(mine),
    onclick: (event) => react(event.currentTarget, message, emoji, !mine),
  };
  return h("button.reaction", attributes, h("span.emoji", {}, emoji), h("span.count", {}, String(users.length)));
}

function react(control, message, emoji, on) {
  act(control, { do: "react", channel: message.channel_id, message: message.id, emoji, on });
}
