## Permissions, by the names that Discord's settings give them

permission-name-view-channel = View Channel
permission-name-connect = Connect
permission-name-speak = Speak
permission-name-send-messages = Send Messages
permission-name-send-messages-in-threads = Send Messages in Threads
permission-name-create-public-threads = Create Public Threads
permission-name-embed-links = Embed Links
permission-name-attach-files = Attach Files
permission-name-add-reactions = Add Reactions
permission-name-read-message-history = Read Message History
permission-name-manage-messages = Manage Messages
permission-name-manage-roles = Manage Roles
permission-name-mute-members = Mute Members

## The linked voice channel

mute-not-allowed = I cannot mute anyone in { $channel } until a server manager gives me { $permissions } there. Until then, players are trusted to keep quiet.
mute-channel-deleted = The linked voice channel has been deleted, so I will mute nobody. Choose another in the settings.
doctor-playable = A game can run here.
doctor-optional = These are not needed, but a game would work better with them:

## What no permission mends

refused-bot-timed-out = A moderator has timed me out, so no game can run on this server. Ask a moderator to remove my timeout.
refused-thread-locked = This thread is locked, so nobody could vote in it. Ask a moderator to unlock it, or play somewhere else.

## When the dead cannot be kept quiet

two-factor = This server requires **two-factor authentication (2FA)** of its moderators, and the Discord account that owns me has none, so I may not stop anyone from writing or delete their messages. Whoever hosts me must turn it on, under User Settings → My Account.
two-factor-check = A rehearsal shows whether that has helped.
cannot-silence-two-factor = ⚠️ **I cannot keep the dead quiet in this channel**, so they are trusted to keep quiet. This server requires two-factor authentication (2FA), and whoever hosts me must turn it on for their Discord account.
cannot-silence-text = ⚠️ **I cannot delete what is written here out of turn**, so the dead are trusted to keep quiet. A server manager can find the cause with `/mafiani doctor`.
cannot-silence-voice = ⚠️ **I cannot mute players in the voice channel**, so the dead are trusted to keep quiet, as is everyone at night. A server manager can find the cause with `/mafiani doctor`.
cannot-undo-two-factor = I am not allowed to lift a channel lock of mine, because this server requires two-factor authentication (2FA). Whoever hosts me must turn it on for their Discord account; `/mafiani repair` then lifts the lock.
permission-name-create-events = Create Events
permission-create-events = **{ permission-name-create-events }**, to show a planned evening among the server's events
