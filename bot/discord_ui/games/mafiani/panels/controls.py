"""The controls of a running game. They are drawn from the public view, so they show the host no secret."""

from collections.abc import Callable, Iterator

from bot.core.commands import Command, Refusal
from bot.core.events import Seat
from bot.discord_ui.commands import table_votes
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani.panels import knowledge
from bot.discord_ui.games.mafiani.panels.status import current_turn
from bot.discord_ui.views import lobby_voice, seats
from bot.discord_ui.views.cards import Button, Card, Colour, Menu, Option, Row, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Motion, State
from bot.games.mafiani.table.motions import HOSTS_MOTIONS, MAJORITY_STANDS, TOWNS_MOTIONS, obstacle
from bot.runtime import actions
from bot.runtime.draft import Draft

ICONS = {
    Motion.PAUSE: "⏸️",
    Motion.RESUME: "▶️",
    Motion.MORE_TIME: "⏳",
    Motion.END_DEBATE: "⚖️",
    Motion.STOP: "🛑",
}
# A message has five rows, so a long list of people gets a page of its own.
UNSEAT, HAND_OVER = "unseat", "hand-over"
SWITCH_NARRATOR = "switch-narrator"


def _may_order(request: Request, motion: Motion) -> bool:
    assert request.live is not None
    return table_votes.is_referee(request) or (request.hosts(request.live.table) and motion in HOSTS_MOTIONS)


def _has_looked(request: Request) -> bool:
    """Read from the journal, since leaving the table ends the watching but not the knowledge."""
    if request.live is None or not request.live.playing:
        return False
    table, journal = request.live.table, request.live.journal
    dead = (death.seat for death in journal.view(None).deaths)
    seat = next((seat for seat in dead if table.at(seat).user == request.user), None)
    return seat is not None and any(isinstance(event, e.WatchBegan) for _, event in journal.told(seat))


def _not_for_watchers(handler: Handler) -> Handler:
    """Whoever knows every role could signal with the controls. Only they hear the refusal."""

    async def handle(request: Request) -> Answer:
        return Refusal("has-looked") if _has_looked(request) else await handler(request)

    return handle


def _card(request: Request, page: str = "", note: str | None = None) -> Card | Refusal:
    if request.live is None or not request.live.playing:
        return Refusal("not-playing")
    context: ViewContext[State] = ViewContext(request.live, None)
    view, say = context.view, context.say
    living = context.table.seat_of(request.user) in view.living_people
    offered = [m for m in Motion if _may_order(request, m) or (living and m in TOWNS_MOTIONS)]
    if not offered:
        return Refusal("living-only")
    motions = tuple(
        Button(
            say(f"{'order' if _may_order(request, motion) else 'propose'}-{motion}"),
            context.target("motion", motion),
            emoji=ICONS[motion],
        )
        for motion in offered
        # A majority may break at any moment, so that button stays, and gives the reason.
        if motion is not Motion.UNSEAT and obstacle(view, motion) in (None, MAJORITY_STANDS)
    )
    lists = [UNSEAT] * (Motion.UNSEAT in offered) + [HAND_OVER] * request.hosts(context.table)
    rows: list[Row] = [motions] if motions else []
    others = [Button(say(f"button-{name}"), context.target("controls", name)) for name in lists]
    if context.table.found_voice and request.hosts(context.table):
        others.append(lobby_voice.button(context, SWITCH_NARRATOR))
    rows.append(tuple(others))
    if page in lists:
        rows += _people_menus(context, page)
    proposes = any(not _may_order(request, motion) for motion in offered)
    about = say("controls-majority", count=view.backers_needed) if proposes else None
    body = lines(note and f"✅ {note}\n", current_turn(context), context.host_line(), about)
    return Card(body, f"🎛️ {say('button-controls')}", Colour.GOLD, rows=tuple(rows))


def _people_menus(context: ViewContext[State], page: str) -> Iterator[tuple[Menu]]:
    table = context.table
    people = [seat for seat in context.view.alive if table.user_at(seat) not in (None, table.host)]
    listed = context.view.living_people if page == UNSEAT else people
    for first in range(0, len(listed), seats.PER_MESSAGE):
        options = tuple(
            Option(context.label(s), str(s), seats.emoji(s)) for s in listed[first:][: seats.PER_MESSAGE]
        )
        action = "motion" if page == UNSEAT else HAND_OVER
        yield (Menu(context.say(f"menu-{page}"), context.target(action, f"{page}:{first}"), options),)


def _redrawn(request: Request, page: str = "", note: str | None = None) -> Answer:
    card = _card(request, page, note)
    if isinstance(card, Refusal):
        return Redraw(Card(note)) if note else card
    return Redraw(card)


@_not_for_watchers
async def show(request: Request) -> Answer:
    return _redrawn(request, request.detail) if request.detail else _card(request)


@_not_for_watchers
async def move(request: Request) -> Answer:
    motion = next((motion for motion in Motion if motion == request.detail.partition(":")[0]), None)
    if request.live is None or motion is None:
        return Refusal("not-playing")
    target = Seat(request.number) if request.values else None
    if _may_order(request, motion):
        refusal, note = await request.change(lambda draft: draft.decide(c.Order(motion, target))), "done"
    else:
        refusal, note = (
            await request.change(lambda draft: _propose(draft, request.user, motion, target)),
            "proposed",
        )
    return refusal or _redrawn(request, note=request.say(note))


async def stop(request: Request) -> Answer:
    return await table_votes.stop(request, lambda draft: _propose(draft, request.user, Motion.STOP))


def _propose(draft: Draft, user: int, motion: Motion, target: Seat | None = None) -> Refusal | None:
    seat = draft.table.seat_of(user)
    if seat is None:
        return Refusal("seated-only")
    others = any(occupant.user not in (None, user) for occupant in draft.table.occupants)
    if motion is Motion.STOP and others and draft.journal.view(None).living_people == (seat,):
        # A majority of one could take the others' win away.
        return Refusal("last-person")
    return draft.decide(c.Propose(seat, motion, target))


@_not_for_watchers
async def hand_over(request: Request) -> Answer:
    def pass_on(draft: Draft) -> Refusal | None:
        if not request.hosts(draft.table):
            return Refusal("host-only")
        # The dead may know every role, and could signal with the controls.
        if request.number not in draft.journal.view(None).alive:
            return Refusal("living-heir")
        return actions.hand_over(draft, Seat(request.number))

    return await request.change(pass_on) or _redrawn(request, note=request.say("done"))


@_not_for_watchers
async def switch_narrator(request: Request) -> Answer:
    def switch(draft: Draft) -> Refusal | None:
        unspoken = request.detail == lobby_voice.UNLINK
        return actions.set_unspoken(draft, unspoken) if request.hosts(draft.table) else Refusal("host-only")

    return await request.change(switch) or _redrawn(request, note=request.say("done"))


async def as_player(request: Request, command: Callable[[Seat], Command]) -> Refusal | None:
    return await request.change(
        lambda draft: (
            draft.decide(command(seat))
            if (seat := draft.table.seat_of(request.user))
            else Refusal("not-seated")
        )
    )


async def back(request: Request) -> Answer:
    return await as_player(request, lambda seat: c.Back(seat, request.number))


async def watch(request: Request) -> Answer:
    if refusal := await as_player(request, c.Watch):
        return refusal
    assert request.live is not None
    return Card(lines(*knowledge.cast(ViewContext(request.live, request.live.table.seat_of(request.user)))))


@_not_for_watchers
async def seat_computer(request: Request) -> Answer:
    return await request.change(
        lambda draft: (
            draft.decide(c.SeatComputer(Seat(request.number)))
            if request.hosts(draft.table)
            else Refusal("host-only")
        )
    )


COMMANDS: dict[str, Handler] = {"controls": show, "stop": stop}
BUTTONS: dict[str, Handler] = {
    "controls": show,
    "motion": move,
    HAND_OVER: hand_over,
    SWITCH_NARRATOR: switch_narrator,
    "back": back,
    "stop": stop,
    "watch": watch,
    "seat-computer": seat_computer,
}
