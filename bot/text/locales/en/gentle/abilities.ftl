### The messages of ../abilities.ftl that a gentle table reads in other words.

ability-kill = Mafia's kidnapping
ability-shoot = Lasso
ability-avenge = Parting company
ability-duel = Challenge
ability-examine = Checking at the gate
ability-gift-shoot = Gifted lasso
ballot-gift-shoot = Night { $round }. Who do you catch with the lasso that you were given?
ballot-gift-shoot-about = That player is out. It works once, and you may keep it for a later night.
ballot-alert-about = On alert you are protected, and chase everyone who visits you out of town.
ballot-clean = Night { $round }. Whose traces do you sweep away?
ballot-clean-about = It holds tonight and tomorrow, and is used up even if they stay in the game.
ability-douse = Stink bomb
ballot-douse = Night { $round }. In whose house do you hide a stink bomb?
ballot-douse-about = They are not told. You may instead set off all that you have hidden.
ballot-guard-about = If someone comes for them, you are taken in their place.
ballot-inherit-about = You can choose only tonight. When they drop out, you take their role and side.
ability-revive = Return
ability-slay = Kidnapping
ballot-slay = Night { $round }. Who do you kidnap?
ballot-slay-about = The town cannot tell your catch from the mafia's.
ballot-stay-about = You may stay at home. As a guest you drop out with your host, or at a villain's house.
option-self-douse = Set them all off
