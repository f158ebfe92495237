"""The deck, and how it falls into steps: what is announced before everyone next draws on their island."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.games.ostrov.island import Landscape
from bot.games.ostrov.scoring import CARDS_A_LANDSCAPE

SHAPE = 4
# Rounds 6 and 7 are drawn together, and use up the deck.
LAST_ROUND = 6


class Card(NamedTuple):
    landscape: Landscape
    bonus: bool


class Piece(NamedTuple):
    """Cards to be drawn as one shape. A bonus is a piece of one."""

    cards: tuple[Landscape, ...]
    bonus: bool = False
    may_cut: bool = False


class Step(NamedTuple):
    round: int
    pieces: tuple[Piece, ...]
    # Every card that has come up so far in the game.
    seen: tuple[Card, ...]
    # At a bonus: the round's ordinary cards that came before it.
    so_far: tuple[Landscape, ...] = ()


def full_deck() -> list[Card]:
    return [Card(landscape, number == 0) for landscape in Landscape for number in range(CARDS_A_LANDSCAPE)]


def steps(deck: Sequence[Card], *, quick_bonus: bool) -> Iterator[Step]:
    drawn = 0
    for round_ in range(1, LAST_ROUND + 1):
        last = round_ == LAST_ROUND
        ordinary: list[Landscape] = []
        bonuses: list[Piece] = []
        while drawn < len(deck) and (last or len(ordinary) < SHAPE):
            card, drawn = deck[drawn], drawn + 1
            if not card.bonus:
                ordinary.append(card.landscape)
            elif quick_bonus:
                bonuses.append(Piece((card.landscape,), bonus=True))
            else:
                yield Step(
                    round_, (Piece((card.landscape,), bonus=True),), tuple(deck[:drawn]), tuple(ordinary)
                )
        shapes = (
            Piece(tuple(ordinary[at : at + SHAPE]), may_cut=last) for at in range(0, len(ordinary), SHAPE)
        )
        yield Step(round_, (*shapes, *bonuses), tuple(deck[:drawn]))
