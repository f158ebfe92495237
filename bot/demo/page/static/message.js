// One message, from the JSON that Discord would send.
import { act } from "./actions.js";
import { componentRows } from "./components.js";
import { h } from "./dom.js";
import { attachments, embeds } from "./embeds.js";
import { icon } from "./icons.js";
import { inline, markdown } from "./markdown.js";
import { avatar, raise } from "./mentions.js";
import { reactionPicker, reactions } from "./reactions.js";
import { localCommandName, messagesIn, state } from "./state.js";
import { formatTime } from "./time.js";
import { say } from "./words.js";

export const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const SILENT = 1 << 12;
const GROUP_MS = 7 * 60 * 1000;

/** Whether `message` goes on under the heading of the one before it. */
export function continues(previous, message) {
  return (
    previous?.author.id === message.author.id &&
    !((previous.flags ^ message.flags) & (EPHEMERAL | SILENT)) &&
    !message.message_reference &&
    !message.interaction_metadata?.name &&
    Date.parse(message.timestamp) - Date.parse(previous.timestamp) < GROUP_MS
  );
}

export function drawMessage(message, continued) {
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
      flags & EPHEMERAL && privateNote(message),
    ),
    !(flags & EPHEMERAL) && reactionPicker(message),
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
  const gist = original.content || embed?.title || embed?.description || "";
  // As text alone, since a button cannot hold the links and spoilers that the original may have.
  const line = h("span", {}, inline(gist.replace(/^(#{1,3}|-#|>+) /gm, "").replaceAll("\n", " ")));
  line.querySelectorAll(".spoiler").forEach((spoiler) => spoiler.replaceWith("▒▒▒"));
  const onclick = raise("jump", { channel, message: original.id });
  return h("button.context.reply", { type: "button", onclick },
    h("b", {}, nameOf(original.author)), ` ${line.textContent}`,
  );
}

function privateNote({ channel_id: channel, id: message }) {
  const onclick = (event) => act(event.currentTarget, { do: "dismiss", channel, message });
  return h("div.private-note", {},
    icon("eye"), `${say("ephemeral")} •`, h("button.dismiss", { type: "button", onclick }, say("dismiss")),
  );
}
