"""Changes to a server that keep players quiet. Each is stored before it is made."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """In the order in which they are made."""

    # The bot lets itself write, or closing the channel would silence the narrator too.
    OWN_VOICE = "own-voice"
    CHANNEL = "channel"
    MEMBER = "member"
    MUTE = "mute"


class Restraint(NamedTuple):
    guild: int
    kind: Kind
    # Zero for a mute, which holds in the whole server.
    channel: int
    # A user, or for the whole channel the @everyone role.
    target: int


class Before(NamedTuple):
    """The target's overwrite as we found it."""

    allowed: int = 0
    denied: int = 0
