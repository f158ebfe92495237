### Printed cards and the night sheet. These words suit the gentle tone too.

## A card

paper-number = No. { $number }
paper-limited = Your night move: { $limits }.

# Each replaces the first paragraph of a card that speaks of Discord, or in the bot's own voice.
paper-power-mason = You know the other masons: you see each other before the first night.
paper-power-mayor = During a debate you may show everyone this card, and from then on your vote counts twice.
paper-power-saint = At the deal the narrator tells everyone your role, so the whole town knows that you are honest.
paper-power-executioner = You belong to no side, though you count as honest. The narrator shows you one honest player; turn the town against them.

## The start

paper-title = Night sheet for { $count } players
paper-footer = Mafiáni · For the narrator's eyes only · Seed { $seed } · Page { $page }
paper-before = Before the first night
paper-deal = Shuffle the cards and deal them face down. Look at each player's card in private, and write their name beside its number in the grid.
paper-deck-open = Tell everyone what is in the deck:
paper-deck-semi-open = Tell everyone how the deck was drawn, but not what came of it:
paper-deck-closed = Tell everyone only which roles may be in the deck:
paper-eyes = Say: “Night falls. Everyone, close your eyes.”
paper-meet = { $role } ({ $cards }): call them to open their eyes, see each other, and close them again.
paper-under-cover = { $role } ({ $cards }): call this role alone, and point at each mafioso. It sleeps through the mafia's call while another of them plays.
paper-known-honest = { $role } ({ $cards }): tell everyone who this is.
paper-grudge = { $role } ({ $cards }): walk round the whole circle, wake this player with a touch, and point at the holder of No. { $number }.
paper-feint = { $role } ({ $cards }): walk round the whole circle all the same.
paper-nobody = not dealt

## The calls

paper-calls = The calls
paper-calls-about = Call each role to wake, ask the question in bold, note whom they point at, and send them back to sleep. Call a role even if it is out, used up or was never dealt, and keep the same pause, or the town will notice. If several players share a call, wake them one at a time with a touch; only the mafia wake together.
paper-night-first = First night
paper-night-even = Even nights
paper-night-odd = Odd nights from 3
paper-mafia = The mafia
paper-mafia-about = They point at one player who is not one of them. Most fingers decide, and a tie goes by lot. The last to point at that player is the one who visits them.
paper-gifts = Holders of gifts
paper-gifts-about = Whoever has a gift to aim at somebody may point now, or keep it. Answer a question in your walk at dawn: nod for mafia, or shake your head.
paper-show-victim = First point at whom the mafia chose.
paper-look-like-mafia = At the start, these cards look like mafia: { $cards }.
paper-asleep = sleeps through this call until they have taken the role over.
paper-confused = answer about another player, picked at random.
paper-now = At once: { $signal }
paper-later = In your walk at dawn: { $signal }
paper-signal-learn-side = nod if that player looks like mafia, or else shake your head.
paper-signal-learn-role = show that player's true role, written on a slip.
paper-signal-compare = nod if the two look to be on the same side, or else shake your head.
paper-signal-track = point at everyone whom that player visited, or shake your head.
paper-signal-watch = point at everyone else who visited that player, or shake your head.
paper-signal-count-neighbours = show the number on your fingers, or a fist for none.
paper-signal-learn-executed = if the town voted somebody out the day before, show their true role, written on a slip.
paper-signal-peek = point at one mafioso and two players from outside the mafia, in any order. One time in three, also show the mafia who peeked.
paper-signal-bind = wake the two with a touch, let them see each other, and show each the other's side.
paper-signal-charm = wake each newly charmed player, and mime a flute.
paper-signal-give = draw the gift by lot, and show it to whoever gets it, written on a slip.
paper-signal-convert = if it worked, wake the whole sect, so that they see each other.
paper-signal-clean = once that player is out, show their true role, written on a slip.
paper-note-take-vote = In the morning, say who has no vote.
paper-note-silence = In the morning, say who must be silent.
paper-note-revive = In the morning, say who is back.
paper-note-douse = Pointing at themselves sets off all that they have prepared.
paper-note-ambush = A nod means yes.
paper-note-peek = A nod means yes.
paper-trait-spare-life = When this happens, let them know in your walk at dawn.
paper-trait-turns = When this happens, wake them together with the mafia in your walk at dawn.

## The end of a night

paper-order = How the night turns out
paper-order-swap = Swaps: what was aimed at one of the two reaches the other.
paper-order-block = Blocks: a blocked player's move fails, and still uses up a charge. A move that can change another goes first; in a loop a swap goes first, and then the lot decides.
paper-order-attacks = See whom the night takes out of the game, the mafia's choice first. Their own moves of that night still count.
paper-order-defences = Try the defences in this order, and use up only the first that works: { $defences }.
paper-defence-hide = sleeping at another house
paper-defence-protect = protection
paper-defence-antidote = the potion (against the mafia only)
paper-defence-guard = a guard
paper-defence-turns = joining the mafia
paper-defence-spare-life = a second chance, their own or from a gift
paper-order-walk = The walk at dawn: while all eyes are closed, walk round the whole circle every night. Wake with a touch whoever is owed a signal. Answers count tonight's changes of side; a blocked player gets crossed arms instead.
paper-order-morning = Wake the town, and say who is out, but not by whose hand. The town then debates and votes; say which side the player whom it votes out was on.
paper-order-aftermath = Whenever a player is out, by night or by day, see at once whether they take another along.
paper-order-succession = Whoever takes over a role learns it from a slip, in your next walk round the sleeping circle.
paper-order-end = The town wins once no mafioso is left, and the mafia once nobody else is. A role's own text may give another way to win.
paper-others = The other roles in the deck

## The grid

paper-grid = Players and nights { $first }–{ $last }
paper-grid-about = Under each night, write the number of the player whom each one chose. Cross out whoever is out.
paper-column-card = Card
paper-column-role = True role
paper-column-name = Name
paper-believes = the card says: { $role }
