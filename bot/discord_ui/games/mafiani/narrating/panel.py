"""The private panel of a person who narrates a table on Discord."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from operator import methodcaller

from discord import ButtonStyle

from bot.core.commands import Choose, Command, Refusal
from bot.core.events import NARRATOR, Seat
from bot.core.table import Status
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import ballots
from bot.discord_ui.games.mafiani.narrating import by_hand, desk, layout, reading
from bot.discord_ui.games.mafiani.narrating.layout import Link
from bot.discord_ui.views.cards import Button, Card, Colour, Menu, Option, Target, lines
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.setting_menus import MENU_OPTIONS
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.room.steps import read_out, running_turn
from bot.games.mafiani.state import Ballot, Question, State
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec
from bot.text.plain import escape, to_copy

DESK, BY_HAND, DISMISS = "desk", "by-hand", "dismiss-narrator"
BALLOT, NEXT, STEP_DOWN = "ballot", "next", "step-down"
# A tap on Next that comes sooner than this after a turn began is the second half of a double tap.
SHORTEST_TURN_SECONDS = 1
# The panel waits so long for the turn to close, which takes a word from Discord.
CLOSING_SECONDS = 2
MOST_MENUS = 3


def in_lobby(request: Request, live: LiveTable) -> Card:
    say, table = request.say, live.table

    def button(key: str, action: str) -> Button:
        return Button(say(key), Target(action, table.id, game=table.game))

    if request.user != table.narrator:
        about = say("lobby-narrator", name=escape(table.narrator_name))
        return Card(about, rows=((button("button-dismiss-narrator", DISMISS),),))
    buttons = button("button-by-hand", BY_HAND), button("button-step-down", DISMISS)
    return Card(say("narrator-seated"), f"🎬 {say('narrator-title')}", Colour.GOLD, rows=(buttons,))


def announcement(context: ViewContext[State], spec: MessageSpec, event: e.LeadChanged) -> Card:
    return Card(
        context.say("narrator-announced", name=escape(context.table.narrator_name)), colour=Colour.GOLD
    )


def card(context: ViewContext[State], said: Sequence[str] = ()) -> Card:
    view, say = context.view, context.say
    link, moves = _link(context), _moves(context.view)
    ballot = next((ballot for ballot in moves if list(said[1:2]) == [ballot.id]), None)
    home = layout.back(context, link, BALLOT, ballot.id) if ballot else layout.back(context, link)
    if STEP_DOWN in said:
        sure = Button(say("button-step-down"), context.target(DISMISS), ButtonStyle.danger)
        return layout.screen(
            context, say("button-step-down"), [say("step-down-sure")], link, (), [home, sure]
        )
    if opened := desk.opened(context, said, moves, _people(view), link, home):
        return opened
    if ballot and (said[0] == BALLOT or len(ballot.voters) > 1):
        rows = desk.options(context, ballot, link)
        return layout.screen(
            context,
            ballots.title(context, ballot),
            desk.tally(context, ballot),
            link,
            rows,
            [layout.back(context, link)],
        )
    text = [f"🗣️ **{say('desk-read-now')}**", *reading.aloud(context, _to_read(context))]
    text += ["", f"🤫 **{say('desk-secret')}**"]
    for each in moves:
        text += [f"**{ballots.title(context, each)}**", *desk.tally(context, each)]
    text += ["", *reading.cast(context), "", *reading.last_night(context)]
    entries = [Option(_ballot_label(context, b), b.id) for b in moves if set(b.voters) & set(_people(view))]
    menus = [
        (Menu(say("menu-enter"), link(BALLOT, f"~{first}"), tuple(entries[first:][:MENU_OPTIONS])),)
        for first in range(0, len(entries), MENU_OPTIONS)
    ]
    buttons = (
        Button(say("button-next"), link(NEXT, running_turn(context.told())), ButtonStyle.success, "▶️"),
        Button(say("button-refresh"), link(), emoji="🔄"),
        *desk.acts(context, link),
        context.controls_button(),
        Button(say("button-step-down"), link(STEP_DOWN)),
    )
    title = f"🎬 {say('moment', phase=view.turn.phase, round=view.round)}"
    return layout.screen(context, title, text, link, menus[:MOST_MENUS], buttons, layout.page_of(said))


def _link(context: ViewContext[State]) -> Link:
    return lambda *said: context.target(DESK, ":".join(map(str, said)))


def _people(view: State) -> list[Seat]:
    return [seat for seat in view.seats if seat not in view.computers]


def _moves(view: State) -> list[Ballot]:
    return [ballot for ballot in view.ballots if ballot.question is not Question.SUSPECT]


def _ballot_label(context: ViewContext[State], ballot: Ballot) -> str:
    who = f"{context.label(ballot.voters[0])}: " if len(ballot.voters) == 1 else ""
    return f"{who}{ballots.title(context, ballot)}"[:90]


def _to_read(context: ViewContext[State]) -> list[int]:
    """Whatever the town has learnt since the last Next, and the call of the turn."""
    told, turn = context.told(), running_turn(context.told())
    since = max((at for at in range(turn) if isinstance(told[at].event, e.TurnCalledOff)), default=0)
    return sorted({*read_out(told, since), turn})


async def tapped(request: Request) -> Answer:
    live, said = request.live, layout.words(request)
    if live is None or not live.playing:
        return Refusal("game-over")
    if request.user != live.table.led_by:
        return Refusal("narrator-only")
    view: State = live.journal.state
    commands = desk.commands(said, _moves(view), _people(view))
    refusal = await (_next(request, live, said) if said[:1] == [NEXT] else _enter(request, live, commands))
    if not live.playing:
        return Redraw(Card(request.explain(Refusal("game-over"))))
    panel = card(ViewContext(live, NARRATOR), said)
    return Redraw(
        replace(panel, body=lines(f"⚠️ {request.explain(refusal)}", "", panel.body)) if refusal else panel
    )


async def _enter(request: Request, live: LiveTable, commands: Sequence[Command]) -> Refusal | None:
    """A vote joins the player's own reactions and picks, so that the newest of them all counts."""
    for vote in (command for command in commands if isinstance(command, Choose)):
        choice = live.choice(vote.seat, vote.ballot)
        if choice is None or vote.option not in (None, *choice.options):
            return Refusal("not-an-option")
        request.engine.change_vote(live, vote.seat, vote.ballot, methodcaller("pick", vote.option))
    other = next((command for command in commands if not isinstance(command, Choose)), None)
    return await request.change(lambda draft: draft.decide(other) if other else None) if commands else None


async def _next(request: Request, live: LiveTable, said: Sequence[str]) -> Refusal | None:
    def end_turn(draft: Draft) -> Refusal | None:
        # A Next that names an earlier turn does nothing.
        turn = running_turn(draft.journal.entries)
        if (
            layout.numbers(said) != [turn]
            or 0 <= draft.now - draft.journal.entries[turn].at < SHORTEST_TURN_SECONDS
        ):
            return None
        return draft.decide(c.Next())

    refusal = await request.change(end_turn)
    for _ in range(CLOSING_SECONDS * 10):
        if not (live.playing and live.journal.state.turn.cut_short):
            break
        await asyncio.sleep(0.1)
    return refusal


async def deal_by_hand(request: Request) -> Answer:
    live = request.live
    if live is None or live.table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if request.user != live.table.narrator:
        return Refusal("narrator-only")
    occupants = [occupant for occupant in live.table.occupants if occupant.ready]
    names = [occupant.name for occupant in occupants]
    if (missing := live.game.min_players - len(names)) > 0:
        return Refusal("too-few", {"minimum": live.game.min_players, "missing": missing})
    if not request.values:
        return by_hand.form(request.say, names, Target(BY_HAND, live.table.id, game=request.game), {})
    if isinstance(chosen := by_hand.read(request.say, names, request.values[0]), Refusal):
        return chosen

    def start(draft: Draft) -> Refusal | None:
        if request.user != draft.table.narrator:
            return Refusal("narrator-only")
        return actions.start(draft, {occupants[at]: role for at, role in chosen.items()})

    if refusal := await request.change(start):
        return Card(
            lines(
                request.explain(by_hand.explained(request.say, refusal)),
                to_copy(request.values[0], by_hand.LONGEST_GIVEN_BACK),
            )
        )
    return Redraw(card(ViewContext(live, NARRATOR)))


async def dismiss(request: Request) -> Answer:
    """In a running game only the narrator can, or a host who is losing could get the clock back."""

    def step_down(draft: Draft) -> Refusal | None:
        may = request.user == draft.table.led_by or (request.hosts(draft.table) and not draft.playing)
        return actions.dismiss_narrator(draft) if may else Refusal("narrator-only")

    return await request.change(step_down) or Redraw(Card(request.say("narrator-stepped-down")))


BUTTONS: dict[str, Handler] = {DESK: tapped, BY_HAND: deal_by_hand, DISMISS: dismiss}
