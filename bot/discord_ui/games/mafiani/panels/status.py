"""The state of the game as anyone may see it."""

from collections.abc import Iterator

from bot.discord_ui.games.mafiani import count
from bot.discord_ui.games.mafiani.panels import vote_history
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import BODY_LIMIT, Card, Colour, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import Ballot, Cause, Death, Phase, State
from bot.games.mafiani.turns.deaths import mafia_left
from bot.games.mafiani.turns.flow import turn_ends
from bot.narration.set_up import calls_cattani
from bot.narration.terms import is_third
from bot.text.plain import length


def current_turn(context: ViewContext[State]) -> str:
    view, say = context.view, context.say
    clock = (
        say("status-waiting")
        if context.waiting or view.paused_at is not None
        else say("narrator-ends-it")
        if view.led
        else say("status-clock", time=countdown(turn_ends(view)))
    )
    not_his = view.turn.phase is Phase.CATTANI and not calls_cattani(view, view.round)
    shared = not_his or (view.is_night and view.rules.shared_night)
    moment = say("moment-shared-night" if shared else "moment", phase=view.turn.phase, round=view.round)
    return f"**{moment}** {clock}"


def status(context: ViewContext[State]) -> Card:
    view, say, left = context.view, context.say, mafia_left(context.view)
    body = lines(
        current_turn(context),
        context.host_line(),
        *(line for ballot in view.ballots for line in _count(context, ballot)),
        "",
        f"**{say('status-alive', count=len(view.alive), mafia='?' if left is None else left)}**",
        " · ".join(map(context.player, view.alive)),
        *(["", f"**{say('status-dead')}**"] if view.deaths else []),
    )
    graves = " · ".join(_grave(context, death) for death in view.deaths)
    if length(body) >= BODY_LIMIT - 3 * len(view.deaths):
        living = " · ".join(map(context.player, view.alive))
        body = body.replace(living, " ".join(map(seats.emoji, view.alive)))
    if length(body + graves) >= BODY_LIMIT:
        graves = " ".join(seats.emoji(death.seat) for death in view.deaths)
    body, history = lines(body, graves), vote_history.buttons(context)
    return Card(
        body,
        say("mafiani-title"),
        Colour.GOLD,
        rows=((context.panel_button(), context.controls_button(), context.help_button(), *history),),
    )


def _count(context: ViewContext[State], ballot: Ballot) -> Iterator[str | None]:
    voters, say = len(ballot.voters), context.say
    yield "🗳️ " + say("ballot-turnout", voted=voters - len(ballot.waiting_for), voters=voters, needed=0)
    yield count.standings(context, ballot)
    yield say("status-ballot", link=context.link("ballot", ballot.id))


def _grave(context: ViewContext[State], death: Death) -> str:
    view, say = context.view, context.say
    unknown = "unknown" if death.cause is Cause.NIGHT else "hidden"
    role = view.roles.get(death.seat)
    name, side = context.player(death.seat), view.revealed.get(death.seat, unknown)
    if not role and is_third(view.revealed.get(death.seat)):
        return f"{name} ({say(f'faction-{side}')})"
    return f"{name} ({say(f'role-{role}' if role else 'side-short', side=side, holder=name)})"
