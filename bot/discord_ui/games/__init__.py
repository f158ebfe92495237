"""Each game's cards, panels and buttons."""
