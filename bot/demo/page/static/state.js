// What this visitor can see of the local Discord, as the server last described it.
import { speak } from "./words.js";

export const state = {
  me: null,
  bot: null,
  guild: "",
  home: null,
  dm: null,
  dmsOpen: true,
  people: {},
  channels: [],
  commands: [],
  /** Channel id to a map of its messages by id, oldest first. */
  messages: new Map(),
  /** Channel id to the ids of messages that came while it was out of sight. */
  unread: new Map(),
  /** Counts changes to people, channels and commands, any of which a message may mention. */
  revision: 0,
};

/** Takes in an update. A `fresh` one replaces all that was known, as after connecting. */
export function apply({ fresh, facts = {}, changed = [], removed = [] }) {
  if (fresh) {
    state.messages.clear();
    state.unread.clear();
  }
  if (facts.catalogue) speak(facts.catalogue);
  if (Object.keys(facts).length) Object.assign(state, facts, { revision: state.revision + 1 });
  for (const [channel, id] of removed) {
    messagesIn(channel).delete(id);
    unreadIn(channel).delete(id);
  }
  for (const message of changed) {
    const known = messagesIn(message.channel_id);
    if (!fresh && !known.has(message.id)) unreadIn(message.channel_id).add(message.id);
    known.set(message.id, message);
  }
}

export function messagesIn(channel) {
  if (!state.messages.has(channel)) state.messages.set(channel, new Map());
  return state.messages.get(channel);
}

export function unreadIn(channel) {
  if (!state.unread.has(channel)) state.unread.set(channel, new Set());
  return state.unread.get(channel);
}

export function channelById(id) {
  return state.channels.find((channel) => channel.id === id);
}

export function ownVoiceChannel() {
  return state.channels.find(({ members }) => members.some(({ id }) => id === state.me))?.id ?? null;
}

/** `path` may also be just the start of a command, such as its group. */
export function localCommandName(path) {
  const command = state.commands.find(({ name }) => `${name} `.startsWith(`${path} `));
  return command?.label.split(" ", path.split(" ").length).join(" ") ?? path;
}
