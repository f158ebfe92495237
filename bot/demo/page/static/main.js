import { connect } from "./connection.js";
import { redrawMenu } from "./menu.js";
import { Pane } from "./pane.js";
import { drawSidebar, drawTabs } from "./sidebar.js";
import { hear, tuneTo } from "./sound.js";
import { apply, channelById, ownVoiceChannel, state, unreadIn } from "./state.js";
import { runCountdowns } from "./time.js";
import { say } from "./words.js";

const LONGEST_PRESS_MS = 1500;
const PLACE = "mafiani-place";

const phone = matchMedia("(max-width: 760px)");
const view = document.body.dataset;
const connection = document.querySelector("#connection");
const channel = new Pane(document.querySelector("#channel"));
const dms = new Pane(document.querySelector("#dms"));
const held = [];
const beforeReload = JSON.parse(sessionStorage.getItem(PLACE)) ?? {};
let press = null;

view.tab = beforeReload.tab ?? view.tab;

function draw(wanted = channel.channel ?? beforeReload.channel) {
  const shown = channelById(wanted) ? wanted : state.home;
  sessionStorage.setItem(PLACE, JSON.stringify({ channel: shown, tab: view.tab }));
  document.title = `${state.people[state.me].name} · Mafiáni`;
  document.querySelector("#app").hidden = false;
  if (!phone.matches || view.tab === "channel") unreadIn(shown).clear();
  if (!phone.matches || view.tab === "dms") unreadIn(state.dm).clear();
  tuneTo(ownVoiceChannel());
  channel.draw(shown);
  dms.draw(state.dm);
  drawSidebar(shown);
  drawTabs(shown);
  redrawMenu();
}

// Updates wait while a button is pressed: if it moved before the release, the click would be lost.
function catchUp() {
  if (press !== null || !held.length) return;
  held.splice(0).forEach(apply);
  draw();
}

function holdUpdates(milliseconds) {
  clearTimeout(press);
  press = setTimeout(() => {
    press = null;
    catchUp();
  }, milliseconds);
}

document.addEventListener("pointerdown", () => holdUpdates(LONGEST_PRESS_MS));
// After a touch, the click comes a moment later than the release.
document.addEventListener("pointerup", ({ pointerType }) => holdUpdates(pointerType === "touch" ? 100 : 0));
document.addEventListener("pointercancel", () => holdUpdates(0));

document.addEventListener("jump", ({ detail }) => {
  const pane = detail.channel === state.dm ? dms : channel;
  const readable = pane === channel && channelById(detail.channel)?.kind !== "voice";
  view.tab = pane.root.id;
  delete view.drawer;
  draw(readable && channelById(detail.channel) ? detail.channel : channel.channel);
  if (detail.message) pane.jumpTo(detail.message);
});

function setDrawer(open) {
  if (open) view.drawer = "open";
  else delete view.drawer;
  draw();
}

document.addEventListener("drawer", () => setDrawer(!view.drawer));
document.addEventListener("keydown", ({ key }) => key === "Escape" && view.drawer && setDrawer(false));
document.querySelector("main").addEventListener("click", () => view.drawer && setDrawer(false));
document.addEventListener("sound", () => draw());
phone.addEventListener("change", () => state.me && draw());

runCountdowns();
connect({
  onUpdate(update) {
    connection.hidden = true;
    held.push(update);
    catchUp();
  },
  onSound: hear,
  onLost() {
    connection.textContent = say("reconnecting");
    connection.hidden = false;
  },
  onFull() {
    const notice = document.querySelector("#turned-away");
    document.querySelector("#app").hidden = connection.hidden = true;
    notice.textContent = say("full");
    notice.hidden = false;
  },
});
