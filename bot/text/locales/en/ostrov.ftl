### Ostrov 70.

ostrov-title = Ostrov 70
ostrov-panel = My island
ostrov-panel-icon = 🏝️
ostrov-command = A draw-and-write game for any number of players, one included
ostrov-pitch = Everyone gets the same cards and fills their own island. Big regions of one landscape score.
ostrov-credit = A game by Jiří Brko Červinka. The default outline and the scores for 3 to 7 cells are ours.
ostrov-help =
    There are 32 cards: eight each of 🌲 forest, 🌼 meadow, ⛰️ mountains and 💧 water.

    🃏 Each of seven rounds turns up four cards. Draw them on empty cells of your island as **one shape joined by sides**, in any order. If four cells fit nowhere, draw the largest shape that does.
    ⭐ One card of each landscape is a **bonus**: a single cell, placed as soon as it comes.
    ✂️ Rounds 6 and 7 come together, and you may **cut** each of their shapes to fewer cells.
    🏆 A **region** is cells of one landscape joined by sides; the larger, the more each cell is worth. Water that touches the sea scores nothing.

    Open **My island** to draw by taps, or type the cells. You can start over until everyone has pressed **Done**.
    `/ostrov new` · `status` · `bests` · `leave` · `stop`
ostrov-lobby = It takes about 20 minutes, and you can start alone.
ostrov-points = Points for regions of 1 to 8 cells: { $points }

landscape-F = forest
landscape-M = meadow
landscape-H = mountains
landscape-W = water
island-alt = An island.
island-empty = Nothing is drawn yet.

## The channel

step-title =
    { $round ->
        [6] Rounds 6 and 7
       *[other] Round { $round } of 7
    }
step-bonus = ⭐ Bonus, a single cell: { $cards }
step-shape = Draw as one shape: { $cards }
step-cut-shape = Shape { $number } (may be cut): { $cards }
step-so-far = Turned up this round: { $cards }
step-left = Still in the deck: { $cards }
step-bonuses-left = Of those, bonuses: { $cards }
step-deck-empty = The deck is used up.
step-drawing = ✏️ Still drawing: { $names }
step-clock = ⏳ The next cards come when everyone is done, at the latest { $time }.
step-paper = Draw on your sheets. When all have, the host turns the next cards.
step-time-back = I was cut off for a while. The lost time ({ $lost }) is given back, and every island is as it was. A tap that got no answer needs repeating.
step-seat-left = { $name } has left the game.
button-draw-on = Next cards

## The panel

island-score = Score: { $points }
island-score-with = Score: { $points }, and with this placement **{ $preview }**
island-forfeited = ⚠️ Time ran out, and you lost cards that you had not placed.
island-first = Choose a cell for **{ $card }** under the map, or another card to go first.
island-only = Choose a cell for **{ $card }** under the map.
island-stuck = That does not make a whole shape. Press **Undo** or **Start over**.
island-over = The game is over. The ranking is in the channel.
island-piece =
    Now: { $bonus ->
        [True] the bonus
       *[False] shape { $number }
    }.
island-next = Choose a cell for **{ $card }** under the map, next to the framed ones.
island-enough = You may also stop here.
island-ready = Happy with it? Press **Done**.
island-waiting =
    ✅ Done. You can still start over until everyone is.
    Your panel comes back with the next cards. If it does not, press **Refresh**.
island-clock = ⏳ Time is up { $time }.
island-moves-down = ✅ Everyone is done. The next cards are below.
island-final = Your island: place { $place }
left-open-game = You have left the game, and your island will not be ranked.
menu-cell = Cells { $first } to { $last }
button-piece =
    { $bonus ->
        [True] Next: the bonus
       *[False] Next: shape { $number }
    }
button-done = Done
button-undo = Undo
button-redo = Start over
button-type = Type cells
type-label = A cell for each card, like b3 b4 c4 c5
refused-step-closed = Those cards are past, so that changed nothing.
refused-cell-sea = { $cell } is not on the island. Nothing has changed.
refused-cell-taken = { $cell } is already taken. Nothing has changed.
refused-not-joined = The cells must be joined by their sides. Nothing has changed.
refused-too-few-cells =
    Something is missing: that shape or bonus needs { $count ->
        [one] a cell
       *[other] { $count } cells
    }.
refused-too-many-cells =
    There { $count ->
        [one] is just one card
       *[other] are only { $count } cards
    } to place. Nothing has changed.
refused-card-placed = That card is already placed.
refused-not-a-cell = “{ $text }” is not a cell. Write a letter and a number, such as b3, or - to leave a card out.
refused-too-many-changes = A placement can be changed { $limit } times. You can still finish this one by taps.

## The ending

ranking-title = The islands are finished
ranking-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
ranking-winner = The winning island: { $name }
ranking-region =
    { $card }, { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }: { $points }{ $drained ->
        [True] { " " }(it touches the sea)
       *[False] { "" }
    }
ranking-singles = Single cells, which score nothing: { $count }
ranking-total = Total: **{ $points }**
ranking-paper = That was the last card. Count your regions, and let the winner show their island to all. Water that touches the sea scores nothing.
ranking-interrupted = The game ended early, so nobody is ranked.
outcome-scored = { "" }

command-bests = bests
command-bests-about = This server's personal bests
bests-title = Personal bests on this server
bests-none = Nobody has finished an island here yet.

## Settings

page-island = Island
setting-variant = Variant
setting-variant-classic = Classic
setting-variant-classic-about = A bonus stops the draw, and is placed at once
setting-variant-quick-bonus = Quick bonus
setting-variant-quick-bonus-about = A round's bonuses come with its four cards
setting-variant-paper = On paper
setting-variant-paper-about = I only turn the cards; you draw on printed sheets
setting-round = Time for a round
ostrov-own-round = A round allows { $time }
ostrov-own-island = An island of { $cells } cells, with another outline

## The sheet

sheet-attached = Print this sheet, or copy its island onto squared paper.
sheet-by-hand =
    Copy this island onto squared paper. A dot is land, and ~ is sea.
    ```
    { $outline }
    ```
sheet-name = Name:
sheet-total = Total:
sheet-cells = Cells
sheet-points = Points
sheet-rules =
    Draw each round's four cards as one shape joined by sides, and each bonus as a single cell.
    The shapes of rounds 6 and 7 may be cut to fewer cells.
    A region is cells of one landscape joined by sides. Water that touches the sea (grey) scores nothing.
