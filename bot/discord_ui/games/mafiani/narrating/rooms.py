"""A tap in a room: read the room, change it, store it, and show what comes next.

Each tap is answered with its own token, so the panel works for as long as the room is kept.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from bot.core.commands import Choose, Command, Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Redraw, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.games.mafiani.narrating import by_hand, desk, layout, room_frame, room_setup, room_signs
from bot.discord_ui.games.mafiani.narrating import room_screens as screens
from bot.discord_ui.games.mafiani.narrating.layout import Link
from bot.discord_ui.games.mafiani.narrating.room_player import PlayersScreens
from bot.discord_ui.views.cards import Card, Target, lines
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.room.room import Progress, Room, deal
from bot.games.mafiani.room.steps import PRIVATE, Kind, Mode
from bot.runtime.rooms import StoredRoom
from bot.text import typed_names
from bot.text.catalogue import Translator, translator
from bot.text.plain import clean_name, to_copy

log = logging.getLogger(__name__)

ROOM, PROGRESS = "room", "progress"
# A tap that would open a player's screen sooner than this after the last is taken for a slip of the finger.
HAND_OVER_SECONDS = 1
_PROGRESS = TypeAdapter(Progress)


class RoomTaps:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def open(self, request: Request, typed: str = "") -> Answer:
        """The leader's room as it stands. New names never replace a game that is running."""
        stored = await self._stored(request)
        room = _game(request, stored)
        if room and not room.state.over:
            note = (
                lines(_say(stored)("room-running"), to_copy(typed, by_hand.LONGEST_GIVEN_BACK))
                if typed
                else None
            )
            return _noted(_resumed(stored, room), note)
        if typed:
            fresh = await self._fresh(request, stored)
            return await _saved(request, _with_names(fresh, typed), ())
        return (
            _shown(stored, room, ())
            if stored.names
            else room_setup.names_form(_say(stored), (), _link(stored))
        )

    async def running(self, request: Request) -> Card | None:
        stored = await self._stored(request)
        room = _game(request, stored)
        return _resumed(stored, room) if room and not room.state.over else None

    async def tapped(self, request: Request) -> Answer:
        if not request.detail:
            return await self.open(request)
        stored, (revision, *said) = await self._stored(request), layout.words(request)
        room = _game(request, stored)
        if revision != str(stored.revision) and not (room is None and said[:1] == [room_setup.NAMES]):
            # A double tap, or another copy of the panel. Neither may bring a player's screen up.
            if not stored.revision:
                return Redraw(Card(request.say("room-gone")))
            return Redraw(_resumed(stored, room) if room else _shown(stored, None, ()))
        answer = await (_play(request, stored, room, said) if room else _set_up(request, stored, said))
        return Redraw(answer) if isinstance(answer, Card) else answer

    async def _stored(self, request: Request) -> StoredRoom:
        stored = await request.engine.store.rooms.of(request.user, MAFIANI.events)
        return stored or await self._fresh(request, StoredRoom(request.user, "", {}, ()))

    async def _fresh(self, request: Request, stored: StoredRoom) -> StoredRoom:
        """With the defaults of the server at hand."""
        setup = await self._settings.server_setup(request.interaction.guild_id or 0, MAFIANI.key)
        language = setup.language or request.default_language
        return StoredRoom(request.user, language, setup.settings, (), revision=stored.revision)


def _say(stored: StoredRoom) -> Translator:
    return translator(stored.language, MAFIANI.conduct(MAFIANI.complete_settings(stored.settings)).wording)


def _link(stored: StoredRoom) -> Link:
    return lambda *said: Target(ROOM, 0, ":".join(map(str, (stored.revision, *said))), MAFIANI.key)


def _game(request: Request, stored: StoredRoom) -> Room | None:
    if not stored.entries:
        return None
    try:
        return Room(
            stored.entries,
            _PROGRESS.validate_python(stored.progress.get(PROGRESS)),
            request.engine.now(),
            request.engine.rng,
        )
    except ValueError:
        log.exception("A room's game is damaged, so it goes back to its names")
        return None


def _with_names(stored: StoredRoom, typed: str) -> StoredRoom:
    return stored._replace(
        names=tuple(typed_names.split(typed[: room_setup.TYPED_LIMIT])), entries=(), progress={}
    )


def _shown(stored: StoredRoom, room: Room | None, said: Sequence[str]) -> Card:
    if room:
        return screens.Screens(screens.context_of(stored, room), room, _link(stored)).after(said)
    in_settings = next(iter(said), "") in (room_setup.SETTINGS, room_setup.SET, room_setup.LINE)
    return (room_setup.settings_card if in_settings else room_setup.card)(_say(stored), stored, _link(stored))


def _resumed(stored: StoredRoom, room: Room) -> Card:
    """For a panel that anyone may be looking at."""
    if room.step.kind not in PRIVATE:
        return _shown(stored, room, ())
    return PlayersScreens(screens.context_of(stored, room), room, _link(stored)).hand_over(room_frame.RESUME)


def _noted(card: Card, note: str | None) -> Card:
    return replace(card, plain=f"⚠️ {note}"[:1900]) if note else card


async def _saved(
    request: Request, stored: StoredRoom, said: Sequence[str], room: Room | None = None
) -> Card | Refusal:
    if room:
        stored = stored._replace(
            entries=tuple(room.journal.entries),
            progress={PROGRESS: _PROGRESS.dump_python(room.progress, mode="json")},
        )
    stored = stored._replace(touched_at=request.engine.now())
    if not await request.engine.store.rooms.save(stored):
        return Refusal("room-moved-on")
    return _shown(stored._replace(revision=stored.revision + 1), room, said)


async def _set_up(request: Request, stored: StoredRoom, said: Sequence[str]) -> Answer:
    say, link, names = _say(stored), _link(stored), [clean_name(name) for name in stored.names]
    after: StoredRoom | Refusal
    match said:
        case [room_setup.NAMES]:
            return room_setup.names_form(say, stored.names, link)
        case [room_setup.LINE]:
            return room_setup.line_form(say, stored.settings, link)
        case [room_setup.BY_HAND]:
            return by_hand.form(say, names, link(room_setup.BY_HAND), room_setup.chosen(stored))
        case [room_setup.NAMES, typed]:
            after = _with_names(stored, typed)
        case [room_setup.LINE, *values]:
            after = room_setup.changed(say, stored, room_setup.LINE, values)
        case [room_setup.SET, key, *values]:
            after = room_setup.changed(say, stored, key, values)
        case [room_setup.BY_HAND, typed]:
            read = by_hand.read(say, names, typed)
            after = read if isinstance(read, Refusal) else room_setup.with_chosen(stored, read)
        case [room_setup.DEAL, way] if not room_setup.obstacle(say, stored):
            return await _deal(request, stored, way)
        case _:
            return _shown(stored, None, said)
    return _explained(say, after) if isinstance(after, Refusal) else await _saved(request, after, said)


async def _deal(request: Request, stored: StoredRoom, way: str) -> Answer:
    say, chosen = _say(stored), room_setup.chosen(stored)
    mode = next((mode for mode in room_setup.ways(stored) if mode == way), Mode.TAPPED)
    seats = {Seat(at + 1): role for at, role in chosen.items()}
    room = deal(stored.settings, len(stored.names), mode, seats, request.engine.now(), request.engine.rng)
    if isinstance(room, Refusal):
        return _explained(say, by_hand.explained(say, room))
    return await _saved(request, stored, (), room)


def _explained(say: Translator, refusal: Refusal) -> Refusal:
    """In two parts, since Fluent takes no longer a variable."""
    text = room_setup.explain(say, refusal)
    return Refusal(
        "as-said", {"text": text[: by_hand.LONGEST_GIVEN_BACK], "more": text[by_hand.LONGEST_GIVEN_BACK :]}
    )


def _commands(room: Room, said: Sequence[str]) -> list[Command]:
    return desk.commands(said, room.state.ballots, room.state.seats) if room.step.kind is Kind.VOTE else []


async def _signed(
    request: Request, stored: StoredRoom, room: Room, said: Sequence[str], typed: str
) -> Answer:
    """Nothing is answered until the try is stored, so that tries made at once cannot dodge the count."""
    if room.signer(commands := _commands(room, said)) is None:
        return _resumed(stored, room)
    refusal = room.do(commands, "".join(typed.split()))
    saved = await _saved(request, stored, (), room)
    if refusal and isinstance(saved, Card):
        return _noted(saved, room_setup.explain(_say(stored), refusal))
    return saved


async def _play(request: Request, stored: StoredRoom, room: Room, said: Sequence[str]) -> Answer:
    if len(said) > 1 and said[0] == room_signs.SIGNED:
        return await _signed(request, stored, room, said[1:-1], said[-1])
    step, ballot, commands = room.step, room.ballot, _commands(room, said)
    match said[0] if said else "", layout.numbers(said):
        case room_frame.NEXT, _ if (
            step.kind is Kind.HAND_OVER and request.engine.now() - stored.touched_at < HAND_OVER_SECONDS
        ):
            return _shown(stored, room, ())
        case room_frame.NEXT, _:
            refusal = room.next()
        case room_frame.UNDO, _:
            refusal = room.undo()
        case room_frame.CHOOSE, [option]:
            refusal = room.choose(option)
        case room_frame.LAST, _ if step.kind is Kind.KILL and ballot and ballot.votes:
            seat, victim = next(iter(ballot.votes.items()))
            refusal = room.do([Choose(seat, ballot.id, None), Choose(seat, ballot.id, victim)])
        case room_frame.STOPPED, _:
            refusal = room.stop()
        case room_frame.AGAIN, _ if room.state.over:
            return await _saved(request, stored._replace(entries=(), progress={}), ())
        case _ if (signer := room.signer(commands)) and signer in room.state.alive:
            if not (refusal := room.too_soon_to_sign()):
                return room_signs.form(screens.context_of(stored, room), signer, said, _link(stored))
        case _ if commands:
            refusal = room.do(commands)
        case _:
            return _shown(stored, room, said)
    if refusal:
        return _noted(_shown(stored, room, ()), room_setup.explain(_say(stored), refusal))
    return await _saved(request, stored, said, room)
