"""The game record: a whole game as JSON, which the rules can play again. It holds names and no ids."""
