"""Mafiáni, a Discord bot that moderates the party game. Every Python name in here is internal."""
