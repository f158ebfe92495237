"""Really does, in one channel, each thing that a game needs, takes it back, and reports how it went."""
