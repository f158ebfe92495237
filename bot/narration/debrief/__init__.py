"""The story of a finished game in words, the same for Discord and for the terminal."""
