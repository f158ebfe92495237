// The page's own words, from the `demo.ftl` of its language. What the bot says comes from the bot.

export let language;
let words;

export function speak(catalogue) {
  ({ language, words } = catalogue);
  document.documentElement.lang = language;
}

export function say(key, variables = {}) {
  if (!(key in words)) throw new Error(`There is no message demo-${key}`);
  return words[key].replace(/\{(\w+)\}/g, (_, name) => variables[name]);
}

const response = await fetch(`/words?${new URLSearchParams({ language: navigator.language })}`);
speak(await response.json());
