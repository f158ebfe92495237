"""Your move: the question that is put to a player now, and nothing else, so that it fits on a phone."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.commands import Refusal
from bot.core.events import NARRATOR, Seat, Viewer
from bot.discord_ui.commands.casting import CHOOSE, cast
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import ballots, choices, hints, talk
from bot.discord_ui.games.mafiani.narrating import panel as narrators_panel
from bot.discord_ui.games.mafiani.panels import guess, shot
from bot.discord_ui.games.mafiani.panels.my_role import partners_choices
from bot.discord_ui.games.mafiani.panels.status import current_turn
from bot.discord_ui.views.cards import Button, Card, Colour, Row, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import commands as c
from bot.games.mafiani.abilities import held, pool
from bot.games.mafiani.roles.spec import When
from bot.games.mafiani.state import Ballot, Phase, Question, State
from bot.games.mafiani.turns.night import may_suspect
from bot.runtime.live import LiveTable


async def show(request: Request) -> Answer:
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    if request.user == request.live.table.led_by:
        return narrators_panel.card(ViewContext(request.live, NARRATOR))
    panel = await _open(request, request.live, request.detail)
    return Redraw(panel) if request.detail else panel


async def choose(request: Request) -> Answer:
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    note = await cast(request, request.live)
    panel = await _open(request, request.live, _next_after(request, request.live))
    return Redraw(replace(panel, body=lines(f"⚠️ {request.say(note)}", "", panel.body)) if note else panel)


def _next_after(request: Request, live: LiveTable) -> str:
    """A choice leads on to a move that has none yet. With no such move, its own ballot stays."""
    seat, chosen_on = live.table.seat_of(request.user), request.detail.partition(":")[0]
    moves = ballots.moves(live.journal.view(seat), seat) if seat else []
    waiting = [ballot.id for ballot in reversed(moves) if seat not in ballot.votes]
    return waiting[0] if waiting and chosen_on not in waiting else chosen_on


async def _open(request: Request, live: LiveTable, wanted: str) -> Card:
    seat = live.table.seat_of(request.user)
    if seat is not None and may_suspect(live.journal.view(seat), seat):
        # If the night has ended meanwhile, the card shows the day's move instead.
        await request.change(lambda draft: draft.decide(c.AskSuspicion(seat)))
    context: ViewContext[State] = ViewContext(live, live.table.seat_of(request.user))
    return card(context, wanted) if _has_a_part(context.view, context.viewer) else guess.card(request)


def _has_a_part(view: State, seat: Viewer) -> bool:
    return seat is not None and (
        seat in view.alive or bool(view.ballots_of(seat)) or pool.dead_may_return(view)
    )


def card(context: ViewContext[State], wanted: str = "") -> Card:
    """It has one colour, since a neighbour can see that from across the room."""
    view, say, seat = context.view, context.say, context.viewer
    refresh = Button(say("button-refresh"), context.target(choices.MOVE, "again"), emoji="🔄")
    buttons: tuple[Button, ...] = (*talk.buttons(context), refresh, context.panel_button())
    assert seat is not None
    moves = ballots.moves(view, seat)
    ballot = next((move for move in moves if move.id == wanted), view.move_of(seat))
    if ballot is None:
        body = lines(current_turn(context), say("panel-wait" if seat in view.alive else "dead-may-return"))
        return Card(body, say("button-move"), Colour.GOLD, rows=(buttons,))
    if len(moves) > 1:
        following = moves[(moves.index(ballot) + 1) % len(moves)]
        buttons = (
            Button(say("button-other-move"), context.target(choices.MOVE, following.id), emoji="⏭️"),
            *buttons,
        )
    if seat in ballot.votes:
        buttons = (ballots.withdraw_button(context, ballot, CHOOSE), *buttons)
    body = lines(
        *_tonights_answer(context),
        *_about(context, ballot, seat),
        *partners_choices(context, ballot),
        ballots.your_vote(context, ballot),
        *ballots.other_moves(context, ballot),
        ballots.clock(context, ballot),
    )
    rows = (*_names(context, ballot), buttons)
    return Card(body, ballots.title(context, ballot), Colour.GOLD, rows=rows, hint=hints.of_ballot(ballot))


def _names(context: ViewContext[State], ballot: Ballot) -> tuple[Row, ...]:
    return choices.name_rows(context, ballot, CHOOSE) or ballots.menus(context, ballot, CHOOSE)


def _tonights_answer(context: ViewContext[State]) -> Iterator[str]:
    view = context.view
    for report in view.reports if view.is_night else ():
        if report.side and report.round == view.round:
            yield f"🔎 {context.say('answer', name=context.player(report.about[0]), side=report.side)}\n"


def _about(context: ViewContext[State], ballot: Ballot, seat: Seat) -> Iterator[str]:
    if ballot.question is not Question.SUSPECT:
        yield ballots.introduction(context, ballot, in_panel=True)
        return
    view = context.view
    wakes_last = any(ability.when is When.AFTER_MAFIA for ability in held.abilities(view, seat))
    yield context.say("move-suspicion")
    if view.rules.shared_night:
        return
    meet_only = view.round == 1 and not view.rules.first_night_kill
    if seat in view.gang and view.turn.phase is Phase.CATTANI and not meet_only:
        yield context.say("move-later", turn=Phase.MAFIA)
    elif wakes_last and view.turn.phase is not Phase.WITCH:
        yield context.say("move-later", turn=Phase.WITCH)


BUTTONS: dict[str, Handler] = {choices.MOVE: show, CHOOSE: choose} | shot.BUTTONS
