"""A game played straight on the rules, with a clock that the test moves."""

from random import Random

from bot.core.commands import Choose, Refusal, Tick
from bot.core.events import Entry
from bot.core.journal import Journal
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.play import Play
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups.deck import Card
from bot.games.mafiani.state import Role
from bot.games.mafiani.turns.deal import deal

SHORT = {"C": "cattani", "m": "mafioso", ".": "citizen"}


class Game:
    def __init__(self, cast, computers=(), seed=0, **rules):
        """The cast has C for Cattani, m for a mafioso and . for a citizen, or lists role keys or cards."""
        self.now, self.rng = 0.0, Random(seed)
        self.journal = Journal(MAFIANI)
        cards = [each if isinstance(each, Card) else Card(Role(SHORT.get(each, each))) for each in cast]
        play = Play(self.state, self.now, self.rng)
        deal(play, Rules(**rules), cards, computers)
        self._record(play.events)

    @property
    def state(self):
        return self.journal.state

    def view(self, seat=None):
        return self.journal.view(seat)

    def events(self, kind):
        return [entry.event for entry in self.journal.entries if isinstance(entry.event, kind)]

    def times(self, kind):
        """Seconds from the start of the running turn."""
        began = self.state.turn.began
        return [at - began for at, event in self.journal.entries if isinstance(event, kind) and at >= began]

    def do(self, command):
        outcome = MAFIANI.decide(self.state, command, self.now, self.rng)
        if not isinstance(outcome, Refusal):
            self._record(outcome)
        return outcome

    def choose(self, choices):
        """`choices` maps seats to options, each on the ballot that the seat has now."""
        for seat, option in choices.items():
            choice, *_ = MAFIANI.choices(self.view(seat), seat)
            outcome = self.do(Choose(seat, choice.ballot, option))
            assert not isinstance(outcome, Refusal), outcome
        return self

    def hear(self, answer=MAFIANI.computer_answer):
        """The computers give the answers that are due now."""
        while (due := MAFIANI.next_answer(self.state, self.now)) and due.at <= self.now:
            for move in answer(self.view(due.seat), due.seat, self.now, self.rng):
                assert not isinstance(self.do(move), Refusal), move
        return self

    def tick(self):
        self.now = max(self.now, MAFIANI.deadline(self.state))
        self.do(Tick())

    def wait(self, seconds):
        until = self.now + seconds
        while not self.state.over and MAFIANI.deadline(self.state) <= until:
            self.tick()
        self.now = until
        return self

    def finish_turn(self):
        """Returns how long the turn lasted."""
        turn = self.state.turn
        while not self.state.over and self.state.turn[:2] == turn[:2]:
            self.tick()
        return self.now - turn.began

    def until(self, phase):
        self.finish_turn()
        while self.state.turn.phase != phase:
            assert not self.state.over
            self.finish_turn()
        return self

    def _record(self, events):
        for event in events:
            self.journal.append(Entry(self.now, event))
