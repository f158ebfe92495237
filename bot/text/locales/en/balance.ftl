### The lobby's Balance button.

button-balance = Balance
balanced = To even the odds, I changed this. You can change it back under **Settings**.
balanced-mafia =
    There will be { $count ->
        [one] 1 mafioso
       *[other] { $count } mafiosi
    } instead of { $before }.
balanced-first-phase =
    { $phase ->
        [day] The game begins with a day.
       *[night] The game begins at night.
    }
balanced-first-night =
    { $mafia ->
        [meet] On the first night the mafia only meet.
       *[strike] The mafia choose a victim from the first night on.
    }
