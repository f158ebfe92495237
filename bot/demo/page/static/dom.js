// Everything on the page is built from nodes, so text that anyone typed can never become markup.

const HANDLERS = ["onclick", "onchange"];
// The reader's own doing (an open menu, a revealed spoiler, a click under way), which an edit must not undo.
const READER_STATE = new Set(["aria-expanded", "aria-busy", "data-flash"]);

/** An element such as h("button.primary", {onclick}, "Start"). Empty attributes and children are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name === "class") element.classList.add(...value.filter(Boolean));
    else if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** Makes `parent` hold `children`, keeping the nodes it has wherever it can, and with them focus. */
export function morph(parent, ...children) {
  const spare = [...parent.childNodes];
  const kept = present(children).map((child) => {
    const fresh = child instanceof Node ? child : document.createTextNode(child);
    const index = spare.findIndex((node) => identity(node) === identity(fresh));
    return index < 0 ? fresh : patch(spare.splice(index, 1)[0], fresh);
  });
  arrange(parent, kept);
}

/** Puts exactly `nodes` in `parent`. Moving a node blurs it, so only those out of place are moved. */
export function arrange(parent, nodes) {
  const focused = document.activeElement;
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  if (focused !== document.activeElement && focused?.isConnected) focused.focus({ preventScroll: true });
}

/** Makes `old` look and act like `fresh`, and returns it. */
export function patch(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (READER_STATE.has(name) || value === old.getAttribute(name)) continue;
    // The content security policy forbids the style attribute but allows the style object.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) old[handler] = fresh[handler];
  morph(old, [...fresh.childNodes]);
  return old;
}

function identity(node) {
  return `${node.nodeName} ${node.classList?.[0]} ${node.dataset?.key}`;
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}
