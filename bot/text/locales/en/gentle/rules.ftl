### The messages of ../rules.ftl that a gentle table reads in other words.

rules-night = **At night** Cattani investigates one player, then the mafia pick who to kidnap, all by DM. Cattani is called even when out, so nobody can tell.
rules-must-agree = Unless all the mafiosi agree, they kidnap nobody.
rules-mafia-may-spare = The mafia may choose to kidnap nobody.
rules-town-may-spare = You may also vote to send nobody away.
rules-tie =
    { $tie ->
        [lot] A tie is broken at random.
        [nobody] A tie sends nobody away.
        [last_victim] The last captive breaks a tie; failing that, lots are drawn.
       *[runoff] A tie goes to a run-off, and after that lots are drawn.
    }
rules-trial = The chosen player then makes a defence, and is sent away only if more vote guilty than not.
rules-reveal =
    { $reveal ->
        [role] The role of every player who drops out is shown, by day or night.
        [nothing] You do not learn whether you sent away someone honest or a mafioso.
       *[side] You learn only whether you sent away someone honest or a mafioso.
    }
rules-dead = **Players who are out** watch in silence.
rules-last-words = **Players who are out** may say their goodbyes ({ $time }), and then watch in silence.
rules-talk = I pass on what you DM me: among mafiosi who have met, from nightfall to dawn, and among those who are out at any time.
