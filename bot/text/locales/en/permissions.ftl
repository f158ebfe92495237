## Permissions, by the names that Discord's settings give them

permission-name-view-channel = View Channel
permission-name-connect = Connect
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

mute-not-allowed = I cannot mute anyone in { $channel } until a server manager gives me { $permissions } there. Until then, players must keep quiet by themselves.
mute-channel-deleted = The linked voice channel has been deleted, so I will mute nobody. Choose another in the settings.
