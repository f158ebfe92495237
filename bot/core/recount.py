"""Votes that are taken while others may still be missing, as after an outage."""

from dataclasses import dataclass

from bot.core.commands import Choose, Command


@dataclass(frozen=True, slots=True)
class Provisional(Command):
    """A vote that counts, but brings the end of the turn no nearer until the recount."""

    vote: Choose


@dataclass(frozen=True, slots=True)
class Recount(Command):
    """Every vote is in, so the public ballot may move the clock by how it stands now."""
