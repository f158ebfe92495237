"""Plans a twin's moves from the repertoire, one turn at a time."""

from collections import defaultdict

from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Phase
from tests.secrecy import repertoire
from tests.secrecy.moves import Stop
from tests.secrecy.turn import STEP, Turn
from tests.secrecy.twins import HOST


def turn_of(twins, twin, journal):
    return Turn(twins, twin, journal, repertoire.epitaph)


def turn_key(view):
    """Changes when a turn ends, and not when its clock is moved."""
    return view.over, view.round, view.turn.phase, len(view.deaths)


def habit_of(journal, ballot):
    return repertoire.BALLOTS[journal.state.any_ballot(ballot).question]


def plan(turn):
    """The moves of the turn that has just begun, as lists by their seconds into it, in order."""
    moments = defaultdict(list)
    if turn.public.round >= turn.twins.nights and turn.public.turn.phase is Phase.DAY:
        moments[STEP].append(Stop(HOST))
    else:
        for seconds, move in (*_picks(turn), *_other_moves(turn)):
            if seconds is not None:
                moments[seconds].append(move)
    return sorted(moments.items())


def _picks(turn):
    ballots = defaultdict(dict)
    for seat in turn.twins.seats:
        for choice in MAFIANI.choices(turn.journal.view(seat), seat):
            ballots[choice.ballot][seat] = choice
    for ballot, choices in ballots.items():
        # Two picks by one voter at one moment would race; the later one stands.
        picks = {(at, pick.seat): pick for at, pick in habit_of(turn.journal, ballot).plan(turn, choices)}
        yield from ((at, pick) for (at, _), pick in picks.items())


def _other_moves(turn):
    people = turn.twins.people
    for move, (odds, secret) in repertoire.MOVES.items():
        name = move.__name__
        for seat in people if secret else [turn.shared(name, "who").choice(people)]:
            dice = turn.secret(seat, name) if secret else turn.shared(name)
            if dice.random() < turn.twins.chances.get(move, odds):
                yield turn.moment(dice), move(seat)
