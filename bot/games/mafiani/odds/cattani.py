"""Play with Cattani: the town's chance as a phase begins.

Everybody follows one plan, in which every random choice is uniform:

1. Each night Cattani asks about a living player whom he has not asked about before.
2. While he is hidden, the mafia kill a random honest player. If that is Cattani, all he knows dies with him.
3. If he has found a mafioso, he comes out in the morning, and that mafioso is executed.
4. Otherwise the town draws whom to execute. If it draws Cattani, he comes out and the town draws again.
5. He is believed, and names the living citizens he has cleared. The town then draws only among the others.
6. The mafia kill him the next night, then the citizens he named, and then honest players at random.
7. The town loses a stand-off, which is why the figure can be below that of random play with extinction.

A position counts the living other than Cattani: the `mafia`, the citizens he has `cleared`, and the
`unknown` citizens. He is alive and hidden in `night` and `day`.
"""

from fractions import Fraction

from bot.games.mafiani.odds.chance import LOST, WON, draw, remembered


def _standoff(mafia: int, honest: int) -> bool:
    """Voting as one, the mafia at least tie. Nobody is executed, and each night widens their lead."""
    return mafia >= honest


@remembered
def night(mafia: int, unknown: int, cleared: int) -> Fraction:
    if mafia == 0:
        return WON
    # Counted as it will be by morning, one honest player short.
    if _standoff(mafia, unknown + cleared):
        return LOST
    return draw(
        (mafia, lambda: _murder_after_finding(mafia, unknown, cleared)),
        (unknown, lambda: _murder(mafia, unknown - 1, cleared + 1)),
    )


def _murder(mafia: int, unknown: int, cleared: int) -> Fraction:
    return draw(
        (1, lambda: _day_without_him(mafia, unknown + cleared, 0)),
        (unknown, lambda: day(mafia, unknown - 1, cleared)),
        (cleared, lambda: day(mafia, unknown, cleared - 1)),
    )


def _murder_after_finding(mafia: int, unknown: int, cleared: int) -> Fraction:
    """If he lives to see the morning, he comes out and the mafioso is executed."""
    return draw(
        (1, lambda: _day_without_him(mafia, unknown + cleared, 0)),
        (unknown, lambda: _his_last_night(mafia - 1, unknown - 1, cleared)),
        (cleared, lambda: _his_last_night(mafia - 1, unknown, cleared - 1)),
    )


@remembered
def day(mafia: int, unknown: int, cleared: int) -> Fraction:
    return draw(
        (1, lambda: _comes_out_at_the_gallows(mafia, unknown, cleared)),
        (mafia, lambda: night(mafia - 1, unknown, cleared)),
        (unknown, lambda: night(mafia, unknown - 1, cleared)),
        (cleared, lambda: night(mafia, unknown, cleared - 1)),
    )


def _comes_out_at_the_gallows(mafia: int, unknown: int, cleared: int) -> Fraction:
    return draw(
        (mafia, lambda: _his_last_night(mafia - 1, unknown, cleared)),
        (unknown, lambda: _his_last_night(mafia, unknown - 1, cleared)),
    )


def quiet_night(mafia: int, unknown: int, *, hidden: bool = True) -> Fraction:
    """A first night on which the mafia only meet, so he lives to use his answer even if he has come out."""
    if mafia == 0:
        return WON
    if _standoff(mafia, unknown + 1):
        return LOST
    morning = day if hidden else _comes_out_at_the_gallows
    return draw(
        (mafia, lambda: _his_last_night(mafia - 1, unknown, 0)),
        (unknown, lambda: morning(mafia, unknown - 1, 1)),
    )


def day_before_quiet_night(mafia: int, unknown: int) -> Fraction:
    def execution(*, hidden: bool) -> Fraction:
        return draw(
            (mafia, lambda: quiet_night(mafia - 1, unknown, hidden=hidden)),
            (unknown, lambda: quiet_night(mafia, unknown - 1, hidden=hidden)),
        )

    return draw((1, lambda: execution(hidden=False)), (mafia + unknown, lambda: execution(hidden=True)))


def _his_last_night(mafia: int, unknown: int, cleared: int) -> Fraction:
    return WON if mafia == 0 else _day_without_him(mafia, unknown, cleared)


@remembered
def _day_without_him(mafia: int, unknown: int, cleared: int) -> Fraction:
    """Here `cleared` counts only those he named aloud."""
    if _standoff(mafia, unknown + cleared):
        return LOST
    return draw(
        (mafia, lambda: _night_without_him(mafia - 1, unknown, cleared)),
        (unknown, lambda: _night_without_him(mafia, unknown - 1, cleared)),
    )


def _night_without_him(mafia: int, unknown: int, cleared: int) -> Fraction:
    if mafia == 0:
        return WON
    if cleared:
        return _day_without_him(mafia, unknown, cleared - 1)
    return _day_without_him(mafia, unknown - 1, 0)
