"""The town's exact chance of winning a set-up, in two models of play: `textbook` and `cattani`."""

from fractions import Fraction

from bot.games.mafiani.odds import cattani, textbook

__all__ = ["balanced", "legal_counts", "random_play", "with_cattani"]

EVEN = Fraction(1, 2)


def legal_counts(players: int) -> range:
    """At least one mafioso, and fewer than half of the table."""
    return range(1, (players + 1) // 2)


def random_play(
    players: int,
    mafia: int,
    ending: str = "extinction",
    first_phase: str = "night",
    first_night_kill: bool = True,
) -> Fraction:
    """The textbook figure: every execution is by lot, and nobody learns anything."""
    _require_set_up(players, mafia, ending, first_phase)
    if first_night_kill:
        begin = textbook.night if first_phase == "night" else textbook.day
    else:
        begin = textbook.day if first_phase == "night" else textbook.two_days
    return begin(mafia, players - mafia, ending == "parity")


def with_cattani(
    players: int,
    mafia: int,
    ending: str = "extinction",
    first_phase: str = "night",
    first_night_kill: bool = True,
) -> Fraction:
    """The figure for the bot's rules. Both endings give the same, since the town loses every stand-off."""
    _require_set_up(players, mafia, ending, first_phase)
    if not first_night_kill:
        gently = cattani.quiet_night if first_phase == "night" else cattani.day_before_quiet_night
        return gently(mafia, players - mafia - 1)
    begin = cattani.night if first_phase == "night" else cattani.day
    return begin(mafia, players - mafia - 1, 0)


def balanced(
    players: int, ending: str = "extinction", first_phase: str = "night", first_night_kill: bool = True
) -> int:
    """The legal count of mafiosi that brings `with_cattani` nearest to even; the smaller of two as near."""
    _require_set_up(players, 1, ending, first_phase)
    distance = {}
    for mafia in legal_counts(players):
        chance = with_cattani(players, mafia, ending, first_phase, first_night_kill)
        distance[mafia] = abs(chance - EVEN)
        # Another mafioso never helps the town, so the larger counts, which cost the most, are further off.
        if chance <= EVEN:
            break
    return min(distance, key=distance.__getitem__)


def _require_set_up(players: int, mafia: int, ending: str, first_phase: str) -> None:
    if mafia not in legal_counts(players):
        raise ValueError(f"{mafia} mafia among {players}: there must be at least one, and fewer than half")
    if ending not in ("extinction", "parity"):
        raise ValueError(f"unknown ending {ending!r}")
    if first_phase not in ("night", "day"):
        raise ValueError(f"unknown first phase {first_phase!r}")
