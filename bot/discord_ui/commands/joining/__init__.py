"""The ways to a seat: a lobby, a rematch, a free seat and the tutorial."""
