### The messages of ../permissions.ftl that a gentle table reads in other words.

cannot-silence-two-factor = ⚠️ **I cannot silence players who are out in this channel**, so they are trusted to keep quiet. This server requires two-factor authentication (2FA), and whoever hosts me must turn it on for their Discord account.
cannot-silence-text = ⚠️ **I cannot delete what is written here out of turn**, so players who are out are trusted to keep quiet. A server manager can find the cause with `/mafiani doctor`.
cannot-silence-voice = ⚠️ **I cannot mute players in the voice channel**, so players who are out are trusted to keep quiet, as is everyone at night. A server manager can find the cause with `/mafiani doctor`.
