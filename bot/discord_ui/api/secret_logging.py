"""Marks the calls whose troubles stay out of the log."""

from contextvars import ContextVar

# True during a call to a player's DM. Even a bare warning during Cattani's turn would show that he lives.
in_secret_call = ContextVar("in_secret_call", default=False)
