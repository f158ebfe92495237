### The house rules of Mafiáni, and their menus.

knob-rules-parity = The mafia win on equalling the rest
knob-rules-parity-about = No need to kill everyone
knob-rules-day-first = The game begins by day
knob-rules-day-first-about = The first execution comes before any murder
knob-rules-no-first-kill = No murder on the first night
knob-rules-no-first-kill-about = The mafia only meet
knob-rules-tie-lot = A tie goes to the lot
knob-rules-tie-lot-about = No run-off
knob-rules-tie-nobody = A tie executes nobody
knob-rules-tie-nobody-about = No run-off
knob-rules-tie-last-victim = The last victim breaks a tie
knob-rules-tie-last-victim-about = The lot, if they are silent
knob-rules-must-agree = The mafia must agree
knob-rules-must-agree-about = No agreement, no kill
knob-rules-may-spare = “Nobody” is on the ballots
knob-rules-may-spare-about = The town and the mafia may spare everyone
knob-rules-reveal-role = Every death shows the role
knob-rules-reveal-role-about = Murders too
knob-rules-reveal-nothing = No death shows anything
knob-rules-reveal-nothing-about = Not even an execution
knob-rules-trial = A trial before each execution
knob-rules-trial-about = A defence, then guilty or not guilty
knob-rules-last-words = Last words
knob-rules-last-words-about = The dying may speak for 30 seconds
knob-manners-menus = Vote by menu
knob-manners-menus-about = Quicker than reactions at a big table
knob-rules-secret-votes = Secret votes
knob-rules-secret-votes-about = Only the totals show, at the end
knob-mafia-quarter = A quarter are mafiosi
knob-mafia-quarter-about = The traditional count
knob-mafia-balanced = A balanced number of mafiosi
knob-mafia-balanced-about = The count that comes nearest to even odds
knob-preset-classic = Classic
knob-preset-classic-about = The traditional game
knob-preset-fair = Fair fight
knob-preset-fair-about = Balanced mafia, who win on parity; no murder on the first night
knob-preset-village = Village
knob-preset-village-about = Doctor, witch, Cupid and hunter; roles are shown
knob-preset-family = The Family
knob-preset-family-about = Doctor, mayor and godfather; the mafia must agree
knob-preset-court = Courtroom
knob-preset-court-about = Day first, trials and last words
knob-preset-carnival = Carnival
knob-preset-carnival-about = Seeress, survivor, gunman and jester
page-rules = Roles and house rules
knob-roles = Extra roles: none
knob-rules = House rules: none
knob-mafia = How many mafiosi
knob-mafia-number =
    { $count ->
        [one] 1 mafioso
       *[other] { $count } mafiosi
    }
extra-roles = Extra roles: { $roles }

## The set-up

refused-too-many-mafiosi = The mafia must be fewer than half of the table. With { $mafia } of them it takes { $needed } players. Add players, or change **Settings**.
refused-too-many-roles = There are { $roles } honest roles to deal, Cattani included, but only { $honest } honest seats. Add players, or change **Settings**.
leaning =
    { $leaning ->
        [mafia-much] This set-up strongly favours the mafia
        [mafia] This set-up favours the mafia
        [town] This set-up favours the town
        [town-much] This set-up strongly favours the town
       *[even] This set-up is about even
    }: the town's chance is about { $percent } %.
leaning-rough = With extra roles or house rules, that is only a rough guide.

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
turn-tiebreak = The votes are level. The last victim, { $name }, decides from beyond the grave.
ballot-break-tie = Day { $round }. It is a tie. Who dies?
ballot-break-tie-about = As the last victim, you decide. If you are silent, the lot does.
last-victim-decided = The last victim has decided.
accused = **{ $name } stands accused**, and may now speak in defence. Then the town votes guilty or not guilty.
ballot-try = Day { $round }. Guilty or not guilty?
ballot-try-about = The accused is { $name }, who has no vote. It takes more votes for guilty than against.
turn-last-words = 🕯️ Last words: { $name }. Speak now.
