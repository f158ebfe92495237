"""From a file that anyone may have edited to a record, or to one line that says where it is damaged."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.model import RecordError
from bot.games.mafiani.roles.spec import NO_LIMITS
from bot.games.mafiani.setups import deck, line

WHOLE = "the record"
LONGEST_KEY_SHOWN = 40
MOST_KEYS = 100

_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not a key of format {format}",
    "model_type": "must be an object",
    "model_attributes_type": "must be an object",
    "tuple_type": "must be a list",
    "too_short": "has {actual_length} items, and needs at least {min_length}",
    "too_long": "may have at most {max_length} items",
    "union_tag_invalid": "its type must be one of {expected_tags}",
    "union_tag_not_found": "has no type",
}


def read(text: str | bytes) -> m.AnyRecord:
    record = _validate(_parse(text))
    if len({player.role.side for player in record.seats}) < 2:
        raise RecordError("seats", "a game needs both an honest player and an enemy")
    if isinstance(record, m.Record):
        _check_deck(record)
    _check_phases(record)
    return record


def _validate(parsed: object) -> m.AnyRecord:
    stated = parsed.get("format") if isinstance(parsed, dict) else None
    try:
        return (m.Format1Record if stated == 1 else m.Record).model_validate(parsed)
    except ValidationError as invalid:
        errors = invalid.errors(include_input=False)
    first = errors[0]
    if first["loc"] == ("format",):
        raise RecordError("format", "is missing" if first["type"] == "missing" else "must be 1 or 2")
    # A misspelt key is both unknown and missing, and only the first shows the spelling.
    error = next((e for e in errors if e["type"] == "extra_forbidden"), first)
    if first["loc"] == ("game",) and first["type"] != "missing":
        error = first
    fault = error["msg"].removeprefix("Value error, ").replace("Input should", "must")
    if error["type"] in _FAULTS:
        fault = _FAULTS[error["type"]].format(format=stated, **error.get("ctx", {}))
    raise RecordError(_place(error["loc"]), fault)


def _parse(text: str | bytes) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(place, f"is not JSON ({_syntax_fault(error)})") from None
    except RecursionError:
        raise RecordError(WHOLE, "is nested too deeply") from None
    except ValueError:
        raise RecordError(WHOLE, "holds a number of thousands of digits") from None


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not after:
        return "the file is empty"
    if after.startswith(("`", "/", "#")):
        return "remove comments and lines with ```"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "remove the comma before this bracket"
    return error.msg.removesuffix(" at").removesuffix(" starting")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MOST_KEYS:
        raise RecordError(WHOLE, f"has an object with more than {MOST_KEYS} keys")
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(_place([key]), "stands twice in one object")
        found[key] = value
    return found


def _place(steps: Sequence[int | str]) -> str:
    if steps[:1] == ("rules",):
        steps = steps[:2]
    elif steps[2:3] == ("events",):
        # pydantic adds the type of the event, which is no key in the file.
        steps = (*steps[:4], *steps[5:])
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:LONGEST_KEY_SHOWN]}" for step in steps)
    return path.removeprefix(".") or WHOLE


def _check_deck(record: m.Record) -> None:
    for index, player in enumerate(record.seats):
        if player.role not in record.public.pool:
            raise RecordError(f"seats[{index}].role", f'"{player.role}" is not in public.pool')
        limits = player.modifiers.limits
        if limits != NO_LIMITS and not line.takes(player.role, limits):
            raise RecordError(f"seats[{index}].modifiers", f'"{player.role}" has no night move to limit so')
    cards = [deck.Card(player.role) for player in record.seats]
    if deck.disclose(deck.CLASSIC, cards).repeats and not record.public.repeats:
        raise RecordError("public.repeats", "must be true, since two of these seats can have one ability")


def _check_phases(record: m.AnyRecord) -> None:
    moves = events = 0
    phases: Sequence[m.AnyPhase] = record.phases
    for index, phase in enumerate(phases):
        moves += m.count_moves(phase)
        events += len(phase.events)
        if moves > m.MAX_MOVES:
            raise RecordError(f"phases[{index}]", f"the game has more than {m.MAX_MOVES:,} moves")
        if events > m.MAX_EVENTS:
            raise RecordError(f"phases[{index}]", f"the game has more than {m.MAX_EVENTS:,} events")
        for place, seat in _seats_named(phase):
            if isinstance(seat, int) and not 1 <= seat <= len(record.seats):
                raise RecordError(f"phases[{index}].{place}", f"seats go from 1 to {len(record.seats)}")


def _seats_named(phase: m.AnyPhase) -> Iterator[tuple[str, int | str | None]]:
    for key, moves in m.moves_of(phase).items():
        for index, move in enumerate(moves):
            yield from ((f"{key}[{index}]", seat) for seat in move)
    for index, event in enumerate(phase.events):
        yield f"events[{index}].seat", event.seat
        if isinstance(event, m.Claim):
            yield f"events[{index}].about", event.about
        if isinstance(event, m.Shot):
            yield f"events[{index}].target", event.target
    yield "lot", phase.lot
