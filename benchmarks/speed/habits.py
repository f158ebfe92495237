"""When the people of a busy evening vote, and for whom."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Question

READING_SECONDS = 3
# So many of the town follow the day's main suspicion, and the others vote at random.
FOLLOWERS = 0.7

_DEFAULT = Rules()
# Everyone acts once, at a moment drawn evenly from the turn, short of its last seconds.
_WITHIN_SECONDS = {
    Question.ASK: _DEFAULT.cattani_seconds - READING_SECONDS,
    Question.KILL: _DEFAULT.mafia_seconds - _DEFAULT.grace_seconds,
    Question.EXECUTE: _DEFAULT.day_seconds - _DEFAULT.last_call_seconds,
    Question.RUNOFF: _DEFAULT.runoff_seconds - _DEFAULT.grace_seconds,
}


class Vote(NamedTuple):
    after: float
    voter: int
    target: int


def votes(
    question: Question,
    voters: Sequence[int],
    options: Sequence[int],
    seconds: float,
    occasion: str,
    rng: Random,
) -> Iterator[Vote]:
    """Those who name the same occasion favour the same player, which is how the mafia agree."""
    # A stand-off's day is shorter than the usual one.
    within = min(_WITHIN_SECONDS[question], seconds - READING_SECONDS)
    favourite = Random(occasion).choice(options)
    for voter in voters:
        follows = question is Question.KILL or rng.random() < FOLLOWERS
        after = rng.uniform(READING_SECONDS, within)
        yield Vote(after, voter, favourite if follows else rng.choice(options))
