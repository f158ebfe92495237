### The menu that chooses how the game is told.

setting-tone = How the story is told
setting-tone-noir = A dark story
setting-tone-noir-about = Short scenes from Palermo go with the facts
setting-tone-gentle = A gentle story, for children
setting-tone-gentle-about = The mafia only kidnap, and everyone comes home at the end
setting-tone-plain = No story
setting-tone-plain-about = The facts alone
