"""Runs any game: one command at a time, with deadlines, an outbox and recovery."""
