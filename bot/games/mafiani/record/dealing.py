"""The deal of a replay: a record's seats, and what the town knew of them."""

from bot.core.events import Seat
from bot.games.mafiani.play import Play
from bot.games.mafiani.record import model as m
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, line
from bot.games.mafiani.turns.deal import deal_as_disclosed


def deal(play: Play, record: m.AnyRecord) -> None:
    rules = Rules(**dict(record.rules) | {"setup": None})
    computers = [Seat(seat) for seat, player in enumerate(record.seats, 1) if player.computer]
    if isinstance(record, m.Format1Record):
        cards = [deck.Card(player.role) for player in record.seats]
        known = deck.disclose(rules, cards)
    else:
        cards = [deck.Card(player.role, player.modifiers.limits) for player in record.seats]
        rules, public = rules.model_copy(update={"setup": _shown(record)}), record.public
        known = deck.Disclosed(rules, tuple(public.pool), public.mafia, public.mafia_sure, public.repeats)
    deal_as_disclosed(play, known, cards, computers)


def _shown(record: m.Record) -> str | None:
    """The record's line, or just its pool where this release can no longer read the line."""
    try:
        if record.rules.setup is not None:
            line.parse(record.rules.setup)
    except line.LineError:
        pool = line.Slot(tuple(dict.fromkeys(record.public.pool)))
        return line.write(line.SetUp(line.Disclosure.CLOSED, (pool,)))
    return record.rules.setup
