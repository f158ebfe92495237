"""What people ask of computers before the town, and when each answer is due. It reads no secret."""

from math import inf

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.remarks import Inquiry, Said, Topic
from bot.games.mafiani.state import State

TOPICS = (Topic.SUSPECT, Topic.WHY, Topic.CLAIM, Topic.ACCUSE, Topic.VOTE)
ABOUT_A_PLAYER = (Topic.ACCUSE, Topic.VOTE)
QUESTIONS_A_DAY = 20
# Of one person, and of the whole table.
WAITING_A_PERSON = 2
WAITING = 6
# A channel takes five messages in five seconds. Remarks use two at most, and none around a turn's own.
SECONDS_APART = 3
QUIET_SECONDS = 5
# An alarm rings a little late, and the answer must still have its place.
SLACK_SECONDS = 1


def said_today(view: State) -> list[Said]:
    first = len(view.remarks)
    while first and view.remarks[first - 1].round == view.round:
        first -= 1
    return list(view.remarks[first:])


def listeners(view: State) -> list[Seat]:
    """The computers that can answer today."""
    silenced = view.silenced
    return [seat for seat in view.alive if seat in view.computers and seat not in silenced]


def waiting(view: State) -> list[Inquiry]:
    """In the order of their answers. One lapses if a player in it dies, or a person takes the seat."""
    return [
        each
        for each in view.inquiries
        if each.computer in listeners(view) and (each.topic not in ABOUT_A_PLAYER or each.about in view.alive)
    ]


def free_from(view: State) -> float:
    """The earliest moment of the next remark in this debate."""
    last = view.remarks[-1] if view.remarks and view.remarks[-1].ballot == view.ballots[0].id else None
    return view.turn.began + (last.at + SECONDS_APART if last else QUIET_SECONDS)


def _ends(view: State) -> float:
    if view.led and not view.turn.cut_short:
        return inf
    return min(view.turn.deadline, view.ballots[0].closes_at or inf)


def next_answer(view: State, now: float) -> float | None:
    """None if nobody is waiting, or if the answer would be in the verdict's way."""
    if not waiting(view) or not view.is_debate or view.paused_at is not None or view.over:
        return None
    at = max(now, free_from(view))
    return at if _ends(view) - at >= QUIET_SECONDS else None


def time_for_answers(view: State, now: float, more: int = 0) -> float:
    """The earliest end of the debate that leaves room for those that are due, and so many more."""
    if not (due := len(waiting(view)) + more):
        return now
    return max(now, free_from(view)) + (due - 1) * SECONDS_APART + QUIET_SECONDS + SLACK_SECONDS


def is_quiet(view: State, now: float) -> bool:
    """Whether the channel must be left to the announcements that begin and end a turn."""
    return not view.is_debate or min(now - view.turn.began, _ends(view) - now) < QUIET_SECONDS


def obstacle(view: State, asker: Seat | None) -> Refusal | None:
    """Why this seat can ask nothing now."""
    if asker not in view.living_people:
        return Refusal("living-only")
    if not view.is_debate:
        return Refusal("talk-in-debate")
    if asker in view.silenced:
        return Refusal("silenced")
    if view.paused_at is not None:
        return Refusal("paused")
    return None if listeners(view) else Refusal("talk-nobody")


def ask(play: Play, inquiry: Inquiry) -> Refusal | None:
    state = play.state
    if refusal := obstacle(state, inquiry.asker) or _fault(state, inquiry):
        return refusal
    queue = waiting(state)
    if inquiry in queue:
        return Refusal("talk-asked")
    own = sum(each.asker == inquiry.asker for each in queue)
    answered = sum(bool(said.answers and said.answers.asker == inquiry.asker) for said in said_today(state))
    if own + answered >= QUESTIONS_A_DAY:
        return Refusal("talk-too-many", {"limit": QUESTIONS_A_DAY})
    if own >= WAITING_A_PERSON or len(queue) >= WAITING:
        return Refusal("talk-wait")
    if time_for_answers(state, play.now, more=1) > _ends(state):
        return Refusal("talk-too-late")
    play.emit(e.Asked(EVERYONE, inquiry))
    return None


def _fault(view: State, inquiry: Inquiry) -> Refusal | None:
    asker, computer, topic, about = inquiry
    if topic not in TOPICS or about not in (None, *view.seats):
        return Refusal("not-an-option")
    if computer not in listeners(view):
        return Refusal("talk-no-listener")
    if topic in ABOUT_A_PLAYER and (about not in view.alive or about == asker):
        return Refusal("talk-about-whom")
    if topic is Topic.VOTE and (
        about not in view.ballots[0].options or computer not in view.ballots[0].voters
    ):
        return Refusal("talk-no-such-vote")
    return None
