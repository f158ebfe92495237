"""The connection to Discord: the client, its shards, and whether each is heard."""
