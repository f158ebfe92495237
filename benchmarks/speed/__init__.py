"""How fast the bot is, and how many tables it carries."""
