"""All that twin games are made of. A new setting, ballot or move is entered here.

- A setting lists its values in `SETTINGS`. A mix that the rules refuse is skipped.
- A ballot that belongs to no ability gets one of `habits.py` in `BALLOTS`.
- Any other move is a class in `moves.py` or `table_moves.py`, with a `Chance` in `MOVES`.
- A role made of existing effects needs nothing. An effect, trait or status that tells somebody something
  counts as a leak until `entitlements.py`, or `findings.py` for an inspection, says who may know it.
- A rule that reveals more at a death changes `epitaph`, in both `plot.py` and `entitlements.py`.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.mafiani import events as e
from bot.games.mafiani.roles import CLASSIC
from bot.games.mafiani.state import Question, Role
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.secrecy import habits, moves, table_moves, talk_moves
from tests.secrecy.habits import Habit

# The values that each setting takes, the plainest first. The deck follows from them, by the real deal.
SETTINGS = {
    "lobby_seconds": [1800],
    "deal_seconds": [3, 0],
    "cattani_seconds": [6, 3],
    "mafia_seconds": [12, 6],
    "day_seconds": [12, 40, 100],
    "debate_seconds": [0, 10],
    "runoff_seconds": [6],
    "grace_seconds": [3, 0],
    "last_call_seconds": [30, 5],
    "standoff_seconds": [60, 10],
    # A twin's turns take seconds. These only choose a turn's length, from public facts.
    "day_ends_at": [None],
    "night_ends_at": [None],
    "time_zone": ["Europe/Prague"],
    "graveyard": ["sees_all", "public"],
    "quiet_nights": [False, True],
    "fixed_nights": [True, False],
    "night_cover": [False, True],
    "computer_skill": ["expert", "beginner"],
    "tone": ["noir", "gentle", "plain"],
    "mafia": ["quarter", "balanced", 2],
    "ending": ["extinction", "parity"],
    "first_phase": ["night", "day"],
    "first_night_kill": [True, False],
    "tie": ["runoff", "lot", "nobody", "last_victim"],
    "mafia_must_agree": [False, True],
    "may_spare": [False, True],
    "reveal": ["side", "role", "nothing"],
    "trial": [False, True],
    "last_words_seconds": [0, 4],
    "ballot": ["reactions", "menu"],
    "secret_votes": [False, True],
    "shared_night": [False, True],
    "mafia_talk_by_day": [False, True],
    "last_wills": [False, True],
}
# The setting `roles` takes any mix of these.
ROLES = FIRST_ROLES
# `plot.py` has a model of these. Every role, these included, is in the twins of `any_roles.py`.
PLOTTED_ROLES = frozenset(map(Role, (*CLASSIC, *ROLES)))
EVENTS_OF_OTHER_ROLES = {
    e.ActedByDay,
    e.Disguised,
    e.Drawn,
    e.Met,
    e.Recruited,
    e.Revived,
    e.RoleChanged,
    e.RoleShown,
    e.Spotted,
    e.StatusLifted,
    e.StatusSet,
    e.Told,
}

BALLOTS = {
    Question.ASK: Habit(habits.at_will, habits.unsteered),
    Question.SUSPECT: Habit(habits.at_will, habits.unsteered),
    Question.KILL: Habit(habits.on_the_victim),
    Question.PROTECT: Habit(habits.as_plotted),
    Question.SAVE: Habit(habits.as_plotted),
    Question.HEX: Habit(habits.as_plotted),
    Question.SHOOT: Habit(habits.as_plotted),
    Question.FIRST_LOVER: Habit(habits.binding_the_lovers),
    Question.SECOND_LOVER: Habit(habits.binding_the_lovers),
    Question.AVENGE: Habit(habits.for_the_town_to_see),
    Question.BREAK_TIE: Habit(habits.for_the_town_to_see),
    Question.EXECUTE: Habit(habits.by_day, habits.steered),
    Question.RUNOFF: Habit(habits.by_day, habits.steered),
    Question.TRY: Habit(habits.by_day, habits.steered),
}


def people(public):
    return [seat for seat in public.seats if seat not in public.computers]


def living(public):
    return public.living_people


def computers(public):
    return [seat for seat in public.alive if seat in public.computers]


def dead(public):
    return [seat for seat in people(public) if seat not in public.alive]


def on_offer(public):
    return sorted(public.offers)


class Chance(NamedTuple):
    #: In each turn: for a public move that one of `among` makes it, for a secret one that each does.
    odds: float
    among: Callable = people
    secret: bool = False


MOVES = {
    moves.Look: Chance(0.2, secret=True),
    moves.Pry: Chance(0.2, secret=True),
    moves.Suspect: Chance(0.2, living, secret=True),
    moves.CloseDms: Chance(0.1, secret=True),
    moves.FailDms: Chance(0.1, secret=True),
    moves.Chat: Chance(0.2, living, secret=True),
    moves.ComputerLooks: Chance(0.9, computers),
    moves.Gossip: Chance(0.7, dead),
    moves.Watch: Chance(0.25, dead),
    moves.Guess: Chance(0.25, dead),
    moves.Inspect: Chance(0.7),
    moves.Speak: Chance(0.3),
    moves.Claim: Chance(0.5, living),
    talk_moves.Ask: Chance(0.6, living),
    talk_moves.Mention: Chance(0.4),
    talk_moves.Consult: Chance(0.3, living, secret=True),
    moves.Reveal: Chance(0.5, living),
    moves.Act: Chance(0.5, living),
    table_moves.Leave: Chance(0.08),
    table_moves.Substitute: Chance(0.3, on_offer),
    table_moves.SeatComputer: Chance(0.1, on_offer),
    table_moves.Order: Chance(0.12, living),
    table_moves.Pause: Chance(0.1),
    table_moves.Propose: Chance(0.25, living),
    table_moves.Agree: Chance(0.4, living),
    table_moves.Restart: Chance(0.08),
}
