"""How well, how evenly and how fast computer players play."""
