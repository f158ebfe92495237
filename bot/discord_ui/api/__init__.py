"""Calls to Discord: their pace, their retries, their refusals, and the one adapter to discord.py."""
