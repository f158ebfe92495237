"""Chooses each night's moves for both twins, so that different secrets lead to the same morning.

What the town may learn is worked out here afresh. Were the real rules asked, a night in which they leak
would pass for one with two different mornings, and never be played.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from bot.games.mafiani.state import NOBODY, Cause, Question, Role

ASKED_OF = {
    Question.KILL: Role.MAFIOSO,
    Question.PROTECT: Role.DOCTOR,
    Question.SAVE: Role.WITCH,
    Question.SHOOT: Role.GUNMAN,
    Question.HEX: Role.SEERESS,
    Question.FIRST_LOVER: Role.CUPID,
    Question.SECOND_LOVER: Role.CUPID,
}
ATTEMPTS = 80


def epitaph(role, cause, rules):
    """All that the town may learn from this role's death."""
    if rules.reveal == "role" or role is Role.HUNTER:
        return role
    return role.is_mafia if cause is Cause.EXECUTION and rules.reveal == "side" else None


class Secrets(NamedTuple):
    """What one twin carries over from night to night."""

    cast: tuple[Role, ...]
    lovers: frozenset[int] = frozenset()
    patient: int | None = None
    potion_spent: bool = False
    survived: bool = False

    def living(self, role, alive):
        if role is Role.MAFIOSO:
            return [seat for seat in alive if self.cast[seat - 1].is_mafia]
        return [seat for seat in alive if self.cast[seat - 1] is role]

    def toll(self, seats, cause, public):
        """Who dies if these do, with how and what it shows."""
        causes = dict.fromkeys(seats, cause)
        if self.lovers & causes.keys():
            causes = dict.fromkeys(self.lovers & set(public.alive), Cause.HEARTBREAK) | causes
        return {seat: (why, epitaph(self.cast[seat - 1], why, public.rules)) for seat, why in causes.items()}

    def after(self, moves, public):
        """The secrets after a night with these moves, and all that the night shows."""
        victim, patient = moves.get(Question.KILL), moves.get(Question.PROTECT)
        potion = moves.get(Question.SAVE) not in (None, NOBODY)
        attacks = Counter([None if potion else victim, moves.get(Question.SHOOT)])
        for unhurt in (None, NOBODY, patient):
            del attacks[unhurt]
        tough = [seat for seat in self.living(Role.SURVIVOR, attacks) if not self.survived]
        lovers = {moves.get(Question.FIRST_LOVER), moves.get(Question.SECOND_LOVER)} - {None}
        later = Secrets(
            self.cast,
            frozenset(lovers) if len(lovers) == 2 else self.lovers,
            patient,
            self.potion_spent or potion,
            self.survived or bool(tough),
        )
        toll = later.toll(attacks - Counter(tough), Cause.NIGHT, public)
        voteless = moves.get(Question.HEX)
        ended_early = victim is not None and not public.rules.fixed_nights
        return later, (toll, None if voteless in toll else voteless, ended_early)


class Plot:
    """Follows the public course of one twin, from which it knows the secrets of both."""

    #: Whether `tonight` gives whole picks, which need no habit.
    rehearsed = False

    def __init__(self, twins):
        self._twins = twins
        self._secrets = [Secrets(cast) for cast in twins.casts]
        self._nights = {}

    def mortal(self, seats, cause, public):
        """Those whose death would show the same in both twins."""
        tolls = {seat: [each.toll([seat], cause, public) for each in self._secrets] for seat in seats}
        return [seat for seat, (a, b) in tolls.items() if a == b and a.keys().isdisjoint(self._twins.spared)]

    def fewest_mafiosi(self, public):
        return min(len(each.living(Role.MAFIOSO, public.alive)) for each in self._secrets)

    def tonight(self, turn):
        """This twin's answers to tonight's questions."""
        public = turn.public
        if public.round not in self._nights:
            pair = self._nights[public.round] = self._choose(public)
            self._secrets = [each.after(m, public)[0] for each, m in zip(self._secrets, pair, strict=True)]
        return self._nights[public.round][turn.twin]

    def _choose(self, public):
        if public.round <= len(self._twins.written):
            pair = self._twins.written[public.round - 1]
            assert {*pair[0].values(), *pair[1].values()} <= {*public.alive, NOBODY}, "it names the dead"
            assert self._alike(pair, public), "the written night shows the twins apart"
            return pair
        dice = Random(f"{self._twins.seed} {public.round} night")
        weights = [_interest(set(self._twins.roles(seat))) for seat in public.alive]
        for _ in range(ATTEMPTS):
            # With everyone's eye on the same few seats, attacks meet saves and the twins often coincide.
            marked = dice.choices(public.alive, weights, k=2)
            throws = self._throws(dice)
            pair = [_draw(each, own, marked, public) for each, own in zip(self._secrets, throws, strict=True)]
            if self._alike(pair, public):
                return pair
        return {}, {}

    def _throws(self, dice):
        """For each twin, a number for each question."""
        first = {question: dice.random() for question in ASKED_OF}
        second = {
            question: dice.random() if self._varies(role) and dice.random() < 0.6 else first[question]
            for question, role in ASKED_OF.items()
        }
        return first, second

    def _varies(self, role):
        varied = self._twins.varied
        return any(each.is_mafia for each in varied) if role is Role.MAFIOSO else role in varied

    def _alike(self, pair, public):
        (one, shown), (other, shown_too) = (
            each.after(moves, public) for each, moves in zip(self._secrets, pair, strict=True)
        )
        first, second = pair
        # An outsider makes the same move in both twins, and has the same things happen to them.
        fixed = [question for question, role in ASKED_OF.items() if not self._varies(role)]
        if self._outsider_lives(Role.WITCH, public):
            fixed.append(Question.KILL)
        return (
            shown == shown_too
            and shown[0].keys().isdisjoint(self._twins.spared)
            and all(first.get(question) == second.get(question) for question in fixed)
            and (one.survived == other.survived or not self._outsider_lives(Role.SURVIVOR, public))
        )

    def _outsider_lives(self, role, public):
        return not self._varies(role) and self._twins.holder(role) in public.alive


def _interest(roles):
    """An attack is the hardest to hide where the role answers it, or where it dies in one twin only."""
    return 10 if roles & {Role.HUNTER, Role.SURVIVOR} else 4 if len(roles) > 1 else 1


def _draw(secrets, throws, marked, public):
    alive, rules, (first, second) = public.alive, public.rules, marked
    moves = {}

    def ask(question, options, barred=None):
        """Unless it is said who is barred, the role's own holders are."""
        holders = secrets.living(ASKED_OF[question], alive)
        option = options[int(throws[question] * len(options))]
        if holders and option is not None and option not in (holders if barred is None else barred):
            moves[question] = option

    if rules.first_night_kill or public.round > 1:
        ask(Question.KILL, [*[first] * 5, second, None, *[NOBODY] * rules.may_spare])
    ask(Question.PROTECT, [first, second, *alive[-1:], None], barred=[secrets.patient])
    if moves.get(Question.KILL) not in (None, NOBODY) and not secrets.potion_spent:
        ask(Question.SAVE, [moves[Question.KILL], NOBODY, None], barred=[])
    if public.round % 2 == 0:
        ask(Question.SHOOT, [first, second, second, NOBODY, None])
    ask(Question.HEX, [first, second, None])
    if public.round == 1:
        ask(Question.FIRST_LOVER, [first, second], barred=[])
        if Question.FIRST_LOVER in moves:
            ask(Question.SECOND_LOVER, [*alive, None], barred=[moves[Question.FIRST_LOVER]])
    return moves
