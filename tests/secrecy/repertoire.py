"""All that twin games are made of. A new setting, role, ballot or move is entered here."""

from typing import NamedTuple

from bot.games.mafiani.state import Question
from tests.secrecy import moves
from tests.secrecy.habits import Habit, at_will, in_public, on_the_victim, steered, unsteered

# The values that each setting takes, the plainest first. The deck follows from them, by the real deal.
SETTINGS = {
    "lobby_seconds": [1800],
    "deal_seconds": [3, 0],
    "cattani_seconds": [6, 2],
    "mafia_seconds": [12, 6],
    "day_seconds": [12, 40, 100],
    "debate_seconds": [0, 10],
    "runoff_seconds": [6],
    "grace_seconds": [3, 0],
    "last_call_seconds": [30, 5],
    "standoff_seconds": [60, 10],
    "graveyard": ["sees_all", "public"],
    "quiet_nights": [False, True],
    "fixed_nights": [False, True],
    "night_cover": [False, True],
}

BALLOTS = {
    Question.ASK: Habit(at_will, unsteered),
    Question.SUSPECT: Habit(at_will, unsteered),
    Question.KILL: Habit(on_the_victim),
    Question.EXECUTE: Habit(in_public, steered),
    Question.RUNOFF: Habit(in_public, steered),
}


class Chance(NamedTuple):
    #: In each turn: for a public move that someone makes it, for a secret one that each person does.
    odds: float
    secret: bool = False


MOVES = {
    moves.Look: Chance(0.3, secret=True),
    moves.Pry: Chance(0.3, secret=True),
    moves.CloseDms: Chance(0.1, secret=True),
    moves.FailDms: Chance(0.1, secret=True),
    moves.Inspect: Chance(0.7),
    moves.Leave: Chance(0.12),
    moves.Restart: Chance(0.12),
}


def epitaph(role, rules):
    """All that the town may learn from this role's death. Only seats that match in it die."""
    return role.is_mafia
