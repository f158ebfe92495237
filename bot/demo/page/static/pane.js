// One column of the page: a channel's heading, its messages and its chat box.
import { Composer } from "./composer.js";
import { arrange, h, morph, patch } from "./dom.js";
import { icon } from "./icons.js";
import { continues, drawMessage, EPHEMERAL } from "./message.js";
import { pinsButton } from "./pins.js";
import { channelById, messagesIn, state } from "./state.js";
import { say } from "./words.js";

const NEAR_BOTTOM = 24;
const FLASH_MS = 2000;
const NOTICE_MS = 8000;

export class Pane {
  channel = null;
  #drawn = new Map();
  #pinned = true;
  #lastTop = 0;
  #noticeTimer = 0;

  constructor(root) {
    this.root = root;
    this.header = h("header.pane-header");
    this.intro = h("div.intro");
    this.log = h("div.messages", { role: "log", "aria-relevant": "additions" });
    const contents = h("div.contents", {}, this.intro, this.log);
    this.scroller = h("div.scroller", { onscroll: () => this.#scrolled() }, contents);
    this.latest = h("button.latest", { type: "button", hidden: true, onclick: () => this.#pin(true) });
    this.notice = h("div.notice", { role: "alert" });
    this.composer = new Composer(() => this.#pin(true));
    const foot = h("div.pane-foot", {}, this.latest, this.notice, this.composer.root);
    root.append(this.header, this.scroller, foot);

    // Pictures load late and the keyboard opens on phones, so sizes are watched rather than updates.
    const resized = new ResizeObserver(() => this.#pin(this.#pinned));
    resized.observe(contents);
    resized.observe(this.scroller);
    root.addEventListener("outcome", ({ detail }) => this.#tell(detail));
    root.addEventListener("pick-command", ({ detail }) => this.composer.pick(detail));
  }

  /** Brings the pane up to date, showing `channel`. */
  draw(channel = this.channel) {
    if (channel !== this.channel) {
      this.channel = channel;
      this.#drawn.clear();
      this.#pinned = true;
      this.composer.reset();
    }
    if (channel === state.dm) this.#introduceDms();
    else this.#introduceChannel(channelById(channel));
    morph(this.latest, say("latest"), icon("down"));
    this.composer.draw(channel);
    this.#drawMessages();
    this.#pin(this.#pinned);
  }

  jumpTo(id) {
    const element = this.#drawn.get(id)?.element;
    if (!element) return this.#tell("gone");
    element.scrollIntoView({ block: element.offsetHeight < this.scroller.clientHeight ? "center" : "start" });
    this.#pin(this.#atBottom());
    element.focus({ preventScroll: true });
    element.setAttribute("data-flash", "");
    setTimeout(() => element.removeAttribute("data-flash"), FLASH_MS);
  }

  #introduceChannel({ id, name, kind }) {
    this.root.setAttribute("aria-label", `#${name}`);
    morph(this.header, icon(kind), h("h2", {}, name), pinsButton(id));
    const title = kind === "thread" ? name : say("welcome", { name });
    morph(this.intro, h("p.intro-title", {}, title), h("p", {}, say("welcome-hint")));
  }

  #introduceDms() {
    this.root.setAttribute("aria-label", say("dms"));
    morph(this.header, icon("letter"), h("h2", {}, say("dms")), h("span.topic", {}, state.people[state.me].name));
    const line = state.dmsOpen ? say("dms-intro") : say("dms-closed");
    morph(this.intro, h("p.intro-title", {}, say("dms-topic")), h("p", {}, line));
  }

  #drawMessages() {
    const messages = messagesIn(this.channel);
    const drawn = new Map();
    let previous;
    for (const message of messages.values()) {
      const continued = continues(previous, message);
      const inputs = [message, continued, state.revision, messages.get(message.message_reference?.message_id)];
      const old = this.#drawn.get(message.id);
      let element = old?.element;
      if (!old) element = drawMessage(message, continued);
      else if (inputs.some((input, at) => input !== old.inputs[at])) patch(element, drawMessage(message, continued));
      // A private message answers something the reader has just done, so they are waiting to see it.
      if (!old && message.flags & EPHEMERAL) this.#pinned = true;
      drawn.set(message.id, { element, inputs });
      previous = message;
    }
    this.#drawn = drawn;
    arrange(this.log, [...drawn.values()].map(({ element }) => element));
  }

  // Only moving up unpins: being short of the bottom may just mean that the messages have grown.
  #scrolled() {
    if (this.#atBottom()) this.#pinned = true;
    else if (this.scroller.scrollTop < this.#lastTop) this.#pinned = false;
    this.#lastTop = this.scroller.scrollTop;
    this.latest.hidden = this.#pinned;
  }

  #atBottom() {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    return scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM;
  }

  #pin(pinned) {
    this.#pinned = pinned;
    this.latest.hidden = pinned;
    if (pinned) this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#lastTop = this.scroller.scrollTop;
  }

  #tell(problem) {
    clearTimeout(this.#noticeTimer);
    this.notice.dataset.problem = problem ?? "";
    morph(this.notice, problem && say(`problem-${problem}`));
    if (problem) this.#noticeTimer = setTimeout(() => this.#tell(), NOTICE_MS);
  }
}
