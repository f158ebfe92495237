"""What a mafioso asks of a partner that is a computer. Only the gang hears of it."""

from bot.core.commands import Refusal
from bot.core.events import Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Whisper
from bot.games.mafiani.play import Play
from bot.games.mafiani.remarks import Inquiry, Point, Topic
from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.state import State
from bot.games.mafiani.table import graveyard

TOPICS = (Topic.VICTIM, Topic.CATTANI, Topic.PLAN)
# From one morning to the next.
QUESTIONS_A_NIGHT = 12


def partners(view: State, seat: Seat | None) -> list[Seat]:
    """The computers that this person can ask now."""
    if seat not in view.gang or seat in view.computers or view.over:
        return []
    return (
        [s for s in view.gang if s in view.computers] if graveyard.may_talk(view, MAFIA.circle or "") else []
    )


def plan(view: State) -> Seat | None:
    """The victim whom a computer has last named to the gang."""
    named = (
        r.subject for _, remarks in reversed(view.whispers) for r in remarks if r.point is Point.WOULD_KILL
    )
    return next(named, None)


def consult(play: Play, inquiry: Inquiry) -> Refusal | None:
    state = play.state
    # One answer for every role, or pasting it would prove one.
    if inquiry.computer not in partners(state, inquiry.asker) or inquiry.topic not in TOPICS:
        return Refusal("talk-no-partner")
    if state.consulted and state.consulted.computer in state.computers.intersection(state.gang):
        return Refusal("talk-wait")
    if sum(asked.asker == inquiry.asker for asked, _ in state.whispers) >= QUESTIONS_A_NIGHT:
        return Refusal("talk-too-many-at-night", {"limit": QUESTIONS_A_NIGHT})
    play.emit(e.Asked(only(*state.gang), inquiry))
    return None


def whisper(play: Play, command: Whisper) -> Refusal | None:
    if (inquiry := play.state.consulted) is None:
        return Refusal("not-an-option")
    play.emit(e.Whispered(only(*play.state.gang), command.remarks, inquiry))
    return None
