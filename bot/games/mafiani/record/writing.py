"""From a journal to a record, and to its file."""

import json
from collections.abc import Iterable, Mapping, Sequence

from bot.core.events import Entry, Event, Seat
from bot.core.gender import gender_of
from bot.games.mafiani import events as e
from bot.games.mafiani.apply import apply
from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.rules import RecordedRules
from bot.games.mafiani.state import Cause, Phase, Question, State
from bot.games.mafiani.turns.night import SECOND_KILL


def write(entries: Iterable[Entry], occupants: Mapping[Seat, Sequence[str]]) -> m.Record:
    """`occupants` names everyone who sat in each seat, in order."""
    scribe = _Scribe(occupants)
    for event in _within_the_limit([event for _, event in entries]):
        scribe.note(event)
    began = scribe.began
    return m.Record(
        format=2,
        game="mafiani",
        rules=RecordedRules(**dict(began.rules) | {"shared_night": bool(began.rules.shared_night)}),
        public=m.Public(
            pool=list(began.pool), mafia=began.mafia_count, mafia_sure=began.mafia_sure, repeats=began.repeats
        ),
        narrated=scribe.narrated,
        seats=scribe.seats,
        phases=[
            phase for phase in scribe.phases if phase.kind not in m.PAUSES or phase.events or phase.draws
        ],
        interrupted=scribe.interrupted,
    )


def _within_the_limit(events: list[Event]) -> list[Event]:
    """Days of flooding could outgrow a record. Then it keeps each voter's first and last choice."""
    votes = {at: vote for at, vote in enumerate(events) if isinstance(vote, e.Voted)}
    # Only half, since a move that names its ability takes twice the room.
    if len(votes) <= m.MAX_MOVES // 2:
        return events
    first, last = (
        {(vote.ballot, vote.voter): at for at, vote in order}
        for order in (reversed(votes.items()), votes.items())
    )
    # To repeat a choice changes nothing, so the first would decide who was last to point at a victim.
    changed = (at for voter, at in first.items() if votes[at].target != votes[last[voter]].target)
    kept = {*changed, *last.values()}
    return [event for at, event in enumerate(events) if at in kept or at not in votes]


def dump(record: m.Record) -> bytes:
    """One line for each seat and each phase, so that a person can read it."""
    parts = []
    stated = record.model_dump(mode="json", exclude_defaults=True)
    for key, value in (stated | {"rules": record.rules.model_dump(mode="json")}).items():
        if isinstance(value, list) and value:
            rows = ",\n".join(f"  {json.dumps(row, ensure_ascii=False)}" for row in value)
            parts.append(f' "{key}": [\n{rows}\n ]')
        else:
            parts.append(f' "{key}": {json.dumps(value)}')
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


class _Scribe:
    def __init__(self, occupants: Mapping[Seat, Sequence[str]]) -> None:
        self.began = State()
        self.narrated = False
        self.seats: list[m.Player] = []
        self.phases: list[m.RecordedPhase] = []
        self.interrupted: m.Interrupted | None = None
        self._waiting = {seat: list(names) for seat, names in occupants.items()}
        self._questions: dict[str, Question] = {}
        self._turn = Phase.DEAL
        self._settled = False

    def note(self, event: Event) -> None:
        match event:
            case e.GameBegan():
                self.began = apply(self.began, event)
            case e.RoleDealt():
                name, computer = self._next_name(event.seat), event.seat in self.began.computers
                self.seats.append(
                    m.Player(name=name, role=event.role, computer=computer, gender=gender_of(name))
                )
                self._give_card(event)
            case e.Disguised() if self._turn is Phase.DEAL:
                self._give_card(event)
            case e.TurnBegan():
                self._begin(event.phase)
            case e.BallotOpened():
                self._questions[event.ballot] = event.question
            case e.Voted():
                self._move(event)
            case e.LotDrawn():
                self.phases[-1].lot = m.target_of(event.drawn)
            case e.Drawn():
                self.phases[-1].draws.append(event.value)
            case e.LeadChanged():
                self.narrated = True
            case e.Died(cause=Cause.REMOVED):
                self._add(m.Removal(type="removal", seat=event.seat))
            case e.ActedByDay():
                self._add(m.Shot(type="shot", seat=event.seat, target=event.target))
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

    def _give_card(self, card: e.RoleDealt | e.Disguised) -> None:
        player = self.seats[card.seat - 1]
        player.role, player.modifiers = card.role, m.Modifiers.model_validate(card.modifiers._asdict())

    def _next_name(self, seat: Seat) -> str:
        names = self._waiting[seat]
        return names.pop(0) if len(names) > 1 else names[0]

    def _begin(self, turn: Phase) -> None:
        # Two hunters who die together have a turn each.
        if not self.phases or turn is Phase.HUNTER or m.kind_of(turn) != self.phases[-1].kind:
            self.phases.append(m.RecordedPhase.model_validate({"kind": m.kind_of(turn)}))
        self._turn, self._settled = turn, False

    def _pass_verdict(self) -> None:
        """The absent are unseated, and a deserted game ends, between the verdict and the call of dusk."""
        if self._settled:
            self._begin(Phase.DUSK)

    def _move(self, vote: e.Voted) -> None:
        phase, question, target = self.phases[-1], self._questions[vote.ballot], m.target_of(vote.target)
        if question is Question.SUSPECT:
            phase.suspicions.append((vote.voter, target))
        elif self._turn.is_night and question is not Question.KILL:
            phase.actions.append((vote.voter, question, target))
        else:
            (phase.second_kill if vote.ballot.endswith(SECOND_KILL) else phase.ballots).append(
                (vote.voter, target)
            )

    def _add(self, event: m.RecordedEvent) -> None:
        self._pass_verdict()
        event.after = m.count_moves(self.phases[-1])
        self.phases[-1].events.append(event)
