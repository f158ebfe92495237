"""The private screens: My role and the status."""

from collections.abc import Iterator
from math import ceil

from bot.discord_ui.games.mafiani import ballots, knowledge
from bot.discord_ui.games.mafiani.private import LOOKS, role_card, watch_button
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import BODY_LIMIT, Button, Card, Colour, Menu, Row, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.roles.mayor import may_reveal
from bot.games.mafiani.state import Ballot, Cause, Death, Question, State
from bot.games.mafiani.turns.deaths import mafia_left
from bot.games.mafiani.turns.flow import turn_ends
from bot.text.plain import length


def panel(context: ViewContext[State]) -> Card:
    view, say, seat = context.view, context.say, context.viewer
    assert seat is not None
    title, text = role_card(say, view.roles[seat])
    ballot = next(iter(view.ballots_of(seat)), None)
    refresh = Button(say("button-refresh"), context.target("refresh"), emoji="🔄")
    reveal = (Button(say("button-reveal"), context.target("reveal"), emoji="🎖️"),) * may_reveal(view, seat)
    buttons = (*watch_button(context), *reveal, refresh, context.controls_button())
    menus: list[Row] = []
    if ballot is None:
        idle = None if view.is_night and ballots.can_confer(context) else say("panel-wait")
        now = lines(moment(context), idle if seat in view.alive else say("panel-dead"))
    else:
        now = lines(
            moment(context) if ballot.question is Question.SUSPECT else None,
            f"**{ballots.title(context, ballot)}**",
            *_partners_choices(context, ballot),
            ballots.your_vote(context, ballot),
            ballots.clock(context, ballot),
        )
        withdraw = Button(say("button-withdraw"), context.target("pick", ballot.id))
        menus = list(_menus(context, ballot))
        buttons = (withdraw, *buttons) if seat in ballot.votes else buttons
    text = lines(text, say("your-seat", name=context.player(seat), channel=context.channel))
    known, more = knowledge.beside(context, text + now)
    return Card(lines(text, known, "", now), title, LOOKS[view.roles[seat]][1], rows=(*menus, buttons + more))


def briefing(context: ViewContext[State], event: e.Briefed) -> Card:
    role = context.view.roles[event.seat]
    title, text = role_card(context.say, role)
    text = lines(text, "", context.say("your-seat", name=context.player(event.seat), channel=context.channel))
    known, more = knowledge.beside(context, text)
    return Card(lines(text, known), title, LOOKS[role][1], rows=(more,) if more else (), silent=True)


def watching(context: ViewContext[State]) -> str:
    return lines(*knowledge.cast(context))


def _partners_choices(context: ViewContext[State], ballot: Ballot) -> Iterator[str]:
    if not ballot.audience.public:
        for voter, target in ballot.votes.items():
            if voter != context.viewer:
                yield f"{context.player(voter)} → {ballots.named(context, target)}"


def _menus(context: ViewContext[State], ballot: Ballot) -> Iterator[tuple[Menu]]:
    for part in range(ceil(len(ballot.options) / seats.PER_MESSAGE)):
        yield (ballots.menu(context, ballot, part, "pick"),)


def moment(context: ViewContext[State]) -> str:
    view, say = context.view, context.say
    clock = (
        say("status-waiting")
        if context.waiting or view.paused_at is not None
        else say("status-clock", time=countdown(turn_ends(view)))
    )
    return f"**{say('moment', phase=view.turn.phase, round=view.round)}** {clock}"


def status(context: ViewContext[State]) -> Card:
    view, say, left = context.view, context.say, mafia_left(context.view)
    body = lines(
        moment(context),
        context.host_line(),
        *(say("status-ballot", link=context.link("ballot", ballot.id)) for ballot in view.ballots),
        "",
        f"**{say('status-alive', count=len(view.alive), mafia='?' if left is None else left)}**",
        " · ".join(map(context.player, view.alive)),
        *(["", f"**{say('status-dead')}**"] if view.deaths else []),
    )
    graves = " · ".join(_grave(context, death) for death in view.deaths)
    if length(body + graves) >= BODY_LIMIT:
        graves = " ".join(seats.emoji(death.seat) for death in view.deaths)
    body = lines(body, graves)
    return Card(
        body,
        say("mafiani-title"),
        Colour.GOLD,
        rows=((context.panel_button(), context.controls_button(), context.help_button()),),
    )


def _grave(context: ViewContext[State], death: Death) -> str:
    view, say = context.view, context.say
    unknown = "unknown" if death.cause is Cause.NIGHT else "hidden"
    role = view.roles.get(death.seat)
    known = say(f"role-{role}") if role else say("side-short", side=view.revealed.get(death.seat, unknown))
    return f"{context.player(death.seat)} ({known})"
