// Whatever in a message points somewhere else: people, channels, commands and links.
import { h } from "./dom.js";
import { channelById, localCommandName, state } from "./state.js";
import { say } from "./words.js";

const DISCORD_LINK = /^https?:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;

/** A click handler that raises an event for the pane or the page to act on. */
export function raise(type, detail) {
  return (event) => event.currentTarget.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

export function userMention(id) {
  return h("span.mention", { "data-user": id }, `@${state.people[id]?.name ?? say("unknown")}`);
}

export function channelMention(id) {
  const onclick = raise("jump", { channel: id });
  return h("button.mention", { type: "button", onclick }, `#${channelById(id)?.name ?? say("unknown")}`);
}

export function commandMention(path) {
  const onclick = raise("pick-command", path);
  return h("button.mention", { type: "button", onclick }, `/${localCommandName(path)}`);
}

/** A link into Discord is a button that jumps within the page, so not even a middle click leaves it. */
export function link(url, label, classes = []) {
  const [inside, channel, message] = url.match(DISCORD_LINK) ?? [];
  if (inside) {
    const place = channel === state.dm ? say("dms") : `#${channelById(channel)?.name ?? say("unknown")}`;
    const attributes = { type: "button", class: [!label && "mention", ...classes] };
    const onclick = raise("jump", { channel, message });
    return h("button.jump", { ...attributes, onclick }, label ?? `${place}${message ? " › 💬" : ""}`);
  }
  const href = /^https?:\/\//i.test(url) && url;
  return h("a", { href, title: url, target: "_blank", rel: "noreferrer", class: classes }, label ?? url);
}

export function avatar(id) {
  if (id === state.bot) return h("img.avatar", { src: "/static/fedora.svg", alt: "" });
  const name = state.people[id]?.name ?? "?";
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 7);
  return h("span.avatar", { "--hue": hue, "aria-hidden": "true" }, [...name][0].toUpperCase());
}
