## The narrator in the lobby's voice channel

lobby-narrator-speaks = I will narrate aloud in { $channel }. I do not listen.
button-unlink-narrator = Unlink the narrator
button-link-narrator = Narrate aloud

## Why there is no narrator

lobby-narrator-not-installed = No narrator in { $channel }: whoever hosts me has not installed the extra `voice`.
lobby-narrator-busy = No narrator in { $channel }: another game on this server has it, and I can be in only one call.
lobby-narrator-not-allowed = No narrator in { $channel } until a server manager gives me { $permissions } there.
lobby-narrator-channel-full = No narrator in { $channel }: the channel is full, and I need a place too.
lobby-narrator-channel-deleted = No narrator: the linked voice channel has been deleted.

## Why there are only sounds

lobby-narrator-no-voice = Only sounds in { $channel }: I have no voice for this language.
lobby-narrator-fetching = Only sounds in { $channel } for now: I am still getting my voice ready.
lobby-narrator-unavailable = Only sounds in { $channel }: I could not get my voice. Whoever hosts me will find the reason in my log.
lobby-narrator-broken = Only sounds in { $channel }: my voice is not working. Whoever hosts me will find the reason in my log.
