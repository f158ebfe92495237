"""A game in one room, on one phone: the screens that it goes through. The rules are the usual ones."""
