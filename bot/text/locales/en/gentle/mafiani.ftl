### The messages of ../mafiani.ftl that a gentle table reads in other words.

role-citizen-card =
    You sleep at night. By day, work out who is lying and vote to send them out of town.
    You win with the town when no mafioso is left.
role-cattani-card =
    Each night you investigate one player and learn whether they belong to the mafia.
    You win with the town. Speak up too early, and you will be kidnapped next.
role-mafioso-card =
    Each night the mafia agree on who to kidnap; on the first night you meet any partners. By day, blend in with the town.
    You win when the mafia take over the town.
side-short =
    { $side ->
        [mafia] mafia
        [town] honest
        [hidden] ?
       *[unknown] captive
    }
mafia-wake = Cattani falls asleep. **The mafia wake** and choose who to kidnap.
morning-victim = **{ $name } was kidnapped** in the night.
morning-nobody = Nobody was kidnapped last night.
executed = **{ $name } was sent out of town**{ $side ->
        [mafia] , and was mafia
        [town] , and was honest
       *[unknown] { "" }
    }.
reprieve =
    { $reason ->
        [standoff] The vote is tied, and in a stand-off that means nobody is sent away.
        [tie] The vote is tied, so nobody is sent away.
        [fate] Nobody is sent away today.
        [spared] The town chooses to send nobody away.
        [acquitted] Not guilty. Nobody is sent away today.
       *[no-votes] Nobody voted, so nobody is sent away.
    }
ballot-kill = Night { $round }. Who will be kidnapped?
ballot-execute = Day { $round }. Who should the town send away?
standoff = **Stand-off:** the mafia are at least half of those left. The day is short{ $tie ->
        [runoff] , and a tie sends nobody away
       *[other] { "" }
    }.
dead-title = You are out
dead-executed = The vote has sent you out of town.
moment =
    { $phase ->
        [deal] Everyone is reading their role.
        [cattani] Night { $round }: Cattani's turn.
        [mafia] Night { $round }: the mafia's turn.
        [runoff] Day { $round }: the run-off.
        [witch] Night { $round }: the witch's turn.
        [tiebreak] Day { $round }: the last captive breaks a tie.
        [defence] Day { $round }: the accused speaks.
        [trial] Day { $round }: guilty or not guilty.
        [hunter] The hunter picks a companion.
        [last-words] Goodbyes.
        [dusk] Day { $round }: night is falling.
       *[day] Day { $round }: the debate.
    }
status-alive = In the game: { $count }, mafiosi among them: { $mafia }
status-dead = Out
panel-dead = 🧳 You are out. Watch in silence until the end.
winner-why =
    { $side ->
        [mafia] Palermo belongs to them now.
        [lovers] Two from opposite sides are all that is left.
        [jester] Nobody is left in Palermo, so neither side wins.
        [nobody] Nobody is left in Palermo.
        [serial-killer] Nobody is left to stand in the way.
        [arsonist] Nobody is left to stand in the way.
        [sect] Most of Palermo has joined it.
        [piper] All Palermo dances to one tune.
        [alone] Neither the town nor the mafia are left to claim Palermo.
       *[town] The last mafioso is gone, and Palermo sleeps in peace.
    }
circle-mafia = 🦹 The mafia
circle-graveyard = 🏕️ The camp on the island
circle-watchers = 👁️ The camp on the island, spectators
refused-chat-living = Nobody else reads this. I pass messages on only among those who are out, and at night among mafiosi who have met. Talk to the town in { $channel }.
dead-chat = Write here to chat with the others who are out.
dead-breaks-ties = Until the next kidnapping, you break any tie in the town's vote, so you cannot talk with the others who are out yet.
refused-chat-act-left = You still have a part to play, so you cannot talk with the others who are out yet.
watching = 👁️ You are watching the night. Keep it from those still in the game.
refused-cannot-watch = Only players who are out can watch the night, if the table allows it. If you are watching already, see **My role**.
move-seen =
    { $question ->
        [ask] 🔎 { $actor } investigates { $target }.
        [kill] 🦹 { $actor } targets { $target }.
        [protect] 🩺 { $actor } protects { $target }.
        [save] 🧪 { $actor } saves { $target }.
        [first-lover] 💘 { $actor } picks { $target }.
        [second-lover] 💘 { $actor } picks { $target }.
        [hex] 🔮 { $actor } blocks { $target }'s vote.
        [shoot] 🤠 { $actor } rides after { $target }.
        [none] { $actor } does nothing.
       *[other] { $icon } { $actor } · { $ability }: { $target }
    }
played-out = Only computers are left in the game, so they play to the end at once.
controls-majority = A proposal passes once a majority of those still in the game agree ({ $count }).
proposal-backers = In favour: { $count }. Needed: { $needed } of those still in the game.
refused-living-only = Only players still in the game can do that.
refused-living-heir = Only a player still in the game can become the host.
setting-manners = Nights, ballots and those who are out: as in the classic game
setting-manners-blind-dead = Those who are out cannot watch the night
