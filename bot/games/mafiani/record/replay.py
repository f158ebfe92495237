"""Plays a record through the rules. The clock stands still, and each turn is ended after its last move."""

from collections import deque
from collections.abc import Callable
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from bot.core.commands import Choose, Command, Refusal, Stop, Substitute
from bot.core.events import EVERYONE, Entry, Seat
from bot.core.gender import gendered
from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import MakeClaim, Reveal
from bot.games.mafiani.decide import decide
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.play import Play
from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.model import RecordError
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups.deck import Card
from bot.games.mafiani.state import Phase, Question, Role, State
from bot.games.mafiani.table import seating
from bot.games.mafiani.turns import flow, night
from bot.games.mafiani.turns.deal import deal

NOW = 0.0


class Replayed(NamedTuple):
    entries: list[Entry]
    state: State
    # The place of each move that the rules refused, and their reason.
    refused: list[tuple[str, str]]
    # Everyone who sat in each seat, in order.
    occupants: dict[Seat, list[str]]


class _Step(NamedTuple):
    place: str
    move: m.Move
    suspicion: bool = False


def replay(record: m.Record) -> Replayed:
    game = _Replay(record)
    halt = record.interrupted.turn if record.interrupted else None
    for index, phase in enumerate(record.phases):
        game.play(f"phases[{index}]", phase, halt if index == len(record.phases) - 1 else None)
    if record.interrupted and not game.state.over:
        game.pass_pauses(until=record.interrupted.turn)
    if record.interrupted and not game.state.over:
        game.do("interrupted", Stop(record.interrupted.reason))
    return Replayed(game.journal.entries, game.state, game.refused, game.occupants)


class _Lot(Random):
    """Draws what the record says was drawn."""

    place = ""
    drawn: Seat | None = None

    def choice(self, seq: Any) -> Any:
        if self.drawn not in seq:
            among = ", ".join(str(m.target_of(option)) for option in seq)
            raise RecordError(f"{self.place}.lot", f"a lot is drawn here, and must be one of {among}")
        return self.drawn


class _Replay:
    def __init__(self, record: m.Record) -> None:
        self.journal = Journal(MAFIANI)
        self.refused: list[tuple[str, str]] = []
        seats = {Seat(number): player for number, player in enumerate(record.seats, 1)}
        self.occupants: dict[Seat, list[str]] = {
            seat: [gendered(player.name, player.gender)] for seat, player in seats.items()
        }
        self._lot = _Lot()
        computers = [seat for seat, player in seats.items() if player.computer]
        rules = Rules(**dict(record.rules))
        self._run(lambda play: deal(play, rules, [Card(p.role) for p in record.seats], computers))

    @property
    def state(self) -> State:
        return self.journal.state

    def play(self, place: str, phase: m.RecordedPhase, halt: Phase | None) -> None:
        self._reach(place, phase.kind)
        self._lot.place, self._lot.drawn = place, m.option_of(phase.lot)
        events = deque(sorted(enumerate(phase.events), key=lambda each: each[1].after))
        turns, made = self._turns(place, phase, halt), 0
        # Before the mafia wake, since a mafioso is not asked once he has a move.
        for seat in dict.fromkeys(seat for seat, _ in phase.suspicions):
            self._ask_suspicion(Seat(seat))
        for number, (turn, steps) in enumerate(turns, 1):
            for step in steps:
                while events and events[0][1].after <= made:
                    self._play_event(place, *events.popleft())
                self._choose(step)
                made += 1
            while events and number == len(turns):
                self._play_event(place, *events.popleft())
            if turn is not halt and not self.state.over:
                self._run(flow.end_turn)

    def do(self, place: str, command: Command) -> bool:
        outcome = decide(self.state, command, NOW, self._lot)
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

    def _turns(
        self, place: str, phase: m.RecordedPhase, halt: Phase | None
    ) -> list[tuple[Phase, list[_Step]]]:
        actions, suspicions, ballots = (
            [
                _Step(f"{place}.{key}[{n}]", move, key == "suspicions")
                for n, move in enumerate(getattr(phase, key))
            ]
            for key in ("actions", "suspicions", "ballots")
        )
        if phase.kind != "night":
            for key in ("actions", "suspicions"):
                if getattr(phase, key):
                    raise RecordError(f"{place}.{key}", "belong to a night")
            return [(Phase(phase.kind), ballots)]
        if self.state.rules.shared_night:
            return [(Phase.CATTANI, actions + ballots + suspicions)]
        witches = [seat for seat, role in self.state.roles.items() if role is Role.WITCH]
        # A night role is asked whom it suspects only once its own ballot has closed.
        busy = {b.voters[0] for b in self.state.ballots if b.question is not Question.SUSPECT}
        early = list(takewhile(lambda step: halt is Phase.CATTANI or step.move[0] not in busy, suspicions))
        turns = [
            (Phase.CATTANI, [step for step in actions if step.move[0] not in witches] + early),
            (Phase.MAFIA, suspicions[len(early) :] + ballots),
        ]
        if witches:
            turns.append((Phase.WITCH, [step for step in actions if step.move[0] in witches]))
        reached = next((n for n, (turn, _) in enumerate(turns, 1) if turn is halt), len(turns))
        for _, steps in turns[reached:]:
            self.refused += [(step.place, "game-over") for step in steps]
        return turns[:reached]

    def _choose(self, step: _Step) -> None:
        seat, target = Seat(step.move[0]), m.option_of(step.move[1])
        if step.suspicion:
            self._ask_suspicion(seat)
        ballots = (
            ballot.id
            for ballot in self.state.ballots
            if seat in ballot.voters and (ballot.question is Question.SUSPECT) == step.suspicion
        )
        self.do(step.place, Choose(seat, next(ballots, ""), target))

    def _ask_suspicion(self, seat: Seat) -> None:
        if not self.state.over:
            self._run(lambda play: night.ask_suspicion(play, seat))

    def _play_event(self, place: str, index: int, event: m.RecordedEvent) -> None:
        place, seat = f"{place}.events[{index}]", Seat(event.seat)
        match event:
            case m.Claim():
                self.do(place, MakeClaim(seat, event.says, Seat(event.about)))
            case m.Reveal():
                self.do(place, Reveal(seat))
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
        play = Play(self.state, NOW, self._lot)
        refusal = rule(play)
        self.journal.extend(NOW, play.events)
        return refusal
