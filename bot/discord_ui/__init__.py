"""The bot's side of Discord: commands in, messages out."""
