"""My role: the role card, what the seat knows, and its move. A substitute's briefing is much the same."""

from collections.abc import Iterator

from bot.core.events import Seat
from bot.discord_ui.commands.casting import PICK
from bot.discord_ui.commands.gender import pronouns_button
from bot.discord_ui.games.mafiani import ballots, hints, roles, wills
from bot.discord_ui.games.mafiani.choices import guess_button, move_button
from bot.discord_ui.games.mafiani.narration import watch_button
from bot.discord_ui.games.mafiani.panels import knowledge, shot
from bot.discord_ui.games.mafiani.panels.status import current_turn
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import BUTTONS_A_ROW, ROWS, Button, Card, Row, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.abilities.by_day import may_reveal
from bot.games.mafiani.roles.spec import NO_LIMITS
from bot.games.mafiani.state import Ballot, Question, State
from bot.games.mafiani.turns.night import may_suspect
from bot.narration import secrets
from bot.narration.private import card, your_seat
from bot.narration.terms import candidate
from bot.runtime.outbox import MessageSpec

# With more, two long names a line would not fit in one card.
MOST_PARTNERS_NAMED = 15


def panel(context: ViewContext[State]) -> Card:
    view, say, seat = context.view, context.say, context.viewer
    assert seat is not None
    title, text = _role_card(context, seat)
    ballot = view.move_of(seat)
    refresh = Button(say("button-refresh"), context.target("refresh"), emoji="🔄")
    reveal = (
        Button(say("button-reveal", holder=context.player(seat)), context.target("reveal"), emoji="🎖️"),
    ) * may_reveal(view, seat)
    buttons = (
        *filter(None, [watch_button(context), shot.button(context)]),
        *reveal,
        refresh,
        context.controls_button(),
    )
    menus: list[Row] = []
    if ballot is None:
        idle = None if may_suspect(view, seat) else say("panel-wait")
        move = move_button(context) if may_suspect(view, seat) else guess_button(context)
        buttons = (move, *buttons) if move else buttons
        now = lines(
            current_turn(context),
            idle if seat in view.alive else say("panel-out" if pool.dead_may_return(view) else "panel-dead"),
        )
    else:
        now = lines(
            current_turn(context) if ballot.question is Question.SUSPECT else None,
            f"**{ballots.title(context, ballot)}**",
            *partners_choices(context, ballot),
            ballots.your_vote(context, ballot),
            *ballots.other_moves(context, ballot),
            ballots.clock(context, ballot),
        )
        withdraw = ballots.withdraw_button(context, ballot, PICK)
        menus = list(ballots.menus(context, ballot, PICK))
        buttons = (move_button(context), *buttons) if len(ballots.moves(view, seat)) > 1 else buttons
        buttons = (withdraw, *buttons) if seat in ballot.votes else buttons
    text = lines(text, context.word(your_seat(seat)))
    known, more = knowledge.beside(context, text + now)
    # The menus of a large table leave no further row.
    buttons = (*buttons, *more, pronouns_button(say, context.table.game))[:BUTTONS_A_ROW]
    hint = hints.ROLE if seat in view.alive else hints.OUT
    rows = (*menus, buttons, *wills.rows(context))[:ROWS]
    return Card(lines(text, known, "", now), title, roles.colour(view.roles[seat]), rows=rows, hint=hint)


def _role_card(context: ViewContext[State], seat: Seat) -> tuple[str, str]:
    role, limits = context.view.roles[seat], secrets.limits(context.view.modifiers.get(seat, NO_LIMITS))
    title = roles.role_card(context.say, role, context.table.at(seat).gender)[0]
    return title, lines(context.word(card(role, context.view)), context.word(limits) if limits else None)


def briefing(context: ViewContext[State], spec: MessageSpec, event: e.Briefed) -> Card:
    role = context.view.roles[event.seat]
    title, text = _role_card(context, event.seat)
    text = lines(text, "", context.word(your_seat(event.seat)))
    known, more = knowledge.beside(context, text)
    return Card(lines(text, known), title, roles.colour(role), rows=(more,) if more else (), silent=True)


def partners_choices(context: ViewContext[State], ballot: Ballot) -> Iterator[str]:
    if not ballot.audience.public:
        who = context.player if len(ballot.voters) <= MOST_PARTNERS_NAMED else seats.emoji
        for voter, target in ballot.votes.items():
            if voter != context.viewer:
                yield f"{who(voter)} → {context.show(candidate(target))}"
