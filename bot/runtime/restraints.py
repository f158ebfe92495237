"""Changes to a server that the bot must take back. Each is stored before it is made."""

from enum import StrEnum
from typing import NamedTuple


class RestraintKind(StrEnum):
    """In the order in which they are made."""

    # The bot lets itself write, or closing the channel would silence the narrator too.
    OWN_VOICE = "own-voice"
    CHANNEL = "channel"
    MEMBER = "member"
    MUTE = "mute"
    # A rehearsal's. The target of the first is the nonce of a message that may have been sent.
    UNCONFIRMED_MESSAGE = "unconfirmed-message"
    MESSAGE = "message"
    THREAD = "thread"


class Restraint(NamedTuple):
    guild: int
    kind: RestraintKind
    # Zero for a mute, which holds in the whole server.
    channel: int
    # A user, a message or a thread, or for the whole channel the @everyone role.
    target: int


class Before(NamedTuple):
    """The target's overwrite as we found it."""

    allowed: int = 0
    denied: int = 0
