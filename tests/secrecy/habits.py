"""How each kind of ballot is filled in, so that the twins keep to the same public course.

A habit takes the turn and a mapping of each voter to their `Choice`, and yields (seconds, move).
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.mafiani.state import Cause, Phase, Question, Role
from tests.secrecy.moves import Pick
from tests.secrecy.turn import SETTLED_SECONDS, STEP

TEMPOS = ("prompt", "slow", "away")


def _pick(dice, seat, choice, option):
    return Pick(seat, choice.ballot, option, by_menu=dice.random() < 0.3)


def at_will(turn, choices):
    """A secret choice without public effect: anyone, at any time, or nobody."""
    for seat, choice in choices.items():
        dice, options = turn.secret(seat, choice.ballot), choice.options
        if turn.twins.is_outsider(seat):
            # Cattani must get the same answer in both twins, which a godfather and a citizen give.
            options = [o for o in options if len({role is Role.MAFIOSO for role in turn.twins.roles(o)}) == 1]
        if options and dice.random() < 0.8:
            yield turn.moment(dice), _pick(dice, seat, choice, dice.choice(options))


def as_plotted(turn, choices):
    """A night role may waver, and ends on what the plot needs of it."""
    for seat, choice in choices.items():
        dice = turn.secret(seat, choice.ballot)
        settled = turn.moment(dice)
        if dice.random() < 0.4:
            wavered = turn.moment(dice, last=settled - STEP)
            yield wavered, _pick(dice, seat, choice, dice.choice(choice.options))
        question = turn.journal.state.open_ballot(choice.ballot).question
        yield settled, _pick(dice, seat, choice, turn.tonight.get(question))


def binding_the_lovers(turn, choices):
    """Both choices are final, and the first one opens the second ballot."""
    for seat, choice in choices.items():
        dice = turn.secret(seat, choice.ballot)
        at = turn.moment(dice, last=turn.seconds - 3 * STEP)
        second = choice._replace(ballot=f"{Question.SECOND_LOVER}{turn.public.round}")
        if Question.FIRST_LOVER in turn.tonight:
            yield at, _pick(dice, seat, choice, turn.tonight[Question.FIRST_LOVER])
        if Question.SECOND_LOVER in turn.tonight:
            yield at + STEP, _pick(dice, seat, second, turn.tonight[Question.SECOND_LOVER])


def on_the_victim(turn, choices):
    """However the mafia waver, they settle on the plot's victim.

    Only where agreement ends their turn do they do so as soon in one twin as in the other.
    """
    rules, victim, (ballot, *_) = turn.rules, turn.tonight.get(Question.KILL), choices.values()
    last, *others = sorted(choices, key=lambda seat: turn.secret(seat, "order").random())
    if victim is None:
        if rules.mafia_must_agree and others:
            dice = turn.secret(last, ballot.ballot)
            yield turn.moment(dice), _pick(dice, last, ballot, dice.choice(ballot.options))
        return
    if turn.twins.tempos or (rules.fixed_nights and turn.secret(last, "tempo").random() < 0.5):
        yield from _each_in_their_own_time(turn, choices, victim, last)
        return
    clock = turn.secret(last, "agreement") if rules.fixed_nights else turn.shared("agreement")
    agreed = turn.moment(clock, first=3)
    # Now and then one holds out, and the turn runs to its deadline.
    holds_out = (
        clock.random() < 0.25 and not rules.mafia_must_agree and turn.plot.fewest_mafiosi(turn.public) > 1
    )
    decoys = [option for option in ballot.options if option != victim]
    for seat in choices:
        dice = turn.secret(seat, ballot.ballot)
        if seat == last:
            # An agreement on a decoy is broken before it has stood for long enough to count.
            settled, earliest = agreed, max(1, agreed - rules.grace_seconds + STEP)
        else:
            settled, earliest = turn.moment(dice, last=agreed - STEP), 1
        for _ in range(dice.randrange(3)):
            wavered = turn.moment(dice, earliest, settled - STEP)
            yield wavered, _pick(dice, seat, ballot, dice.choice([None, *decoys]))
        yield settled, _pick(dice, seat, ballot, None if holds_out and seat == last else victim)


def _each_in_their_own_time(turn, choices, victim, needed):
    """At once, at the last moment, or never, as long as the victim still dies."""
    written = turn.twins.tempos
    tempos = {
        seat: written.get(seat, "prompt") if written else turn.secret(seat, "own tempo").choice(TEMPOS)
        for seat in choices
    }
    nobody_there = set(tempos.values()) == {"away"}
    for seat, tempo in tempos.items():
        if tempo != "away" or turn.rules.mafia_must_agree or (nobody_there and seat == needed):
            at = 1 if tempo == "prompt" else turn.seconds - 2 * STEP
            yield at, _pick(turn.secret(seat, "manner"), seat, choices[seat], victim)


def by_day(turn, choices):
    """The same votes in both twins, changes of mind and ties included. Secret ones share only the totals."""
    present = {seat: choice for seat, choice in choices.items() if seat not in turn.twins.absent}
    if not present or not (options := turn.mortal(next(iter(present.values())).options)):
        return
    suspects = turn.shared("suspects").choices(options, k=2)
    if turn.public.turn.phase is Phase.DAY and turn.shared("tie").random() < 0.2:
        dice = turn.shared("tied")
        for (seat, choice), option in zip(
            present.items(), dice.sample(options, len(options))[:2], strict=False
        ):
            yield turn.moment(dice), _pick(dice, seat, choice, option)
        return
    # A computer votes at its own pace, and the mayor's vote may come to weigh more than the others.
    known = (*turn.public.computers, turn.twins.holder(Role.MAYOR))
    hidden = {
        seat: choice
        for seat, choice in present.items()
        if turn.rules.secret_votes and seat not in known and not turn.twins.is_outsider(seat)
    }
    yield from _in_secret(turn, hidden, suspects)
    for seat, choice in present.items():
        dice = turn.shared(seat, choice.ballot)
        for _ in range(0 if seat in hidden else dice.choice([0, 1, 1, 1, 2])):
            yield turn.moment(dice), _pick(dice, seat, choice, dice.choice([None, *suspects * 4]))


def _in_secret(turn, choices, suspects):
    """Each twin's voters first lean their own way, and then deal the same votes out among themselves."""
    votes = turn.shared("totals").choices(suspects, k=len(choices))
    own = turn.shared("leaning", turn.twin)
    own.shuffle(votes)
    for (seat, choice), vote in zip(choices.items(), votes, strict=True):
        # One twin stands as one, and the other is split.
        leaning = own.choice(choice.options) if turn.twin else suspects[0]
        yield 1, _pick(turn.shared(seat, "manner"), seat, choice, leaning)
        yield turn.moment(own, 1 + STEP, SETTLED_SECONDS), _pick(own, seat, choice, vote)


def for_the_town_to_see(turn, choices):
    """The hunter's shot, or the last victim's word on a tie. The turn ends on it, so its moment is public."""
    for seat, choice in choices.items():
        dice = turn.shared(seat, choice.ballot)
        avenging = seat in turn.public.avengers
        options = turn.mortal(choice.options, Cause.HUNTER if avenging else Cause.EXECUTION)
        if options and dice.random() < 0.8:
            yield turn.moment(dice), _pick(dice, seat, choice, dice.choice(options))


def unsteered(turn, move, choice):
    return move


def steered(turn, move, choice):
    """A computer decides whether and when to vote, but whom it names is a public move."""
    options = turn.mortal(choice.options)
    return type(move)(move.seat, move.ballot, turn.shared(move.seat).choice(options)) if options else None


class Habit(NamedTuple):
    plan: Callable
    #: What becomes of a computer's own move. With None, it is dropped and the plan plays the seat.
    computer: Callable | None = None
