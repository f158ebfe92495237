"""How Ostrov 70 looks in Discord."""
