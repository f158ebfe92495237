"""Cuts discord.py's reference cycles, which would wait in memory by the thousand for a full collection."""

import discord


def cut_view(view: discord.ui.View) -> None:
    """A control needs its view only for a callback, and ours have none."""
    for control in view.children:
        control._view = None


def cut_interaction(interaction: discord.Interaction) -> None:
    """A response needs its interaction only until it is given."""
    if interaction.response.is_done():
        interaction.response._parent = None  # type: ignore[assignment]
