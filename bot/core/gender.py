"""How a player is spoken of."""

from enum import StrEnum


class Gender(StrEnum):
    HE = "he"
    SHE = "she"
    # Also for whoever has not chosen.
    NEITHER = "neither"
