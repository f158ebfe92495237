"""Puts a game together from its rows, and notices when they cannot be what the bot wrote."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from bot.core.events import Entry, Event, Seat
from bot.core.table import Setup, Status, Table
from bot.runtime.hands import Mark, Voter
from bot.runtime.names import told_apart
from bot.runtime.outbox import Post
from bot.runtime.store import Saved
from bot.storage import rows, schema
from bot.storage.reading import DamageError, RawRows
from bot.text.catalogue import LANGUAGES, voice

log = logging.getLogger(__name__)

OF_A_TABLE = (schema.sitters, schema.scores, schema.votes)
OF_A_GAME = (*OF_A_TABLE, schema.events, schema.posts, schema.marks)

_MARKS = TypeAdapter(tuple[Mark, ...])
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
        (row,), sitters = raw.of(schema.tables), raw.of(schema.sitters)
        _require([sitter.position for sitter in sitters] == list(range(len(sitters))), "A sitter is missing")
        _require(row.language in LANGUAGES, "The language is unknown")
        table = rows.table_from(row, sitters, raw.of(schema.scores), raw.of(schema.votes))
        if rules := self._rules.get(table.game):
            _require(all(map(_has_words, table.evening.outcomes)), "The evening has an unknown outcome")
            table = replace(table, settings=rules.model_validate(table.settings).model_dump(mode="json"))
        return told_apart(table)

    def game(self, raw: RawRows) -> Saved:
        table, entries = self.table(raw), self._entries(raw)
        posts = [rows.post_from(post) for post in raw.of(schema.posts)]
        marks: dict[Voter, tuple[Mark, ...]] = {
            (mark.ballot, Seat(mark.seat)): _MARKS.validate_python(mark.standing)
            for mark in raw.of(schema.marks)
        }
        _check_people(table)
        _require([post.number for post in posts] == list(range(len(posts))), "A message is missing")
        if entries is not None and table.game in self._rules:
            _check_journal(table, entries)
            _check_posts(table, entries, posts)
        return Saved(table, entries, posts, marks)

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
        voice(LANGUAGES[0])(f"outcome-{outcome}")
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
    held = [sitter.seat for sitter in table.sitters if not sitter.left]
    if table.status is Status.LOBBY:
        _require(held == [None] * len(table.sitters), "A lobby has seats")
    else:
        _require(len(set(held)) == len(held), "Two players share a seat")


def _check_journal(table: Table, entries: Sequence[Entry]) -> None:
    if not entries:
        # The ending of a game that was given up has no use for its journal.
        _require(table.status is not Status.PLAYING, "The journal is missing")
        return
    began: Any = entries[0].event
    seats = set(range(1, getattr(began, "players", 0) + 1))
    _require({sitter.seat for sitter in table.sitters} == seats, "The seats are not those that were dealt")
    ended = any(type(entry.event).__name__ == "GameEnded" for entry in entries)
    _require(table.status is Status.OVER or not ended, "The game has ended, and its table has not")
    _require(table.status is not Status.OVER or ended or table.interruption, "Only the table has ended")


def _check_posts(table: Table, entries: Sequence[Entry], posts: Sequence[Post]) -> None:
    _require(posts or table.status is Status.OVER, "The messages are missing")
    readers = {(None, None), *((s.seat, s.user) for s in table.sitters if s.seat and s.user)}
    for post in posts:
        _require((post.letter.to, post.user) in readers, "A message is for somebody who has no such seat")
        if post.entry is not None:
            _require(0 <= post.entry < len(entries), "A message tells of an event that is missing")
            _require(entries[post.entry].event.audience.includes(post.letter.to), "A message would leak")
