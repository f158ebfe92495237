// A picture over the whole page. A tap on it switches between fitting the screen and its full size.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const dialog = document.querySelector("#viewer");

dialog.onclick = ({ target }) => {
  if (!target.matches("img")) return dialog.close();
  target.classList.toggle("full");
  target.scrollIntoView({ block: "center", inline: "center" });
};

export function enlarge(src, alt) {
  dialog.replaceChildren(h("button.close", { type: "button", title: say("close") }, icon("close")), h("img", { src, alt }));
  dialog.showModal();
}
