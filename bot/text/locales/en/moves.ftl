## Your move

button-move = Your move
button-clear-choice = Clear
move-suspicion = It is only a hunch: it changes nothing, and stays secret until the end.
move-later =
    { $turn ->
        [witch] Your own turn comes after the mafia's. Press **Refresh** then.
       *[mafia] Your own turn comes when the mafia wake. Press **Refresh** then.
    }
highlight-hunch = The best hunch
highlight-hunch-text =
    { $names }: { $nights ->
        [one] the one suspicion
       *[other] { $hits } of { $nights } suspicions
    } at night fell on the mafia.

## Guesses

button-guess = Guess the mafia
button-guess-lock = Lock my guess
menu-guess = Add or remove a name…
guess-about =
    { $count ->
        [one] Who is mafia? Choose one name.
       *[other] Who are the mafia? Choose up to { $count } names.
    } You have one guess, and it stays secret until the end. The more players are still in the game, the more a hit is worth.
guess-before-watching = Guess first: once you watch the night, you cannot.
guess-so-far = So far: { $names }
guess-stands = Your guess is locked: { $names }. You will see how you did when the game ends.
refused-guess-made = You have made your guess already.
refused-guess-playing = You are playing in this game, so you cannot guess.
refused-guess-knows = You know too much about this game to guess. Watch in silence until the end.
refused-guess-full = This game has no room for more guesses from onlookers (the limit is { $limit }). You are welcome to watch.
refused-guess-outdated = The game has moved on. Check your names, and lock them again.
guesses-title = Guesses from the sidelines
guesses-legend = The less likely a guess was to do so well by luck, the higher it ranks.
guesses-more = Other guesses: { $count }
guess-score =
    { $hits } of { $named }{ $odds ->
        [0] { "" }
       *[other] { " " }(by luck: 1 in { $odds })
    }
