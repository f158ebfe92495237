### The narrator of Mafiáni.

mafiani-title = Mafiáni
mafiani-command = The party game of the mafia, the town and commissioner Cattani
mafiani-pitch = The mafia are hiding among the people of Palermo. Find them before they get everyone.
mafiani-help =
    About a quarter of the players are secretly mafiosi. The rest are honest, and one of them is commissioner Cattani. You play until only one side is left.

    🌙 **At night** Cattani asks about one player, then the mafia pick a victim, all by DM. Cattani is called even when he is dead, so nobody can tell.
    ☀️ **By day** you debate, and may claim anything. Vote by tapping a player's emoji. A majority ends the day early; otherwise most votes decides. A tie goes to a run-off, then to the lot. You learn only whether you executed someone honest or a mafioso.
    💀 **The dead** watch in silence.

    The **My role** button shows all that you know and lets you make any move.
    `/mafiani new` · `status` · `leave` · `stop`

lobby-set-up =
    To be dealt: { $mafia ->
        [one] **1 mafioso**
       *[other] **{ $mafia } mafiosi**
    }, commissioner Cattani and { $citizens ->
        [one] 1 citizen
       *[other] { $citizens } citizens
    }.

## Roles

your-role = Your role: { $role }
your-seat = You play as { $name } in { $channel }.
role-citizen = Citizen
role-citizen-card =
    You sleep at night. By day, work out who is lying and vote to execute them.
    You win with the town when no mafioso is left.
role-cattani = Cattani
role-cattani-card =
    Each night you ask about one player and learn whether they belong to the mafia.
    You win with the town. Speak up too early, and you are the next victim.
role-mafioso = Mafioso
role-mafioso-card =
    Each night the mafia agree on a victim; on the first you meet any partners. By day, pass for honest.
    You win when only the mafia are left.
side =
    { $side ->
        [mafia] mafia
       *[town] honest
    }
side-short =
    { $side ->
        [mafia] mafia
        [town] honest
       *[unknown] victim
    }

## The channel

deal-title = The roles are dealt
deal-body = Read yours in your DMs or under **My role**, and show it to nobody.
deal-set-up =
    Among these { $players } players { $mafia ->
        [one] hides **1 mafioso**
       *[other] hide **{ $mafia } mafiosi**
    }:
deal-clock = The game begins { $time }.
nightfall = Night { $night }. Palermo falls asleep.
cattani-wakes = Commissioner **Cattani wakes** and asks about one of you.
cattani-clock = End of his turn: { $time }
mafia-wake = Cattani falls asleep. **The mafia wake** and choose a victim.
mafia-clock = Dawn, at the latest: { $time }
morning = Palermo wakes.
morning-victim = **{ $name } was murdered** in the night.
morning-nobody = Nobody died tonight.
hurry = The debate is dragging on. The town wants a name.
last-call =
    { $count ->
        [0] **Everyone has voted.** Last chance to change your mind.
        [one] **Last call.** One vote is still missing.
       *[other] **Last call.** { $count } votes are still missing.
    }
to-the-ballot = ⏳ [Go to the ballot]({ $link }). End of voting: { $time }
verdict = The verdict
lot = The votes are level. The lot decides.
executed = **{ $name } was executed**, and was { $side ->
        [mafia] mafia
       *[town] honest
    }.
reprieve =
    { $reason ->
        [standoff] The votes are level, and in a stand-off a tie executes nobody.
       *[no-votes] Nobody voted, so nobody is executed.
    }
seat-left = { $name } has left. A computer 🤖 takes over the seat, role and all.
time-back = I was cut off for a while. The lost time ({ $lost }) is given back, and every vote stands. This turn now ends { $time }.

## Ballots

ballot-ask = Night { $round }. Whom do you ask about?
ballot-ask-about = Your first choice is final, and I answer at once.
ballot-kill = Night { $round }. Who will be the victim?
ballot-kill-about =
    { $count ->
        [0] You work alone tonight.
        [one] Your partner is { $partners }. Point at the same player.
       *[other] Your partners are { $partners }. All point at the same player.
    }
ballot-execute = Day { $round }. Whom does the town execute?
ballot-execute-about = Debate, accuse, defend yourselves. You can change your vote until the end.
ballot-runoff = Day { $round }. Run-off
ballot-runoff-about = It is a tie, so everyone votes again, only between these players. Another tie goes to the lot.
ballot-continued = The ballot, continued
standoff = **Stand-off:** the mafia are at least half of the living. The day is short, and a tie executes nobody.
ballot-how =
    { $question ->
        [ask] Tap an emoji to ask, or use My role.
       *[other] Tap an emoji to vote, or use My role. Your newest choice counts.
    }
votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
your-vote = Your vote: { $name }
your-vote-none = Your vote: none
ballot-turnout = Votes cast: { $voted } of { $voters }. A majority is { $needed }.
ballot-clock =
    { $question ->
        [ask] Your turn ends { $time }.
        [kill] The night ends { $time } at the latest.
       *[other] Voting ends { $time }.
    }
ballot-agreed =
    { $question ->
        [kill] It is settled: { $name }. Unless someone changes their mind, the night ends { $time }.
       *[other] **A majority stands on { $name }.** If it holds, voting ends { $time }.
    }
ballot-extended = The lead changed at the last moment, so there is a little more time.
ballot-closed = This ballot is closed.

## Direct messages

answer =
    { $side ->
        [mafia] **{ $name } is mafia**.
       *[town] **{ $name } is not mafia**.
    }
dead-title = You are dead
dead-murdered = They came for you in the night.
dead-executed = The town has sent you to the scaffold.
dead-silence = Watch { $channel } in silence until the end: no messages, no reactions. You still win if your side does.

## The panel and the status

menu =
    { $question ->
        [ask] Ask about…
        [kill] Point at…
       *[other] Vote for…
    }
moment =
    { $phase ->
        [deal] Everyone is reading their role.
        [cattani] Night { $round }: Cattani's turn.
        [mafia] Night { $round }: the mafia's turn.
        [runoff] Day { $round }: the run-off.
        [dusk] Day { $round }: night is falling.
       *[day] Day { $round }: the debate.
    }
status-clock = It ends { $time }.
status-waiting = The clock is stopped.
status-ballot = [Go to the ballot]({ $link })
status-alive = Alive: { $count }, mafiosi among them: { $mafia }
status-dead = Dead
panel-wait = You have nothing to do right now.
panel-dead = 💀 You are dead. Watch in silence until the end.
panel-partners = The other mafiosi: { $names }
panel-findings =
    { $side ->
        [mafia] Found to be mafia: { $names }
       *[town] Found to be honest: { $names }
    }

## The ending

winner =
    { $side ->
        [mafia] The mafia win.
       *[town] The town wins.
    }
winner-why =
    { $side ->
        [mafia] Palermo belongs to them now. Here is who was who:
       *[town] The last mafioso is gone, and Palermo sleeps in peace. Here is who was who:
    }
interrupted =
    { $reason ->
        [abandoned] The game was abandoned.
       *[other] The game was stopped.
    }
interrupted-why = There is no winner. Here is who was who:
fate =
    { $cause ->
        [execution] day { $round }
       *[night] night { $round }
    }
story-title = How it happened
story-night = Night { $round }
story-day = Day { $round }
story-asked =
    Cattani checked { $name } and heard: { $side ->
        [mafia] mafia
       *[town] honest
    }.
story-not-asked =
    { $why ->
        [dead] Cattani was called, but he was already dead.
       *[silent] Cattani asked about nobody.
    }
story-victim =
    The mafia killed { $name }{ $lot ->
        [True] , chosen by lot
       *[False] { "" }
    }.
story-no-victim = The mafia killed nobody.
story-executed =
    The town executed { $name } ({ $role }), { $lot ->
        [True] by lot
       *[False] with { $votes ->
            [one] 1 vote
           *[other] { $votes } votes
        }
    }.
story-reprieve = The town executed nobody.
play-again = Talk it over, dead and living alike. `/mafiani new` opens the next game.
