"""What goes on around the games: planned evenings, pings, podiums and seasons."""
