// Embeds and attachments.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { inline, markdown } from "./markdown.js";
import { link } from "./mentions.js";
import { formatTime } from "./time.js";
import { enlarge } from "./viewer.js";
import { say } from "./words.js";

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

export function embeds(message) {
  return (message.embeds ?? []).map((each) => embed(each, message));
}

/** The attachments that no embed already shows. */
export function attachments(message) {
  const embedded = (message.embeds ?? [])
    .flatMap(({ image, thumbnail, author, footer }) => [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url])
    .map((url) => attachmentAt(url, message));
  return (message.attachments ?? []).filter((file) => !embedded.includes(file)).map(attachment);
}

function embed({ color, author, title, url, description, fields, footer, timestamp, image, thumbnail }, message) {
  const accent = color ? `#${color.toString(16).padStart(6, "0")}` : null;
  const small = [footer?.text, timestamp && formatTime(new Date(timestamp), "s")].filter(Boolean).join(" • ");
  // Pictures from anywhere but the message's own files are left out: the demo fetches nothing.
  const own = (address, kind) => picture(attachmentAt(address, message), kind);
  return h("div.embed", { "--accent": accent },
    h("div.embed-text", {},
      author && h("div.embed-author", {}, own(author.icon_url, "embed-icon"), author.name),
      title && h("div.embed-title", {}, url ? link(url, inline(title)) : inline(title)),
      description && h("div.embed-description.markdown", {}, markdown(description)),
      fields?.length && h("div.embed-fields", {}, fields.map(embedField)),
    ),
    enlargeable(attachmentAt(thumbnail?.url, message), "embed-thumbnail"),
    enlargeable(attachmentAt(image?.url, message), "embed-image"),
    small && h("div.embed-footer", {}, own(footer?.icon_url, "embed-icon"), small),
  );
}

function embedField({ name, value, inline: beside }) {
  return h("div.embed-field", { class: [beside && "inline"] },
    h("div.embed-field-name", {}, inline(name)),
    h("div.embed-field-value.markdown", {}, markdown(value)),
  );
}

function attachmentAt(url, message) {
  return message.attachments?.find((file) => url === file.url || url === `attachment://${file.filename}`);
}

function attachment(file) {
  if (PICTURE.test(file.filename)) return enlargeable(file, "picture");
  return h("a.attachment.file", { href: address(file), download: file.filename },
    icon("file"),
    h("span", {}, file.filename, h("small", {}, `${Math.ceil(file.size / 1000)} kB`)),
  );
}

function enlargeable(file, kind) {
  const onclick = () => enlarge(address(file), file.description ?? say("picture"));
  return file && h(`button.${kind}.enlarge`, { type: "button", title: say("enlarge"), onclick }, picture(file, "small"));
}

function picture(file, kind) {
  return file && h(`img.${kind}`, { src: address(file), alt: file.description ?? say("picture") });
}

function address(file) {
  return `/file?${new URLSearchParams({ url: file.url })}`;
}
