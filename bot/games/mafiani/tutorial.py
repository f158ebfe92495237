"""How the tutorial differs from the classic game: it waits for its pupil, and keeps them in it.

The pupil is Cattani at a table of four. What they learn in the night always shows who the mafioso is,
and since the two computers left can only vote for each other, the pupil's vote decides.
"""

from random import Random

from bot.core.events import Seat
from bot.games.mafiani.settings import Rules, Tone
from bot.games.mafiani.state import Phase, Question, Role, State

PUPIL = Seat(1)
# How long a turn waits for the pupil's move.
PATIENCE_SECONDS = 300
# Time to hear the computers and to make a claim, before the call to vote.
DISCUSSION_SECONDS = 70


def rules(tone: Tone) -> Rules:
    return Rules(
        tone=tone,
        deal_seconds=30,
        cattani_seconds=PATIENCE_SECONDS,
        mafia_seconds=20,
        day_seconds=PATIENCE_SECONDS,
        debate_seconds=DISCUSSION_SECONDS + 20,
    )


def roles(rng: Random) -> list[Role]:
    """In seat order."""
    return [Role.CATTANI, *rng.sample([Role.MAFIOSO, Role.CITIZEN, Role.CITIZEN], 3)]


def candidates(state: State, among: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Whom a ballot may name. The pupil is on none while there is anybody else."""
    if not state.tutorial:
        return among
    # Nor is the night's victim the one whom the pupil has asked about, or the answer would be of no use.
    spared = {PUPIL, *state.findings} if state.is_night else {PUPIL}
    return tuple(seat for seat in among if seat not in spared) or among


def has_asked(state: State) -> bool:
    """Then the turn can end: there is nobody to keep its length from."""
    return state.tutorial and state.turn.phase is Phase.CATTANI and not _awaits_pupil(state)


def is_deserted(state: State) -> bool:
    """As a turn ends. The tutorial does not go on past a move that the pupil has not tried."""
    return state.tutorial and _awaits_pupil(state)


def _awaits_pupil(state: State) -> bool:
    ballots = state.ballots_of(PUPIL)
    return any(PUPIL not in ballot.votes for ballot in ballots if ballot.question is not Question.SUSPECT)
