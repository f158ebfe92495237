"""Everything the bot says, in Czech and English."""
