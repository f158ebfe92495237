## The narrator in the lobby's voice channel

narrator-speaks = I will narrate aloud in { $channel }. I do not listen.
button-unlink-narrator = Unlink the narrator
button-link-narrator = Narrate aloud

## Why there is no narrator

narrator-not-installed = No narrator in { $channel }: whoever hosts me has not installed the extra `voice`.
narrator-busy = No narrator in { $channel }: another game on this server has it, and I can be in only one call.
narrator-not-allowed = No narrator in { $channel } until a server manager gives me { $permissions } there.
narrator-channel-full = No narrator in { $channel }: the channel is full, and I need a place too.
narrator-channel-deleted = No narrator: the linked voice channel has been deleted.

## Why there are only sounds

narrator-no-voice = Only sounds in { $channel }: I have no voice for this language.
narrator-fetching = Only sounds in { $channel } for now: I am still getting my voice ready.
narrator-unavailable = Only sounds in { $channel }: I could not get my voice. Whoever hosts me will find the reason in my log.
narrator-broken = Only sounds in { $channel }: my voice is not working. Whoever hosts me will find the reason in my log.
