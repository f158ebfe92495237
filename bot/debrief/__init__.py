"""The story of a game of Mafiáni in words, the same for Discord and for the terminal."""
