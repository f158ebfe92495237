"""What the picture shows: a game's journal, sorted into a column for each night and each vote."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.events import Entry, Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.history import steps
from bot.games.mafiani.state import GUILTY, INNOCENT, Ballot, Cause, Phase, Question, Role, State
from bot.games.mafiani.story import facts as f
from bot.games.mafiani.story.chronicle import Chronicle
from bot.pictures import moves
from bot.pictures.signs import OF_DEATH, Cell, Sign, choice, together


@dataclass(slots=True)
class Column:
    kind: Sign
    round: int
    # The game as the turn began, whose roles and sides the column's tokens show.
    then: State
    moves: dict[Seat, Cell] = field(default_factory=dict)
    # Whom the mafia or the town settled on, and the two highest counts of a vote by day.
    outcome: Cell = field(default_factory=Cell)
    score: tuple[int, ...] = ()

    def mark(self, seat: Seat, sign: Sign) -> None:
        self.moves[seat] = self.moves.get(seat, Cell()).plus(sign)

    def add(self, seat: Seat, move: Cell) -> None:
        self.moves[seat] = together([*self.moves[seat].parts, move]) if seat in self.moves else move


class Fate(NamedTuple):
    column: int
    cause: Sign


class Fall(NamedTuple):
    """A death, which may have been undone."""

    seat: Seat
    fate: Fate
    then: State
    # Whose own attack it was.
    by: Role | None = None
    # The column in which the seat came back.
    undone: int | None = None


class Handover(NamedTuple):
    """A living seat passing to a substitute, or to a computer."""

    seat: Seat
    # Why its person left it to a computer. None for a substitute.
    why: e.Departure | None
    # The column in which it happened, and the first whose move is the new holder's.
    column: int
    first_move: int

    @property
    def sign(self) -> Sign:
        return Sign.COMPUTER if self.why else Sign.SUBSTITUTE


class Chart(NamedTuple):
    state: State
    columns: list[Column]
    # Of those who stayed dead, in the order of the deaths.
    fates: Mapping[Seat, Fate]
    handovers: list[Handover]
    # The seats that were dealt to computers.
    computers: tuple[Seat, ...]
    falls: list[Fall]
    # Each change of role or side, with its column.
    changes: list[tuple[int, f.Changed]]
    # The roles and abilities that each sign of a move stands for in this game.
    uses: Mapping[Sign, list[tuple[Role, Question]]]


_COLUMNS = {
    Phase.CATTANI: Sign.NIGHT,
    Phase.DAY: Sign.DAY,
    Phase.RUNOFF: Sign.RUNOFF,
    Phase.TRIAL: Sign.TRIAL,
}
_BASES = {e.Basis.LOT: (Sign.LOT,), e.Basis.LAST_VICTIM: (Sign.LAST_VICTIM,)}


def read(entries: Iterable[Entry]) -> Chart:
    chronicle = Chronicle()
    columns: list[Column] = []
    handovers: list[Handover] = []
    computers: tuple[Seat, ...] = ()
    # Those who have moved in the latest column.
    moved: set[Seat] = set()
    # By seat, the handovers in that column which came after its move. A new move makes it the new holder's.
    late: defaultdict[Seat, list[int]] = defaultdict(list)
    for step in steps(entries):
        chronicle.note(step)
        event, state, now = step.event, step.after, max(0, len(columns) - 1)
        match event:
            case e.GameBegan():
                computers = event.computers
            case e.TurnBegan() if event.phase in _COLUMNS:
                columns.append(Column(_COLUMNS[event.phase], event.round, state))
                moved.clear()
                late.clear()
            case e.SeatLeft() | e.SeatTaken() if event.seat in state.alive:
                why = event.why if isinstance(event, e.SeatLeft) else None
                too_late = event.seat in moved or bool(columns and not (state.is_night or state.is_debate))
                late[event.seat] += [len(handovers)] * too_late
                handovers.append(Handover(event.seat, why, now, now + too_late))
            case e.Voted():
                moved.add(event.voter)
                for index in late.pop(event.voter, ()):
                    handovers[index] = handovers[index]._replace(first_move=now)
            case e.BallotClosed() if state.is_debate:
                moved.update(state.seats)
        if columns:
            _note(columns[-1], event, state)
    chart = Chart(chronicle.state, columns, {}, handovers, computers, [], [], {})
    return _with_story(chart, chronicle.chapters)


def _with_story(chart: Chart, chapters: Sequence[f.Chapter]) -> Chart:
    """Adds what abilities did. A day may have further columns, for its run-off and its trial."""
    starts = [at for at, column in enumerate(chart.columns) if column.kind in (Sign.NIGHT, Sign.DAY)]
    uses = defaultdict[Sign, list[tuple[Role, Question]]](list)
    for chapter, first, after in zip(chapters, starts, [*starts[1:], len(chart.columns)], strict=False):
        column, at = chart.columns[first], first
        if chapter.night:
            column.moves = moves.of_night(chapter, chart.state)
            column.outcome = moves.mafias_outcome(chapter, column.outcome)
        for fact in sorted(chapter.facts, key=_as_announced):
            match fact:
                case f.Poll():
                    at = after - 1
                case f.Acted(question, actor) if question is not Question.KILL:
                    sign = moves.sign_of(fact)
                    uses[sign].append((fact.then.roles[actor], question))
                    if sign is Sign.DUEL:
                        column.add(actor, Cell(fact.reached[0], (sign,)))
                case f.Killed(seat, how, by):
                    role = fact.then.roles[by] if by and how is e.Harm.SHOT else None
                    chart.falls.append(Fall(seat, Fate(at, OF_DEATH[how]), fact.then, role))
                case f.Executed(seat):
                    chart.falls.append(Fall(seat, Fate(at, OF_DEATH[Cause.EXECUTION]), fact.then))
                case f.Revived(seat):
                    last = max(index for index, fall in enumerate(chart.falls) if fall.seat == seat)
                    chart.falls[last] = chart.falls[last]._replace(undone=at)
                case f.Changed():
                    chart.changes.append((at, fact))
    fates = {fall.seat: fall.fate for fall in chart.falls if fall.undone is None}
    return chart._replace(fates=fates, uses=dict(uses))


def _as_announced(fact: f.Fact) -> tuple[int, int]:
    """A morning's victims come first, in seat order. All else stays in its order."""
    return (0, fact.seat) if isinstance(fact, f.Killed) and isinstance(fact.how, e.Harm) else (1, 0)


def _note(column: Column, event: Event, state: State) -> None:
    match event:
        case e.BallotClosed() if state.closed_ballots[-1].audience.public:
            _count_day(column, state.closed_ballots[-1], state)
        case e.LotDrawn():
            column.outcome = choice(event.drawn).plus(Sign.LOT)
        case e.VictimShown(victim=victim) if victim is not None and column.outcome == Cell():
            column.outcome = Cell(victim)
        case e.Accused() | e.Executed():
            column.outcome = Cell(event.seat, _BASES.get(event.basis, ()))
        case e.NobodyExecuted(reason=e.Reprieve.TIE | e.Reprieve.STANDOFF):
            column.outcome = Cell(None, (Sign.TIE,))
        case e.NobodyExecuted(reason=e.Reprieve.ACQUITTED):
            column.outcome = choice(INNOCENT)
        case e.NobodyExecuted(reason=e.Reprieve.PARDONED):
            column.outcome = Cell(event.seat, (*_BASES.get(event.basis, ()), Sign.PARDONED))
        case e.NobodyExecuted():
            column.outcome = Cell(None, (Sign.NOBODY, *_BASES.get(event.basis, ())))


def _count_day(column: Column, ballot: Ballot, state: State) -> None:
    column.moves = {voter: choice(target) for voter, target in ballot.votes.items()}
    for mayor in set(ballot.doubled) & set(ballot.votes):
        column.mark(mayor, Sign.DOUBLE)
    for seat in state.voteless:
        if seat in state.alive:
            column.mark(seat, Sign.VOTELESS)
    tally = ballot.tally()
    if ballot.question is Question.TRY:
        column.score = (tally[GUILTY], tally[INNOCENT])
    elif tally:
        column.score = (*sorted(tally.values(), reverse=True), 0)[:2]
        if len(ballot.leaders()) > 1:
            column.outcome = Cell(None, (Sign.TIE,))
