// Who this tab is. It keeps its own key, and the browser keeps them all, for a tab that is opened again.

const OWN = "mafiani-visitor";
const EARLIER = "mafiani-visitors";
const MOST_KEYS = 60;

/** The address that seats one more person, whoever else could come back. */
export const NEW_PLAYER = "/?new";

/** What the server needs to recognise this tab, as pairs for a query. */
export function credentials() {
  const earlier = new URLSearchParams(location.search).has("new") ? [] : earlierKeys();
  return [["key", sessionStorage.getItem(OWN) ?? ""], ...earlier.map((key) => ["earlier", key])];
}

export function remember(key) {
  sessionStorage.setItem(OWN, key);
  putFirst(key);
  history.replaceState(null, "", "/");
}

function earlierKeys() {
  return localStorage.getItem(EARLIER)?.split(" ") ?? [];
}

function putFirst(key) {
  const keys = [key, ...earlierKeys().filter((other) => other !== key)];
  localStorage.setItem(EARLIER, keys.slice(0, MOST_KEYS).join(" "));
}

// Whoever was closed last comes back first.
addEventListener("pagehide", () => sessionStorage.getItem(OWN) && putFirst(sessionStorage.getItem(OWN)));
