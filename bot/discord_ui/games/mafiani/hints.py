"""Which step of the game a private card shows, for a first-time player's hint."""

from bot.core.events import Event
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Ballot, Question, State
from bot.runtime.outbox import MessageSpec

ROLE = "role"
OUT = "out"


def of_ballot(ballot: Ballot) -> str | None:
    if ballot.audience.public:
        return "vote"
    if ballot.question is Question.SUSPECT:
        return "suspicion"
    return "night-move" if ballot.phase.is_night else None


def of_message(view: State, spec: MessageSpec, event: Event) -> str | None:
    if spec.to is None or spec.part or view.over:
        return None
    if ballot := view.open_ballot(spec.ballot or ""):
        return of_ballot(ballot)
    match event:
        case e.RoleDealt() | e.Briefed() if spec.ballot is None:
            return ROLE
        case e.Answered():
            return "answer"
        case e.MorningCame() | e.Executed() | e.Died() if spec.to not in view.alive:
            return OUT
    return None
