"""Puts a game together from its rows, and notices when they cannot be what the bot wrote."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from bot.core.events import Entry, Event, Seat
from bot.core.game import Game
from bot.core.table import Setup, Status, Table, Will
from bot.runtime.names import told_apart
from bot.runtime.outbox import OutboxItem
from bot.runtime.store import StoredTable
from bot.runtime.voter_input import Reaction, Voter
from bot.storage import rows, schema
from bot.storage.reading import DamageError, RawRows

log = logging.getLogger(__name__)

OF_A_TABLE = (schema.occupants, schema.scores, schema.votes, schema.latecomers)
OF_A_GAME = (*OF_A_TABLE, schema.guesses, schema.wills, schema.events, schema.outbox, schema.reactions)

_REACTIONS = TypeAdapter(tuple[Reaction, ...])
# Most tables have the same settings, and none changes its own in place.
SETTINGS_SHARED = 64
_SETTINGS = TypeAdapter(dict[str, Any])


class Loader:
    """Its methods raise ValueError for a damaged game."""

    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self._games = {game.key: game for game in games}
        self._kinds = {game.key: {kind.__name__: kind for kind in game.events} for game in games}
        self._complete = lru_cache(SETTINGS_SHARED)(
            lambda game, settings: self._games[game].complete_settings(json.loads(settings))
        )

    def table(self, raw: RawRows) -> Table:
        (row,), occupants = raw.of(schema.tables), raw.of(schema.occupants)
        _require([each.position for each in occupants] == list(range(len(occupants))), "A player is missing")
        table = rows.table_from(row, occupants, raw.of(schema.scores), raw.of(schema.votes))
        table = replace(table, latecomers=tuple(map(rows.latecomer_from, raw.of(schema.latecomers))))
        if game := self._games.get(table.game):
            _require(set(table.evening.outcomes) <= game.outcomes, "The evening has an unknown outcome")
            table = replace(table, settings=self._complete(game.key, json.dumps(table.settings)))
        return told_apart(table)

    def game(self, raw: RawRows) -> StoredTable:
        table, entries = self.table(raw), self._entries(raw)
        wills = tuple(Will(row.user_id, row.text) for row in raw.of(schema.wills))
        table = replace(table, guesses=tuple(map(rows.guess_from, raw.of(schema.guesses))), wills=wills)
        outgoing = rows.items_from(raw.of(schema.outbox))
        reactions: dict[Voter, tuple[Reaction, ...]] = {
            (row.ballot, Seat(row.seat)): _REACTIONS.validate_python(row.standing)
            for row in raw.of(schema.reactions)
        }
        _check_people(table)
        _require([item.number for item in outgoing] == list(range(len(outgoing))), "A message is missing")
        if entries is not None:
            _check_journal(self._games[table.game], table, entries)
            _check_outbox(table, entries, outgoing)
        return StoredTable(table, entries, outgoing, reactions)

    def ending(self, raw: RawRows, last_event: Any) -> tuple[Table, Event] | None:
        table = self.table(raw)
        if table.status is not Status.OVER:
            return None
        try:
            return table, rows.entry_from(last_event, self._kinds[table.game]).event
        except KeyError:
            raise DamageError("The last event is of an unknown kind") from None

    def setup(self, row: Any) -> Setup:
        return Setup(row.language, self.settings(row), row.voice)

    def settings(self, row: Any) -> dict[str, Any]:
        """A server's defaults or one of its presets, which hold only some of the keys."""
        settings = _SETTINGS.validate_python(row.settings)
        if game := self._games.get(row.game):
            game.complete_settings(settings)
        return settings

    def _entries(self, raw: RawRows) -> list[Entry] | None:
        try:
            kinds, events = self._kinds[raw.of(schema.tables)[0].game], raw.of(schema.events)
            # Messages name entries by number, so past a gap one would tell its reader another's secret.
            _require([event.number for event in events] == list(range(len(events))), "Events are missing")
            return rows.entries_from(events, kinds)
        except (KeyError, ValueError):
            log.exception("The journal cannot be read", extra={"table": raw.table_id})
            return None


def _require(sound: object, damage: str) -> None:
    if not sound:
        raise DamageError(damage)


def _check_people(table: Table) -> None:
    if table.status is Status.OVER:
        return
    people = table.people
    _require(
        table.host in (None, *people) and (table.narrator is None) <= len(set(people)) == len(people),
        "The people do not add up",
    )
    named = {user for vote in table.votes for user in (vote.user, vote.target)}
    _require(named <= {None, *people}, "A vote names somebody who is not at the table")
    seats = {occupant.seat for occupant in table.occupants}
    _require(all(set(g.named) <= set(g.among) <= seats for g in table.guesses), "A guess names no seat")
    held = [occupant.seat for occupant in table.occupants if not occupant.left]
    if table.status is Status.LOBBY:
        _require(held == [None] * len(table.occupants), "A lobby has seats")
    else:
        _require(len(set(held)) == len(held), "Two players share a seat")


def _check_journal(game: Game[Any], table: Table, entries: Sequence[Entry]) -> None:
    if not entries:
        # The ending of a game that was given up has no use for its journal.
        _require(table.status is not Status.PLAYING, "The journal is missing")
        return
    seats = {occupant.seat for occupant in table.occupants}
    _require(seats == set(game.seats_dealt(entries[0].event)), "The seats are not those that were dealt")
    ended = any(isinstance(entry.event, game.ending) for entry in entries)
    _require(table.status is Status.OVER or not ended, "The game has ended, and its table has not")
    _require(table.status is not Status.OVER or ended or table.interruption, "Only the table has ended")


def _check_outbox(table: Table, entries: Sequence[Entry], outgoing: Sequence[OutboxItem]) -> None:
    _require(outgoing or table.status is Status.OVER, "The messages are missing")
    readers = {(None, table.public_reader), *((s.seat, s.user) for s in table.occupants if s.seat and s.user)}
    for item in outgoing:
        _require((item.spec.to, item.user) in readers, "A message is for somebody who has no such seat")
        if item.entry is not None:
            _require(0 <= item.entry < len(entries), "A message tells of an event that is missing")
            _require(entries[item.entry].event.audience.includes(item.spec.to), "A message would leak")
