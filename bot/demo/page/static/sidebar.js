// Finding one's way around: the sidebar, and the tabs that stand in for it on a phone.
import { act } from "./actions.js";
import { h, morph } from "./dom.js";
import { icon } from "./icons.js";
import { NEW_PLAYER } from "./identity.js";
import { avatar, raise } from "./mentions.js";
import { pinsButton } from "./pins.js";
import { soundProblem } from "./sound.js";
import { channelById, ownVoiceChannel, state, unreadIn } from "./state.js";
import { say } from "./words.js";

export function drawSidebar(shown) {
  const visitors = Object.keys(state.people).filter((id) => id !== state.bot);
  // Discord lists no archived thread, though a link still leads to it.
  const listed = state.channels.filter(({ id, archived }) => !archived || id === shown);
  morph(document.querySelector("#sidebar"),
    h("header.brand", {}, h("h1", {}, state.guild), h("p", {}, say("tagline"))),
    h("nav.places", { "aria-label": say("channels") },
      h("h2", {}, say("channels")),
      listed.map((channel) => (channel.kind === "voice" ? voice(channel) : place(channel, shown))),
      h("h2", {}, say("people")),
      h("ul.people", {}, visitors.map((id) => person(id))),
    ),
    h("footer.account", {},
      addPlayer(),
      h("div.person", {}, avatar(state.me), h("b", { id: "me", "data-id": state.me }, state.people[state.me].name)),
      dmSwitch(),
    ),
  );
}

export function drawTabs(shown) {
  const { tab, drawer } = document.body.dataset;
  const button = (name, channel, ...label) =>
    h("button.tab",
      { type: "button", id: `tab-${name}`, "aria-current": String(tab === name), onclick: raise("jump", { channel }) },
      label, badge(unreadIn(channel).size),
    );
  const elsewhere = state.channels
    .filter(({ id, archived }) => id !== shown && !archived)
    .reduce((sum, { id }) => sum + unreadIn(id).size, 0);
  const { kind, name } = channelById(shown);
  const attributes = { type: "button", id: "drawer", title: say("open-sidebar"), "aria-pressed": String(!!drawer) };
  morph(document.querySelector("#tabs"),
    h("button.drawer", { ...attributes, onclick: raise("drawer") }, icon(drawer ? "close" : "menu"), badge(elsewhere)),
    button("channel", shown, icon(kind), h("span.name", {}, name)),
    button("dms", state.dm, icon("letter"), h("span.name", {}, say("dms-tab"))),
    pinsButton(shown),
  );
}

function place({ id, name, kind }, shown) {
  const attributes = {
    type: "button",
    "data-key": id,
    "data-channel": id,
    "aria-current": String(id === shown),
    onclick: raise("jump", { channel: id }),
  };
  return h(`button.place.${kind}`, attributes, icon(kind), h("span.name", {}, name), badge(unreadIn(id).size));
}

function voice({ id, name, members }) {
  const inside = id === ownVoiceChannel();
  const problem = inside && soundProblem();
  const onclick = (event) => act(event.currentTarget, { do: "voice", channel: inside ? null : id });
  return h("div.voice", { "data-key": id, "data-channel": id },
    h("button.place", { type: "button", class: [inside && "connected"], onclick },
      icon("voice"), h("span.name", {}, name), h("small", {}, inside ? say("leave-voice") : say("join-voice")),
    ),
    h("ul.people", {}, members.map((member) => person(member.id, member))),
    problem && h("p.sound-problem", { role: "status" }, say(problem)),
  );
}

function person(id, { muted, deafened } = {}) {
  return h("li.person", { "data-key": id, "data-person": id },
    avatar(id),
    h("span.name", {}, state.people[id].name, id === state.me && h("small", {}, ` (${say("you")})`)),
    id === state.bot && h("span.speaking", { role: "img", title: say("speaking") }, icon("voice")),
    deafened && h("span.deafened", { role: "img", title: say("deafened") }, icon("deafened")),
    muted && h("span.muted", { role: "img", title: say("muted") }, icon("muted")),
  );
}

// Without an opener the new tab inherits no sessionStorage, which would make it the same person.
function addPlayer() {
  const attributes = { id: "add-player", href: NEW_PLAYER, target: "_blank", rel: "noopener" };
  return h("a.add-player", { ...attributes, title: say("add-player-hint") }, icon("invite"), say("add-player"));
}

function dmSwitch() {
  const onclick = (event) => act(event.currentTarget, { do: "dms", open: !state.dmsOpen });
  const attributes = { type: "button", id: "allow-dms", role: "switch", onclick };
  return h("button.switch", { ...attributes, "aria-checked": String(state.dmsOpen) }, say("allow-dms"));
}

function badge(count) {
  return count && h("span.badge", { role: "img", "aria-label": say("unread", { count }) }, String(count));
}
