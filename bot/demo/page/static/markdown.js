// Discord's dialect of markdown, as DOM nodes.
import { h } from "./dom.js";
import { channelMention, commandMention, link, userMention } from "./mentions.js";
import { timestamp } from "./time.js";
import { say } from "./words.js";

const wrap = (tag) => (match) => h(tag, {}, inline(match[1]));
const LETTER = /[\p{L}\p{N}]/u;
// An emoji belongs to the word after it, and a computer's mark to the name before it.
const EMOJI_GAP = /(?<=\p{Extended_Pictographic}\uFE0F?)(?<!\S 🤖) (?!\p{Extended_Pictographic})| (?=🤖)/gu;
// So does a Czech or Slovak ordinal after an emoji, as in "💀 2. noc".
const ORDINAL_GAP = /(?<=\p{Extended_Pictographic}\uFE0F? \d+\.) /gu;
const LIST_ITEM = /^( *)([-*]|\d{1,9}\.) +(\S.*)$/;

// Tried in order at each position. Inside a span, an escaped character never counts as its end.
const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(`{1,2})([^`]|[^`].*?[^`])\1(?!`)/sy, (match) => h("code", {}, match[2])],
  [/<@!?(\d+)>/y, (match) => userMention(match[1])],
  [/<@&\d+>/y, () => h("span.mention", {}, `@${say("role")}`)],
  [/<#(\d+)>/y, (match) => channelMention(match[1])],
  [/<\/([^:<>\n]+):\d+>/y, (match) => commandMention(match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(Number(match[1]), match[2])],
  [/<a?(:\w+:)\d+>/y, (match) => match[1]],
  [/\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (match) => link(match[2], inline(match[1]))],
  [/<(https?:\/\/[^\s<>]+)>/y, (match) => link(match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;!?"')\]]/y, (match) => link(match[0])],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (match) => spoiler(inline(match[1]))],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap("em")],
  [/_((?:__|\\.|[^\\_])+?)_(?![\p{L}\p{N}_])/suy, wrap("em")],
];

/** Text with spans only: what titles, field names and quoted replies allow. */
export function inline(text) {
  const nodes = [];
  let plain = "";
  for (let at = 0; at < text.length; ) {
    const [node, length] = spanAt(text, at) ?? [text[at], 1];
    at += length;
    if (typeof node === "string") {
      plain += node;
    } else {
      nodes.push(unbroken(plain), node);
      plain = "";
    }
  }
  return [...nodes, unbroken(plain)];
}

function unbroken(text) {
  return text.replace(ORDINAL_GAP, "\u00a0").replace(EMOJI_GAP, "\u00a0");
}

/** Text with blocks too: code, quotes, headings, subtext and lists. */
export function markdown(text) {
  const pieces = text.split(/\n?(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/s);
  return pieces.map((piece, index) =>
    index % 2 ? h("pre", {}, h("code", {}, piece)) : piece && blocks(piece.split("\n")),
  );
}

function spanAt(text, at) {
  if (!"\\`<[h|*_~".includes(text[at])) return null;
  const midWord = text[at] === "_" && text[at + 1] !== "_" && LETTER.test(text[at - 1] ?? "");
  if (midWord) return null;
  for (const [pattern, build] of SPANS) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [build(match), match[0].length];
  }
  return null;
}

function blocks(lines, quoted = false) {
  const nodes = [];
  const isQuote = (line) => !quoted && /^>(>>)? /.test(line);
  const isProse = (line) => !isQuote(line) && !/^(#{1,3}|-#) +\S/.test(line) && !LIST_ITEM.test(line);
  while (lines.length) {
    const [line] = lines;
    if (isProse(line)) {
      // A line break at the very end of an element takes no room, so a closing blank line needs a second.
      const prose = takeWhile(lines, isProse);
      nodes.push(h("p", {}, inline(prose.join("\n")), prose.at(-1) === "" && "\n"));
    } else if (line.startsWith(">>> ")) {
      nodes.push(h("blockquote", {}, blocks([line.slice(4), ...lines.splice(0).slice(1)], true)));
    } else if (isQuote(line)) {
      const quote = takeWhile(lines, (each) => each.startsWith("> "));
      nodes.push(h("blockquote", {}, blocks(quote.map((each) => each.slice(2)), true)));
    } else if (LIST_ITEM.test(line)) {
      nodes.push(list(lines));
    } else {
      const [, marker, rest] = lines.shift().match(/^(\S+) +(.*)$/s);
      nodes.push(h(marker === "-#" ? "p.subtext" : `h${marker.length + 2}`, {}, inline(rest)));
    }
  }
  return nodes;
}

function list(lines) {
  const [, indent, marker] = lines[0].match(LIST_ITEM);
  const numbered = marker.endsWith(".");
  const element = numbered ? h("ol", { start: parseInt(marker) }) : h("ul");
  for (let item; (item = lines[0]?.match(LIST_ITEM)); ) {
    if (item[1].length > indent.length) {
      element.lastChild.append(list(lines));
    } else if (item[1] === indent && item[2].endsWith(".") === numbered) {
      element.append(h("li", {}, inline(item[3])));
      lines.shift();
    } else {
      break;
    }
  }
  return element;
}

function takeWhile(lines, test) {
  const end = lines.findIndex((line) => !test(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}

function spoiler(children) {
  const onclick = (event) => event.currentTarget.setAttribute("aria-expanded", "true");
  const attributes = { type: "button", title: say("spoiler"), "aria-expanded": "false", onclick };
  return h("button.spoiler", attributes, h("span", {}, children));
}
