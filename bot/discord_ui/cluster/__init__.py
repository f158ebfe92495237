"""Takes DM events from shard 0, which alone gets them, to the process that owns their table."""
