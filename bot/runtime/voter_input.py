"""Turns reactions and menu picks into choices, and merges one voter's flood into its final state."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.core.events import Seat

# So many changes on one ballot are taken at once. Each later one waits longer than the one before,
# so a flood adds about 2 × √seconds entries to the journal, however fast it comes.
FREE_CHANGES = 20
SLOWDOWN_SECONDS = 0.5
# The allowance comes back at this pace, so that nobody who merely keeps changing their mind is slowed.
REFILL_SECONDS = 3
# Until so many have been taken, which bounds the journal of a day that lasts a week.
MOST_REFILLED = 300


class Reaction(NamedTuple):
    """One reaction. A super reaction can stand beside a plain one of the same emoji."""

    option: int
    burst: bool = False


class VoterInput(NamedTuple):
    """One voter on one ballot: their standing reactions, oldest first, and their choice."""

    reactions: tuple[Reaction, ...] = ()
    choice: int | None = None
    # Just now, from a menu. That is news even if the choice is the same.
    picked: bool = False

    def add(self, reaction: Reaction) -> "VoterInput":
        return (
            self if reaction in self.reactions else VoterInput((*self.reactions, reaction), reaction.option)
        )

    def remove(self, reaction: Reaction) -> "VoterInput":
        if reaction not in self.reactions:
            return self
        reactions = tuple(other for other in self.reactions if other != reaction)
        if self.choice != reaction.option or any(other.option == reaction.option for other in reactions):
            return VoterInput(reactions, self.choice)
        return VoterInput(reactions, reactions[-1].option if reactions else None)

    def pick(self, option: int | None) -> "VoterInput":
        return VoterInput(self.reactions, option, picked=True)

    def wiped(self, options: Collection[int]) -> "VoterInput":
        """Somebody else took these reactions away, which is no change of mind."""
        return VoterInput(
            tuple(reaction for reaction in self.reactions if reaction.option not in options), self.choice
        )

    def caught_up(self, standing: Collection[Reaction]) -> tuple["VoterInput", bool]:
        """Follow what changed unseen. The flag says that several reactions are new, in an unknown order."""
        voter_input = self
        for reaction in self.reactions:
            if reaction not in standing:
                voter_input = voter_input.remove(reaction)
        new = sorted(reaction for reaction in standing if reaction not in self.reactions)
        if len({reaction.option for reaction in new}) > 1:
            return VoterInput((*new, *voter_input.reactions), voter_input.choice), True
        for reaction in new:
            voter_input = voter_input.add(reaction)
        return voter_input, False


Voter: TypeAlias = tuple[str, Seat]


class VoteChange(NamedTuple):
    voter: Voter
    voter_input: VoterInput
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
        return 0 if by_menu and refills else (self.used - FREE_CHANGES) * SLOWDOWN_SECONDS


class VoterInputs:
    def __init__(self, stored: Mapping[Voter, tuple[Reaction, ...]]) -> None:
        self.stored = dict(stored)
        self.picks: Counter[Voter] = Counter()
        self._queue: list[VoteChange] = []
        self._merged: dict[Voter, VoteChange] = {}
        self._newest: dict[Voter, VoteChange] = {}
        self._allowances: dict[Voter, _Allowance] = {}

    def of(self, voter: Voter, stored_choice: int | None) -> VoterInput:
        newest = self._newest.get(voter)
        return (
            newest.voter_input._replace(picked=False)
            if newest
            else VoterInput(self.stored.get(voter, ()), stored_choice)
        )

    def waiting(self, voter: Voter) -> bool:
        return voter in self._newest

    def any_waiting(self, seat: Seat | None) -> bool:
        return any(voter == seat for _, voter in self._newest)

    def offer(self, voter: Voter, before: VoterInput, voter_input: VoterInput, now: float) -> None:
        allowance = self._allowances.setdefault(voter, _Allowance(now))
        chooses, by_menu = voter_input.choice != before.choice, voter_input.picked
        self.picks[voter] += by_menu
        slowed = self._merged.pop(voter, None)
        if slowed and not (by_menu and allowance.taken < MOST_REFILLED):
            change = self._merged[voter] = VoteChange(
                voter, voter_input, slowed.at, chooses or slowed.chooses
            )
        elif (delay := allowance.delay(now, by_menu=by_menu)) > 0:
            change = self._merged[voter] = VoteChange(voter, voter_input, now + delay, chooses)
        else:
            change = VoteChange(voter, voter_input, now, chooses)
            self._queue.append(change)
        self._newest[voter] = change

    def next_due(self) -> float | None:
        return min((change.at for change in (*self._queue[:1], *self._merged.values())), default=None)

    def due(self, now: float, *, closing: bool) -> list[VoteChange]:
        """What to decide now. Before a deadline that is everything, so that a slowed vote still counts."""
        for voter, change in list(self._merged.items()):
            if closing or change.at <= now:
                self._queue.append(self._merged.pop(voter))
        return self._queue.copy()

    def settle(self, changes: Iterable[VoteChange]) -> None:
        """Forget changes once they are stored, and no sooner, so that a failed commit loses none."""
        for change in changes:
            self._queue.remove(change)
            self.stored[change.voter] = change.voter_input.reactions
            if self._newest.get(change.voter) is change:
                del self._newest[change.voter]

    def keep_only(self, ballots: Collection[str]) -> None:
        # One that came as its ballot was closing is still decided, so that its voter hears of the refusal.
        self._queue += [change for voter, change in self._merged.items() if voter[0] not in ballots]
        for by_voter in (self.stored, self.picks, self._merged, self._newest, self._allowances):
            for voter in [voter for voter in by_voter if voter[0] not in ballots]:
                del by_voter[voter]
