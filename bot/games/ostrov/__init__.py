"""The rules of Ostrov 70, a game by Jiří Brko Červinka."""
