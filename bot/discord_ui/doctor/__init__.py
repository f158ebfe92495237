"""What a server lacks for a game, a rehearsal that really tries it all, and repairs."""
