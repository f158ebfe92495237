// The page's own words, from the `demo.ftl` of its language. What the bot says comes from the bot.

const response = await fetch(`/words?${new URLSearchParams({ language: navigator.language })}`);
const catalogue = await response.json();

export const language = catalogue.language;

export function say(key, variables = {}) {
  if (!(key in catalogue.words)) throw new Error(`There is no message demo-${key}`);
  return catalogue.words[key].replace(/\{(\w+)\}/g, (_, name) => variables[name]);
}
