"""Reads the journal into chapters, one for each night and each day."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.apply import apply
from bot.games.mafiani.state import NOBODY, Assertion, Ballot, Phase, Question, Role, State
from bot.games.mafiani.story import facts as f

_POLLS = (Question.KILL, Question.EXECUTE, Question.RUNOFF, Question.TRY)


class Chronicle:
    def __init__(self) -> None:
        self.state = State()
        self.chapters: list[f.Chapter] = []
        # Whatever happens during the deal opens the first chapter.
        self._facts: list[f.Fact] = []
        self._choices: defaultdict[tuple[str, Seat], list[Seat | None]] = defaultdict(list)
        self._suspicions: dict[Seat, Seat] = {}
        # The night's suspicions are complete only at dawn, but are told before the mafia wake.
        self._before_mafia = 0
        self._suspected: dict[Seat, e.Suspected] = {}
        self._substitutes: Counter[Seat] = Counter()
        self._survived: set[Seat] = set()

    def note(self, event: Event) -> None:
        if isinstance(event, e.TurnBegan) and event.phase in (Phase.CATTANI, Phase.DAY):
            self._facts = [] if self.chapters else self._facts
            self.chapters.append(f.Chapter(event.phase.is_night, event.round, self._facts))
        if isinstance(event, e.MorningCame | e.GameEnded) and self._suspicions:
            # By seat, since a record does not keep who was asked first.
            camps = _camps(dict(sorted(self._suspicions.items())))
            self._facts.insert(self._before_mafia, f.Poll(Question.SUSPECT, camps, {}))
            self._suspicions = {}
        self._facts += self._read(event)
        self.state = apply(self.state, event)
        if self.state.turn.phase is Phase.CATTANI and not any(self.chapters[-1].all(f.Poll)):
            self._before_mafia = len(self._facts)

    def _read(self, event: Event) -> Iterator[f.Fact]:
        """The state is still that before the event."""
        state = self.state
        match event:
            case e.TurnBegan(phase=Phase.CATTANI):
                if Role.CATTANI in state.roles.values() and not state.living(Role.CATTANI):
                    yield f.CalledInVain()
            case e.Voted():
                self._choices[event.ballot, event.voter].append(event.target)
            case e.Suspected():
                self._suspected[event.seat] = event
            case e.BallotClosed() if ballot := state.open_ballot(event.ballot):
                yield from self._closed(ballot)
            case e.Answered():
                yield f.Asked(event.suspect, event.side)
            case e.LoversBound():
                yield f.Bound(tuple(event.sides))
            case e.LotDrawn():
                yield f.Drawn(event.drawn)
            case e.MorningCame():
                yield from _morning(state, event.victims, self._survived)
                self._survived = set()
            case e.Survived():
                self._survived.add(event.seat)
            case e.Died():
                yield f.Killed(event.seat, f.Killer(event.cause.value))
            case e.HunterDone(shot=False):
                yield f.Acted(Question.AVENGE, event.seat, None)
            case e.Accused():
                yield f.Tried(event.seat)
            case e.Executed():
                yield f.Executed(event.seat, event.basis)
            case e.NobodyExecuted():
                yield f.Reprieved(event.reason)
            case e.Claimed():
                yield _judged(state, event)
            case e.MayorRevealed():
                yield f.MayorRevealed(event.seat)
            case e.SeatLeft() if event.seat in state.alive:
                yield f.Left(event.seat, self._substitutes[event.seat], event.why)
            case e.SeatTaken():
                self._substitutes[event.seat] += 1
                yield f.Substituted(event.seat, self._substitutes[event.seat])

    def _closed(self, ballot: Ballot) -> Iterator[f.Fact]:
        question = ballot.question
        if self._suspected:
            yield f.Suspicions(tuple(held for _, held in sorted(self._suspected.items())))
            self._suspected = {}
        if question in _POLLS:
            paths = {voter: tuple(self._choices[ballot.id, voter]) for voter in ballot.voters}
            changes = {voter: path for voter, path in paths.items() if len(path) > 1}
            silent = tuple(voter for voter in ballot.voters if voter not in ballot.votes)
            yield f.Poll(
                question,
                _camps(ballot.votes, next(iter(ballot.doubled), None)),
                changes,
                silent,
                next(iter(ballot.doubled), None),
            )
        elif question is Question.SUSPECT:
            self._suspicions.update(ballot.votes)
        elif question is not Question.AVENGE:
            target = ballot.votes.get(ballot.voters[0])
            # An answer, and a pair of lovers, are events of their own.
            if target is None or question not in (Question.ASK, Question.FIRST_LOVER, Question.SECOND_LOVER):
                held_back = target == NOBODY and question is not Question.BREAK_TIE
                yield f.Acted(question, ballot.voters[0], None if held_back else target)


def _camps(votes: Mapping[Seat, Seat], mayor: Seat | None = None) -> tuple[f.Camp, ...]:
    voters = defaultdict(list)
    for voter, target in votes.items():
        voters[target].append(voter)
    camps = (f.Camp(target, tuple(seats), len(seats) + (mayor in seats)) for target, seats in voters.items())
    return tuple(sorted(camps, key=lambda camp: (-camp.votes, camp.target)))


def _morning(state: State, victims: tuple[Seat, ...], survived: set[Seat]) -> Iterator[f.Fact]:
    patient, shot, cured = (
        next(
            (
                t
                for b in state.closed_ballots
                if (b.question, b.round) == (q, state.round)
                for t in b.votes.values()
            ),
            None,
        )
        for q in ("protect", "shoot", "save")
    )
    saviours: dict[Seat | None, Role] = dict.fromkeys(survived, Role.SURVIVOR)
    saviours |= {cured: Role.WITCH, patient: Role.DOCTOR}
    for seat in dict.fromkeys((next(iter(state.marked), None), shot, *victims)):
        if seat is None or seat == NOBODY:
            continue
        if seat in victims:
            # Hit by both, the survivor outlives the mafia's attack, which comes first.
            outlived = seat == shot and seat in survived
            by_mafia = seat == next(iter(state.marked), None) and seat != cured and not outlived
            otherwise = f.Killer.GUNMAN if seat == shot else f.Killer.OTHER
            yield f.Killed(seat, f.Killer.MAFIA if by_mafia else otherwise)
        else:
            yield f.Saved(seat, saviours.get(seat))
    if next(iter(state.marked), None) is None and not victims:
        yield f.QuietNight()


def _judged(state: State, claim: e.Claimed) -> f.Claimed:
    speaker, subject = state.roles[claim.by], state.roles[claim.about]
    true = {
        Assertion.CATTANI: subject is Role.CATTANI,
        Assertion.MAFIA: subject.is_mafia,
        Assertion.HONEST: not subject.is_mafia,
    }[claim.assertion]
    knowing = (
        claim.by == claim.about
        or (speaker.is_mafia and (state.mafia_met or state.mafia_count == 1))
        or claim.about in state.revealed
        or (speaker is Role.CATTANI and state.findings.get(claim.about) is subject.side)
        or {claim.by, claim.about} == set(state.lovers)
    )
    return f.Claimed(claim.by, claim.assertion, claim.about, true, knowing)
