## Starting

button-rehearse = Rehearse
rehearsal-title = Rehearsal
rehearsal-offer = **Rehearse** really tries everything that a game needs. I post a few test messages, send you a DM, silence you for a moment, and tidy up. Join a voice channel first to try muting and speaking too.
rehearsal-running = The report will replace this message within 30 seconds. If it does not, I was restarted: I will tidy up by myself, and you can rehearse again.
rehearsal-manager-only = Only a server manager can start a rehearsal.
rehearsal-no-server = I cannot see this server just now. Try `/mafiani doctor` again in a while.
rehearsal-game-on = A game is being played here, and a rehearsal would disturb it. Try after the game, or in another channel.
rehearsal-under-way = A rehearsal is already under way on this server. It ends within 30 seconds.
rehearsal-too-many = A server can have { $limit } rehearsals in { $minutes } minutes. Please try again in a while.

## What a rehearsal shows

rehearsal-message = 🎭 This is only a test. It will be gone in a moment.
rehearsal-button = Test button
rehearsal-menu = Test menu
button-rehearsal-form = Try a form
rehearsal-form-label = Type anything, and submit

## The steps

rehearsal-verdict =
    { $failed ->
        [0] Result: nothing failed.
        [one] Result: 1 step failed.
       *[other] Result: { $failed } steps failed.
    }
rehearsal-step-send = Send a message
rehearsal-step-edit = Edit it
rehearsal-step-menus = Show each kind of menu
rehearsal-step-react = Add a reaction
rehearsal-step-read-reactions = Read reactions back
rehearsal-step-remove-reaction = Remove reactions
rehearsal-step-file = Attach files
rehearsal-step-thread = Write in a new thread
rehearsal-step-delete = Delete my message
rehearsal-step-dm = Send you a DM
rehearsal-step-overwrite = Stop you from writing
rehearsal-step-mute = Mute you
rehearsal-step-undo = Tidy up
rehearsal-step-form = Open a form
rehearsal-form-untried = press the button below.
rehearsal-form-failed = Discord did not accept it. Try again, and report it as a bug if it lasts.

rehearsal-skipped-no-message = skipped, there is no test message.
rehearsal-skipped-no-reaction = skipped, there is no reaction.
rehearsal-skipped-no-threads = skipped, no thread can be opened here.
rehearsal-skipped-no-overwrites = skipped, a thread does not allow it.
rehearsal-skipped-not-in-voice = skipped, you are not in a voice channel.
rehearsal-skipped-playing = skipped, you are in a running game.
rehearsal-skipped-voice-game = skipped, a game on this server is using mutes.
rehearsal-skipped-member-already = skipped, you are barred already.
rehearsal-skipped-mute-already = skipped, you are muted already.
rehearsal-skipped-game-began = skipped, a game has begun here.
rehearsal-skipped-no-time = skipped, time ran out.

## Causes and cures

rehearsal-cure-permissions = Give me { $permissions } in this channel (Edit Channel → Permissions; for a thread, in its channel).
rehearsal-cure-voice-permissions = Give me { $permissions } in the voice channel that you are in.
rehearsal-cure-not-allowed = Discord says that I lack access, although my permissions look right. If this is a private thread, mention me in it. Otherwise check this channel's permissions for my role.
rehearsal-cure-timed-out = A moderator has timed me out. Remove the timeout.
rehearsal-cure-dms-closed = Your DMs are closed to me. Turn on **Direct Messages** in this server's **Privacy Settings**, and unblock me if you have blocked me. Each player has this setting of their own.
rehearsal-cure-dms-stopped = Discord is limiting my new DMs. Try again in ten minutes; if it lasts, whoever hosts me will find the reason in my log.
rehearsal-cure-gone = The test message or its channel was deleted meanwhile. If another bot deletes my messages, exempt me from it.
rehearsal-cure-left-voice = You left the voice channel meanwhile. Join it again: if you are still muted, I will then unmute you.
rehearsal-cure-no-effect = Discord accepted a call, but the result was not there. Check whether another bot removes my messages or reactions, and otherwise report it as a bug.
rehearsal-cure-storage = My database cannot be written to, and I change nothing that I cannot note down. Whoever hosts me will find the reason in my log.
rehearsal-cure-rate-limited = Discord told me to slow down, for longer than a rehearsal can wait. Try again in a few minutes.
rehearsal-cure-no-answer = Discord failed or did not answer in time. Try again; if it lasts, check discordstatus.com, and whether my host is overloaded or badly connected.
rehearsal-cure-undo = Some changes are not undone yet. I have noted them and will undo them as soon as I can, after a restart too. `/mafiani repair` tries at once.

## Rate limits

rehearsal-limits = **Rate limits** that Discord showed (and that I assume)
rehearsal-rate = { $calls } in { $seconds } s
rehearsal-limit-send = Sending
rehearsal-limit-edit = Editing
rehearsal-limit-react = Reacting
rehearsal-limit-read = Reading reactions
rehearsal-limit-delete = Deleting
rehearsal-limit-overwrite = Overwrites
rehearsal-limit-mute = Muting
rehearsal-limit-all = All calls
rehearsal-turned-away = Told to slow down (429): { $count }×

rehearsal-thread-stays = I closed the empty test thread. Deleting it takes Manage Threads, which no game needs.
rehearsal-footer = Mafiáni { $bot }, discord.py { $library }, channel type { $place }. You can paste this into a bug report: it holds no token, id or name.

## Speaking in voice

doctor-cannot-speak = I cannot narrate aloud in a voice channel until a server manager gives me { $permissions }.
rehearsal-step-speak = Play an encrypted sound in voice
rehearsal-skipped-speech-off = skipped, whoever hosts me has turned speech off.
rehearsal-skipped-speech-not-installed = skipped, whoever hosts me has not installed the extra `voice`.
rehearsal-skipped-speech-busy = skipped, I am narrating a game on this server.
rehearsal-cure-voice-full = Your voice channel is full. Raise its User Limit by one, since I need a place too.
rehearsal-cure-voice-unanswered = Discord did not let me into your voice channel in time, although my permissions look right. Try again, or in another channel.
rehearsal-cure-voice-no-udp = I joined your voice channel, but its server did not answer. Whoever hosts me must let my machine send **UDP** and receive the replies.
rehearsal-cure-voice-no-encryption = The call's end-to-end encryption (**DAVE**) did not start, so nobody would hear me. Whoever hosts me should install the version of `davey` that `constraints.txt` names.
rehearsal-cure-voice-muted = A moderator has given me a **Server Mute**, so nobody would hear me. One can lift it in my menu while I am in a voice channel, as I am during a game.
rehearsal-cure-voice-closed = My connection to the voice server broke. Try again; if it lasts, check discordstatus.com, and whether my host's firewall blocks it.
rehearsal-step-may-pin = Have the permission to pin (not tried)
rehearsal-step-may-plan = Have the permission to create events (not tried)
