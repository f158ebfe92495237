### The extra roles of Mafiáni.

role-doctor = Doctor
role-doctor-short = Protects one player each night
role-doctor-card =
    Each night you protect one player from every attack. It can be you, but not the same player two nights in a row.
    You win with the town.
role-witch = Witch
role-witch-short = Learns the mafia's victim, and may save one
role-witch-card =
    You wake after the mafia and learn their victim. Once per game you may save that victim.
    You win with the town.
role-cupid = Cupid
role-cupid-short = Links two lovers, who die together
role-cupid-card =
    On the first night you link two lovers, who die together. If they are on opposite sides, they win by being the last two alive.
    You win with the town.
role-seeress = Vote Blocker
role-seeress-short = Blocks one player's vote for a day
role-seeress-card =
    Each night you pick one player, who cannot vote the next day.
    You win with the town.
role-survivor = Survivor
role-survivor-short = Survives the first night attack
role-survivor-card =
    You survive the first attack on you at night, and only you will know of it.
    You win with the town.
role-gunman = Gunman
role-gunman-short = Sides with the town, and may shoot every other night
role-gunman-card =
    You side with the town, and may shoot one player on even-numbered nights. You may hit a friend.
    You win with the town.
role-hunter = Hunter
role-hunter-short = On dying, takes one player down too
role-hunter-card =
    When you die, everyone learns your role, and you may take one player down with you.
    You win with the town.
role-mayor = Mayor
role-mayor-short = May reveal the role, and then votes twice
role-mayor-card =
    During a debate you may reveal your role under **My role**, and from then on your vote counts twice.
    You win with the town.
role-godfather = Godfather
role-godfather-short = A mafioso who looks honest to Cattani
role-godfather-card =
    You are a mafioso and kill with the others, but Cattani is told that you are honest.
    You win with the mafia.
role-jester = Jester
role-jester-short = Wins alone by being executed
role-jester-card =
    You belong to neither side, though you count as honest. Look guilty.
    You win only by being executed; the others play on.

## At night

others-wake =
    { $count ->
        [1] Also awake: the { $roles }.
       *[other] Also awake: { $roles }.
    }
witch-wakes = The mafia fall asleep. **The witch wakes** and learns their victim.
turn-clock = This turn lasts { $time }.
ballot-protect = Night { $round }. Who do you protect?
ballot-protect-about = Not the same player as last night.
ballot-save = Night { $round }. Who do you save?
ballot-save-about = You can do this once per game.
ballot-first-lover = Night { $round }. Who is the first lover?
ballot-first-lover-about = Your choice is final, and I ask for the second at once. You may pick yourself.
ballot-second-lover = Night { $round }. Who is the second lover?
ballot-second-lover-about = Your choice is final.
ballot-hex = Night { $round }. Whose vote do you block?
ballot-hex-about = In the morning the town learns who cannot vote, but not who you are.
ballot-shoot = Night { $round }. Who do you shoot?
ballot-shoot-about = You do not have to shoot. The town cannot tell your victim from the mafia's.
witch-victim = Tonight the mafia have chosen { $name }.
witch-no-victim = Tonight the mafia have chosen nobody.
love =
    You are in love with { $name } ({ $side }). If one of you dies, so does the other.{ $pair ->
        [mixed] { " " }You are on opposite sides, and win together by being the last two.
       *[same] { "" }
    }
survived = You were attacked at night and survived. You will not survive a second attack.

## By day

vote-taken = { $name } has no vote today.
button-reveal = Reveal that I am the mayor
mayor-revealed = { $name } **is the mayor**, and from now on votes twice. I can confirm it.
mayor-counts-twice = 🎖️ { $name }'s vote counts twice.
refused-cannot-reveal = Only the living mayor can do that, once, during a debate.
turn-hunter = 🏹 { $name } **was the hunter**, and takes aim with a last breath.
ballot-avenge = Who do you take down with you?
ballot-avenge-about = If you choose nobody, you die alone.
held-fire = The hunter holds fire.
died =
    { $cause ->
        [heartbreak] 💔 **{ $name } dies of a broken heart.**
        [duel] 🤺 **{ $name } falls in the duel.**
       *[hunter] 🏹 **The hunter's last shot kills { $name }.**
    }
dead-heartbreak = Your lover is dead, and your heart breaks.
dead-hunter = The hunter's last shot was for you.
dead-not-yet = You still have one last thing to do. After that:
jester-wins =
    🤡 The jester, { $name }, wanted to be executed, and { $side ->
        [jester] got that wish
       *[other] so also wins
    }.
outcome-lovers = Lovers
outcome-jester = Jester
outcome-nobody = Nobody
