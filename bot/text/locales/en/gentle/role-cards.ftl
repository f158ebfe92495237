### The messages of ../role-cards.ftl that a gentle table reads in other words.

role-angel-short = Once brings a player back into the game
role-angel-card =
    Once per game, at night, you may pick a player who is out, and who is back in the game at dawn.
    You win with the town.
role-bodyguard-short = Guards one player each night, and is taken in their place
role-bodyguard-card =
    Each night you guard another player. If someone comes for them, you are taken in their place.
    You win with the town.
role-bomb = Limpet
role-bomb-short = Takes their kidnapper along
role-bomb-card =
    If someone takes you out of the game at night, you hold on tight and pull them along.
    You win with the town.
role-courtesan = Chatterbox
role-deputy-short = Takes over when Cattani drops out, and only then learns of it
role-deputy-card =
    You hold a citizen's card until Cattani drops out. From then on you investigate one player each night, and learn whether they belong to the mafia.
    You win with the town.
role-duelist = Challenger
role-duelist-short = Once, by day, chases one player out of town
role-duelist-card =
    Once per game, during the day's debate, you may chase one player out of town. Everyone sees it and learns your role.
    You win with the town.
role-jailer-card =
    Each night you lock another player up. Their night action fails, and they are protected from kidnappers.
    You win with the town.
role-neighbour-card =
    Each dawn you learn how many of your two nearest neighbours in the game, by seat, seem to belong to the mafia.
    You win with the town.
role-pedlar-short = Gives away a lucky charm, a lasso or a question each night
role-pedlar-card =
    Each night you give another player a gift drawn by lot: a lucky charm, a lasso or one of Cattani's questions. It works once.
    You win with the town.
role-prince-short = Stays the first time that the town votes them out
role-prince-card =
    The first time that the town would send you away, everyone learns your role instead, and nobody is sent away that day.
    You win with the town.
role-turncoat-short = Joins the mafia instead of being kidnapped by them
role-turncoat-card =
    If the mafia would kidnap you, you become a mafioso instead.
    You win with the town, or with the mafia once you have joined them.
role-undertaker = Gatekeeper
role-undertaker-short = Learns the role of each player who is sent out of town
role-undertaker-card =
    At the dawn after the town has sent a player away, you learn that player's true role.
    You win with the town.
role-veteran-short = Twice stays on alert, and chases every visitor out of town
role-veteran-card =
    On two nights of the game you may stay on alert. You are then protected, and chase everyone who visits you out of town, friends too.
    You win with the town.
role-vigilante-short = Sides with the town, and may ride off with someone on two nights
role-vigilante-card =
    On any two nights of the game you may ride off with one player, who is then out. You may catch a friend.
    You win with the town.
role-wanderer-card =
    Each night you may sleep at another player's house, so that whoever comes to your own misses you. You are out if your host is taken that night, or is a mafioso, a bandit or a prankster.
    You win with the town.
role-blackmailer-card =
    You kidnap with the mafia, and each night you also pick one player, who must be silent the next day but still votes.
    You win with the mafia.
role-consigliere-card =
    You kidnap with the mafia, and each night you also learn one player's true role.
    You win with the mafia.
role-framer-card =
    You kidnap with the mafia, and each night you also frame one player, who looks like a mafioso for that night.
    You win with the mafia.
role-hitman = Lockpicker
role-hitman-short = A mafioso whose target nothing protects
role-hitman-card =
    You kidnap with the mafia. If you are the last to point at the target, you do it yourself, and nothing protects them.
    You win with the mafia.
role-janitor-short = A mafioso who twice hides who a departed player was
role-janitor-card =
    You kidnap with the mafia, and on two nights you may also pick a player. If they drop out that night or the next day, the town is told neither their side nor their role, and you learn the role.
    You win with the mafia.
role-mole-card =
    You know the mafia, but they do not know you, and Cattani is told that you are honest. You kidnap only once no other mafioso is left.
    You win with the mafia.
role-nephew-short = A mafioso whose loss gives the mafia a second kidnapping
role-nephew-card =
    You kidnap with the mafia. After you drop out they pick two targets on their next night.
    You win with the mafia.
role-seductress = Decoy
role-seductress-card =
    You kidnap with the mafia, and each night you also keep one player busy, so that their night action fails.
    You win with the mafia.
role-arsonist = Prankster
role-arsonist-short = Hides a stink bomb each night, or sets them all off
role-arsonist-card =
    Each night you either hide a stink bomb in another player's house, or set off all that you have hidden, which drives those players out of town.
    You win alone, as the last one in town. No side can win while you are in the game.
role-drifter-short = Wins, beside anyone, by staying in the game
role-drifter-card =
    You belong to no side, though you count as honest. Stay out of trouble.
    You win by being in the game at the end, whoever else wins.
role-executioner = Snitch
role-executioner-short = Wins if the town sends one given honest player away
role-executioner-card =
    You belong to no side, though you count as honest. I name one honest player to you; turn the town against them.
    You win only if the town sends that player away; the others play on.
role-heir-short = Picks a player, and takes their role and side when they drop out
role-heir-card =
    On the first night you pick another player, and when they drop out, you take their role and side. Until then you count as honest.
    You win as your new role does, and without one you cannot win.
role-piper-card =
    Each night you charm two other players. They learn that they are charmed, but not by whom.
    You win alone, once you are in the game and everyone else in it is charmed.
role-preacher-card =
    On even-numbered nights you preach to one player. If they side with the town and are no mason, they join your sect and keep their role.
    You win with the sect, once it is more than half of those in the game.
role-serial_killer = Bandit
role-serial_killer-short = Kidnaps each night, and wins as the last one in town
role-serial_killer-card =
    Each night you kidnap one player. Cattani is told that you are honest.
    You win alone, as the last one in town. No side can win while you are in the game.
faction-serial-killer = the bandit
faction-arsonist = the prankster
role-mafioso-short = Kidnaps at night with the rest of the mafia
role-citizen-card-with-killers =
    You sleep at night. By day, work out who is lying and vote to send them out of town.
    You win with the town when no mafioso is left, and nobody who makes mischief alone.
