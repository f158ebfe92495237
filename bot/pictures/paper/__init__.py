"""A dealt game on paper: a card for each seat, and the narrator's night sheet."""
