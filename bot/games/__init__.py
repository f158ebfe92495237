"""The rules of each game, free of Discord, clocks and files."""
