"""Set-ups: the line that describes one, those that come with the bot, and the deck that one gives."""
