"""Turns reactions and menu picks into choices, and merges one voter's flood into its final state."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from bot.core.events import Seat

# So many gestures on one ballot are taken at once. Each later one waits longer than the one before,
# so a flood adds about 2 × √seconds entries to the journal, however fast it comes.
FREE_GESTURES = 20
SLOWDOWN_SECONDS = 0.5


class Mark(NamedTuple):
    """One reaction. A super reaction can stand beside a plain one of the same emoji."""

    option: int
    burst: bool = False


class Hand(NamedTuple):
    """One voter on one ballot: their standing reactions, oldest first, and their choice."""

    marks: tuple[Mark, ...] = ()
    choice: int | None = None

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
        return Hand(self.marks, option)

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


class Hands:
    def __init__(self, stored: Mapping[Voter, tuple[Mark, ...]]) -> None:
        self.stored = dict(stored)
        self._queue: list[Gesture] = []
        self._merged: dict[Voter, Gesture] = {}
        self._newest: dict[Voter, Gesture] = {}
        self._taken: Counter[Voter] = Counter()

    def of(self, voter: Voter, stored_choice: int | None) -> Hand:
        newest = self._newest.get(voter)
        return newest.hand if newest else Hand(self.stored.get(voter, ()), stored_choice)

    def waiting(self, voter: Voter) -> bool:
        return voter in self._newest

    def any_waiting(self, seat: Seat | None) -> bool:
        return any(voter == seat for _, voter in self._newest)

    def offer(self, voter: Voter, hand: Hand, now: float) -> None:
        if voter in self._merged:
            gesture = self._merged[voter] = self._merged[voter]._replace(hand=hand)
        else:
            self._taken[voter] += 1
            delay = (self._taken[voter] - FREE_GESTURES) * SLOWDOWN_SECONDS
            if delay > 0:
                gesture = self._merged[voter] = Gesture(voter, hand, now + delay)
            else:
                gesture = Gesture(voter, hand, now)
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
        for by_voter in (self.stored, self._merged, self._newest, self._taken):
            for voter in [voter for voter in by_voter if voter[0] not in ballots]:
                del by_voter[voter]
