"""How Mafiáni looks in Discord."""
