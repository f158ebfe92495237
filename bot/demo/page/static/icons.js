const SVG = "http://www.w3.org/2000/svg";
const STROKES = {
  text: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  thread: "M6 4v8a4 4 0 0 0 4 4h9M15 12l4 4-4 4",
  voice: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M9 6a3 3 0 0 1 6 0v4M9 10v1a3 3 0 0 0 4 3M6 11a6 6 0 0 0 10 4.5M12 17v4M4 4l16 16",
  deafened: "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3v6H4zM17 14h3v6h-3zM3 3l18 18",
  letter: "M3 6h18v13H3zM3 7l9 7 9-7",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  silent: "M6 17h11M7 17v-7M10 5.5A5 5 0 0 1 17 10v3M10 20h4M4 4l16 16",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 14a4 4 0 0 0 7 0M9 9.5v.5M15 9.5v.5",
  send: "M4 4l17 8-17 8 3-8zM7 12h7",
  slash: "M15 5L9 19",
  down: "M6 9l6 6 6-6",
  link: "M8 16l9-9M9 7h8v8",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M3 21a7 6 0 0 1 14 0M19 8v6M16 11h6",
  pin: "M14 3l7 7-3 1-4 4v4l-2 2-9-9 2-2h4l4-4zM7.5 16.5L3 21",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
};

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", STROKES[name]);
  return svg;
}
