"""A deck in which a narrator has chosen some seats' roles."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.games.mafiani import odds
from bot.games.mafiani.roles import Role
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.setups.deck import Card
from bot.games.mafiani.setups.line import Disclosure

# Of a set-up's draws, to find a deck that holds the chosen roles.
MOST_TRIES = 300


def stack(players: int, rules: Rules, chosen: Mapping[Seat, Role], rng: Random) -> list[Card] | Refusal:
    """The other seats get what is left. An open set-up takes any role, in a plain one's place."""
    wanted, cards = Counter(chosen.values()), deck.draw(players, rules, rng)
    for _ in range(MOST_TRIES):
        if not _lacking(wanted, cards):
            break
        cards = min(cards, deck.draw(players, rules, rng), key=lambda each: len(_lacking(wanted, each)))
    if (lacking := _lacking(wanted, cards)) and deck.disclosure(rules) is not Disclosure.OPEN:
        return Refusal("not-in-the-set-up", {"role": lacking[0]})
    given: dict[Seat, Card] = {}
    for seat, role in chosen.items():
        if card := next((card for card in cards if card.role is role), None):
            cards.remove(card)
            given[seat] = card
    for seat in chosen.keys() - given.keys():
        plain = Role.MAFIOSO if chosen[seat].is_mafia else Role.CITIZEN
        cards.remove(
            min(
                cards,
                key=lambda card: (card.role is not plain, card.role is not Role.CITIZEN, card.role.is_mafia),
            )
        )
        given[seat] = Card(chosen[seat])
    rng.shuffle(cards)
    dealt = [given.get(Seat(seat)) or cards.pop() for seat in range(1, players + 1)]
    mafia = sum(card.role.is_mafia for card in dealt)
    if mafia in odds.legal_counts(players):
        return dealt
    return (
        Refusal("too-many-mafiosi", {"mafia": mafia, "needed": 2 * mafia + 1})
        if mafia
        else Refusal("no-mafioso")
    )


def _lacking(wanted: Counter[Role], cards: list[Card]) -> list[Role]:
    return list((wanted - Counter(card.role for card in cards)).elements())
