### The messages of ../picture.ftl that a gentle table reads in other words.

picture-role =
    { $role ->
        [cattani] Cattani
        [citizen] Citizen
        [gunman] Cowboy
       *[other] { $name }
    }
picture-how-to-read-night = By night, who they chose to kidnap, investigate, protect or block.
picture-sign-murdered = kidnapped
picture-sign-executed = sent away
picture-sign-shot-gunman = cowboy’s catch
picture-sign-hunted = with the hunter
picture-sign-heartbreak = left for love
picture-sign-survived = slipped away
picture-sign-last-victim = last captive’s choice
picture-sign-shot = carried off at night
picture-sign-burnt = stink bomb
picture-sign-blast = dragged along
picture-sign-lodged = unlucky night away
picture-sign-duel = challenge
picture-alt-alive = Still in the game at the end: { $names }.
