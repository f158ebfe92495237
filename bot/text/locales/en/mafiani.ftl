### The narrator of Mafiáni.

mafiani-title = Mafiáni
mafiani-panel = My role
mafiani-panel-icon = 🎭
mafiani-command = The party game of the mafia, the town and commissioner Cattani
mafiani-pitch = The mafia are hiding among the people of Palermo. Find them before they get everyone.

button-role-cards = All role cards
role-cards-about = Anyone can read these word for word, so quoting one proves nothing.

lobby-set-up =
    Roles in play: { $mafia ->
        [one] **1 mafioso**
       *[other] **{ $mafia } mafiosi**
    }, commissioner Cattani{ $extra ->
        [0] { "" }
       *[other] , the extra roles below
    } and { $citizens ->
        [0] no plain citizens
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
    Each night you investigate one player and learn whether they belong to the mafia.
    You win with the town. Speak up too early, and you are the next victim.
role-mafioso = Mafioso
role-mafioso-card =
    Each night the mafia agree on a victim; on the first night you meet any partners. By day, blend in with the town.
    You win when the mafia take over the town.
side =
    { $side ->
        [mafia] mafia
       *[town] honest
    }
side-short =
    { $side ->
        [mafia] mafia
        [town] honest
        [hidden] ?
       *[unknown] victim
    }

## The channel

deal-title = The roles are dealt
deal-body = Yours is under **My role**, and in your DMs if they are open. Show it to nobody.
deal-set-up =
    There { $mafia ->
        [one] is **1 mafioso**
       *[other] are **{ $mafia } mafiosi**
    } among these { $players } players:
deal-clock = You have { $time }.
nightfall = Night { $night }. Palermo falls asleep.
cattani-wakes = Commissioner **Cattani wakes** and asks about one of you.
night-hush =
    { $text ->
        [True] 🤫 No chatting here until morning.{ " " }
       *[False] { "" }
    }{ $voice ->
        [True] 🔇 No talking in voice until morning.
       *[False] { "" }
    }
cattani-clock = He has { $time }.
mafia-wake = Cattani falls asleep. **The mafia wake** and choose a victim.
dawn-clock = They have { $time }. Then it is morning.
mafia-clock = They have at most { $time }.
morning = Palermo wakes.
morning-victim = **{ $name } was murdered** in the night.
morning-nobody = Nobody died last night.
hurry = The debate is dragging on. The town wants a name.
hurry-runoff = The run-off is about to end. The town wants a name.
hurry-trial = The trial is about to end. The town wants a verdict.
last-call =
    { $count ->
        [0] **Everyone has voted.** Last chance to change your mind.
        [one] **Last call.** One vote is still missing.
       *[other] **Last call.** { $count } votes are still missing.
    }
to-the-ballot = ⏳ You have { $time }. [Go to the ballot]({ $link })
verdict = The verdict
lot = The vote is tied, so lots are drawn.
executed = **{ $name } was executed**{ $side ->
        [mafia] , and was mafia
        [town] , and was honest
       *[unknown] { "" }
    }.
reprieve =
    { $reason ->
        [standoff] The vote is tied, and in a stand-off that means no execution.
        [tie] The vote is tied, so nobody is executed.
        [fate] Nobody is executed today.
        [spared] The town chooses to execute nobody.
        [acquitted] Not guilty. Nobody is executed today.
       *[no-votes] Nobody voted, so nobody is executed.
    }
seat-left =
    { $name } { $why ->
        [unseated] has been asked to leave the table.
        [absent] seems to have gone.
       *[left] has left.
    } A computer 🤖 takes over the seat, role and all.
time-back = I was cut off for a while. The lost time ({ $lost }) is given back to you. If you voted meanwhile, check that your vote shows, and vote again if not.

## Ballots

ballot-ask = Night { $round }. Who do you investigate?
ballot-ask-about = Your first choice is final, and I answer at once.
ballot-kill = Night { $round }. Who will be the victim?
ballot-kill-about =
    { $count ->
        [0] You work alone tonight.
        [one] Your partner is { $partners }. Pick the same target.
       *[other] Your partners are { $partners }. Agree on one target.
    }
mafia-talk = 💬 Write here to talk, tonight and on every night from nightfall.
mafia-talk-again = 💬 You can talk here again as soon as the next night falls.
mafia-agreed =
    { $count ->
        [1] **Your choice stands: { $name }.**
       *[other] **You agree: { $name }.**
    } The turn runs its full time, so that its length gives nobody away.
ballot-execute = Day { $round }. Who should the town execute?
ballot-execute-about = Debate, accuse, defend yourselves. You can change your vote until the end.
ballot-runoff = Day { $round }. Run-off
ballot-runoff-about = Everyone votes again, only between these players. If it ties again, lots are drawn.
ballot-continued = The ballot, continued
standoff = **Stand-off:** the mafia are at least half of the living. The day is short{ $tie ->
        [runoff] , and a tie means no execution
       *[other] { "" }
    }.
ballot-how =
    { $question ->
        [final] Choose a name, or tap its emoji.
        [menu] Choose from the menu.
        [names] Choose a name.
        [execute] Tap an emoji to vote, or press Your move. Your newest choice counts.
        [runoff] Tap an emoji to vote, or press Your move. Your newest choice counts.
        [try] Tap an emoji to vote, or press Your move. Your newest choice counts.
       *[other] Choose a name, or tap its emoji. Your newest choice counts.
    }
votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
your-vote =
    { $kind ->
        [choice] Your choice
       *[vote] Your vote
    }: { $name }
your-vote-none = none
ballot-turnout = Votes cast: { $voted } of { $voters }.{ $needed ->
        [0] { "" }
       *[other] { " " }A majority is { $needed }.
    }
ballot-clock =
    { $kind ->
        [own] Your turn ends { $time }.
        [kill] Your turn ends { $time } at the latest.
       *[town] Voting ends { $time }.
    }
ballot-until-dawn = You can answer, and change your mind, until dawn.
ballot-agreed =
    { $kind ->
        [option] **The majority says: { $name }.** If that holds, voting ends { $time }.
        [town] **{ $name } has a majority of the votes.** If it holds, voting ends { $time }.
       *[other] Agreed: { $name }. Unless that changes, the turn ends { $time }.
    }
ballot-extended = The lead changed at the last moment, so there is a little more time.
ballot-closed =
    { $question ->
        [ask] Your turn is over.
       *[other] This ballot is closed.
    }

## Direct messages

answer =
    { $side ->
        [mafia] **{ $name } is mafia**.
       *[town] **{ $name } is not mafia**.
    }
dead-title = You are dead
dead-murdered = They came for you in the night.
dead-executed = The town has sent you to the scaffold.
dead-silence = Watch { $channel } in silence until the end: no messages, no reactions.{ $wins ->
        [alone] { "" }
       *[other] { " " }You still win if your side does.
    }

## The panel and the status

menu =
    { $question ->
        [ask] Investigate…
        [kill] Target…
        [suspect] I suspect…
        [execute] Vote for…
        [runoff] Vote for…
       *[other] Choose…
    }
moment =
    { $phase ->
        [deal] Everyone is reading their role.
        [cattani] Night { $round }: Cattani's turn.
        [mafia] Night { $round }: the mafia's turn.
        [runoff] Day { $round }: the run-off.
        [witch] Night { $round }: the witch's turn.
        [tiebreak] Day { $round }: the last victim breaks a tie.
        [defence] Day { $round }: the accused speaks.
        [trial] Day { $round }: guilty or not guilty.
        [hunter] The hunter takes aim.
        [last-words] Last words.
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
panel-talk =
    { $when ->
        [night] 💬 You can talk with the other mafiosi now: send me a DM.
       *[day] 💬 From nightfall you can talk with the other mafiosi: send me a DM.
    }
panel-findings =
    { $side ->
        [mafia] Found to be mafia: { $names }
       *[town] Found to be honest: { $names }
    }

## The ending

winner =
    { $side ->
        [mafia] The mafia win.
        [lovers] The lovers win.
        [jester] The jester wins.
        [nobody] Nobody wins.
        [serial-killer] Victory goes to { faction-serial-killer }.
        [arsonist] Victory goes to { faction-arsonist }.
        [sect] Victory goes to { faction-sect }.
        [piper] Victory goes to { faction-piper }.
        [alone] No side wins.
       *[town] The town wins.
    }
winner-why =
    { $side ->
        [mafia] Palermo belongs to them now.
        [lovers] Two from opposite sides are all that is left.
        [jester] Not a soul is left in Palermo, so neither side wins.
        [nobody] Not a soul is left in Palermo.
        [serial-killer] Nobody is left to stand in the way.
        [arsonist] Nobody is left to stand in the way.
        [sect] Most of Palermo has joined it.
        [piper] All Palermo dances to one tune.
        [alone] Neither the town nor the mafia are left to claim Palermo.
       *[town] The last mafioso is gone, and Palermo sleeps in peace.
    }
interrupted =
    { $reason ->
        [abandoned] The game was abandoned.
       *[other] The game was stopped.
    }
interrupted-why = There is no winner.
who-was-who = Here is who was who:
fate =
    { $when ->
        [day] day { $round }
       *[night] night { $round }
    }

## Talk out of the town's hearing

circle-mafia = 🔪 The mafia
circle-graveyard = 🪦 The graveyard
circle-watchers = 👁️ The graveyard, spectators
refused-chat-living = Nobody else reads this. I pass messages on only among the dead, and at night among mafiosi who have met. Talk to the town in { $channel }.
chat-undelivered = I could not pass that on to { $names }, whose DMs may be closed.{ $circle ->
        [mafia] { " " }Your target still shows under **My role**.
       *[other] { "" }
    }
dead-chat = Write here to chat with the other dead players.
dead-chat-later = Once somebody else is out of the game too, you can chat with them here.
dead-watch = **Watch the night** shows every role and move. After that you talk only with other spectators.
dead-watch-later = Once you have no part left to play, you can watch the night: see **My role**.
dead-breaks-ties = Until the next murder, you break any tie in the town's vote, so you cannot talk with the other dead players yet.
refused-chat-act-left = You still have a part to play, so you cannot talk with the other dead players yet.
button-watch = Watch the night
watching = 👁️ You are watching the night. Keep it from the living.
refused-cannot-watch = Only the dead can watch the night, if the table allows it. If you are watching already, see **My role**.
move-seen =
    { $question ->
        [ask] 🔎 { $actor } investigates { $target }.
        [kill] 🔪 { $actor } targets { $target }.
        [protect] 🩺 { $actor } protects { $target }.
        [save] 🧪 { $actor } saves { $target }.
        [first-lover] 💘 { $actor } picks { $target }.
        [second-lover] 💘 { $actor } picks { $target }.
        [hex] 🔮 { $actor } blocks { $target }'s vote.
        [shoot] 🔫 { $actor } shoots { $target }.
        [none] { $actor } does nothing.
       *[other] { $icon } { $actor } · { $ability }: { $target }
    }
ballot-suspect = Night { $round }. Who do you suspect?
ballot-suspect-about = It changes nothing, and stays secret until the end. Everyone has something to tap all night, so that nobody stands out.

## Seats

button-take-seat = Take the seat
button-seat-computer = Give it to a computer
seat-on-offer = Anyone who has not played in this game can take the seat.
seat-absent = { $name } has missed two votes, but can keep the seat by voting again.
seat-taken = { $name } takes over from { $former }, with the same role and the same information.
offer-closed = This seat is no longer open.
vote-missed =
    { $days ->
        [1] You missed today's vote in { $channel }. If you miss the next one too, I will offer your seat to a substitute.
       *[other] You have missed two votes in { $channel }, so your seat is on offer. Vote next time to keep it; otherwise a computer takes it.
    }
unseated =
    { $why ->
        [absent] You missed several votes in { $channel }, so a computer has taken your seat.
       *[other] You have been removed from the game in { $channel }.
    } Please keep what you know to yourself.
played-out = Only computers are left alive, so they play to the end at once.
refused-not-on-offer = That seat is not open.

## Controls

command-controls = controls
command-controls-about = Pause, add time, or propose something to the table
button-controls = Controls
button-unseat = Kick a player…
button-hand-over = Change the host…
button-agree = Agree
menu-unseat = Who should leave the table?
menu-hand-over = Who should host?
order-pause = Pause
order-resume = Resume
order-more-time = Add time
order-end-debate = End the debate
order-stop = Stop the game
propose-resume = Propose resuming
propose-more-time = Propose more time
propose-end-debate = Propose ending the debate
propose-stop = Propose stopping the game
controls-majority = A proposal passes once a majority of the living agree ({ $count }).
proposed = Your proposal is posted.
proposal =
    { $name } proposes { $motion ->
        [resume] to **resume the game**
        [more-time] **more time** for this turn
        [end-debate] to **end the debate** and count the votes now
        [unseat] that **{ $target } leave the table**
       *[stop] to **stop the game**
    }.
proposal-backers = In favour: { $count }. Needed: { $needed } of the living.
proposal-awaits-computers = Agreed. The debate ends as soon as the computers 🤖 have voted too, so vote now.
proposal-carried = Carried.
proposal-lapsed = The proposal has expired.
paused = **The game is paused.** The host or a majority can resume it under **Controls**.
resumed = **The game goes on.**
time-added = Time added: { $extra }.
new-deadline = This turn has another { $time }.
debate-ended = The debate is cut short, and the votes are counted.
refused-not-paused = The game is not paused.
refused-paused = The game is paused.
refused-no-debate = There is no debate to end. Night turns cannot be shortened.
refused-majority-stands = A majority has agreed, and more time would not put off its verdict. Time can be added if the majority breaks.
refused-living-only = Only living players can do that.
refused-has-looked = You have seen every role, so you cannot use the controls in this game.
refused-living-heir = Only a living player can become the host.
refused-proposal-closed = That proposal is closed.

## Settings

outcome-town = Town
outcome-mafia = Mafia
page-table = Pace and table
setting-pace = Choose a pace
setting-pace-quick = Quick pace
setting-pace-quick-about = for voice; a day of 2½ minutes and short nights
setting-pace-normal = Normal pace
setting-pace-normal-about = a day of 5 minutes
setting-pace-slow = Slow pace
setting-pace-slow-about = a day lasts a day
setting-manners = Nights, ballots and the dead: as in the classic game
setting-manners-quiet-nights = The channel is closed at night
setting-manners-quiet-nights-about = Nobody can write in it until morning
setting-manners-early-dawn = The mafia's turn ends when they agree
setting-manners-early-dawn-about = Its length can give away whether a slow or absent player is mafia
setting-manners-night-cover = Everyone gets a DM at nightfall
setting-manners-night-cover-about = Something to tap until dawn, so that in voice chat nobody stands out
setting-manners-blind-dead = The dead cannot watch the night
setting-manners-blind-dead-about = They know no more than the town
own-times = Times: { $times }
time-deal = reading roles
time-cattani = Cattani
time-mafia = mafia
time-day = day
time-debate = shortest debate
time-runoff = run-off
time-grace = grace
time-last-call = last call
time-standoff = stand-off
