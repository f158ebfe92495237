### What the roles' powers come to in a game of Mafiáni, as the players are told it.

## Parts of other lines

just = { $name }
with-detail = { $name } ({ $detail })

## The deal

deal-players = Nobody is told how many mafiosi are among these { $players } players:
spoken-deal-players = Nobody is told how many mafiosi are among you.
deal-open = **The roles in play:** { $roles }.
deal-semi-open = **The set-up:** { $roles }. What each draw gave is a secret.
deal-closed = **The set-up is secret.** These roles may be in play, and no others: { $roles }.
deal-several = { $count }× { $role }
deal-one-of = one draw (from { $roles })
role-limits = **In this game:** { $limits }.
role-shown = { $name } has this role, and I can confirm it: **{ $role }**.

## The calls of the night

roles-wake =
    { $count ->
        [1] Awake now: the { $roles }.
       *[other] Awake now: { $roles }.
    }
many-wake = Everyone who has something to do in the dark is awake now.
nobody-wakes = For now, nobody stirs.
mafia-wake-alone = **The mafia wake** and choose a victim.
mafia-meet-alone = **The mafia wake** and see one another. Tonight they leave the town in peace.

## Moves

ballot-answer-at-dawn = I answer at dawn. Until your turn ends, you can change your mind.
ballot-kill-again = Night { $round }. Revenge: who will be the second victim?
option-not-tonight = Not tonight
uses-left = Uses left: { $count }
charges = { $icon } { $ability } · uses left: { $count }
button-other-move = Next move

## What an ability finds

report = { $icon } **{ $ability }:** { $found }
report-none = No result.
report-role = { $name } has the role **{ $role }**.
report-same = { $names } are **on the same side**.
report-different = { $names } are **on different sides**.
report-neighbours = Next to you: { $names }. Mafiosi among them: **{ $count }**.
report-trail =
    { $count ->
        [0] { $name } visited **nobody**.
       *[other] { $name } visited **{ $names }**.
    }
report-callers =
    { $count ->
        [0] { $name } had **no other visitor**.
       *[other] { $name } was visited by **{ $names }**.
    }
report-glimpse = One of these is mafia: **{ $names }**.
spotted = 👀 The mafia have caught somebody peeking: **{ $name }**.

## What befalls a seat

mark-vest = 🦺 You have been given a **vest**. It stops one attack at night.
mark-gun = 🔫 You have been given a **gun** with one bullet. I will offer you the shot each night until you take it.
mark-question = 🔎 You have been given **one question**: whether a player belongs to the mafia. I will offer it each night until you ask it.
mark-charmed = 🎶 **You are charmed.** Your role and side stay the same, but the piper wins once everyone else in the game is charmed.
mark-grudge = 📝 Your target is **{ $name }**. You win if the town votes them out.
mark-to-avenge = 🧢 { $name } is gone, and the family wants revenge. On your next night you choose **two players**.
survived-by-vest = You were attacked at night, and your vest saved you.
survived-again = Someone came for you in the night, and you are still here.
lives-left = 🦺 Attacks that you can still survive: { $count }
role-changed =
    { $why ->
        [turned] The mafia came for you in the night, and you have joined them.
        [inherited] The player whom you chose is gone, and their role and side are now yours.
       *[promoted] The post is vacant, and you were next in line all along.
    }
known-new-role = Your new role: **{ $role }**
recruited = 📿 **Your side is now { $side }.** You keep your role, and win only with your new side.

## Circles

circle-masons = 🤝 The masons
circle-sect = 📿 The sect
circle-members =
    { $count ->
        [0] **{ $circle }**: so far only you.
       *[other] **{ $circle }**: besides you, { $names }.
    }
circle-talk = 💬 At night you can talk with them: send me a DM.
under-cover =
    { $count ->
        [0] You are the whole of the mafia.
       *[other] The rest of the mafia: { $names }. They do not know about you.
    }
refused-chat-circles = Nobody else reads this. Among those in the game, I pass messages on only between players who know each other, and as a rule only at night. Talk to the town in { $channel }.

## By day

morning-victims = **Murdered in the night: { $names }.**
executed-third = **{ $name } was executed.** Their side: **{ $side }**.
pardoned = **{ $name } is pardoned.** Nobody else is condemned today.
silenced = **{ $name } must keep silent today**, but can still vote.
you-are-silenced = 🤐 **You must keep silent today.** You can still vote, with an emoji on the ballot or under **Your move**.
gagged-keep-silent = You must keep silent in { $channel } until nightfall. All that you may do there is vote.
refused-silenced = You must keep silent today. You can still vote.
shot-about = Who is it to be? The whole town will see it, and learn your role.
shot-confirm = Really **{ $name }**? This cannot be taken back.
button-fire = Yes, do it
button-not-now = Not now
refused-cannot-act = You cannot do that now. It takes the right role with a use left, and a debate that is running.
acted-by-day = { $icon } **{ $ability }!** The opponent is { $target }.
dead-duel = You have lost a duel in front of the whole town.
votes-void = Whoever voted for them must vote again. All other votes stand.
vote-again = { $name } is out of the game, so your vote no longer counts. Please vote again in { $channel }.

## Coming back

revived = **{ $name } is back in the game.**
you-are-back = **You are back in the game**, with the role that you had. You can talk and vote in { $channel } again.
dead-may-return = In this game, those who are out may be brought back. So they cannot talk with each other, watch the night or guess the mafia.
refused-chat-may-return = Nobody else reads this. { dead-may-return }
panel-out = { panel-dead } { dead-may-return }

## For those who watch the night

seen-blocked = ⛔ { $actor } is blocked ({ $ability }).
seen-swapped = 🔀 { $actor } ({ $ability }) chose { $chosen }, and reaches { $reached }.
seen-stopped =
    { $fate ->
        [away] 🛡️ They come for { $name }, who is not at home.
        [protected] 🛡️ They come for { $name }, whom { $saviour } protects.
        [cured] 🛡️ They come for { $name }, whom { $saviour } saves.
        [guarded] 🛡️ They come for { $name }, and { $saviour } steps in the way.
        [turned] 🔄 The mafia come for { $name }, who joins them.
       *[other] 🛡️ They come for { $name }, in vain.
    }

## The ending

wins-beside = 🏅 { $name } has reached a goal of their own, and wins.
drawn-out = For several days and nights nobody has left the game, so it ends in a draw.
outcome-serial-killer = Serial killer
outcome-arsonist = Arsonist
outcome-sect = Sect
outcome-piper = Piper
outcome-alone = A lone player
