### The messages of ../roles.ftl that a gentle table reads in other words.

role-doctor-card =
    Each night you protect one player from every kidnapper. It can be you, but not the same player two nights in a row.
    You win with the town.
role-witch-short = Learns the mafia's target, and may save one
role-witch-card =
    You wake after the mafia and learn their target. Once per game you may save that player.
    You win with the town.
role-cupid-short = Links two lovers, who drop out together
role-cupid-card =
    On the first night you link two lovers, who drop out together. If they are on opposite sides, they win by being the last two in the game.
    You win with the town.
role-survivor-short = Slips away from the first kidnapper
role-survivor-card =
    You slip away the first time that someone comes for you at night, and only you will know of it.
    You win with the town.
role-gunman = Cowboy
role-gunman-short = Sides with the town, and may ride off with someone every other night
role-gunman-card =
    You side with the town, and may ride off with one player on even-numbered nights, who is then out. You may catch a friend.
    You win with the town.
role-hunter-short = On dropping out, takes one player along
role-hunter-card =
    When you drop out, everyone learns your role, and you may take one player along.
    You win with the town.
role-godfather-card =
    You are a mafioso and kidnap with the others, but Cattani is told that you are honest.
    You win with the mafia.
role-jester-short = Wins alone by being sent out of town
role-jester-card =
    You belong to neither side, though you count as honest. Look guilty.
    You win only by being sent out of town; the others play on.
witch-wakes = The mafia fall asleep. **The witch wakes** and learns their target.
ballot-shoot = Night { $round }. Who do you ride off with?
ballot-shoot-about = You may stay at home. The town cannot tell your catch from the mafia's.
love =
    You are in love with { $name } ({ $side }). If one of you drops out, so does the other.{ $pair ->
        [mixed] { " " }You are on opposite sides, and win together by being the last two.
       *[same] { "" }
    }
survived = Someone came for you in the night, and you slipped away. It will not work a second time.
refused-cannot-reveal = Only the mayor can do that, once, during a debate and while still in the game.
turn-hunter = 🐾 { $name } **was the hunter**, and may take someone along.
ballot-avenge = Who do you take along?
ballot-avenge-about = If you choose nobody, you leave alone.
held-fire = The hunter leaves alone.
died =
    { $cause ->
        [heartbreak] 💔 **{ $name } leaves town for love.**
        [duel] 🥊 **{ $name } is chased out of town.**
       *[hunter] 🐾 **The hunter takes { $name } along.**
    }
dead-heartbreak = Your lover is gone, and you follow.
dead-hunter = The hunter has taken you along.
jester-wins =
    🤡 The jester, { $name }, wanted to be sent out of town, and { $side ->
        [jester] got that wish
       *[other] so also wins
    }.
