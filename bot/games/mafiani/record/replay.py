"""Plays a record through the rules. The clock stands still, and each turn is ended after its last move."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bot.core.commands import Choose, Command, Interruption, Lead, Refusal, Stop, Substitute
from bot.core.events import EVERYONE, Entry, Seat
from bot.core.gender import gendered
from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.commands import Act, MakeClaim, Remove, Reveal
from bot.games.mafiani.decide import decide
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.play import Play
from bot.games.mafiani.record import dealing
from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.lots import Lots
from bot.games.mafiani.record.model import RecordError
from bot.games.mafiani.record.steps import Step, steps_of
from bot.games.mafiani.state import Phase, Side, State
from bot.games.mafiani.table import seating
from bot.games.mafiani.turns import flow, night, victory

NOW = 0.0


class Replayed(NamedTuple):
    entries: list[Entry]
    state: State
    # The place of each move that the rules refused, and their reason.
    refused: list[tuple[str, str]]
    # Everyone who sat in each seat, in order.
    occupants: dict[Seat, list[str]]


def replay(record: m.AnyRecord) -> Replayed:
    game = _Replay(record)
    phases: Sequence[m.AnyPhase] = record.phases
    for index, phase in enumerate(phases):
        game.play(f"phases[{index}]", phase, record.interrupted if index == len(phases) - 1 else None)
    if record.interrupted and not game.state.over:
        game.pass_pauses(until=record.interrupted.turn)
    if record.interrupted and not game.state.over:
        game.do("interrupted", Stop(record.interrupted.reason))
    return Replayed(game.journal.entries, game.state, game.refused, game.occupants)


class _Replay:
    def __init__(self, record: m.AnyRecord) -> None:
        self.journal = Journal(MAFIANI)
        self.refused: list[tuple[str, str]] = []
        self.occupants: dict[Seat, list[str]] = {
            Seat(seat): [gendered(player.name, player.gender)] for seat, player in enumerate(record.seats, 1)
        }
        self._lots = Lots.of_the_deal(record)
        self._events: deque[tuple[str, m.RecordedEvent]] = deque()
        self._moves_made = 0
        self._run(lambda play: dealing.deal(play, record))
        if isinstance(record, m.Record) and record.narrated:
            self.do("narrated", Lead(leads=True))

    @property
    def state(self) -> State:
        return self.journal.state

    def play(self, place: str, phase: m.AnyPhase, interrupted: m.Interrupted | None) -> None:
        self._reach(place, phase.kind)
        was_over = self.state.over
        if phase.kind != "deal":
            self._lots = Lots(place, phase)
        events = ((f"{place}.events[{index}]", event) for index, event in enumerate(phase.events))
        self._events, self._moves_made = deque(sorted(events, key=lambda each: each[1].after)), 0
        steps = steps_of(self.state, place, phase)
        suspicions = deque(step for step in steps if step.turn is None)
        turns = self._night_turns() if phase.kind == "night" else [Phase(phase.kind)]
        halt = interrupted.turn if interrupted else None
        reached = turns[: turns.index(halt) + 1] if halt in turns else turns
        for turn in reached:
            self._take(step for step in steps if step.turn is turn)
            self._suspect(suspicions, last_chance=turn is reached[-1])
            while self._events and turn is reached[-1]:
                self._play_event(*self._events.popleft())
            # A shot that decides the game has ended the debate already.
            if turn is not halt and turn is self.state.turn.phase and not self.state.over:
                self._end_turn(interrupted)
        self.refused += [(step.place, "game-over") for step in steps if step.turn in turns[len(reached) :]]
        if not was_over:
            self._lots.check_all_drawn()

    def do(self, place: str, command: Command) -> bool:
        outcome = decide(self.state, command, NOW, self._lots)
        if isinstance(outcome, Refusal):
            self.refused.append((place, outcome.reason))
            return False
        self.journal.extend(NOW, outcome)
        return True

    def pass_pauses(self, until: str) -> None:
        while not self.state.over and (turn := self.state.turn.phase) in m.PAUSES and turn != until:
            self._run(flow.end_turn)

    def _reach(self, place: str, kind: str) -> None:
        self.pass_pauses(until=kind)
        due = m.kind_of(self.state.turn.phase)
        if not self.state.over and due != kind:
            raise RecordError(f"{place}.kind", f'the rules call for "{due}" here, not "{kind}"')

    def _night_turns(self) -> list[Phase]:
        if self.state.rules.shared_night:
            return [Phase.CATTANI]
        late = pool.called(self.state, Phase.WITCH, self.state.round)
        return [Phase.CATTANI, Phase.MAFIA, *[Phase.WITCH] * bool(late)]

    def _end_turn(self, interrupted: m.Interrupted | None) -> None:
        play = Play(self.state, NOW, self._lots)
        flow.end_turn(play)
        stalled = play.state.winner is Side.NEITHER and victory.is_stalled(play.state)
        # A deserted game is abandoned before it can be drawn, and desertion is judged by the clock.
        deserted = interrupted and interrupted.reason is Interruption.ABANDONED
        self.journal.extend(NOW, play.events[:-1] if stalled and deserted else play.events)

    def _take(self, steps: Iterable[Step]) -> None:
        for step in steps:
            while self._events and self._events[0][1].after <= self._moves_made:
                self._play_event(*self._events.popleft())
            if step.is_shot and step.target:
                self.do(step.place, Act(step.seat, step.target))
            else:
                self.do(step.place, Choose(step.seat, step.ballot_in(self.state), step.target))
            self._moves_made += 1

    def _suspect(self, waiting: deque[Step], *, last_chance: bool) -> None:
        """A seat is asked only while it has no move, so a suspicion waits for the first such turn."""
        for seat in dict.fromkeys(step.seat for step in waiting):
            self._ask_suspicion(seat)
        while waiting and (last_chance or waiting[0].ballot_in(self.state)):
            self._take([waiting.popleft()])

    def _ask_suspicion(self, seat: Seat) -> None:
        if not self.state.over:
            self._run(lambda play: night.ask_suspicion(play, seat))

    def _play_event(self, place: str, event: m.RecordedEvent) -> None:
        seat = Seat(event.seat)
        match event:
            case m.Claim():
                self.do(place, MakeClaim(seat, event.says, Seat(event.about)))
            case m.Reveal():
                self.do(place, Reveal(seat))
            case m.Shot():
                self.do(place, Act(seat, Seat(event.target)))
            case m.Removal():
                self.do(place, Remove(seat))
            case m.Leave() if self.state.over:
                self.refused.append((place, "game-over"))
            case m.Leave():
                if refusal := self._run(lambda play: seating.leave(play, seat, event.why)):
                    self.refused.append((place, refusal.reason))
            case m.Substitute():
                if seat in self.state.alive and seat not in self.state.offers and not self.state.over:
                    # Absence is judged by the clock, which a record does not keep.
                    self.journal.extend(NOW, [e.SeatOffered(EVERYONE, seat, self.state.offers_made + 1)])
                if self.do(place, Substitute(seat)):
                    self.occupants[seat].append(gendered(event.name, event.gender))

    def _run(self, rule: Callable[[Play], Refusal | None]) -> Refusal | None:
        play = Play(self.state, NOW, self._lots)
        refusal = rule(play)
        self.journal.extend(NOW, play.events)
        return refusal
