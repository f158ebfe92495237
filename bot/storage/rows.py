"""The runtime's values as database rows, and back."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, cast

from pydantic import TypeAdapter

from bot.core.commands import Interruption
from bot.core.events import Audience, Entry, Event, Seat
from bot.core.gender import Gender
from bot.core.table import Evening, Guess, Latecomer, Occupant, Score, Status, Table, TableProposal, TableVote
from bot.runtime.outbox import MessageSpec, OutboxItem, Stage
from bot.storage.writer import Row

# Raise this, and convert the older ones in `entries_from`, if an event must ever change its meaning.
EVENT_VERSION = 1
# Most events and messages are the same at many tables, and none ever changes, so one copy serves them all.
SHARED = 4096

_PLAIN_TABLE_FIELDS = (
    *("id", "game", "guild", "channel", "language", "settings", "host"),
    *("opened_at", "expires_at", "cut_off_at", "ended_at", "voice", "found_voice", "unspoken", "ready_by"),
    *("narrator", "narrator_name", "narrator_left"),
)

_SEATS = TypeAdapter(tuple[Seat, ...])
_COUNTS = TypeAdapter(dict[str, int])


@cache
def _adapter(kind: Any) -> TypeAdapter[Event]:
    return TypeAdapter(kind)


def entry_row(table_id: int, number: int, entry: Entry) -> Row:
    kind: Any = type(entry.event)
    return {
        "table_id": table_id,
        "number": number,
        "at": entry.at,
        "kind": kind.__name__,
        "version": EVENT_VERSION,
        "data": _adapter(kind).dump_json(entry.event).decode(),
    }


def entry_from(row: Any, kinds: Mapping[str, type[Event]]) -> Entry:
    return entries_from([row], kinds)[0]


def entries_from(stored: Sequence[Any], kinds: Mapping[str, type[Event]]) -> list[Entry]:
    if any(row.version != EVENT_VERSION for row in stored):
        raise ValueError("Unknown event version")
    # To mypy, the class of a frozen event is not hashable.
    decoders = {name: _decoder(cast(Any, kinds[name])) for name in {row.kind for row in stored}}
    once = dict[float, float]().setdefault
    return [Entry(once(row.at, row.at), decoders[row.kind](row.data)) for row in stored]


@cache
def _decoder(kind: Any) -> Callable[[str], Event]:
    """Each kind has a cache of its own, so that those that never repeat cannot push the others out."""
    validate = _adapter(kind).validator.validate_json

    @lru_cache(maxsize=SHARED)
    def decode(data: str) -> Event:
        event: Event = validate(data)
        object.__setattr__(event, "audience", _audience(event.audience.public, event.audience.seats))
        return event

    return decode


_audience = lru_cache(maxsize=SHARED)(Audience)


def forget_shared() -> None:
    """After a load, the caches would only keep the texts of the events."""
    _decoder.cache_clear()


def table_row(table: Table) -> Row:
    plain = {name: getattr(table, name) for name in _PLAIN_TABLE_FIELDS}
    return plain | {
        "status": table.status,
        "interruption": table.interruption,
        "outcomes": table.evening.outcomes,
        "first_table": table.evening.first_table,
        "occasions": table.evening.occasions,
        "active": True,
    }


def occupant_rows(table: Table) -> list[Row]:
    return [
        {
            "table_id": table.id,
            "position": at,
            "user_id": s.user,
            "name": s.display_name,
            "username": s.username,
            "gender": s.gender,
            "seat": s.seat,
            "has_left": s.left,
            "taken_over": s.taken_over,
            "tapped_at": s.tapped_at,
            "asked": s.asked,
            "organiser": s.organiser,
        }
        for at, s in enumerate(table.occupants)
    ]


def score_rows(table: Table) -> list[Row]:
    return [
        {
            "table_id": table.id,
            "user_id": s.user,
            "name": s.name,
            "wins": s.wins,
            "expected": s.expected,
            "seat": s.seat,
        }
        for s in table.evening.scores
    ]


def vote_rows(table: Table) -> list[Row]:
    return [
        {"table_id": table.id, "position": at, "user_id": v.user, "proposal": v.proposal, "target": v.target}
        for at, v in enumerate(() if table.status is Status.OVER else table.votes)
    ]


def guess_rows(table: Table) -> list[Row]:
    return [
        {
            "table_id": table.id,
            "position": at,
            "user_id": g.user,
            "name": g.name,
            "named": g.named,
            "among": g.among,
        }
        for at, g in enumerate(table.guesses)
    ]


def will_rows(table: Table) -> list[Row]:
    return [{"table_id": table.id, "user_id": will.user, "text": will.text} for will in table.wills]


def latecomer_rows(table: Table) -> list[Row]:
    return [
        {"table_id": table.id, "position": at, "user_id": w.user, "name": w.name}
        | {"username": w.username, "tapped_at": w.tapped_at}
        for at, w in enumerate(table.latecomers)
    ]


def latecomer_from(row: Any) -> Latecomer:
    return Latecomer(row.user_id, row.name, row.username, row.tapped_at)


def _occupant_from(row: Any) -> Occupant:
    return Occupant(
        *(row.user_id, row.name, row.seat, row.has_left, row.taken_over, row.username),
        gender=Gender(row.gender),
        tapped_at=row.tapped_at,
        asked=row.asked,
        organiser=row.organiser,
    )


def guess_from(row: Any) -> Guess:
    return Guess(row.user_id, row.name, _SEATS.validate_python(row.named), _SEATS.validate_python(row.among))


def table_from(row: Any, occupants: Sequence[Any], scores: Sequence[Any], votes: Sequence[Any]) -> Table:
    return Table(
        **{name: getattr(row, name) for name in _PLAIN_TABLE_FIELDS},
        status=Status(row.status),
        evening=Evening(
            _COUNTS.validate_python(row.outcomes),
            tuple(Score(s.user_id, s.name, s.wins, s.expected, s.seat) for s in scores),
            row.first_table,
            _COUNTS.validate_python(row.occasions),
        ),
        interruption=None if row.interruption is None else Interruption(row.interruption),
        votes=tuple(TableVote(vote.user_id, TableProposal(vote.proposal), vote.target) for vote in votes),
        occupants=tuple(map(_occupant_from, occupants)),
    )


def item_row(item: OutboxItem) -> Row:
    return {
        "table_id": item.table,
        "number": item.number,
        "nonce": item.key,
        "seat": item.spec.to,
        "topic": item.spec.topic,
        "part": item.spec.part,
        "ballot": item.spec.ballot,
        "live": item.spec.live,
        "user_id": item.user,
        "entry": item.entry,
        "created_at": item.created_at,
        "stage": item.stage,
        "channel": item.channel,
        "message": item.message,
    }


_spec = lru_cache(maxsize=SHARED)(MessageSpec)


_stage = cache(Stage)


def items_from(stored: Sequence[Any]) -> list[OutboxItem]:
    # A table's messages repeat its id, its people, their channels and the moments of its turns.
    once, at_once = dict[Any, Any]().setdefault, dict[float, float]().setdefault
    return [
        OutboxItem(
            once(row.table_id, row.table_id),
            row.number,
            # A finished message is never sent or edited again.
            "" if row.stage == Stage.DONE else row.nonce,
            _spec(row.seat, row.topic, row.part, row.ballot, row.live),
            once(row.user_id, row.user_id),
            row.entry,
            at_once(row.created_at, row.created_at),
            _stage(row.stage),
            once(row.channel, row.channel),
            row.message,
        )
        for row in stored
    ]
