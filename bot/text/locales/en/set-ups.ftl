### Set-ups: choosing one, describing it in the lobby, and its odds.

## The menus and the form

page-rules-town = Town roles
page-rules-mafia = Mafiosi and their roles
page-rules-alone = Lone roles
setting-set-up = Set-up: your own
set-up-with-sizes = { $name } ({ $fewest }–{ $most } players)
form-set-up = Type or copy a set-up
field-set-up = Roles, with commas between them
refused-too-many-extra-roles = There can be at most { $limit } extra roles. Untick some first.

## A mistake in a line

refused-set-up =
    { $mistake }
    Nothing has changed. Here is your text, to copy and correct:
    { $typed }
set-up-mistake = At character { $place }: { $fault }
set-up-meant = Did you mean “{ $meant }”?
set-up-fault-too-long = a set-up may have at most { $length } characters and { $slots } slots.
set-up-fault-empty = a role is missing. A set-up looks like `cattani, doctor, 2 mason`.
set-up-fault-disclosure = before the colon goes `open`, `semi-open` or `closed`, not “{ $word }”.
set-up-fault-role = there is no role “{ $word }”. The menus of **Settings** list them all.
set-up-fault-tag = “{ $word }” is no kind of role. After `any` goes one of these: { $tags }.
set-up-fault-number = the number in “{ $word }” must be from 1 to { $most }.
set-up-fault-sizes = “{ $word }” names no number of players. End the item with one like `@9`, `@7-9` or `@10+`.
set-up-fault-modifier = “{ $word }” has no night move that could be limited like this.

## In the lobby

set-up-own = Own set-up: { $line }
set-up-own-closed = Own set-up, closed
set-up-may-name-mafiosi = { $count }, unless the set-up says otherwise
set-up-slots = Roles in play: { $roles }.
set-up-draws-open = Everyone learns what the draws gave.
set-up-draws-semi-open = What the draws gave stays secret.
set-up-pool = The set-up is closed: which roles are dealt, and how many of each, stays secret, and so do the odds. They come from these: { $roles }.
set-up-surprise = The set-up is drawn at the start. The choice for this many players: { $names }.
set-up-misfit = This set-up is made for { $fewest } to { $most } players, and may be lopsided at this table.
refused-no-surprise = I have surprises only for { $fewest } to { $most } players. Change the number of players, or pick another set-up in **Settings**.
refused-surprise-too-full = A surprise leaves no room for the extra roles or mafiosi that you have chosen. Pick it again in **Settings** to drop them.
refused-closed-set-up-misfit = This closed set-up cannot be dealt to this many players. Add players, or change **Settings**.
refused-set-up-too-long = Written out in full, this set-up is too long. Shorten it in **Settings**.

## A draw from a tag

set-up-any-town = any town role
set-up-any-mafia = any mafia role
set-up-any-alone = any lone role
set-up-any-investigator = any investigator
set-up-any-protector = any protector
set-up-any-support = any helper
set-up-any-killer = any fighter
set-up-any-chaos = any troublemaker
set-up-any-hidden = any role that its holder does not know
set-up-any-harmless = any harmless loner
set-up-any-menace = any third side

## Estimated odds

odds-coming = Computers are playing this set-up to estimate the odds…
odds-too-large = This table is too large for an estimate of the odds.
odds-failed = The odds could not be estimated just now. You can play all the same.
odds-estimated = Chances: { $chances } (±{ $margin } points, from { $games } games between computers).
odds-of = { $side } { $percent }%
odds-side-lovers = the lovers
odds-side-alone = a loner beside them
odds-side-nobody = a draw

## The shipped set-ups

setting-set-up-classic = Classic roles
setting-set-up-classic-about = Mafiosi, Cattani and citizens
setting-set-up-surprise = Surprise me
setting-set-up-surprise-about = An even set-up for the size of the table, drawn at the start
setting-set-up-first-steps = First steps
setting-set-up-first-steps-about = A doctor joins Cattani, and the mafia have a boss who looks honest
setting-set-up-lodge = The lodge
setting-set-up-lodge-about = No Cattani, only a few people who can trust each other
setting-set-up-rumours = Rumours
setting-set-up-rumours-about = Everyone has overheard something, and nobody knows enough
setting-set-up-palace = The palace
setting-set-up-palace-about = Rank, blackmail and private aims: the days decide
setting-set-up-lucky-dip = Lucky dip
setting-set-up-lucky-dip-about = Semi-open: you know the kinds of role, but not the roles
setting-set-up-fog = Fog
setting-set-up-fog-about = Closed: you know only which roles could be in play
setting-set-up-night-watch = The night watch
setting-set-up-night-watch-about = Find the mafia by who goes where after dark
setting-set-up-wild-west = Wild West
setting-set-up-wild-west-about = Half the town takes the law into its own hands
setting-set-up-mirrors = Hall of mirrors
setting-set-up-mirrors-about = Two believe that they are Cattani, and any answer may be false
setting-set-up-fairy-tale = Fairy tale
setting-set-up-fairy-tale-about = Love, potions and spells, and nothing goes as planned
setting-set-up-nightlife = Nightlife
setting-set-up-nightlife-about = Everyone is out at night, and in each other's way
setting-set-up-sparks = Sparks
setting-set-up-sparks-about = A third side bides its time, and then strikes many at once
setting-set-up-lone-wolf = Lone wolf
setting-set-up-lone-wolf-about = Somebody works alone at night, against the town and the mafia alike
setting-set-up-prophets = False prophets
setting-set-up-prophets-about = A preacher or a piper wins the town over, night by night
setting-set-up-double-agents = Double agents
setting-set-up-double-agents-about = Not even the mafia know for sure who is on their side
