"""The line that tells when a turn ends, on the narrator's cards.

A countdown runs on past zero, and stopping it costs an edit. So only ballots have one, since they are edited
anyway. The narrator names a length and a time of day, and edits them only if the turn does not end then.
"""

from dataclasses import replace

from bot.core.events import Entry, Event
from bot.discord_ui.views.cards import Card, Clock, time_of_day
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import State
from bot.narration.lines import Deadline, Line

# The events whose cards tell until when, and are therefore live.
TIMED = (
    e.TurnBegan,
    e.Accused,
    e.Nudged,
    e.LastCalled,
    e.NightReminded,
    e.Resumed,
    e.TimeAdded,
    e.TimeGivenBack,
    e.LeadChanged,
)
# By the line's key. The others bring their own icon.
_WITH_ICON = {f"{kind}-clock" for kind in ("deal", "cattani", "mafia", "dawn", "turn")} | {"new-deadline"}


def with_clock(card: Card, context: ViewContext[State], event: Event, line: Line | None) -> Card:
    """Of the cards in one turn, only the newest tells the time."""
    if context.view.led:
        return replace(card, final=True)
    own, *later = _from(context, event)
    for _, each in later:
        if isinstance(each, e.TurnBegan | e.GameEnded):
            break
        if _takes_the_clock(each):
            return replace(card, final=True, clock_moved=True)
    else:
        if line is not None:
            return replace(card, clock=_clock(context, line, max(own.at, context.view.turn.began)))
    return replace(card, final=True)


def _from(context: ViewContext[State], event: Event) -> list[Entry]:
    told = context.told()
    return told[next(index for index in reversed(range(len(told))) if told[index].event is event) :]


def _takes_the_clock(event: Event) -> bool:
    if isinstance(event, e.TimeGivenBack):
        return event.outage
    return isinstance(
        event, e.Paused | e.Resumed | e.TimeAdded | e.Nudged | e.LastCalled | e.NightReminded | e.LeadChanged
    )


def _clock(context: ViewContext[State], line: Line, since: float) -> Clock:
    deadline = line.arguments["time"]
    assert isinstance(deadline, Deadline)
    seconds = max(1, deadline.at - since)
    time = context.say(
        "time-span", length=context.say.duration(seconds), end=time_of_day(deadline.at, seconds)
    )
    text = context.word(Line(line.key, **{**line.arguments, "time": time}))
    return Clock(f"⏳ {text}" if line.key in _WITH_ICON else text, deadline.at)
