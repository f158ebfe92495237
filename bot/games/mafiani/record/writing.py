"""From a journal to a record, and to its file."""

import json
from collections.abc import Iterable, Mapping, Sequence

from bot.core.events import Entry, Event, Seat
from bot.core.gender import gender_of
from bot.games.mafiani import events as e
from bot.games.mafiani.record import model as m
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Phase, Question, Role


def write(entries: Iterable[Entry], occupants: Mapping[Seat, Sequence[str]]) -> m.Record:
    """`occupants` names everyone who sat in each seat, in order."""
    scribe = _Scribe(occupants)
    for event in _within_the_limit([event for _, event in entries]):
        scribe.note(event)
    return m.Record(
        format=1,
        game="mafiani",
        rules=m.RecordedRules(**dict(scribe.rules) | {"shared_night": bool(scribe.rules.shared_night)}),
        seats=scribe.seats,
        phases=[phase for phase in scribe.phases if phase.kind not in m.PAUSES or phase.events],
        interrupted=scribe.interrupted,
    )


def _within_the_limit(events: list[Event]) -> list[Event]:
    """Days of flooding could outgrow a record. Then it keeps each voter's first and last choice."""
    votes = [(at, (vote.ballot, vote.voter)) for at, vote in enumerate(events) if isinstance(vote, e.Voted)]
    if len(votes) <= m.MAX_MOVES:
        return events
    first, last = ({voter: at for at, voter in order} for order in (votes[::-1], votes))
    kept = {*first.values(), *last.values()}
    return [event for at, event in enumerate(events) if at in kept or not isinstance(event, e.Voted)]


def dump(record: m.Record) -> bytes:
    """One line for each seat and each phase, so that a person can read it."""
    parts = []
    for key, value in record.model_dump(mode="json", exclude_defaults=True).items():
        if isinstance(value, list) and value:
            rows = ",\n".join(f"  {json.dumps(row, ensure_ascii=False)}" for row in value)
            parts.append(f' "{key}": [\n{rows}\n ]')
        else:
            parts.append(f' "{key}": {json.dumps(value)}')
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


class _Scribe:
    def __init__(self, occupants: Mapping[Seat, Sequence[str]]) -> None:
        self.rules = Rules()
        self.seats: list[m.Player] = []
        self.phases: list[m.RecordedPhase] = []
        self.interrupted: m.Interrupted | None = None
        self._waiting = {seat: list(names) for seat, names in occupants.items()}
        self._computers: tuple[Seat, ...] = ()
        self._questions: dict[str, Question] = {}
        self._turn = Phase.DEAL
        self._settled = False

    def note(self, event: Event) -> None:
        match event:
            case e.GameBegan():
                self.rules, self._computers = event.rules, event.computers
            case e.RoleDealt():
                self._seat(event.seat, event.role)
            case e.TurnBegan():
                self._begin(event.phase)
            case e.BallotOpened():
                self._questions[event.ballot] = event.question
            case e.Voted():
                self._moves(self._questions[event.ballot]).append((event.voter, m.target_of(event.target)))
            case e.LotDrawn():
                self.phases[-1].lot = m.target_of(event.drawn)
            case e.Executed() | e.NobodyExecuted() | e.HunterDone():
                self._settled = True
            case e.Claimed():
                self._add(m.Claim(type="claim", seat=event.by, says=event.assertion, about=event.about))
            case e.MayorRevealed():
                self._add(m.Reveal(type="reveal", seat=event.seat))
            case e.SeatLeft():
                self._add(m.Leave(type="leave", seat=event.seat, why=event.why))
            case e.SeatTaken():
                name = self._next_name(event.seat)
                self._add(m.Substitute(type="substitute", seat=event.seat, name=name, gender=gender_of(name)))
            case e.GameEnded() if event.interruption:
                self._pass_verdict()
                self.interrupted = m.Interrupted(reason=event.interruption, turn=self._turn)

    def _seat(self, seat: Seat, role: Role) -> None:
        name, computer = self._next_name(seat), seat in self._computers
        self.seats.append(m.Player(name=name, role=role, computer=computer, gender=gender_of(name)))

    def _next_name(self, seat: Seat) -> str:
        names = self._waiting[seat]
        return names.pop(0) if len(names) > 1 else names[0]

    def _begin(self, turn: Phase) -> None:
        if not self.phases or m.kind_of(turn) != self.phases[-1].kind:
            self.phases.append(m.RecordedPhase.model_validate({"kind": m.kind_of(turn)}))
        self._turn, self._settled = turn, False

    def _pass_verdict(self) -> None:
        """The absent are unseated, and a deserted game ends, between the verdict and the call of dusk."""
        if self._settled:
            self._begin(Phase.DUSK)

    def _moves(self, question: Question) -> list[m.Move]:
        phase = self.phases[-1]
        if question is Question.SUSPECT:
            return phase.suspicions
        return phase.actions if self._turn.is_night and question is not Question.KILL else phase.ballots

    def _add(self, event: m.RecordedEvent) -> None:
        self._pass_verdict()
        event.after = self.phases[-1].moves
        self.phases[-1].events.append(event)
