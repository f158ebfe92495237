"""A change to one table, worked out on a copy and stored all at once."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import inf
from random import Random

from bot.core import evening, gathering, lobby, performances
from bot.core.commands import (
    Choose,
    Command,
    GiveBack,
    Interruption,
    Provisional,
    Recount,
    Refusal,
    Stop,
    Tick,
)
from bot.core.events import Entry, Event, Seat
from bot.core.game import Result
from bot.core.table import Status
from bot.runtime.live import Hold, LiveTable
from bot.runtime.outbox import NEW_HOST, TOO_LATE, Addresser, MessageSpec, OutboxItem, nonce_for
from bot.runtime.store import Change
from bot.runtime.voter_input import VoteChange

# In seconds. A stall comes from a crowded channel, which a notice about it would crowd further.
OUTAGE_WORTH_TELLING = 3
STALL_WORTH_TELLING = 15
# After an outage a turn has time to read its ballots, and then time to learn of it and repeat a failed move.
SECONDS_TO_READ = 10
SECONDS_TO_REPEAT = 10
# A computer may have several choices left when a night turn ends, and one can open another.
MOST_LAST_LOOKS = 5


class Draft:
    def __init__(self, live: LiveTable, address: Addresser, wall_time: float, rng: Random) -> None:
        self.live = live
        self.game = live.game
        self.table = live.table
        self.journal = live.journal.fork()
        self.looks = live.looks.copy()
        self.wall_time = wall_time
        # The game's own time, which stands still during an outage.
        self.now = wall_time if live.stopped_at is None else live.stopped_at
        self.stopped = live.stopped_at is not None
        self.provisional = live.provisional
        self.rng = rng
        self.outgoing: list[OutboxItem] = []
        self.replaced: list[OutboxItem] = []
        self.vote_changes: list[VoteChange] = []
        # The plan that this change carries out.
        self.plan: int | None = None
        self._address = address
        self._result: Result | None = None
        self._counts: Counter[int | None] = Counter()

    @property
    def playing(self) -> bool:
        return self.table.status is Status.PLAYING

    def decide(self, command: Command) -> Refusal | None:
        if not self.playing:
            return Refusal("not-playing")
        if self.provisional and isinstance(command, Choose):
            command = Provisional(command)
        events = self.game.decide(self.journal.state, command, self.now, self.rng)
        if isinstance(events, Refusal):
            return events
        self.append(events)
        return None

    def append(self, events: Iterable[Event]) -> None:
        for event in events:
            number = len(self.journal.entries)
            self.journal.append(Entry(self.now, event))
            for spec in self._address(event, self.journal.view(None)):
                if not event.audience.includes(spec.to):
                    raise ValueError("A message is addressed outside its event's audience")
                self.post(spec, number)
        if self.game.is_over(self.journal.state):
            self._result = self.game.result(self.journal.state, self.journal.entries)
            told = self.game.occasions(self.journal.view(None), (each.event for each in self.journal.entries))
            score = evening.after(self.table, self._result, told)
            self.table = replace(self.table, status=Status.OVER, ended_at=self.wall_time, evening=score)
        self._follow_departures()
        self._plan_looks()

    def post(self, spec: MessageSpec, entry: int | None = None) -> None:
        user = self.table.public_reader if spec.to is None else self.table.user_at(spec.to)
        if spec.to is not None and user is None:
            return
        key = nonce_for(self.table.id, user, self.live.outbox.counts[user] + self._counts[user])
        number = len(self.live.outbox.items) + len(self.outgoing)
        self.outgoing.append(OutboxItem(self.table.id, number, key, spec, user, entry, self.wall_time))
        self._counts[user] += 1

    def post_once(self, spec: MessageSpec) -> None:
        if self.playing and all(item.spec != spec for item in (*self.live.outbox.items, *self.outgoing)):
            self.post(spec)

    def close(self, reason: Interruption) -> None:
        """End the table without a result."""
        if self.table.status is Status.OVER:
            return
        # After a fault the rules are not asked again: they may be what is broken.
        if self.playing and reason is not Interruption.FAULT:
            self.decide(Stop(reason))
        self.table = replace(self.table, status=Status.OVER, interruption=reason, ended_at=self.wall_time)

    def give_back(self) -> None:
        # Less than nothing if the clock was set back meanwhile. Either way the turn has what it had left.
        seconds = self.wall_time - self.now + self.live.extra_seconds
        worth_telling = STALL_WORTH_TELLING if self.live.only_stalled else OUTAGE_WORTH_TELLING
        outage = seconds >= worth_telling and not self.live.only_unmuting
        public = self.journal.view(None)
        voting = self.game.voting_time(public) if self.playing else None
        if voting and (outage or self.live.extra_seconds >= OUTAGE_WORTH_TELLING):
            least = SECONDS_TO_READ + min(SECONDS_TO_REPEAT, voting.seconds)
            # A short turn gets no more than it had, unless the reading of secret ballots is to be hidden.
            if not (voting.by_reaction and self.game.is_played_in_dms(public)):
                least = min(least, voting.seconds)
            seconds = max(seconds, self.wall_time + least - voting.ends_at)
        self.now, self.stopped = self.wall_time, False
        self.looks.clear()
        self.table = replace(self.table, cut_off_at=None)
        if self.playing:
            self.decide(GiveBack(seconds, outage))
        elif self.table.status is Status.LOBBY:
            ready_by = self.table.ready_by and self.table.ready_by + seconds
            self.table = replace(self.table, expires_at=self.table.expires_at + seconds, ready_by=ready_by)

    def catch_up(self) -> None:
        """Do all that is due: the people's votes, the computers' moves and the deadlines."""
        if self.table.status is Status.LOBBY and not self.stopped and self.table.expires_at <= self.now:
            self.close(Interruption.EXPIRED)
        if (
            self.table.status is Status.LOBBY
            and not self.stopped
            and (self.table.ready_by or inf) <= self.now
        ):
            self.table = gathering.end_check(self.table)
            if not self.table.people and self.table.narrator is None:
                self.close(Interruption.ABANDONED)
        # These all arrived before the deadline was acted on, so they count.
        self.vote_changes = self.live.inputs.due(self.now, closing=self.provisional or self._deadline_due())
        for (ballot, seat), voter_input, _, chooses in self.vote_changes:
            if self.table.user_at(seat) is not None:
                refusal = self.decide(Choose(seat, ballot, voter_input.choice))
                if refusal and chooses:
                    self.post_once(MessageSpec(seat, TOO_LATE, ballot=ballot))
        if self.provisional and not self.live.unread and Hold.GATEWAY not in self.live.holds:
            self.provisional = False
            if self.playing and self.game.open_ballots(self.journal.view(None)):
                self.decide(Recount())
        if self.playing and not self.stopped:
            self._plan_looks()
            self.answer_people()
            self._run_clock()

    def answer_people(self) -> None:
        """Let the computers give the answers that are due."""
        while self.playing and not self.stopped:
            due, entries = self.game.next_answer(self.journal.state, self.now), len(self.journal.entries)
            if due is None or due.at > self.now:
                return
            for move in self.game.computer_answer(self.journal.view(due.seat), due.seat, self.now, self.rng):
                self.decide(move)
            if len(self.journal.entries) == entries:
                return

    async def play_out(self) -> None:
        """Once only computers are playing, jump from one move to the next until the game ends."""
        began = self.now
        while self.playing and not self.stopped and not self.live.unread and self._unattended():
            wake = self.now if self._deadline_due() else self.next_wake()
            if wake is None:
                return
            self.now = max(self.now, wake)
            self._run_clock()
            await asyncio.sleep(0)
        if self.playing and self.now > began and not self._unattended():
            # A person is back in the game, so its clock must come back from the future too.
            ahead, self.now = self.now - began, began
            self.looks.clear()
            self.decide(GiveBack(-ahead, outage=False))

    def name_new_host(self) -> None:
        """Hosting stays with someone in play, since the dead may know every secret."""
        told = self.journal.entries[len(self.live.journal.entries) :]
        former = self.live.table.host
        # Only with something that all can see, or the new host's name would show when a secret move was made.
        if not self.playing or (self.table.host == former and not any(e.audience.public for _, e in told)):
            return
        in_play = self.game.in_play(self.journal.view(None))
        heirs = [
            occupant.user
            for occupant in self.table.occupants
            if occupant.is_person and occupant.seat in in_play
        ]
        if heirs and self.table.host not in heirs:
            self.table = replace(self.table, host=heirs[0])
        if self.table.host not in (None, former):
            self.post(MessageSpec(None, NEW_HOST))

    def passed_deadline(self) -> float | None:
        deadline = self.game.deadline(self.journal.state) if self.playing and not self.stopped else None
        return deadline if deadline is not None and deadline <= self.now else None

    def next_wake(self) -> float | None:
        """None also while a deadline that has passed waits for Discord, or for a reading."""
        if self.stopped or self.table.status is Status.OVER:
            return None
        if self.table.status is Status.LOBBY:
            return min(self.table.expires_at, self.table.ready_by or inf)
        deadline = self.game.deadline(self.journal.state)
        if deadline is None or deadline <= self.now:
            return None
        due = self.game.next_answer(self.journal.state, self.now)
        answers = [due.at] if due and due.at > self.now else []
        return min([deadline, *answers, *(at for _, at in self.looks.values())])

    def change(self) -> Change | None:
        first = len(self.live.journal.entries)
        table = self.table if self.table != self.live.table or not self.live.outbox.items else None
        reactions = {each.voter: each.voter_input.reactions for each in self.vote_changes}
        outgoing = self.replaced + self.outgoing
        change = Change(self.table.id, table, first, self.journal.entries[first:], outgoing, reactions)
        ends = self.table.dealt and not self.playing and self.live.table.status is not Status.OVER
        if ends and not self.table.in_dms:
            patience = self.game.conduct(self.table.settings).lobby_seconds
            finish = performances.finish(self.table, self._result)
            change.finish = finish._replace(evening_ends_at=self.wall_time + patience)
        change.plan, change.had = self.plan, self.live.table
        return change if table or change.entries or outgoing or reactions or self.plan else None

    def _follow_departures(self) -> None:
        """The rules may hand a person's seat to a computer, and then the person leaves the table too."""
        computers = set(self.game.computers(self.journal.view(None)))
        for occupant in self.table.occupants:
            if occupant.seat in computers and occupant.user is not None and not occupant.taken_over:
                self.table = lobby.take_over(self.table, occupant)

    def _deadline_due(self) -> bool:
        deadline = self.passed_deadline()
        if deadline is None or self.live.unread:
            return False
        return deadline == self.live.heard_after or self._unattended()

    def _run_clock(self) -> None:
        due = self._deadline_due()
        if self.game.deadline(self.journal.state) is None or (self.passed_deadline() is not None and not due):
            return
        # A last look lets a computer follow a partner's late choice. By day its vote could move the deadline,
        # unless a narrator keeps the time, who may end any turn before a computer has moved.
        last_look = due and (self.table.led_by is not None or self.game.is_night(self.journal.view(None)))
        for seat in [seat for seat, (_, at) in self.looks.items() if last_look or at <= self.now]:
            self._look(seat)
            for _ in range(MOST_LAST_LOOKS if last_look else 0):
                if any(c.chosen is None for c in self.game.choices(self.journal.view(seat), seat)):
                    self._look(seat)
        while self._deadline_due():
            entries = len(self.journal.entries)
            self.decide(Tick())
            if len(self.journal.entries) == entries:
                raise RuntimeError("A due deadline led to no event")

    def _look(self, seat: Seat) -> None:
        self.looks.pop(seat, None)
        move = self.game.computer_move(self.journal.view(seat), seat, self.now, self.rng)
        if move is not None:
            self.decide(move)
        self._plan_looks()

    def _plan_looks(self) -> None:
        public = self.journal.view(None)
        looks = {}
        for seat in self.game.computers(public) if self.playing else ():
            ballots = tuple(choice.ballot for choice in self.game.choices(self.journal.view(seat), seat))
            planned = self.looks.get(seat)
            if planned and planned[0] == ballots:
                looks[seat] = planned
            elif ballots:
                looks[seat] = ballots, self.now + self.game.computer_pause(public, self.rng)
        self.looks = looks

    def _unattended(self) -> bool:
        public = self.journal.view(None)
        idle = {*self.game.computers(public), *self.game.hushed(public).resting}
        return idle.issuperset(self.game.in_play(public))
