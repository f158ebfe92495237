"""Why a table's narrator cannot speak."""

from enum import StrEnum


class Problem(StrEnum):
    # There is no narrator at all.
    OFF = "off"
    NOT_INSTALLED = "not-installed"
    BUSY = "busy"
    # It has only its sounds.
    NO_VOICE = "no-voice"
    FETCHING = "fetching"
    UNAVAILABLE = "unavailable"
    BROKEN = "broken"
