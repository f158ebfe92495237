"""Chooses the nights' moves for twins of any roles, by trying them out.

The first twin moves at random. The second tries other secrets until the town, and as many outsiders as
possible, have a right to the same news. What they would in fact be told plays no part in the search.
"""

import heapq
from collections import defaultdict
from random import Random

from bot.core.commands import Choose, Refusal, Tick
from bot.core.events import Entry
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Cause, Question
from tests.secrecy import entitlements, findings
from tests.secrecy.moves import Pick
from tests.secrecy.turn import STEP

ATTEMPTS = 12


class Rehearsal:
    """One is shared by both twins, which are played in order."""

    rehearsed = True

    def __init__(self, twins):
        self._twins = twins
        self._nights = {}

    def mortal(self, seats, cause, public):
        """Those whose death would show the same in both twins, going by the deal."""
        return [
            seat
            for seat in seats
            if len(
                {
                    entitlements.epitaph(role, role.side, cause, public.rules)
                    for role in self._twins.roles(seat)
                }
            )
            == 1
        ]

    def tonight(self, turn):
        """For each of the night's turns, a list of (seconds, pick)."""
        key = turn.twin, turn.public.round
        if key not in self._nights:
            first = self._nights.get((0, turn.public.round))
            self._nights[key] = self._closest(turn, first) if first else _Night(turn, 0, {})
        return self._nights[key].picks

    def _closest(self, turn, first):
        tried = []
        for attempt in range(ATTEMPTS):
            night = _Night(turn, attempt, first.answers)
            apart = {viewer for viewer, _ in night.news ^ first.news}
            tried.append((None in apart, len(apart), attempt, night))
            # Later attempts are more like the first twin, so a seat or two that may know is the lesser loss.
            if None not in apart and len(apart) <= attempt // 2:
                break
        return min(tried)[-1]


class _Night:
    def __init__(self, turn, attempt, model):
        self._turn, self._attempt, self._model = turn, attempt, model
        twins, start = turn.twins, turn.journal.state
        self._state, self._now, self._entries = start, start.turn.began, []
        self._lots = twins.dice(turn.twin, lambda: self._now)
        self._mortal = turn.mortal(start.alive, Cause.NIGHT)
        # With everyone's eye on the same few seats, actions meet. One is an outsider, who must not notice.
        dice, watched = turn.shared("marked"), [seat for seat in start.alive if twins.is_outsider(seat)]
        self._marked = [dice.choice(start.alive), dice.choice(watched or start.alive)]
        self.picks, self.answers = defaultdict(list), defaultdict(list)
        while self._state.is_night and not self._state.over:
            self._play_turn()
        self.news = {
            (viewer, fact)
            for _, viewer, fact in entitlements.facts(self._entries, start)
            if viewer is None or twins.is_outsider(viewer)
        }

    def _play_turn(self):
        turn, seen, due = self._state.turn, set(), []

        def plan(earliest, latest):
            for ballot in self._state.ballots:
                if ballot.question.ability and ballot.id not in seen:
                    seen.add(ballot.id)
                    for seat in ballot.voters:
                        if pick := self._pick(ballot, seat, earliest, latest):
                            heapq.heappush(due, pick)

        plan(1, min(turn.deadline - turn.began, 20) - 3 * STEP)
        while due:
            seconds, seat, ballot, option, by_menu = heapq.heappop(due)
            self._now = turn.began + seconds
            self.picks[turn.phase].append((seconds, Pick(seat, ballot, option, by_menu)))
            self._do(Choose(seat, ballot, option))
            plan(seconds + STEP, seconds + STEP)
        while self._state.turn[:2] == turn[:2] and not self._state.over:
            self._now = max(self._now, MAFIANI.deadline(self._state))
            self._do(Tick())

    def _pick(self, ballot, seat, earliest, latest):
        """None if the seat lets the ballot go by."""
        rules, kills = self._state.rules, ballot.question is Question.KILL
        together, own = self._dice(ballot, *ballot.voters), self._dice(ballot, seat)
        option = self._option(ballot, together)
        # Where agreement ends the turn, its moment is a public move.
        clock = self._turn.shared("agreement") if kills and not rules.fixed_nights else own
        seconds = earliest + STEP * clock.randrange(int((latest - earliest) / STEP) + 1)
        stays_away = kills and rules.fixed_nights and not rules.mafia_must_agree and own.random() < 0.15
        if option is None or stays_away:
            return None
        self.answers[ballot.question].append(option)
        return seconds, seat, ballot.id, option, own.random() < 0.3

    def _option(self, ballot, dice):
        outsiders = any(map(self._turn.twins.is_outsider, ballot.voters))
        copying, absent = dice.random() < 0.4 + 0.5 * self._attempt / ATTEMPTS, dice.random() < 0.15
        if self._turn.twin and not outsiders and (copying or (ballot.question is Question.KILL and absent)):
            same = [option for option in self._model.get(ballot.question, ()) if option in ballot.options]
            return dice.choice(same) if same else None
        # What nobody could do in the other twin is often left undone, or the mornings would seldom match.
        others = (
            ability.name
            for role in self._turn.twins.casts[1 - self._turn.twin]
            for ability in role.spec.abilities
        )
        if not outsiders and ballot.question.ability.name not in (Question.KILL, *others):
            absent = dice.random() < 0.6
        options = ballot.options
        # Now and then a victim has another role in each twin, which a janitor may yet hide.
        careful = 0.3 if Effect.CLEAN in findings.in_the_pool(self._state) else 0.8
        if Effect.KILL in ballot.question.ability.effects and dice.random() < careful:
            options = [option for option in options if option in self._mortal]
        if absent or not options:
            return None
        return dice.choice([*options, *(seat for seat in self._marked * 3 if seat in options)])

    def _dice(self, ballot, *seats):
        """They fall the same in both twins if they are an outsider's."""
        twins, again = self._turn.twins, ballot.id.endswith("-again")
        secret = None if any(map(twins.is_outsider, seats)) else (self._turn.twin, self._attempt)
        whose = seats[0] if len(seats) == 1 else None
        return Random(f"{twins.seed} {ballot.round} {ballot.question} {again} {whose} {secret}")

    def _do(self, command):
        outcome = MAFIANI.decide(self._state, command, self._now, self._lots)
        for event in () if isinstance(outcome, Refusal) else outcome:
            self._state = MAFIANI.apply(self._state, event)
            self._entries.append(Entry(self._now, event))
