// One message, from the JSON that Discord would send.
import { act } from "./actions.js";
import { componentRows } from "./components.js";
import { h } from "./dom.js";
import { attachments, embeds } from "./embeds.js";
import { gist } from "./gist.js";
import { icon } from "./icons.js";
import { markdown } from "./markdown.js";
import { avatar, raise } from "./mentions.js";
import { showPins } from "./pins.js";
import { reactionPicker, reactions } from "./reactions.js";
import { channelById, localCommandName, messagesIn, state } from "./state.js";
import { formatTime } from "./time.js";
import { say } from "./words.js";

export const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const SILENT = 1 << 12;
const PIN_NOTICE = 6;
const GROUP_MS = 7 * 60 * 1000;

/** Whether `message` goes on under the heading of the one before it. */
export function continues(previous, message) {
  return (
    previous?.author.id === message.author.id &&
    previous.type !== PIN_NOTICE &&
    !((previous.flags ^ message.flags) & (EPHEMERAL | SILENT)) &&
    !message.message_reference &&
    !message.interaction_metadata?.name &&
    Date.parse(message.timestamp) - Date.parse(previous.timestamp) < GROUP_MS
  );
}

export function drawMessage(message, continued) {
  if (message.type === PIN_NOTICE) return pinNotice(message);
  const { flags, author, pinged } = message;
  const marks = [
    continued && "continued",
    pinged && "pinged",
    flags & EPHEMERAL && "ephemeral",
    flags & SILENT && "silent",
    author.id === state.bot && "from-bot",
  ];
  return h("article.message", { class: marks, "data-id": message.id, "data-author": author.id, tabindex: "-1" },
    context(message),
    !continued && [avatar(author.id), heading(message)],
    h("div.body", {},
      flags & LOADING ? h("div.thinking", {}, say("thinking", { bot: nameOf(author) })) : content(message),
      attachments(message),
      embeds(message),
      componentRows(message),
      reactions(message),
      thread(message),
      flags & EPHEMERAL && privateNote(message),
    ),
    !(flags & EPHEMERAL) && reactionPicker(message),
  );
}

function pinNotice({ id, author, channel_id: channel, message_reference: reference }) {
  const jump = raise("jump", { channel, message: String(reference?.message_id) });
  return h("article.message.system", { "data-id": id, tabindex: "-1" },
    icon("pin"),
    h("button.jump", { type: "button", onclick: jump }, say("pinned", { name: nameOf(author) })),
    " ",
    h("button.all-pins", { type: "button", "aria-expanded": "false", onclick: showPins(channel) }, say("all-pins")),
  );
}

/** A thread that starts from a message has that message's id. */
function thread({ id }) {
  const started = channelById(id);
  return started && h("button.thread-link", { type: "button", onclick: raise("jump", { channel: id }) },
    icon("thread"), h("b.name", {}, started.name), h("small", {}, say("open-thread")),
  );
}

function nameOf(user) {
  return state.people[user.id]?.name ?? user.global_name ?? user.username;
}

function heading({ author, timestamp, flags }) {
  return h("header", {},
    h("span.author", {}, nameOf(author)),
    author.bot && h("span.app-tag", {}, say("app")),
    h("time", { datetime: timestamp }, formatTime(new Date(timestamp), "t")),
    flags & SILENT && h("span.silent-mark", { role: "img", title: say("silent") }, icon("silent")),
  );
}

function content({ content: text, edited_timestamp: edited }) {
  return text && h("div.content.markdown", {}, markdown(text), edited && h("small.edited", {}, say("edited")));
}

/** The line above a message that says what it answers: another message or a command. */
function context({ message_reference: reference, interaction_metadata: interaction, channel_id: channel }) {
  if (interaction?.name) {
    const command = h("span.command-name", {}, `/${localCommandName(interaction.name)}`);
    return h("div.context", {}, h("b", {}, nameOf(interaction.user)), ` ${say("used")} `, command);
  }
  if (!reference?.message_id) return null;
  const original = messagesIn(channel).get(String(reference.message_id));
  if (!original) return h("div.context", {}, h("i", {}, say("problem-gone")));
  const [embed] = original.embeds ?? [];
  const onclick = raise("jump", { channel, message: original.id });
  return h("button.context.reply", { type: "button", onclick },
    h("b", {}, nameOf(original.author)), ` ${gist(original.content || embed?.title || embed?.description)}`,
  );
}

function privateNote({ channel_id: channel, id: message }) {
  const onclick = (event) => act(event.currentTarget, { do: "dismiss", channel, message });
  return h("div.private-note", {},
    icon("eye"), `${say("ephemeral")} •`, h("button.dismiss", { type: "button", onclick }, say("dismiss")),
  );
}
