"""Reads the journal into chapters, one for each night and each day."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import held
from bot.games.mafiani.history import Step, is_cattani
from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import Targets, Trait, When
from bot.games.mafiani.state import NOBODY, Ballot, Cause, Phase, Question, Report, Role, State, Status
from bot.games.mafiani.story import claims, nights
from bot.games.mafiani.story import facts as f

_POLLS = (Question.KILL, Question.EXECUTE, Question.RUNOFF, Question.TRY)
# The other statuses go without saying after the action that left them.
_NEWS = (Status.GRUDGE, Status.TO_AVENGE, Status.CHARMED, Status.VEST, Status.GUN, Status.QUESTION)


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
        # Who last fired by day or with a last breath.
        self._shooter: Seat | None = None

    def note(self, step: Step) -> None:
        event = step.event
        if isinstance(event, e.TurnBegan) and event.phase in (Phase.CATTANI, Phase.DAY):
            self._facts = [] if self.chapters else self._facts
            self.chapters.append(f.Chapter(event.phase.is_night, event.round, self._facts))
        if isinstance(event, e.MorningCame | e.GameEnded) and self._suspicions:
            # By seat, since a record does not keep who was asked first.
            camps = _camps(dict(sorted(self._suspicions.items())))
            self._facts.insert(self._before_mafia, f.Poll(Question.SUSPECT, camps, {}, then=self.state))
            self._suspicions = {}
        for fact in (*self._read(event), *self._read_roles(event, step.after)):
            self._add(fact)
        self.state = step.after
        if self.state.turn.phase is Phase.CATTANI and not any(self.chapters[-1].all(f.Poll)):
            self._before_mafia = len(self._facts)

    def _add(self, fact: f.Fact) -> None:
        self._facts.append(replace(fact, then=self.state))

    def _read(self, event: Event) -> Iterator[f.Fact]:
        """The state is still that before the event."""
        state = self.state
        match event:
            case e.TurnBegan(phase=Phase.CATTANI):
                if Role.CATTANI in state.roles.values() and not any(
                    is_cattani(state, s) for s in state.alive
                ):
                    yield f.CalledInVain()
            case e.Voted():
                self._choices[event.ballot, event.voter].append(event.target)
            case e.Suspected():
                self._suspected[event.seat] = event
            case e.BallotClosed() if ballot := state.open_ballot(event.ballot):
                yield from self._closed(ballot)
            case e.Answered():
                about = (event.suspect,)
                self._found(Report(event.asker, state.round, event.question, about, side=event.side))
            case e.Told():
                self._found(event.report)
            case e.LotDrawn():
                yield f.Drawn(event.drawn)
            case e.Resolved():
                self._resolved(event)
            case e.MorningCame() if night := self.chapters[-1].resolved:
                yield from nights.morning(state, night)
            case e.ActedByDay():
                self._shooter = event.seat
                yield f.Acted(event.question, event.seat, (event.target,), (event.target,))
            case e.HunterDone():
                self._shooter = event.seat
                if not event.shot:
                    last = next(a for a in state.roles[event.seat].spec.abilities if a.when is When.DEATH)
                    yield f.Idled(Question(last.name), event.seat)
            case e.Died():
                yield f.Killed(
                    event.seat,
                    event.cause,
                    self._shooter if event.cause in (Cause.HUNTER, Cause.DUEL) else None,
                )
            case e.Accused():
                yield f.Tried(event.seat)
            case e.Executed():
                yield f.Executed(event.seat, event.basis)
            case e.NobodyExecuted():
                yield f.Reprieved(event.reason, event.seat)
            case e.Claimed():
                yield claims.judged(state, event)
            case e.MayorRevealed():
                yield f.MayorRevealed(event.seat)
            case e.SeatLeft() if event.seat in state.alive:
                yield f.Left(event.seat, self._substitutes[event.seat], event.why)
            case e.SeatTaken():
                self._substitutes[event.seat] += 1
                yield f.Substituted(event.seat, self._substitutes[event.seat])

    def _read_roles(self, event: Event, after: State) -> Iterator[f.Fact]:
        """What the deal and the abilities made of a seat."""
        dealing, last = not self.chapters, self._facts[-1] if self._facts else None
        match event:
            case e.Disguised() | e.Recruited() if isinstance(last, f.Changed) and last.seat == event.seat:
                # The rest of an inheritance.
                self._facts[-1] = replace(last, role=after.roles[last.seat], side=after.side(last.seat))
            case e.RoleChanged():
                yield f.Changed(event.seat, event.why, event.role, after.side(event.seat))
            case e.Recruited():
                yield f.Changed(event.seat, None, after.roles[event.seat], event.side)
            case e.TurnBegan(phase=Phase.CATTANI | Phase.DAY) if self.state.turn.phase is Phase.DEAL:
                yield from (f.Disguised(seat) for seat, role in after.roles.items() if role.card is not role)
                hidden = (seat for seat in after.seats if after.has(seat, Trait.UNDERCOVER))
                yield from (f.UnderCover(seat) for seat in hidden if seat not in after.gang)
            case e.Met() if dealing and len(event.roles) > 1 and event.circle != MAFIA.circle:
                yield f.Acquainted(tuple(event.roles))
            case e.RoleShown() if dealing:
                yield f.Vouched(event.seat)
            case e.StatusSet() if event.status in _NEWS:
                yield f.Gained(event.seat, event.status, event.other)
            case e.Spotted():
                yield f.Spotted(event.seat)
            case e.Revived():
                yield f.Revived(event.seat)

    def _place_of(self, actor: Seat, question: Question) -> int | None:
        """An action is told where it was chosen, and completed once it is known what came of it."""
        told = (
            at
            for at, fact in enumerate(self._facts)
            if isinstance(fact, f.Acted | f.Idled) and (fact.actor, fact.question) == (actor, question)
        )
        return next(told, None)

    def _acted(self, actor: Seat, question: Question) -> f.Acted | None:
        at = self._place_of(actor, question)
        return fact if at is not None and isinstance(fact := self._facts[at], f.Acted) else None

    def _put(self, acted: f.Acted) -> None:
        if (at := self._place_of(acted.actor, acted.question)) is None:
            self._add(acted)
        else:
            self._facts[at] = replace(acted, then=self._facts[at].then)

    def _resolved(self, night: e.Resolved) -> None:
        self.chapters[-1].resolved = night
        for question, actor, chosen, reached, blocked in night.deeds:
            # One that needs no choice is told only if it found something out.
            if question is not Question.KILL and question.has_ballot:
                known = self._acted(actor, question)
                self._put(
                    f.Acted(question, actor, chosen, reached, blocked, known.finding if known else None)
                )

    def _found(self, report: Report) -> None:
        seat, question, about = report.seat, report.question, report.about
        acted = self._acted(seat, question) or f.Acted(question, seat, about, about, report.blocked)
        finding = nights.finding(self.state, report, acted.reached, self.chapters[-1].resolved)
        self._put(replace(acted, finding=finding))

    def _closed(self, ballot: Ballot) -> Iterator[f.Fact]:
        question = ballot.question
        if self._suspected:
            yield f.Suspicions(tuple(held for _, held in sorted(self._suspected.items())))
            self._suspected = {}
        if question in _POLLS:
            paths = {voter: tuple(self._choices[ballot.id, voter]) for voter in ballot.voters}
            changes = {voter: path for voter, path in paths.items() if len(path) > 1}
            silent = tuple(voter for voter in ballot.voters if voter not in ballot.votes)
            yield f.Poll(question, _camps(ballot.votes, ballot.doubled), changes, silent, ballot.doubled)
        elif question is Question.SUSPECT:
            self._suspicions.update(ballot.votes)
        elif question is Question.BREAK_TIE:
            yield f.TieBroken(ballot.voters[0], ballot.votes.get(ballot.voters[0]))
        else:
            yield from self._chosen(ballot)

    def _chosen(self, ballot: Ballot) -> Iterator[f.Fact]:
        ability, actor = ballot.question.ability, ballot.voters[0]
        assert ability is not None
        question, target = Question(ability.name), ballot.votes.get(actor)
        if ability.when is When.DEATH or self._acted(actor, question):
            return
        if target is None or target == NOBODY:
            yield f.Idled(question, actor, declined=target is not None)
        elif ballot.question == ability.second:
            both = (held.choices(self.state, actor, question)[ballot.round], target)
            yield f.Acted(question, actor, both, both)
        elif not ability.second:
            chosen = () if ability.targets is Targets.SELF else (target,)
            yield f.Acted(question, actor, chosen, chosen)


def _camps(votes: Mapping[Seat, Seat], doubled: tuple[Seat, ...] = ()) -> tuple[f.Camp, ...]:
    voters = defaultdict(list)
    for voter, target in votes.items():
        voters[target].append(voter)
    camps = (
        f.Camp(target, tuple(seats), len(seats) + sum(seat in doubled for seat in seats))
        for target, seats in voters.items()
    )
    return tuple(sorted(camps, key=lambda camp: (-camp.votes, camp.target)))
