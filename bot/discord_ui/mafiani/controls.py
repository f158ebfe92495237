"""The controls of a running game. They are drawn from the public view, so they show the host no secret."""

from collections.abc import Callable, Iterator

from bot.core.commands import Command, Refusal
from bot.core.events import Seat
from bot.discord_ui import seats, votes
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import Button, Card, Colour, Menu, Option, Row, lines
from bot.discord_ui.mafiani.screens import moment, watching
from bot.discord_ui.scene import Scene
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.motions import HOSTS_MOTIONS, MAJORITY_STANDS, TOWNS_MOTIONS, obstacle
from bot.games.mafiani.state import Motion, State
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


def _may_order(ask: Ask, motion: Motion) -> bool:
    assert ask.live is not None
    return votes.is_referee(ask) or (ask.hosts(ask.live.table) and motion in HOSTS_MOTIONS)


def _has_looked(ask: Ask) -> bool:
    """Read from the journal, since leaving the table ends the watching but not the knowledge."""
    if ask.live is None or not ask.live.playing:
        return False
    table, journal = ask.live.table, ask.live.journal
    dead = (death.seat for death in journal.view(None).deaths)
    seat = next((seat for seat in dead if table.at(seat).user == ask.user), None)
    return seat is not None and any(isinstance(event, e.WatchBegan) for _, event in journal.told(seat))


def _not_for_watchers(handler: Handler) -> Handler:
    """Whoever knows every role could signal with the controls. Only they hear the refusal."""

    async def handle(ask: Ask) -> Answer:
        return Refusal("has-looked") if _has_looked(ask) else await handler(ask)

    return handle


def _card(ask: Ask, page: str = "", note: str | None = None) -> Card | Refusal:
    if ask.live is None or not ask.live.playing:
        return Refusal("not-playing")
    scene: Scene[State] = Scene(ask.live, None)
    view, say = scene.view, scene.say
    living = scene.table.seat_of(ask.user) in view.living_people
    offered = [m for m in Motion if _may_order(ask, m) or (living and m in TOWNS_MOTIONS)]
    if not offered:
        return Refusal("living-only")
    motions = tuple(
        Button(
            say(f"{'order' if _may_order(ask, motion) else 'propose'}-{motion}"),
            scene.target("motion", motion),
            emoji=ICONS[motion],
        )
        for motion in offered
        # A majority may break at any moment, so that button stays, and gives the reason.
        if motion is not Motion.UNSEAT and obstacle(view, motion) in (None, MAJORITY_STANDS)
    )
    lists = [UNSEAT] * (Motion.UNSEAT in offered) + [HAND_OVER] * ask.hosts(scene.table)
    rows: list[Row] = [motions] if motions else []
    rows.append(tuple(Button(say(f"button-{name}"), scene.target("controls", name)) for name in lists))
    if page in lists:
        rows += _people_menus(scene, page)
    proposes = any(not _may_order(ask, motion) for motion in offered)
    about = say("controls-majority", count=view.backers_needed) if proposes else None
    body = lines(note and f"✅ {note}\n", moment(scene), scene.host_line(), about)
    return Card(body, f"🎛️ {say('button-controls')}", Colour.GOLD, rows=tuple(rows))


def _people_menus(scene: Scene[State], page: str) -> Iterator[tuple[Menu]]:
    table = scene.table
    people = [seat for seat in scene.view.alive if table.user_at(seat) not in (None, table.host)]
    listed = scene.view.living_people if page == UNSEAT else people
    for first in range(0, len(listed), seats.PER_MESSAGE):
        options = tuple(
            Option(scene.label(s), str(s), seats.emoji(s)) for s in listed[first:][: seats.PER_MESSAGE]
        )
        action = "motion" if page == UNSEAT else HAND_OVER
        yield (Menu(scene.say(f"menu-{page}"), scene.target(action, f"{page}:{first}"), options),)


def _redrawn(ask: Ask, page: str = "", note: str | None = None) -> Answer:
    card = _card(ask, page, note)
    if isinstance(card, Refusal):
        return Redraw(Card(note)) if note else card
    return Redraw(card)


@_not_for_watchers
async def show(ask: Ask) -> Answer:
    return _redrawn(ask, ask.detail) if ask.detail else _card(ask)


@_not_for_watchers
async def move(ask: Ask) -> Answer:
    motion = next((motion for motion in Motion if motion == ask.detail.partition(":")[0]), None)
    if ask.live is None or motion is None:
        return Refusal("not-playing")
    target = Seat(ask.number) if ask.values else None
    if _may_order(ask, motion):
        refusal, note = await ask.change(lambda draft: draft.decide(c.Order(motion, target))), "done"
    else:
        refusal, note = await ask.change(lambda draft: _propose(draft, ask.user, motion, target)), "proposed"
    return refusal or _redrawn(ask, note=ask.say(note))


async def stop(ask: Ask) -> Answer:
    return await votes.stop(ask, lambda draft: _propose(draft, ask.user, Motion.STOP))


def _propose(draft: Draft, user: int, motion: Motion, target: Seat | None = None) -> Refusal | None:
    seat = draft.table.seat_of(user)
    if seat is None:
        return Refusal("seated-only")
    others = any(sitter.user not in (None, user) for sitter in draft.table.sitters)
    if motion is Motion.STOP and others and draft.journal.view(None).living_people == (seat,):
        # A majority of one could take the others' win away.
        return Refusal("last-person")
    return draft.decide(c.Propose(seat, motion, target))


@_not_for_watchers
async def hand_over(ask: Ask) -> Answer:
    def pass_on(draft: Draft) -> Refusal | None:
        if not ask.hosts(draft.table):
            return Refusal("host-only")
        # The dead may know every role, and could signal with the controls.
        if ask.number not in draft.journal.view(None).alive:
            return Refusal("living-heir")
        return actions.hand_over(draft, Seat(ask.number))

    return await ask.change(pass_on) or _redrawn(ask, note=ask.say("done"))


async def as_player(ask: Ask, command: Callable[[Seat], Command]) -> Refusal | None:
    return await ask.change(
        lambda draft: (
            draft.decide(command(seat)) if (seat := draft.table.seat_of(ask.user)) else Refusal("not-seated")
        )
    )


async def back(ask: Ask) -> Answer:
    return await as_player(ask, lambda seat: c.Back(seat, ask.number))


async def watch(ask: Ask) -> Answer:
    if refusal := await as_player(ask, c.Watch):
        return refusal
    assert ask.live is not None
    return Card(watching(Scene(ask.live, ask.live.table.seat_of(ask.user))))


@_not_for_watchers
async def seat_computer(ask: Ask) -> Answer:
    return await ask.change(
        lambda draft: (
            draft.decide(c.SeatComputer(Seat(ask.number))) if ask.hosts(draft.table) else Refusal("host-only")
        )
    )


COMMANDS: dict[str, Handler] = {"controls": show, "stop": stop}
BUTTONS: dict[str, Handler] = {
    "controls": show,
    "motion": move,
    HAND_OVER: hand_over,
    "back": back,
    "stop": stop,
    "watch": watch,
    "seat-computer": seat_computer,
}
