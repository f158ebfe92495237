"""How a player is spoken of."""

from enum import StrEnum


class Gender(StrEnum):
    HE = "he"
    SHE = "she"
    # Also for whoever has not chosen.
    NEITHER = "neither"


class Gendered(str):
    """A player's name as a medium shows it. A message that is given one can agree with it."""

    __slots__ = ("gender",)
    gender: Gender


def gendered(name: str, gender: Gender) -> Gendered:
    marked = Gendered(name)
    marked.gender = gender
    return marked


def gender_of(value: object) -> Gender:
    """Any text but one player's name, such as a list of names, is spoken of neutrally."""
    if isinstance(value, Gendered):
        return value.gender
    return value if isinstance(value, Gender) else Gender.NEITHER
