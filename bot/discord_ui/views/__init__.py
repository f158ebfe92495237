"""What a message looks like: plain data, and its translation for discord.py."""
