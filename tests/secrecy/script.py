"""Plans a twin's moves from the repertoire, one turn at a time."""

from collections import defaultdict

from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.spec import When
from bot.games.mafiani.state import Phase, Question
from tests.secrecy import repertoire
from tests.secrecy.moves import Pick, Suspect
from tests.secrecy.table_moves import Stop
from tests.secrecy.turn import STEP


def turn_key(view):
    """Changes when a turn ends, and not when its clock is moved."""
    return view.over, view.round, view.turn.phase, len(view.deaths)


def habit_of(view, ballot):
    question = view.any_ballot(ballot).question
    if question in repertoire.BALLOTS:
        return repertoire.BALLOTS[question]
    return repertoire.BALLOTS[Question.AVENGE if question.ability.when is When.DEATH else Question.PROTECT]


def plan(turn):
    """The moves of the turn that has just begun, as lists by their seconds into it, in order."""
    nights = turn.public.round - (turn.rules.first_phase == "day")
    if nights >= turn.twins.nights and turn.public.turn.phase is Phase.DAY:
        return [(STEP, [Stop(None)])]
    moments, gone = defaultdict(list), turn.gone
    for seconds, move in (*_picks(turn), *_secret_moves(turn), *_public_moves(turn).items()):
        # A suspicion is a pick too, and would race with one that the same seat makes at that moment.
        races = isinstance(move, Suspect) and any(
            isinstance(other, Pick) and other.seat == move.seat for other in moments.get(seconds, ())
        )
        if seconds is not None and seconds > gone and not races:
            moments[seconds].append(move)
    return sorted(moments.items())


def _picks(turn):
    ballots = defaultdict(dict)
    for seat in turn.twins.seats:
        for choice in MAFIANI.choices(turn.journal.view(seat), seat):
            ballot = turn.journal.state.open_ballot(choice.ballot)
            if not (turn.plot.rehearsed and ballot.phase.is_night and ballot.question.ability):
                ballots[choice.ballot][seat] = choice
    # The mafia's come last: an agreement that ends the turn at once must cut off the same in both twins.
    for ballot, choices in sorted(ballots.items(), key=lambda each: each[0].startswith(Question.KILL)):
        # Two picks by one voter at one moment would race; the later one stands.
        habit = habit_of(turn.journal.state, ballot)
        picks = {(at, pick.seat): pick for at, pick in habit.plan(turn, choices)}
        yield from ((at, pick) for (at, _), pick in picks.items())
    if turn.plot.rehearsed:
        yield from turn.tonight.get(turn.public.turn.phase, ())


def _chances(turn, *, secret):
    for kind, chance in repertoire.MOVES.items():
        odds, seats = turn.twins.chances.get(kind, chance.odds), chance.among(turn.public)
        if chance.secret == secret and odds and seats:
            yield kind, odds, seats


def _secret_moves(turn):
    for kind, odds, seats in _chances(turn, secret=True):
        for seat in seats:
            dice = turn.secret(seat, kind.__name__)
            if dice.random() < odds:
                yield turn.moment(dice), kind.draw(turn, seat, dice)


def _public_moves(turn):
    """One at a moment: a restart would cut off the clicks that end a pause."""
    moves = {}
    for kind, odds, seats in _chances(turn, secret=False):
        dice = turn.shared(kind.__name__)
        if dice.random() < odds and (move := kind.draw(turn, dice.choice(seats), dice)):
            moves[turn.moment(dice, first=turn.settled)] = move
    return moves
