### The messages of ../table.ftl that a gentle table reads in other words.

permission-manage-messages = **Manage Messages**, to tidy away changed votes, and messages and reactions from players who are out
voice-linked = In { $channel } players who are out are muted, and all players at night
doctor-thread = A thread cannot be closed to individual people, so here I delete the messages of players who are out instead.
permission-manage-roles = **Manage Roles** (in a channel, Manage Permissions), to stop players who are out from writing and to close the channel at night
permission-mute-members = **Mute Members**, to mute players who are out in a linked voice channel, and all players at night
