"""The dealing of a table's roles."""

from collections.abc import Sequence

from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import cards, circles, pool
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import Targets, When
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, line
from bot.games.mafiani.state import Phase

MIN_PLAYERS = 4
MAX_PLAYERS = line.LARGEST_TABLE


def deal(
    play: Play, rules: Rules, dealt: Sequence[deck.Card], computers: Sequence[Seat], *, tutorial: bool = False
) -> None:
    """Give out the cards in seat order. They define an open set-up, whatever the rules asked for."""
    deal_as_disclosed(play, deck.disclose(rules, dealt), dealt, computers, tutorial=tutorial)


def deal_as_disclosed(
    play: Play,
    known: deck.Disclosed,
    dealt: Sequence[deck.Card],
    computers: Sequence[Seat],
    *,
    tutorial: bool = False,
) -> None:
    abilities = (ability for role in known.pool for ability in role.spec.abilities)
    # With only the mafia to call, a night needs only one turn.
    alone = not any(
        a.when in (When.NIGHT, When.AFTER_MAFIA) and a.targets is not Targets.NONE for a in abilities
    )
    rules = (known.rules.model_copy(update={"shared_night": True}) if alone else known.rules).settled()
    play.emit(
        e.GameBegan(
            EVERYONE,
            rules,
            len(dealt),
            tuple(computers),
            known.mafia,
            tutorial,
            known.pool,
            known.mafia_sure,
            known.repeats,
        )
    )
    play.begin_turn(Phase.DEAL, rules.deal_seconds)
    for seat, card in zip(play.state.seats, dealt, strict=True):
        cards.deal(play, seat, *card)
    cards.begin(play)
    if pool.mafia_meet_at_the_deal(play.state):
        circles.introduce_mafia(play)
