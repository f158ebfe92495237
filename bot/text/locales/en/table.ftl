### What is said at the table of any game.

## Commands

command-new = new
command-new-about = Open a lobby in this channel
command-help = help
command-help-about = The rules on one screen
command-status = status
command-status-about = Where the game stands
command-leave = leave
command-leave-about = Leave your lobby or game
command-stop = stop
command-stop-about = Close this channel's lobby or stop its game, or propose that to the others

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-help = Rules
button-add-computer = Add a computer
button-remove-computer = Remove a computer
button-without-dms = Play without DMs
button-who = Who is who
button-more = More
button-refresh = Refresh
button-withdraw = Withdraw my vote

## The lobby

lobby-players = Players: { $count }
list-more = and { $count } more
lobby-missing =
    { $count ->
        [one] One more player is needed.
       *[other] { $count } more players are needed.
    } The host 👑 can add computers.
lobby-expires = ⏳ The host 👑 or a majority starts the game. If nothing happens, the lobby closes { $time }.
lobby-consent = By joining you agree to direct messages from the bot.
lobby-opened = Your lobby is open. Once everyone has joined, press **Start**.
lobby-over =
    { $reason ->
        [started] The game has begun.
        [expired] Nobody started the game in time, so this lobby has closed. `/{ $game } new` opens another.
        [abandoned] Everyone left, so this lobby has closed. `/{ $game } new` opens another.
       *[other] This lobby has closed. `/{ $game } new` opens another.
    }
status-lobby =
    The [lobby]({ $link }) is open, with { $count ->
        [one] one player
       *[other] { $count } players
    } so far.

## Direct messages

dms-test = Your DMs work. Everything secret from the game in { $channel } will come here.
dms-closed = **I cannot send you direct messages.** To allow them:
    1. Open this server's menu by tapping its name.
    2. Choose **Privacy Settings** and turn on **Direct Messages**. On a phone the switch is in the menu itself.
    3. If you have blocked me, unblock me.
dms-unknown = **I cannot test your direct messages just now.** It should work in a few minutes.
dms-join-again = Then press the same button again. You can also play without DMs: the **My role** button shows you everything, and each night you press **Your move**.
dms-host-stays = You keep your seat. Without DMs, the **My role** button shows you everything, and each night you press **Your move**.

## Permissions

permissions-optional = The game works as it is. With these permissions it would work better:
permission-view-channel = **View Channel**, to see the votes
permission-send-messages = **Send Messages**, to narrate the game
permission-send-messages-in-threads = **Send Messages in Threads**, to narrate a game or tell its story in a thread
permission-create-public-threads = **Create Public Threads**, to tell the story of a game in a thread of its own
permission-attach-files = **Attach Files**, to add the picture and the record of a game
permission-embed-links = **Embed Links**, to show lobbies and ballots
permission-add-reactions = **Add Reactions**, to put the emoji on ballots
permission-read-message-history = **Read Message History**, to add those emoji and to catch up after an outage
permission-manage-messages = **Manage Messages**, to tidy away changed votes, and messages and reactions from the dead

## Answers

done = Done.
left-lobby = You have left the lobby.
left-game = You have left the game. Please keep what you know to yourself.
stopped = You have ended the game.
who-about = Who sits where, and their current names on Discord:
panel-onlooker = You are not playing in this game, but you are welcome to watch.
vote-waiting = Your choice is noted and will show in a moment.

## Notices

choose-again = While I was away you added several reactions, and I cannot tell which came last. Please choose again: tap an emoji again, or use **My role**.
dead-keep-quiet = You are out of the game in { $channel }, and even a reaction is a hint. Please watch in silence until the end.
table-back = I can write here again.
table-channel-lost = The game in { $channel } has ended, because I can no longer reach the channel. You are free to join another.
seat-left-ballot = You have left the game, so this ballot is no longer yours.
table-fault = Something went wrong on my side, and this game cannot go on. I am sorry. Everyone is free to join another.

## Refusals

refused-lobby-closed = This lobby has closed.
refused-already-seated = You are already at this table.
refused-table-full = The table is full: it seats { $limit }.
refused-not-seated = You are not at this table.
refused-no-computer = There is no computer at this table.
refused-too-few = The game needs at least { $minimum } players. Wait for { $missing } more, or add computers.
refused-game-over = That game is over. `/{ $game } new` opens another.
refused-not-playing = The game is not running.
refused-ballot-closed = That ballot is closed, or not yours, so your choice was not counted.
refused-not-an-option = That is not on the ballot.
refused-channel-taken = This channel already has a game. For another, use another channel or a thread.
refused-channel-has = This channel already has a game of **{ $title }**. `/{ $other } status` shows it, and `/{ $other } stop` ends it. For another game, use another channel or a thread.
refused-other-game = The game in { $channel } is **{ $title }**, so its commands begin with `/{ $other }`. `/{ $other } stop` ends it, and `/{ $other } leave` takes you out of it.
refused-too-many-tables = I am running as many games as I can. Please try again in a few minutes.
refused-busy-elsewhere = You are already playing in { $channel }. To leave that table, use `/{ $game } leave`.
refused-storage = I cannot save anything just now, so nothing has changed. Games are paused. Please try again shortly.
refused-fault = Something went wrong on my side. Please try again.
refused-not-in-a-server = A game needs a server. Type `/{ $game } new` in one of its channels.
refused-not-invited = This server has my commands, but I am not a member of it, so I cannot run a game here. A server manager can [invite me]({ $link }).
refused-permissions =
    I cannot run a game here. Ask a server manager to give me these permissions in this channel:
    { $list }
refused-too-many-lobbies = One person can open { $limit } lobbies a minute. Please wait a moment.
refused-lobby-not-sent = I could not post the lobby here. If this is a private thread, mention me in it and try again.
refused-host-only = Only the host 👑 or a server manager can do that.
refused-no-table = There is no game in this channel. `/{ $game } new` opens one.
refused-no-seat = You have no seat in a game just now. To reach a game that you watch or have left, type this in its channel.
refused-too-fast = That is too fast for me. Please wait a few seconds.

## Lengths of time

duration-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
duration-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
duration-days = { $count } { $count ->
        [one] day
       *[other] days
    }

## Hosts, substitutes and rematches

table-host = 👑 The host is { $name }.
table-replaced = You were away, so a substitute has taken your seat in { $channel }. Please keep what you know to yourself.
cannot-undo = I am not allowed to lift a mute or a channel lock of mine. A server manager can give me Manage Roles and Mute Members, and I will then lift it by myself.
refused-may-not-close-channel = Only someone who may manage this channel can have it closed at night, unless that is the server's default.
substitute-seated = The seat is yours. **My role** shows your role and all that the seat knows.
refused-knows-secrets = You have already sat at this table and know a role, so you cannot take another seat.
refused-too-often = That has been done too many times. Please wait for the next turn.
button-rematch = Rematch
evening =
    The evening after { $games ->
        [one] 1 game
       *[other] { $games } games
    }
evening-wins = Wins: { $wins }

## Writing to the bot

refused-chat-no-game = Hello! I run the games Mafiáni and Ostrov 70. To play, type `/mafiani new` or `/ostrov new` in a server's channel. `/mafiani tutorial` teaches the game in three minutes.
refused-chat-lobby = The game in { $channel } has not begun yet. You will get your role here once it starts.
refused-chat-too-long = I did not pass that on: a message can have { $limit } characters at most.
refused-chat-too-fast = I did not pass that on: the limit is { $lines } messages in { $seconds } seconds.
refused-chat-text-only = I pass on text only, not pictures, stickers or files.
refused-chat-alone = There is nobody here to pass that on to yet.
dead-keep-silent = You are out of the game in { $channel }. Please do not post there until it ends.
night-keep-silent = It is night in { $channel }. Please do not post there until morning.

## Settings

command-settings = settings
command-settings-about = This server's defaults for new games (server manager)
button-settings = Settings
button-reset = Reset everything
settings-lobby = Settings for this game
settings-lobby-about = Changes apply at once, and the lobby shows it.
settings-server = This server's defaults
settings-server-about = Every new lobby starts with these, and its host can change them.
settings-classic = Everything is as in the classic game.
differences = Changes from the classic game
menu-language = Language
language-auto = The host's own language
menu-voice = Voice channel to mute players in: none
voice-linked = In { $channel } the dead are muted, and all players at night
refused-settings-clash = Two of those choices rule each other out, so nothing has changed.
refused-manager-only = Only a server manager can change the server's defaults. For one game, the host has **Settings** in the lobby.

## Looking after the server

command-doctor = doctor
command-doctor-about = Which permissions the bot lacks in this channel
command-repair = repair
command-repair-about = Undo any mute or channel lock that a game left behind
doctor-title = Permissions in this channel
doctor-fine = I have everything a game needs.
doctor-required = No game can run here without these:
doctor-thread = A thread cannot be closed to individual people, so here I delete the messages of the dead instead.
permission-connect = **Connect**, to read the chat of a voice channel
permission-manage-roles = **Manage Roles** (in a channel, Manage Permissions), to stop the dead from writing and to close the channel at night
permission-mute-members = **Mute Members**, to mute the dead in a linked voice channel, and all players at night
repair-nothing = There is nothing to undo. What a running game needs stays until it ends.
repair-undone = Changes undone: { $count }.
repair-out-of-voice = Mutes that I will lift as soon as those people join a voice channel: { $count }.
repair-refused = Changes that I may not undo: { $count }. Give me Manage Roles and Mute Members, and try again.

## Presets

setting-preset = Preset: your own mix
preset-own = Saved by this server
preset-name = Name of the preset
button-save-preset = Save as a preset
button-delete-preset = Delete this preset
preset-exists = This server already has a preset called “{ $name }”, with other rules. Should these rules replace them?
button-replace-preset = Replace it
button-rename-preset = Use another name
button-keep-preset = Cancel
refused-preset-gone = That preset has been deleted meanwhile. Please save these rules again.
refused-preset-twin = The preset “{ $name }” already has exactly these rules.
refused-preset-name = A preset needs a name of 1 to { $limit } characters.
refused-too-many-presets = A server can keep { $limit } presets. Delete one, or save under an existing name.
