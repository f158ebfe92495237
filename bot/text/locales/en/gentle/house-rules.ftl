### The messages of ../house-rules.ftl that a gentle table reads in other words.

setting-rules-parity-about = As soon as they are half of those left
setting-rules-day-first-about = The first vote comes before any kidnapping
setting-rules-no-first-kill = No kidnapping on the first night
setting-rules-tie-nobody = A tie sends nobody away
setting-rules-tie-last-victim = The last captive breaks a tie
setting-rules-must-agree-about = No agreement, no kidnapping
setting-rules-reveal-role = Roles are revealed when a player drops out
setting-rules-reveal-role-about = After a kidnapping too
setting-rules-reveal-nothing = Nothing is revealed when a player drops out
setting-rules-reveal-nothing-about = Not even after the town's vote
setting-rules-trial = A trial before anyone is sent away
setting-rules-last-words = Goodbyes
setting-rules-last-words-about = Whoever drops out may speak for 30 seconds
setting-preset-fair-about = Balanced mafia, who win on parity; no kidnapping on the first night
setting-preset-court-about = Day first, trials and goodbyes
setting-preset-carnival-about = Vote blocker, survivor, cowboy and jester
mafia-meet = Cattani falls asleep. **The mafia wake** and see one another. Tonight they kidnap nobody.
meeting =
    { $count ->
        [0] You work alone. There is no kidnapping tonight.
       *[other] With you in the mafia: { $partners }. There is no kidnapping tonight.
    }
must-agree = Unless you all agree, nobody is kidnapped.
turn-tiebreak = The vote is tied. The last captive, { $name }, decides by letter.
ballot-break-tie = Day { $round }. It is a tie. Who leaves town?
ballot-break-tie-about = As the last captive, you decide. If you stay silent, lots are drawn.
last-victim-decided = The last captive has decided.
turn-last-words = 👋 Goodbyes: { $name }. Speak now.
