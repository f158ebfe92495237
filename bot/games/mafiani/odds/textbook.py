"""Random play: the town's chance as a phase begins, by the numbers of the living.

Each night an honest player dies, and each day a random living player is executed. There is no Cattani and
no stand-off. With parity and night first, it matches the mafiascum wiki's "Numbers, Part 1".
"""

from fractions import Fraction

from bot.games.mafiani.odds.chance import LOST, WON, draw, remembered


def night(mafia: int, honest: int, parity: bool) -> Fraction:
    if mafia == 0:
        return WON
    return day(mafia, honest - 1, parity)


@remembered
def day(mafia: int, honest: int, parity: bool) -> Fraction:
    # A town that had lost by dusk has still lost by morning, so one check serves both phases.
    if honest <= (mafia if parity else 0):
        return LOST
    return draw(
        (mafia, lambda: night(mafia - 1, honest, parity)),
        (honest, lambda: night(mafia, honest - 1, parity)),
    )


def two_days(mafia: int, honest: int, parity: bool) -> Fraction:
    """The game's first two, with no murder between them."""
    return draw(
        (mafia, lambda: day(mafia - 1, honest, parity) if mafia > 1 else WON),
        (honest, lambda: day(mafia, honest - 1, parity)),
    )
