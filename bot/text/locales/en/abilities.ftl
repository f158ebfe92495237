### Each ability's label and ballot. Roles that share an ability share its words.

ability-kill = Mafia's kill
ability-ask = Investigation
ability-protect = Protection
ability-save = Potion
ability-first-lover = First lover
ability-second-lover = Second lover
ability-hex = Vote block
ability-shoot = Shot
ability-avenge = Last shot
ability-reveal = Revealing the role
ability-duel = Duel
ability-listen = Listening to the neighbours
ability-examine = Examining the body
ability-gift-shoot = Shot from a gifted gun
ballot-gift-shoot = Night { $round }. Who do you shoot with the gun that you were given?
ballot-gift-shoot-about = It has one bullet, which you may keep for a later night.
ability-gift-ask = Gifted question
ballot-gift-ask = Night { $round }. Who do you investigate with the question that you were given?
ballot-gift-ask-about = You learn whether they belong to the mafia. It works once, and you may keep it for a later night.
ability-alert = Alert
ballot-alert = Night { $round }. Do you stay on alert?
ballot-alert-about = On alert you are protected, and shoot everyone who visits you.
ability-blackmail = Blackmail
ballot-blackmail = Night { $round }. Who do you silence?
ballot-blackmail-about = In the morning the town learns who must be silent, but not who you are. That player still votes.
ability-block = Block
ballot-block = Night { $round }. Who do you keep busy?
ballot-block-about = Their action tonight fails.
ability-charm = Charm
ballot-charm = Night { $round }. Who do you charm first?
ballot-charm-about = Your choice is final, and I ask for the second at once.
ability-charm-too = Second charm
ballot-charm-too = Night { $round }. Who else do you charm?
ballot-charm-too-about = Your choice is final.
ability-clean = Clean-up
ballot-clean = Night { $round }. Whose death do you cover up?
ballot-clean-about = It holds tonight and tomorrow, and is used up even if they stay alive.
ability-compare = Comparison
ballot-compare = Night { $round }. Who is the first of the two whom you compare?
ballot-compare-about = Your choice is final, and I ask for the second at once.
ability-compare-with = Second of the comparison
ballot-compare-with = Night { $round }. Who do you compare them with?
ballot-compare-with-about = Your choice is final. At dawn you learn whether the two seem to be on the same side.
ability-convert = Sermon
ballot-convert = Night { $round }. Who do you preach to?
ballot-convert-about = Only a player who sides with the town and is no mason joins the sect.
ability-douse = Dousing
ballot-douse = Night { $round }. Whose house do you douse?
ballot-douse-about = They are not told. You may instead burn everyone whom you have doused.
ability-frame = Framing
ballot-frame = Night { $round }. Who do you frame?
ballot-frame-about = They look like a mafioso for this night only.
ability-give = Gift
ballot-give = Night { $round }. Who gets a gift?
ballot-give-about = The gift is drawn by lot and arrives at dawn. They do not learn who gave it.
ability-guard = Guard
ballot-guard = Night { $round }. Who do you guard?
ballot-guard-about = If they are attacked, you die in their place.
ability-identify = Role check
ballot-identify = Night { $round }. Whose role do you want to know?
ballot-identify-about = You learn it at dawn.
ability-inherit = Inheritance
ballot-inherit = Night { $round }. Whose heir are you?
ballot-inherit-about = You can choose only tonight. When they die, you take their role and side.
ability-jail = Jail
ballot-jail = Night { $round }. Who do you lock up?
ballot-jail-about = They are protected, and their action tonight fails.
ability-peek = Peek
ballot-peek = Night { $round }. Do you peek?
ballot-peek-about = At dawn you learn three names, one of them a mafioso's. One time in three, the mafia see you.
ability-revive = Revival
ballot-revive = Night { $round }. Who do you bring back?
ballot-revive-about = They return at dawn. You may keep this for a later night.
ability-slay = Murder
ballot-slay = Night { $round }. Who do you kill?
ballot-slay-about = The town cannot tell your victim from the mafia's.
ability-stay = Night away
ballot-stay = Night { $round }. At whose house do you sleep?
ballot-stay-about = You may stay at home. As a guest you die with your host, or at a killer's house.
ability-swap = Swap
ballot-swap = Night { $round }. Who is the first of the two whom you swap?
ballot-swap-about = Your choice is final, and I ask for the second at once. You may pick yourself.
ability-swap-with = Second of the swap
ballot-swap-with = Night { $round }. Who do you swap them with?
ballot-swap-with-about = Your choice is final. Tonight, what is aimed at one of them reaches the other.
ability-track = Tracking
ballot-track = Night { $round }. Who do you follow?
ballot-track-about = At dawn you learn whom they visited.
ability-watch = Watch
ballot-watch = Night { $round }. Whose house do you watch?
ballot-watch-about = At dawn you learn who visited them.

## Where a player's own seat stands for something else

option-self-peek = Peek
option-self-alert = Stay on alert
option-self-douse = Burn all the doused

## A set-up's limits on an ability

modifier-uses =
    { $count ->
        [one] once per game
       *[other] { $count } times per game
    }
modifier-odd = on odd nights only
modifier-even = on even nights only
modifier-no-repeat = not the same player two nights in a row
