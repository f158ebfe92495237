### Each role's name, its line in a menu, and its card: the power, then how it wins.

## The classic roles, whose cards are in mafiani.ftl

role-citizen-short = Has a vote and no other power
role-cattani-short = Learns each night whether one player is mafia
role-mafioso-short = Kills at night with the rest of the mafia

## The town

role-angel = Angel
role-angel-short = Once brings a dead player back
role-angel-card =
    Once per game, at night, you may pick a dead player, who is back among the living at dawn.
    You win with the town.
role-bodyguard = Bodyguard
role-bodyguard-short = Guards one player each night, and dies in their place
role-bodyguard-card =
    Each night you guard another player. If they are attacked, you die in their place, and the attacker is unharmed.
    You win with the town.
role-bomb = Bomb
role-bomb-short = Takes their night killer along
role-bomb-card =
    If someone kills you at night, the blast strikes your killer too.
    You win with the town.
role-courtesan = Courtesan
role-courtesan-short = Blocks one player's action each night
role-courtesan-card =
    Each night you keep another player busy, so that their night action fails.
    You win with the town.
role-deputy = Deputy
role-deputy-short = Takes over when Cattani dies, and only then learns of it
role-deputy-card =
    You hold a citizen's card until Cattani dies. From then on you investigate one player each night, and learn whether they belong to the mafia.
    You win with the town.
role-duelist = Duelist
role-duelist-short = Once, by day, shoots one player in public
role-duelist-card =
    Once per game, during the day's debate, you may shoot one player dead. Everyone sees it and learns your role.
    You win with the town.
role-fool = Fool
role-fool-short = Holds Cattani's card, and gets random answers
role-fool-card =
    You are dealt Cattani's card and investigate one player each night, but your answers are random.
    You win with the town.
role-gossip = Gossip
role-gossip-short = Learns whether two players are on the same side
role-gossip-card =
    Each night you pick two other players, and learn whether they seem to be on the same side.
    You win with the town.
role-informer = Informer
role-informer-short = Learns one player's role each night
role-informer-card =
    Each night you pick another player and learn their true role.
    You win with the town.
role-jailer = Jailer
role-jailer-short = Blocks and protects one player each night
role-jailer-card =
    Each night you lock another player up. Their night action fails, and they are protected from attack.
    You win with the town.
role-mage = Mage
role-mage-short = Swaps two players, so that each gets what was meant for the other
role-mage-card =
    Each night you swap two players, and may be one of them. Every other action aimed at one of the two reaches the other.
    You win with the town.
role-mason = Mason
role-mason-short = Knows the other masons, and talks with them at night
role-mason-card =
    You know the other masons, and at night I pass on to them what you DM me.
    You win with the town.
role-miller = Miller
role-miller-short = Holds a citizen's card, but looks like mafia to Cattani
role-miller-card =
    You are dealt a citizen's card and are honest, but Cattani is told that you belong to the mafia.
    You win with the town.
role-neighbour = Neighbour
role-neighbour-short = Learns how many of the two nearest players are mafia
role-neighbour-card =
    Each dawn you learn how many of your two nearest living neighbours, by seat, seem to belong to the mafia.
    You win with the town.
role-pedlar = Pedlar
role-pedlar-short = Gives away a vest, a gun or a question each night
role-pedlar-card =
    Each night you give another player a gift drawn by lot: a vest, a gun or one of Cattani's questions. It works once.
    You win with the town.
role-peeker = Peeker
role-peeker-short = May peek at three names, one of them mafia, and risks being seen
role-peeker-card =
    Each night you may peek, and learn three names, one of them a mafioso's. One time in three, the mafia see you.
    You win with the town.
role-prince = Prince
role-prince-short = Survives the first execution
role-prince-card =
    The first time that the town would execute you, everyone learns your role instead, and nobody is executed that day.
    You win with the town.
role-saint = Saint
role-saint-short = Is known to be honest from the start
role-saint-card =
    At the deal I tell everyone your role, so the whole town knows that you are honest.
    You win with the town.
role-tracker = Tracker
role-tracker-short = Learns whom one player visited
role-tracker-card =
    Each night you follow another player, and learn whom they visited.
    You win with the town.
role-turncoat = Turncoat
role-turncoat-short = Joins the mafia instead of dying by their hand
role-turncoat-card =
    If the mafia would kill you, you become a mafioso instead.
    You win with the town, or with the mafia once you have joined them.
role-undertaker = Undertaker
role-undertaker-short = Learns the role of each executed player
role-undertaker-card =
    At the dawn after an execution you learn the executed player's true role.
    You win with the town.
role-veteran = Veteran
role-veteran-short = Twice stays on alert, and shoots every visitor
role-veteran-card =
    On two nights of the game you may stay on alert. You are then protected, and shoot everyone who visits you, friends too.
    You win with the town.
role-vigilante = Vigilante
role-vigilante-short = Sides with the town, and may shoot on two nights
role-vigilante-card =
    On any two nights of the game you may shoot one player. You may hit a friend.
    You win with the town.
role-wanderer = Wanderer
role-wanderer-short = May sleep at another's house, and shares the host's fate
role-wanderer-card =
    Each night you may sleep at another player's house, so that attacks on your own miss you. You die if your host is killed that night, or is a mafioso, a serial killer or an arsonist.
    You win with the town.
role-watcher = Watcher
role-watcher-short = Learns who visited one player
role-watcher-card =
    Each night you watch another player's house, and learn who visited them.
    You win with the town.

## The mafia

role-blackmailer = Blackmailer
role-blackmailer-short = A mafioso who silences one player for a day
role-blackmailer-card =
    You kill with the mafia, and each night you also pick one player, who must be silent the next day but still votes.
    You win with the mafia.
role-consigliere = Consigliere
role-consigliere-short = A mafioso who learns one player's role each night
role-consigliere-card =
    You kill with the mafia, and each night you also learn one player's true role.
    You win with the mafia.
role-framer = Framer
role-framer-short = A mafioso who makes one player look like mafia
role-framer-card =
    You kill with the mafia, and each night you also frame one player, who looks like a mafioso for that night.
    You win with the mafia.
role-hitman = Hitman
role-hitman-short = A mafioso whose victim nothing protects
role-hitman-card =
    You kill with the mafia. If you are the last to point at the victim, you carry out the kill, and nothing protects them.
    You win with the mafia.
role-janitor = Janitor
role-janitor-short = A mafioso who twice hides what a death would show
role-janitor-card =
    You kill with the mafia, and on two nights you may also pick a player. If they die that night or the next day, the town is told neither their side nor their role, and you learn the role.
    You win with the mafia.
role-mole = Mole
role-mole-short = Knows the mafia, who do not know the mole, and looks honest
role-mole-card =
    You know the mafia, but they do not know you, and Cattani is told that you are honest. You kill only once no other mafioso is left.
    You win with the mafia.
role-nephew = Nephew
role-nephew-short = A mafioso whose death gives the mafia a second kill
role-nephew-card =
    You kill with the mafia. After your death they pick two victims on their next night.
    You win with the mafia.
role-seductress = Seductress
role-seductress-short = A mafioso who blocks one player's action each night
role-seductress-card =
    You kill with the mafia, and each night you also keep one player busy, so that their night action fails.
    You win with the mafia.

## On their own

role-arsonist = Arsonist
role-arsonist-short = Douses one player a night, or burns all the doused
role-arsonist-card =
    Each night you either douse another player's house in secret, or burn everyone whom you have doused.
    You win alone, as the last one alive. No side can win while you live.
role-drifter = Drifter
role-drifter-short = Wins, beside anyone, by staying alive
role-drifter-card =
    You belong to no side, though you count as honest. Stay out of trouble.
    You win by being alive at the end, whoever else wins.
role-executioner = Executioner
role-executioner-short = Wins if the town executes one given honest player
role-executioner-card =
    You belong to no side, though you count as honest. I name one honest player to you; turn the town against them.
    You win only if the town executes that player; the others play on.
role-heir = Heir
role-heir-short = Picks a player, and takes their role and side when they die
role-heir-card =
    On the first night you pick another player, and when they die, you take their role and side. Until then you count as honest.
    You win as your new role does, and without one you cannot win.
role-piper = Piper
role-piper-short = Charms two players a night, and wins once all are charmed
role-piper-card =
    Each night you charm two other players. They learn that they are charmed, but not by whom.
    You win alone, once you are alive and everyone else who lives is charmed.
role-preacher = Preacher
role-preacher-short = Converts an honest player to the sect every other night
role-preacher-card =
    On even-numbered nights you preach to one player. If they side with the town and are no mason, they join your sect and keep their role.
    You win with the sect, once it is more than half of the living.
role-serial_killer = Serial Killer
role-serial_killer-short = Kills each night, and wins as the last one alive
role-serial_killer-card =
    Each night you kill one player. Cattani is told that you are honest.
    You win alone, as the last one alive. No side can win while you live.

## Factions

faction-town = the town
faction-mafia = the mafia
faction-serial-killer = the serial killer
faction-arsonist = the arsonist
faction-sect = the sect
faction-piper = the piper
group-town = Town
group-mafia = Mafia
group-alone = On their own
role-citizen-card-with-killers =
    You sleep at night. By day, work out who is lying and vote to execute them.
    You win with the town when no mafioso is left, and nobody who kills alone.
