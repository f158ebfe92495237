// A message in one line of text, for a button that leads to it.
import { h } from "./dom.js";
import { inline } from "./markdown.js";

/** As text alone, since a button cannot hold the links and spoilers that the message may have. */
export function gist(text = "") {
  const line = h("span", {}, inline(text.replace(/^(#{1,3}|-#|>+) /gm, "").replaceAll("\n", " ")));
  line.querySelectorAll(".spoiler").forEach((spoiler) => spoiler.replaceWith("▒▒▒"));
  return line.textContent;
}
