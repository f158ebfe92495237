"""How each kind of ballot is filled in, so that the twins' public moves and victims stay the same.

A habit takes the turn and a mapping of each voter to their `Choice`, and yields (seconds, move).
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.secrecy.moves import Pick
from tests.secrecy.turn import STEP


def _pick(dice, seat, choice, option):
    return Pick(seat, choice.ballot, option, by_menu=dice.random() < 0.3)


def at_will(turn, choices, spare=()):
    """A secret choice without public effect: anyone but `spare`, at any time, or nobody."""
    for seat, choice in choices.items():
        dice = turn.secret(seat, choice.ballot)
        # An outsider must get the same answer in both twins.
        options = turn.alike(choice.options) if turn.twins.is_outsider(seat) else choice.options
        options = [option for option in options if option not in spare]
        if options and dice.random() < 0.8:
            yield turn.moment(dice), _pick(dice, seat, choice, dice.choice(options))


def on_the_victim(turn, choices):
    """However the voters waver, they settle on the same victim at the same moment."""
    if (victim := turn.victim) is None:
        return
    shared, (ballot, *_) = turn.shared("agreement"), choices.values()
    agreed = turn.moment(shared, first=3)
    last, *others = sorted(choices, key=lambda seat: turn.secret(seat, "order").random())
    decoys = [option for option in ballot.options if option != victim]
    for seat in choices:
        dice = turn.secret(seat, ballot.ballot)
        if seat == last:
            # An agreement on a decoy is broken before it has stood for long enough to count.
            settled, earliest = agreed, max(1, agreed - turn.rules.grace_seconds + STEP)
        else:
            settled, earliest = turn.moment(dice, last=agreed - STEP), 1
        for _ in range(dice.randrange(3)):
            wavered = turn.moment(dice, earliest, settled - STEP)
            yield wavered, _pick(dice, seat, ballot, dice.choice([None, *decoys]))
        # Now and then one holds out, and the turn runs to its deadline.
        holds_out = seat == last and others and turn.shared("holding out").random() < 0.25
        yield settled, _pick(dice, seat, ballot, None if holds_out else victim)


def in_public(turn, choices):
    """The same votes in both twins, changes of mind and ties included."""
    for seat, choice in choices.items():
        dice, options = turn.shared(seat, choice.ballot), turn.mortal(choice.options)
        if options:
            suspects = turn.shared("suspects").choices(options, k=2)
            for _ in range(dice.choice([0, 1, 1, 1, 2])):
                yield turn.moment(dice), _pick(dice, seat, choice, dice.choice([None, *suspects * 4]))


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
