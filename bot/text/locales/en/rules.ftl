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

## Set-ups

rules-some-mafia = Some of the players are secretly mafiosi.
rules-open = The roles are listed below, and everyone knows which are dealt.
rules-semi-open = The roles are listed below, but nobody is told what a draw 🎲 has given.
rules-closed = The set-up is closed: the roles come from those listed below, and nobody is told which are dealt, or how many of each.
rules-surprise = The set-up is drawn when the game begins, and this help describes it from then on.
rules-citizens-fill-up = Any other seats go to citizens.
rules-both-fill-up = Any other seats go to citizens, or to mafiosi if the list has too few.
rules-deck = Roles
rules-one-of = One of these: { $roles }
rules-at-sizes = with { $sizes } players
rules-third-sides = A role on its own wins as its card says, and may beat both the town and the mafia.
rules-draw = After { $rounds } rounds in a row in which nobody drops out, the game is drawn.
rules-night-of-roles = **At night** the roles make their moves, then the mafia pick their target, all by DM. A role is called whether or not anyone in the game holds it, so nobody can tell.
rules-shared-night-of-roles = **At night** the mafia pick their target and any other roles make their moves, all at once and by DM. The mafia know each other from the deal.
rules-reveal-any-side = You learn only which side the chosen player was on.
rules-dead-may-return = One of them may yet return, so they cannot talk to each other.
rules-talk-mafia-only = I pass on what you DM me among mafiosi who have met, from nightfall to dawn.
rules-talk-by-day-mafia-only = I pass on what you DM me among mafiosi who have met, at any time.
rules-other-circles = Other roles that know each other can talk in this way at night.

## Looking a role up

command-role = role
command-role-about = Show a role's card
option-name = name
option-role-name-about = Pick a role from the list, or type it. Leave it out to see them all
role-filed-under = { $group } · in a set-up: { $key }
no-such-role = I know no role called “{ $typed }”.
no-such-role-but = I know no role called “{ $typed }”. Do you mean one of these?
