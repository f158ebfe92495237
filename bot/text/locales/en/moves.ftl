## Your move

button-move = Your move
move-suspicion = It changes nothing, and stays secret until the end. Then we will see who had the best hunch.
move-later =
    { $turn ->
        [witch] Your own turn comes after the mafia's. Press **Refresh** then.
       *[mafia] Your own turn comes when the mafia wake. Press **Refresh** then.
    }
highlight-hunch = The best hunch
highlight-hunch-text =
    { $names }: { $hits } of { $nights ->
        [one] 1 suspicion
       *[other] { $nights } suspicions
    } at night fell on the mafia.
