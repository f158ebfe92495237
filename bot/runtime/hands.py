"""Turns reactions and menu picks into choices, and merges one voter's flood into its final state."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.core.events import Seat

# So many gestures on one ballot are taken at once. Each later one waits longer than the one before,
# so a flood adds about 2 × √seconds entries to the journal, however fast it comes.
FREE_GESTURES = 20
SLOWDOWN_SECONDS = 0.5
# The allowance comes back at this pace, so that nobody who merely keeps changing their mind is slowed.
REFILL_SECONDS = 3
# Until so many have been taken, which bounds the journal of a day that lasts a week.
MOST_REFILLED = 300


class Mark(NamedTuple):
    """One reaction. A super reaction can stand beside a plain one of the same emoji."""

    option: int
    burst: bool = False


class Hand(NamedTuple):
    """One voter on one ballot: their standing reactions, oldest first, and their choice."""

    marks: tuple[Mark, ...] = ()
    choice: int | None = None
    # Just now, from a menu. That is news even if the choice is the same.
    picked: bool = False

    def add(self, mark: Mark) -> "Hand":
        return self if mark in self.marks else Hand((*self.marks, mark), mark.option)

    def remove(self, mark: Mark) -> "Hand":
        if mark not in self.marks:
            return self
        marks = tuple(other for other in self.marks if other != mark)
        if self.choice != mark.option or any(other.option == mark.option for other in marks):
            return Hand(marks, self.choice)
        return Hand(marks, marks[-1].option if marks else None)

    def pick(self, option: int | None) -> "Hand":
        return Hand(self.marks, option, picked=True)

    def wiped(self, options: Collection[int]) -> "Hand":
        """Somebody else took these reactions away, which is no change of mind."""
        return Hand(tuple(mark for mark in self.marks if mark.option not in options), self.choice)

    def caught_up(self, standing: Collection[Mark]) -> tuple["Hand", bool]:
        """Follow what changed unseen. The flag says that several reactions are new, in an unknown order."""
        hand = self
        for mark in self.marks:
            if mark not in standing:
                hand = hand.remove(mark)
        new = sorted(mark for mark in standing if mark not in self.marks)
        if len({mark.option for mark in new}) > 1:
            return Hand((*new, *hand.marks), hand.choice), True
        for mark in new:
            hand = hand.add(mark)
        return hand, False


Voter: TypeAlias = tuple[str, Seat]


class Gesture(NamedTuple):
    voter: Voter
    hand: Hand
    at: float
    # Whether it changes the choice, and does not just tidy a reaction away.
    chooses: bool = True


@dataclass(slots=True)
class _Allowance:
    at: float
    used: float = 0
    taken: int = 0

    def delay(self, now: float, *, by_menu: bool) -> float:
        refills = self.taken < MOST_REFILLED
        self.used = max(0, self.used - refills * max(0, now - self.at) / REFILL_SECONDS) + 1
        self.at, self.taken = now, self.taken + 1
        # Unlike a reaction, a pick that waited in memory could not be read again after a crash.
        return 0 if by_menu and refills else (self.used - FREE_GESTURES) * SLOWDOWN_SECONDS


class Hands:
    def __init__(self, stored: Mapping[Voter, tuple[Mark, ...]]) -> None:
        self.stored = dict(stored)
        self.picks: Counter[Voter] = Counter()
        self._queue: list[Gesture] = []
        self._merged: dict[Voter, Gesture] = {}
        self._newest: dict[Voter, Gesture] = {}
        self._allowances: dict[Voter, _Allowance] = {}

    def of(self, voter: Voter, stored_choice: int | None) -> Hand:
        newest = self._newest.get(voter)
        return (
            newest.hand._replace(picked=False) if newest else Hand(self.stored.get(voter, ()), stored_choice)
        )

    def waiting(self, voter: Voter) -> bool:
        return voter in self._newest

    def any_waiting(self, seat: Seat | None) -> bool:
        return any(voter == seat for _, voter in self._newest)

    def offer(self, voter: Voter, before: Hand, hand: Hand, now: float) -> None:
        allowance = self._allowances.setdefault(voter, _Allowance(now))
        chooses, by_menu = hand.choice != before.choice, hand.picked
        self.picks[voter] += by_menu
        slowed = self._merged.pop(voter, None)
        if slowed and not (by_menu and allowance.taken < MOST_REFILLED):
            gesture = self._merged[voter] = Gesture(voter, hand, slowed.at, chooses or slowed.chooses)
        elif (delay := allowance.delay(now, by_menu=by_menu)) > 0:
            gesture = self._merged[voter] = Gesture(voter, hand, now + delay, chooses)
        else:
            gesture = Gesture(voter, hand, now, chooses)
            self._queue.append(gesture)
        self._newest[voter] = gesture

    def next_due(self) -> float | None:
        return min((gesture.at for gesture in (*self._queue[:1], *self._merged.values())), default=None)

    def due(self, now: float, *, closing: bool) -> list[Gesture]:
        """What to decide now. Before a deadline that is everything, so that a slowed vote still counts."""
        for voter, gesture in list(self._merged.items()):
            if closing or gesture.at <= now:
                self._queue.append(self._merged.pop(voter))
        return self._queue.copy()

    def settle(self, gestures: Iterable[Gesture]) -> None:
        """Forget gestures once they are stored, and no sooner, so that a failed commit loses none."""
        for gesture in gestures:
            self._queue.remove(gesture)
            self.stored[gesture.voter] = gesture.hand.marks
            if self._newest.get(gesture.voter) is gesture:
                del self._newest[gesture.voter]

    def keep_only(self, ballots: Collection[str]) -> None:
        # One that came as its ballot was closing is still decided, so that its voter hears of the refusal.
        self._queue += [gesture for voter, gesture in self._merged.items() if voter[0] not in ballots]
        for by_voter in (self.stored, self.picks, self._merged, self._newest, self._allowances):
            for voter in [voter for voter in by_voter if voter[0] not in ballots]:
                del by_voter[voter]
