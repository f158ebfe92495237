"""Puts a game together from its rows, and notices when they cannot be what the bot wrote."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from bot.core.events import Entry, Event, Seat
from bot.core.table import Setup, Status, Table
from bot.runtime.names import told_apart
from bot.runtime.outbox import OutboxItem
from bot.runtime.store import StoredTable
from bot.runtime.voter_input import Reaction, Voter
from bot.storage import rows, schema
from bot.storage.reading import DamageError, RawRows
from bot.text.catalogue import LANGUAGES, translator

log = logging.getLogger(__name__)

OF_A_TABLE = (schema.sitters, schema.scores, schema.votes)
OF_A_GAME = (*OF_A_TABLE, schema.events, schema.posts, schema.marks)

_MARKS = TypeAdapter(tuple[Reaction, ...])
_SETTINGS = TypeAdapter(dict[str, Any])


class Loader:
    """Its methods raise ValueError for a damaged game.

    Every game's journal runs from a `GameBegan`, with its `players` and `rules`, to a `GameEnded`.
    """

    def __init__(self, events: Mapping[str, Sequence[type[Event]]]) -> None:
        self._kinds = {game: {kind.__name__: kind for kind in kinds} for game, kinds in events.items()}
        self._rules = {
            game: get_type_hints(kinds["GameBegan"])["rules"] for game, kinds in self._kinds.items() if kinds
        }

    def table(self, raw: RawRows) -> Table:
        (row,), occupants = raw.of(schema.tables), raw.of(schema.sitters)
        _require(
            [occupant.position for occupant in occupants] == list(range(len(occupants))),
            "A sitter is missing",
        )
        _require(row.language in LANGUAGES, "The language is unknown")
        table = rows.table_from(row, occupants, raw.of(schema.scores), raw.of(schema.votes))
        if rules := self._rules.get(table.game):
            _require(all(map(_has_words, table.evening.outcomes)), "The evening has an unknown outcome")
            table = replace(table, settings=rules.model_validate(table.settings).model_dump(mode="json"))
        return told_apart(table)

    def game(self, raw: RawRows) -> StoredTable:
        table, entries = self.table(raw), self._entries(raw)
        outgoing = [rows.item_from(item) for item in raw.of(schema.posts)]
        reactions: dict[Voter, tuple[Reaction, ...]] = {
            (reaction.ballot, Seat(reaction.seat)): _MARKS.validate_python(reaction.standing)
            for reaction in raw.of(schema.marks)
        }
        _check_people(table)
        _require([item.number for item in outgoing] == list(range(len(outgoing))), "A message is missing")
        if entries is not None and table.game in self._rules:
            _check_journal(table, entries)
            _check_outbox(table, entries, outgoing)
        return StoredTable(table, entries, outgoing, reactions)

    def setup(self, row: Any) -> Setup:
        _require(row.language in (None, *LANGUAGES), "The language is unknown")
        return Setup(row.language, self.settings(row), row.voice)

    def settings(self, row: Any) -> dict[str, Any]:
        """A server's defaults or one of its presets, which hold only some of the keys."""
        settings = _SETTINGS.validate_python(row.settings)
        if rules := self._rules.get(row.game):
            rules.model_validate(settings)
        return settings

    def _entries(self, raw: RawRows) -> list[Entry] | None:
        try:
            kinds, events = self._kinds[raw.of(schema.tables)[0].game], raw.of(schema.events)
            # Posts name entries by number, so past a gap one would tell its reader another's secret.
            _require([event.number for event in events] == list(range(len(events))), "Events are missing")
            return [rows.entry_from(event, kinds) for event in events]
        except (KeyError, ValueError):
            log.exception("The journal cannot be read", extra={"table": raw.table_id})
            return None


def _require(sound: object, damage: str) -> None:
    if not sound:
        raise DamageError(damage)


def _has_words(outcome: str) -> bool:
    try:
        translator(LANGUAGES[0])(f"outcome-{outcome}")
    except KeyError:
        return False
    return True


def _check_people(table: Table) -> None:
    if table.status is Status.OVER:
        return
    people = table.people
    _require(
        table.host in (None, *people) and 0 < len(set(people)) == len(people), "The people do not add up"
    )
    named = {user for vote in table.votes for user in (vote.user, vote.target)}
    _require(named <= {None, *people}, "A vote names somebody who is not at the table")
    held = [occupant.seat for occupant in table.occupants if not occupant.left]
    if table.status is Status.LOBBY:
        _require(held == [None] * len(table.occupants), "A lobby has seats")
    else:
        _require(len(set(held)) == len(held), "Two players share a seat")


def _check_journal(table: Table, entries: Sequence[Entry]) -> None:
    if not entries:
        # The ending of a game that was given up has no use for its journal.
        _require(table.status is not Status.PLAYING, "The journal is missing")
        return
    began: Any = entries[0].event
    seats = set(range(1, getattr(began, "players", 0) + 1))
    _require(
        {occupant.seat for occupant in table.occupants} == seats, "The seats are not those that were dealt"
    )
    ended = any(type(entry.event).__name__ == "GameEnded" for entry in entries)
    _require(table.status is Status.OVER or not ended, "The game has ended, and its table has not")
    _require(table.status is not Status.OVER or ended or table.interruption, "Only the table has ended")


def _check_outbox(table: Table, entries: Sequence[Entry], outgoing: Sequence[OutboxItem]) -> None:
    _require(outgoing or table.status is Status.OVER, "The messages are missing")
    readers = {(None, None), *((s.seat, s.user) for s in table.occupants if s.seat and s.user)}
    for item in outgoing:
        _require((item.spec.to, item.user) in readers, "A message is for somebody who has no such seat")
        if item.entry is not None:
            _require(0 <= item.entry < len(entries), "A message tells of an event that is missing")
            _require(entries[item.entry].event.audience.includes(item.spec.to), "A message would leak")
