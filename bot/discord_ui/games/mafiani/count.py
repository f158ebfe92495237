"""The compact count, which stands in for a ballot that chat has pushed off the screen."""

from bot.core.events import Event
from bot.discord_ui.games.mafiani import ballots
from bot.discord_ui.games.mafiani.choices import move_button
from bot.discord_ui.views.cards import Card, Clock, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import Ballot, State
from bot.games.mafiani.turns.flow import turn_ends
from bot.narration.terms import candidate
from bot.runtime.outbox import BALLOT, MessageSpec

LEADERS_SHOWN = 4


def render(context: ViewContext[State], spec: MessageSpec, event: Event) -> Card | None:
    """The public view holds no vote of a secret ballot, so its count shows only the turnout."""
    view, say = context.view, context.say
    ballot = view.open_ballot(spec.ballot or "")
    if ballot is None:
        return None
    heading = say(
        "count-heading", question=ballot.question, round=ballot.round, link=context.link(BALLOT, ballot.id)
    )
    return Card(
        lines(f"🗳️ {heading}", standings(context, ballot)),
        colour=Colour.GOLD,
        clock=Clock(ballots.clock(context, ballot), view.paused_at or turn_ends(view)),
        rows=((move_button(context),),),
        silent=True,
    )


def standings(context: ViewContext[State], ballot: Ballot) -> str | None:
    ranked = sorted(ballot.tally().items(), key=lambda standing: (-standing[1], standing[0]))
    # A lone name takes no more room than saying that it is left out.
    shown = ranked if len(ranked) <= LEADERS_SHOWN + 1 else ranked[:LEADERS_SHOWN]
    counts = [f"{context.show(candidate(seat))} **{votes}**" for seat, votes in shown]
    if left_out := len(ranked) - len(shown):
        counts.append(context.say("count-others", count=left_out))
    return " · ".join(counts) or None
