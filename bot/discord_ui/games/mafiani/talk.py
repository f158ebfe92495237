"""What messages show of talk with the computers: the way to it, and the question above an answer."""

from collections.abc import Iterator

from bot.discord_ui.views.cards import Button
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.remarks import Inquiry, Point
from bot.games.mafiani.state import Assertion, Ballot, Question, State
from bot.games.mafiani.table import inquiries, whispers
from bot.text.plain import escape

TALK = "talk"
CONSULT = "consult"


def buttons(context: ViewContext[State]) -> tuple[Button, ...]:
    """By day the same for everyone. At night only for a mafioso's own eyes."""
    view = context.view
    if view.is_debate and inquiries.listeners(view):
        return (Button(context.say("button-talk"), context.target(TALK), emoji="💬"),)
    if view.is_night and whispers.partners(view, context.viewer):
        return (Button(context.say("button-consult"), context.target(CONSULT), emoji="💬"),)
    return ()


def how_to_be_heard(context: ViewContext[State], ballot: Ballot) -> str | None:
    """On the ballot of the first day on which computers take part."""
    view = context.view
    if (
        ballot.question is not Question.EXECUTE
        or view.tutorial
        or not (listeners := inquiries.listeners(view))
    ):
        return None
    spoken = view.remarks and view.remarks[0].round < ballot.round
    return (
        None
        if spoken
        else f"💬 {context.say('how-to-be-heard', name=escape(context.table.at(listeners[0]).name))}"
    )


def question(context: ViewContext[State], inquiry: Inquiry) -> str:
    """As it was understood, and never as it was typed."""
    asker, computer, topic, about = inquiry
    whom = "nobody" if about is None else "you" if about == computer else "me" if about == asker else "other"
    words = context.say(f"asked-{topic}", whom=whom, about=context.player(about) if about else "")
    return f"> {context.player(asker)} → {context.player(computer)}: {words}"


def on_record(context: ViewContext[State], event: e.Remarked) -> Iterator[str]:
    """What a computer stands by."""
    if event.remark.point is not Point.STAND_BY:
        return
    own = [claim for claim in context.view.claims if claim.by == event.remark.speaker]
    if any(claim.assertion is Assertion.CATTANI for claim in own):
        yield context.say("on-record-cattani")
    word = {claim.about: claim.assertion for claim in own if claim.assertion is not Assertion.CATTANI}
    for assertion in (Assertion.MAFIA, Assertion.HONEST):
        if named := [seat for seat in word if word[seat] is assertion]:
            yield context.say(f"on-record-{assertion}", names=context.players(named))
