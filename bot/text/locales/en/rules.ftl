### The rules of Mafiáni, a sentence for each setting.

rules-mafia-quarter = About a quarter of the players are secretly mafiosi.
rules-mafia-balanced = Some of the players are secretly mafiosi, as many as make the odds most even.
rules-mafia-number =
    { $count ->
        [one] One of the players is secretly a mafioso.
       *[other] { $count } of the players are secretly mafiosi.
    }
rules-town = The rest are honest, and one of them is commissioner Cattani.
rules-extra-roles = The extra roles in play are described below.
rules-extinction = You play until only one side is left.
rules-parity = The town wins when no mafioso is left, and the mafia as soon as they equal the rest in number.
rules-day-first = The game begins with a day.

rules-night = **At night** Cattani investigates one player, then the mafia pick a victim, all by DM. Cattani is called even when dead, so nobody can tell.
rules-no-first-kill = On the first night the mafia only meet.
rules-must-agree = Unless all the mafiosi agree, they kill nobody.
rules-mafia-may-spare = The mafia may choose to kill nobody.
rules-fixed-nights = Every turn runs its full time.
rules-early-dawn = The mafia's turn ends once they agree, which can give away whether a slow or absent player is one of them.
rules-night-cover = Whoever has no move is asked who they suspect, so that everyone has something to tap until dawn.
rules-quiet-nights = There is no chatting in the channel until morning.

rules-day = **By day** you debate, and may claim anything.
rules-vote =
    { $how ->
        [secret] Vote in secret from the menu; only the totals show, at the end. The player with the most votes is chosen.
        [menu] Vote from the menu. A majority ends the day early; otherwise the player with the most votes is chosen.
       *[reactions] Vote by tapping a player's emoji. A majority ends the day early; otherwise the player with the most votes is chosen.
    }
rules-town-may-spare = You may also vote to execute nobody.
rules-tie =
    { $tie ->
        [lot] A tie is broken at random.
        [nobody] A tie means no execution.
        [last_victim] The last victim breaks a tie; failing that, lots are drawn.
       *[runoff] A tie goes to a run-off, and after that lots are drawn.
    }
rules-trial = The chosen player then makes a defence, and is executed only if more vote guilty than not.
rules-reveal =
    { $reveal ->
        [role] Every death, by day or night, shows the player's role.
        [nothing] You do not learn whether you executed someone honest or a mafioso.
       *[side] You learn only whether you executed someone honest or a mafioso.
    }

rules-dead = **The dead** watch in silence.
rules-last-words = **The dead** may say their last words ({ $time }), and then watch in silence.
rules-blind-dead = They see no more than the town.
rules-talk = I pass on what you DM me: among mafiosi who have met, from nightfall to dawn, and among the dead at any time.
rules-commands =
    The **Your move** button opens whatever you may do right now, and **My role** shows everything you know. If you only watch, your move is to guess the mafia.
    `/mafiani new` · `tutorial` · `status` · `controls` · `leave` · `stop` · `pronouns`
