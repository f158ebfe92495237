"""What the picture shows: a game's journal, sorted into a column for each night and each vote."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.core.events import Entry, Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.apply import apply
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Ballot, Cause, Phase, Question, Side, State


class Sign(StrEnum):
    """Each has an icon and a line of the legend, in this order."""

    NIGHT = "night"
    DAY = "day"
    RUNOFF = "runoff"
    TRIAL = "trial"
    FOUND = "found"
    CLEARED = "cleared"
    MURDERED = "murdered"
    EXECUTED = "executed"
    SHOT = "shot"
    HUNTED = "hunted"
    HEARTBREAK = "heartbreak"
    PROTECTED = "protected"
    POTION = "potion"
    SURVIVED = "survived"
    LOVE = "love"
    HEXED = "hexed"
    VOTELESS = "voteless"
    DOUBLE = "double"
    GUILTY = "guilty"
    INNOCENT = "innocent"
    NOBODY = "nobody"
    TIE = "tie"
    LOT = "lot"
    LAST_VICTIM = "last-victim"
    WINNER = "winner"
    COMPUTER = "computer"
    SUBSTITUTE = "substitute"


class Cell(NamedTuple):
    target: Seat | None = None
    signs: tuple[Sign, ...] = ()

    def plus(self, sign: Sign) -> "Cell":
        return self._replace(signs=(*self.signs, sign))


@dataclass(slots=True)
class Column:
    kind: Sign
    round: int
    moves: dict[Seat, Cell] = field(default_factory=dict)
    # Whom the mafia or the town settled on, and the two highest counts of a vote by day.
    outcome: Cell = field(default_factory=Cell)
    score: tuple[int, ...] = ()

    def mark(self, seat: Seat, sign: Sign) -> None:
        if not self.has(seat, sign):
            self.moves[seat] = self.moves.get(seat, Cell()).plus(sign)

    def shield(self, attacker: Seat, attacked: Seat) -> None:
        self.mark(attacker, Sign.SURVIVED)
        # In the row of the attacked only if it is empty. On their own move it would seem that target's.
        self.moves.setdefault(attacked, Cell(None, (Sign.SURVIVED,)))

    def has(self, seat: Seat, sign: Sign) -> bool:
        return sign in self.moves.get(seat, Cell()).signs


class Fate(NamedTuple):
    column: int
    cause: Sign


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
    # In the order of the deaths.
    fates: Mapping[Seat, Fate]
    handovers: list[Handover]
    # The seats that were dealt to computers.
    computers: tuple[Seat, ...]


_COLUMNS = {
    Phase.CATTANI: Sign.NIGHT,
    Phase.DAY: Sign.DAY,
    Phase.RUNOFF: Sign.RUNOFF,
    Phase.TRIAL: Sign.TRIAL,
}
_NO_PLAYER = {NOBODY: Sign.NOBODY, GUILTY: Sign.GUILTY, INNOCENT: Sign.INNOCENT}
_BASES = {e.Basis.LOT: (Sign.LOT,), e.Basis.LAST_VICTIM: (Sign.LAST_VICTIM,)}
_POWERS = {
    Question.PROTECT: Sign.PROTECTED,
    Question.SAVE: Sign.POTION,
    Question.HEX: Sign.HEXED,
    Question.SHOOT: Sign.SHOT,
}
# These are drawn from what came of them, or not at all.
_NO_MOVE = (Question.ASK, Question.SUSPECT, Question.FIRST_LOVER, Question.AVENGE, Question.BREAK_TIE)


def read(entries: Iterable[Entry]) -> Chart:
    state = State()
    columns: list[Column] = []
    fates: dict[Seat, Fate] = {}
    handovers: list[Handover] = []
    computers: tuple[Seat, ...] = ()
    # Those who have moved in the latest column.
    moved: set[Seat] = set()
    # By seat, the handovers in that column which came after its move. A new move makes it the new holder's.
    late: defaultdict[Seat, list[int]] = defaultdict(list)
    for _, event in entries:
        state, now = apply(state, event), max(0, len(columns) - 1)
        match event:
            case e.GameBegan():
                computers = event.computers
            case e.TurnBegan() if event.phase in _COLUMNS:
                columns.append(Column(_COLUMNS[event.phase], event.round))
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
            for seat, cause in _deaths(columns[-1], event):
                fates[seat] = Fate(len(columns) - 1, cause)
    return Chart(state, columns, fates, handovers, computers)


def _note(column: Column, event: Event, state: State) -> None:
    match event:
        case e.BallotClosed():
            _count(column, state.closed_ballots[-1], state)
        case e.Answered():
            answer = Sign.FOUND if event.side is Side.MAFIA else Sign.CLEARED
            column.moves[event.asker] = Cell(event.suspect, (answer,))
        case e.LotDrawn():
            column.outcome = _choice(event.drawn).plus(Sign.LOT)
        case e.VictimShown(victim=victim) if victim is not None:
            column.outcome = column.outcome._replace(target=victim)
        case e.Survived() if event.seat == next(iter(state.marked), None):
            _foil_mafia(column, state)
        case e.MorningCame():
            cured = any(column.has(seat, Sign.POTION) for seat in column.moves)
            if next(iter(state.marked), None) is not None and (
                cured or next(iter(state.marked), None) not in event.victims
            ):
                _foil_mafia(column, state)
            for seat, (target, signs) in list(column.moves.items()):
                if Sign.SHOT in signs and target is not None and target not in event.victims:
                    column.shield(seat, target)
            if column.outcome == Cell():
                column.outcome = _choice(NOBODY)
        case e.Accused() | e.Executed():
            column.outcome = Cell(event.seat, _BASES.get(event.basis, ()))
        case e.NobodyExecuted(reason=e.Reprieve.TIE | e.Reprieve.STANDOFF):
            column.outcome = Cell(None, (Sign.TIE,))
        case e.NobodyExecuted(reason=e.Reprieve.ACQUITTED):
            column.outcome = _choice(INNOCENT)
        case e.NobodyExecuted():
            column.outcome = Cell(None, (Sign.NOBODY, *_BASES.get(event.basis, ())))


def _foil_mafia(night: Column, state: State) -> None:
    if Sign.SURVIVED not in night.outcome.signs:
        night.outcome = night.outcome.plus(Sign.SURVIVED)
    for seat, (target, _) in list(night.moves.items()):
        if state.roles[seat].is_mafia and target is not None and target == next(iter(state.marked), None):
            night.shield(seat, target)


def _count(column: Column, ballot: Ballot, state: State) -> None:
    if ballot.audience.public:
        _count_day(column, ballot, state)
        return
    for voter, target in ballot.votes.items():
        if ballot.question in _POWERS and target != NOBODY:
            column.moves[voter] = Cell(target, (_POWERS[ballot.question],))
        elif ballot.question is Question.SECOND_LOVER:
            # Two names do not fit in a cell. The lovers wear the same heart.
            column.mark(voter, Sign.LOVE)
        elif ballot.question not in _NO_MOVE:
            column.moves[voter] = _choice(target)


def _count_day(column: Column, ballot: Ballot, state: State) -> None:
    column.moves = {voter: _choice(target) for voter, target in ballot.votes.items()}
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


def _choice(option: Seat) -> Cell:
    return Cell(None, (_NO_PLAYER[option],)) if option in _NO_PLAYER else Cell(option)


def _deaths(column: Column, event: Event) -> list[tuple[Seat, Sign]]:
    match event:
        case e.MorningCame():
            return [(seat, Sign.SHOT if _shot(column, seat) else Sign.MURDERED) for seat in event.victims]
        case e.Executed():
            return [(event.seat, Sign.EXECUTED)]
        case e.Died():
            return [(event.seat, Sign.HUNTED if event.cause is Cause.HUNTER else Sign.HEARTBREAK)]
    return []


def _shot(night: Column, victim: Seat) -> bool:
    """Attacked by both, a victim fell to the gunman only if the mafia's attack was stopped."""
    murdered = victim == night.outcome.target and Sign.SURVIVED not in night.outcome.signs
    return not murdered and any(
        target == victim and Sign.SHOT in signs for target, signs in night.moves.values()
    )
