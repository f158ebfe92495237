### The house rules of Mafiáni, and their menus.

setting-rules-parity = The mafia win at parity
setting-rules-parity-about = As soon as they are half of the living
setting-rules-day-first = The game begins with a day
setting-rules-day-first-about = The first execution comes before any murder
setting-rules-no-first-kill = No murder on the first night
setting-rules-no-first-kill-about = The mafia only meet
setting-rules-tie-lot = A tie is broken at random
setting-rules-tie-lot-about = No run-off
setting-rules-tie-nobody = A tie means no execution
setting-rules-tie-nobody-about = No run-off
setting-rules-tie-last-victim = The last victim breaks a tie
setting-rules-tie-last-victim-about = If they stay silent, lots are drawn
setting-rules-must-agree = The mafia must agree
setting-rules-must-agree-about = No agreement, no kill
setting-rules-may-spare = “Nobody” is on the ballots
setting-rules-may-spare-about = The town and the mafia may spare everyone
setting-rules-reveal-role = Roles are revealed on death
setting-rules-reveal-role-about = Murders too
setting-rules-reveal-nothing = Nothing is revealed on death
setting-rules-reveal-nothing-about = Not even an execution
setting-rules-trial = A trial before each execution
setting-rules-trial-about = A defence, then guilty or not guilty
setting-rules-last-words = Last words
setting-rules-last-words-about = The dying may speak for 30 seconds
setting-manners-menus = Vote by menu
setting-manners-menus-about = Quicker than reactions at a big table
setting-rules-secret-votes = Secret votes
setting-rules-secret-votes-about = Only the totals show, at the end
setting-mafia-quarter = A quarter are mafiosi
setting-mafia-quarter-about = The traditional count
setting-mafia-balanced = A balanced number of mafiosi
setting-mafia-balanced-about = The count that comes nearest to even odds
setting-preset-classic = Classic
setting-preset-classic-about = The traditional game
setting-preset-fair = Fair fight
setting-preset-fair-about = Balanced mafia, who win on parity; no murder on the first night
setting-preset-village = Village
setting-preset-village-about = Doctor, witch, Cupid and hunter; roles are shown
setting-preset-family = The Family
setting-preset-family-about = Doctor, mayor and godfather; the mafia must agree
setting-preset-court = Courtroom
setting-preset-court-about = Day first, trials and last words
setting-preset-carnival = Carnival
setting-preset-carnival-about = Vote blocker, survivor, gunman and jester
page-rules = Roles and house rules
setting-roles = Extra roles: none
setting-rules = House rules: none
setting-mafia = How many mafiosi
setting-mafia-number =
    { $count ->
        [one] 1 mafioso
       *[other] { $count } mafiosi
    }
extra-roles = Extra roles: { $roles }

## The set-up

refused-too-many-mafiosi = The mafia must be fewer than half of the table. With { $mafia } of them it takes { $needed } players. Add players, or change **Settings**.
refused-too-many-roles = Besides the mafia there are { $roles } roles to deal, but only { $honest } seats for them. Add players, or change **Settings**.
leaning =
    { $leaning ->
        [mafia-much] This set-up strongly favours the mafia
        [mafia] This set-up favours the mafia
        [town] This set-up favours the town
        [town-much] This set-up strongly favours the town
       *[even] This set-up is about even
    }: the town's chance is about { $percent }%.
leaning-rough = With house rules, that is only a rough guide.

## In play

option-nobody = Nobody
option-guilty = Guilty
option-innocent = Not guilty
mafia-meet = Cattani falls asleep. **The mafia wake** and see one another. Tonight they kill nobody.
meeting =
    { $count ->
        [0] You work alone. There is no murder tonight.
       *[other] With you in the mafia: { $partners }. There is no murder tonight.
    }
must-agree = Unless you all agree, nobody dies.
their-role = Role: **{ $role }**
votes-are-secret = The vote is secret. Only the totals show, at the end.
turn-tiebreak = The vote is tied. The last victim, { $name }, decides from beyond the grave.
ballot-break-tie = Day { $round }. It is a tie. Who dies?
ballot-break-tie-about = As the last victim, you decide. If you stay silent, lots are drawn.
last-victim-decided = The last victim has decided.
accused = **{ $name } stands accused**, and may now make a defence. Then the town votes guilty or not guilty.
ballot-try = Day { $round }. Guilty or not guilty?
ballot-try-about = The accused is { $name }, who has no vote. It takes more votes for guilty than against.
turn-last-words = 🕯️ Last words: { $name }. Speak now.
