"""A room's game as its taps move it on."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from bot.core.commands import Choose, Command, Interruption, Refusal, Stop, Tick
from bot.core.events import Entry, Seat
from bot.core.journal import Journal
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import held
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.room import steps
from bot.games.mafiani.room.signs import Signs, deed_among
from bot.games.mafiani.room.steps import Kind, Mode, Step
from bot.games.mafiani.state import Ballot, Phase, Question, State

MOST_UNDONE = 30
# Whatever a table's settings say, people who sit together have no use for these.
_IN_A_ROOM = {"night_cover": False, "secret_votes": False, "last_wills": False, "graveyard": "public"}


class Position(NamedTuple):
    entries: int
    # The first is on the screen.
    steps: tuple[Step, ...]
    # Up to which entry the town's news, and the players' own, have been given a step.
    said: int = 0
    whispered: int = 0


class Progress(NamedTuple):
    """It is stored: rename nothing, and give a new field a default."""

    mode: Mode
    now: Position
    # Where each undo leads, the newest last.
    earlier: tuple[Position, ...] = ()
    # Outside the position, so that no undo wipes a miss out.
    signs: Signs = Signs()


def deal(
    settings: Mapping[str, Any],
    players: int,
    mode: Mode,
    by_hand: Mapping[Seat, str],
    now: float,
    rng: Random,
) -> "Room | Refusal":
    # With no leader, one visit must do for a player's whole night.
    settings = {**settings, **_IN_A_ROOM, "shared_night": mode is Mode.PASSED}
    events = MAFIANI.begin_led(settings, players, (), now, rng, by_hand)
    if isinstance(events, Refusal):
        return events
    entries = [Entry(now, event) for event in events]
    state = Journal(MAFIANI, entries).state
    turn = next(at for at, event in enumerate(events) if isinstance(event, e.TurnBegan))
    first = [Step(Kind.SAY, entries=(turn, *steps.read_out(entries, 0)))]
    if mode in (Mode.SHOWN, Mode.PASSED):
        first += _round(state, entries, 0, state.seats)
    else:
        first += [Step(Kind.HEADS)] * (mode is Mode.TAPPED)
        first += _walk(state, entries, 0) if steps.may_have_news_at_the_deal(state) else ()
    told = len(entries)
    return Room(entries, Progress(mode, Position(told, tuple(first), told, told)), now, rng)


def _walk(state: State, entries: Sequence[Entry], since: int) -> Iterator[Step]:
    """A leader walks round the circle, and stops only where there is news."""
    yield Step(Kind.WALK)
    for seat in state.alive:
        news = steps.news(state, entries, since, seat)
        if told := tuple(at for at in news if not isinstance(entries[at].event, e.RoleDealt)):
            yield from (Step(Kind.WALK, seat), Step(Kind.NEWS, seat, told))


def _round(state: State, entries: Sequence[Entry], since: int, seats: Sequence[Seat]) -> Iterator[Step]:
    for seat in seats:
        yield from (
            Step(Kind.HAND_OVER, seat),
            Step(Kind.NEWS, seat, steps.news(state, entries, since, seat)),
        )


class Room:
    def __init__(self, entries: Sequence[Entry], progress: Progress, now: float, rng: Random) -> None:
        self.journal, self._now, self._rng = Journal(MAFIANI, entries), now, rng
        self.mode, self._at, self._earlier, self.signs = progress

    @property
    def progress(self) -> Progress:
        return Progress(self.mode, self._position, self._earlier, self.signs)

    @property
    def _position(self) -> Position:
        return self._at._replace(entries=len(self.journal.entries))

    @property
    def state(self) -> State:
        return self.journal.state

    @property
    def step(self) -> Step:
        return self._at.steps[0]

    @property
    def may_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def ballot(self) -> Ballot | None:
        """The one that the screen asks. A visit that has none left asks for a hunch instead."""
        step, state = self.step, self.state
        if step.kind is Kind.VOTE:
            return next(iter(state.ballots), None)
        if step.ballot or step.seat is None or step.kind not in (Kind.CALL, Kind.CHOICE):
            return state.open_ballot(step.ballot or "")
        own = [b for b in state.ballots if step.seat in b.voters and b.question is not Question.SUSPECT]
        unanswered = [ballot for ballot in own if step.seat not in ballot.votes]
        if step.kind is Kind.CHOICE:
            return next(iter(unanswered), None)
        others = (*held.GIFTS.values(), Question.KILL.ability)
        return next((b for b in (*unanswered, *own) if b.question.ability not in others), None)

    @property
    def answers(self) -> list[int]:
        """The entries that have answered the step's player at once tonight."""
        step, entries = self.step, self.journal.entries
        if step.kind not in (Kind.CALL, Kind.GIFTS, Kind.RESULT):
            return []
        told = ((at, entries[at].event) for at in range(self._at.said, len(entries)))
        own = [
            (at, event) for at, event in told if isinstance(event, e.Answered) and event.asker == step.seat
        ]
        gift = step.kind is Kind.GIFTS
        return [
            at
            for at, event in own
            if step.kind is Kind.RESULT or (event.question.ability in held.GIFTS.values()) == gift
        ]

    def choose(self, option: Seat) -> Refusal | None:
        """The choice of the player who is awake, or of the mafia as one."""
        step, ballot = self.step, self.ballot
        if step.kind is Kind.CHOICE and step.seat:
            refusal = (
                self._play([Choose(step.seat, ballot.id, option)])
                if ballot
                else self._suspect(step.seat, option)
            )
            return refusal or self.next(chosen=True)
        if ballot is None or step.kind is Kind.VOTE:
            return Refusal("ballot-closed")
        return self.do([Choose(voter, ballot.id, option) for voter in ballot.voters])

    def signer(self, commands: Sequence[Command]) -> Seat | None:
        """Whose sign they take, if anyone's."""
        deed = deed_among(commands)
        return deed.seat if deed and self.mode is Mode.PASSED else None

    def too_soon_to_sign(self) -> Refusal | None:
        seconds = self.signs.seconds_to_wait(self.state, self._now)
        return Refusal("sign-wait", {"seconds": seconds}) if seconds else None

    def do(self, commands: Sequence[Command], sign: str = "") -> Refusal | None:
        """A wrong sign and a deed that the rules refuse leave the same miss, which must be stored."""
        if (seat := self.signer(commands)) is None:
            return self._do(commands)
        if seat not in self.state.alive:
            return Refusal("not-an-option")
        if refusal := self.too_soon_to_sign():
            return refusal
        if sign != self.signs.of(seat) or self._do(commands):
            self.signs = self.signs.after_miss(self.state, seat, self._now)
            return Refusal("sign-missed")
        return None

    def _do(self, commands: Sequence[Command]) -> Refusal | None:
        """As one tap, which is undone as one. What the town must hear of it comes first."""
        before = self._position
        if refusal := self._play(commands):
            self._return_to(before)
            return refusal
        self._remember(before)
        if self.state.over or self.state.turn.phase is not self._phase_at(before):
            self._plan()
        elif not self.state.is_night and (told := steps.read_out(self.journal.entries, self._at.said)):
            self._at = self._at._replace(
                steps=(Step(Kind.SAY, entries=told), *self._at.steps), said=len(self.journal.entries)
            )
            self._forget_if_seen()
        return None

    def next(self, *, chosen: bool = False) -> Refusal | None:
        step = self.step
        if step.kind is Kind.END or (step.kind is Kind.CHOICE and not chosen):
            return Refusal("not-an-option")
        if self.mode is Mode.PASSED:
            self.signs = self.signs.dealt(self.state, self._rng)
        self._remember(self._position)
        if step.entries or self.answers:
            # It has been read out, or shown.
            self._earlier = ()
        self._at = self._at._replace(steps=self._at.steps[1:])
        while not self._at.steps:
            self._play([c.Next(), Tick()])
            self._plan()
        self._forget_if_seen()
        return None

    def stop(self) -> Refusal | None:
        """It shows every role, so it is final."""
        refusal, self._earlier = self.do([Stop(Interruption.STOPPED)]), ()
        return refusal

    def undo(self) -> Refusal | None:
        if not self._earlier:
            return Refusal("cannot-undo")
        self._return_to(self._earlier[-1])
        self._earlier = self._earlier[:-1]
        return None

    def _phase_at(self, position: Position) -> Phase:
        earlier = (event for _, event in reversed(self.journal.entries[: position.entries]))
        return next(event.phase for event in earlier if isinstance(event, e.TurnBegan))

    def _remember(self, position: Position) -> None:
        self._earlier = (*self._earlier, position)[-MOST_UNDONE:]

    def _forget_if_seen(self) -> None:
        """With no leader a result is known as soon as it shows, and a secret screen is never shown again."""
        if self.step.kind is not Kind.VOTE and (self.mode is Mode.PASSED or self.step.kind is Kind.HAND_OVER):
            self._earlier = ()

    def _return_to(self, position: Position) -> None:
        self.journal, self._at = Journal(MAFIANI, self.journal.entries[: position.entries]), position

    def _play(self, commands: Sequence[Command]) -> Refusal | None:
        for command in commands:
            events = MAFIANI.decide(self.state, command, self._now, self._rng)
            if isinstance(events, Refusal):
                return events
            self.journal.extend(self._now, events)
        return None

    def _suspect(self, seat: Seat, option: Seat) -> Refusal | None:
        """The story tells it if the rules take it, which they do only from a player with no ballot open."""
        self._play([c.AskSuspicion(seat)])
        hunch = next((b for b in self.state.ballots_of(seat) if b.question is Question.SUSPECT), None)
        return self._play([Choose(seat, hunch.id, option)]) if hunch else None

    def _plan(self) -> None:
        state, entries, said = self.state, self.journal.entries, self._at.said
        planned: list[Step] = []
        morning = next((event for _, event in entries[said:] if isinstance(event, e.MorningCame)), None)
        if morning and not state.over and steps.may_have_news_at_dawn(state):
            # Nobody knows yet who has died, or who is back.
            slept = Journal(MAFIANI, entries[:said]).state.alive
            planned += self._whisper(slept)
        if told := steps.read_out(entries, said):
            planned.append(Step(Kind.SAY, entries=told))
        if state.over:
            planned.append(Step(Kind.END))
        elif state.is_night:
            planned += self._night()
        elif state.ballots:
            planned.append(Step(Kind.VOTE))
        self._at = self._at._replace(steps=tuple(planned), said=len(entries))
        if planned:
            self._forget_if_seen()

    def _night(self) -> list[Step]:
        state, entries = self.state, self.journal.entries
        if state.turn.phase is not Phase.CATTANI:
            return list(steps.calls(state))
        if self.mode is not Mode.PASSED:
            walk = self._whisper(state.alive) if steps.may_have_news_at_nightfall(state) else []
            return [Step(Kind.NIGHTFALL), *walk, *steps.calls(state)]
        visits = [Step(Kind.NIGHTFALL)]
        for seat in state.alive:
            first = Step(Kind.CHOICE, seat, steps.news(state, entries, self._at.whispered, seat))
            others = [Step(Kind.CHOICE, seat)] * (steps.choices_a_visit(state) - 1)
            visits += [Step(Kind.HAND_OVER, seat), first, *others, Step(Kind.RESULT, seat)]
        self._at = self._at._replace(whispered=len(entries))
        return visits

    def _whisper(self, seats: Sequence[Seat]) -> list[Step]:
        state, entries, since = self.state, self.journal.entries, self._at.whispered
        self._at = self._at._replace(whispered=len(entries))
        return list(
            _round(state, entries, since, seats) if self.mode is Mode.PASSED else _walk(state, entries, since)
        )
