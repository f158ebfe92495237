## A person as the narrator

command-narrate = narrate
command-narrate-about = Lead a game yourself: here on Discord, or in one room with one phone
option-players = players
option-narrate-players-about = For one room: the names in the order in which people sit, with commas between them
narrator-title = The narrator
narrate-about =
    🎬 **On Discord** you do not play. You see every role and move, and you end each turn in place of the clock.
    🏕️ **In one room** only you need Discord. The phone leads you through the night, or goes round if everyone wants to play.
button-narrate-here = On Discord
button-narrate-room = In one room
narrator-seated = You narrate this table, and do not play. Press **Start** in the lobby when everyone has joined, or use `/mafiani narrate` to deal by hand. During the game, your panel is under **My role**.
lobby-narrator = 🎬 { $name } narrates, sees every role, and does not play. No clock or fixed hour ends a turn, and the game is unrated.
narrator-announced = 🎬 **{ $name } narrates this game**, sees every role, and ends each turn. There is no clock.
narrator-gone = The narrator has stepped down. From now on the clock ends each turn.
narrator-stepped-down = This table has no narrator now.
narrator-ends-it = The narrator ends this turn.
button-step-down = Step down
button-dismiss-narrator = Play without a narrator
button-next = Next
button-go-back = Back
menu-enter = Enter a vote or a choice…
menu-hands = Whose hands are up?
button-all-the-rest = All who have not voted
desk-read-now = Read aloud
desk-hands = Who votes for this choice: **{ $name }**?
desk-waiting = Not yet: { $names }
desk-deed = { $icon } { $ability }:
desk-believes = dealt the card: { $role }
desk-status =
    { $status ->
        [lover] 💘 { $other }
        [heir] heir to { $other }
        [grudge] target: { $other }
        [doused] marked by { $other }
        [voteless] no vote today
        [silenced] silent today
        [vest] given a vest
        [charmed] charmed
        [double-vote] two votes
        [pardoned] pardon used
        [survived] one escape used
       *[other] { "" }
    }
button-desk-reveal = A role is revealed
desk-reveal = Who has revealed their role, to vote twice from now on?
button-desk-shoot = A duel
desk-shoot = Who calls the duel?
desk-shoot-at = Whom does { $name } take on?
button-desk-remove = Remove a player
desk-remove = Who leaves the game?
desk-remove-sure = { $name } will be out of the game at once, and it goes on without them.
removed = 🚪 **{ $name } is taken out of the game** by the narrator.
dead-removed = The narrator has taken you out of the game.
button-by-hand = Deal by hand
field-by-hand = Write a role, or leave it to the lot
refused-by-hand-name =
    I cannot tell whose line this is: { $line }. Write each as `Name: role`.
    { $typed }
refused-by-hand-twice =
    This player has a role on an earlier line already: { $line }
    { $typed }
refused-by-hand-role =
    I know no such role: { $line }. { $meant }
    { $typed }
refused-not-in-the-set-up = This set-up has no place for this role: { $role }.
refused-no-mafioso = A game needs at least one mafioso.
refused-narrator-cannot-play = You narrate this table. To play, step down first with `/mafiani narrate`.
refused-has-narrator = This table has a narrator already.
refused-no-narrator = This game has no narrator.
refused-narrator-only = Only the narrator can do that.
refused-narrator-keeps-time = This game has no clock. Ask the narrator.
refused-nobody-to-lead = At least one person must play.
refused-remove-by-day = A player can be removed at the deal, during the day's debate, or just after the verdict.
refused-as-said = { $text }{ $more }
story-removed = The narrator took { $name } out of the game.
picture-sign-removed = taken out
fate-at-the-deal = at the deal
desk-secret = For your eyes only
button-desk-confirm = Confirm
desk-at-their-word = This shows everyone whether { $name } has the role. Go on only if they have asked for it aloud.
step-down-sure = The clock will end each turn from now on, and you cannot come back to this game.
