// Discord's <t:SECONDS:STYLE> timestamps, in the page's language.
import { h } from "./dom.js";
import { language } from "./words.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];
const URGENT_SECONDS = 10;

export function formatTime(date, style) {
  return date.toLocaleString(language, STYLES[style]);
}

export function timestamp(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const attributes = { datetime: date.toISOString(), title: formatTime(date, "F") };
  if (style !== "R") return h("time.timestamp", attributes, formatTime(date, style));
  const element = h("time.timestamp.countdown", { ...attributes, "aria-live": "off" }, " ");
  tick(element);
  return element;
}

export function runCountdowns() {
  setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);
}

function tick(element) {
  const left = Math.ceil((Date.parse(element.dateTime) - Date.now()) / 1000);
  const [unit, size] = UNITS.find(([, seconds]) => Math.abs(left) >= seconds) ?? ["second", 1];
  const amount = Math.round(left / size);
  const shown = `${amount} ${unit}`;
  // Building a formatter is slow, and a long game leaves many countdowns that change once a minute.
  if (element.dataset.shown === shown) return;
  element.dataset.shown = shown;
  const format = new Intl.RelativeTimeFormat(language, { numeric: amount ? "always" : "auto" });
  element.firstChild.data = format.format(amount, unit);
  element.classList.toggle("running", left > 0);
  element.classList.toggle("urgent", left > 0 && left <= URGENT_SECONDS);
}
