"""The steps that every part of the rules takes on the way to a decision."""

from collections.abc import Sequence
from random import Random

from bot.core.commands import Interruption
from bot.core.events import EVERYONE, UNTOLD, Audience, Seat
from bot.core.play import Play as AnyPlay
from bot.games.mafiani import events as e
from bot.games.mafiani.apply import apply
from bot.games.mafiani.state import Ballot, Phase, Question, Role, Side, State, Status


class Play(AnyPlay[State]):
    def __init__(self, state: State, now: float, rng: Random) -> None:
        super().__init__(apply, state, now, rng)

    def begin_turn(self, phase: Phase, seconds: float, *, new_round: bool = False) -> None:
        self.emit(e.TurnBegan(EVERYONE, phase, self.state.round + new_round, self.now, self.now + seconds))

    def open_ballot(
        self,
        audience: Audience,
        question: Question,
        voters: tuple[Seat, ...],
        options: tuple[Seat, ...],
        suffix: str = "",
    ) -> None:
        # Named by its question and round. A running number would show how many secret ballots there were.
        shared = self.state.repeats and question.ability is not None and question is not Question.KILL
        if shared or question is Question.SUSPECT:
            suffix = f"-{voters[0]}"
        self.emit(
            e.BallotOpened(audience, f"{question}{self.state.round}{suffix}", question, voters, options)
        )

    def close_ballot(self, ballot: Ballot) -> None:
        if ballot.audience.public and self.state.rules.secret_votes:
            # Sorted, since the order of a tally is that of the votes.
            self.emit(e.Counted(EVERYONE, ballot.id, dict(sorted(ballot.tally().items()))))
        self.emit(e.BallotClosed(ballot.audience, ballot.id))

    def close_ballots(self) -> None:
        for ballot in self.state.ballots:
            self.close_ballot(ballot)

    def shown_role(self, seat: Seat) -> Role | None:
        return self.state.roles[seat] if self.state.rules.reveal == "role" and self.shown_side(seat) else None

    def shown_side(self, seat: Seat) -> Side | None:
        hidden = self.state.rules.reveal == "nothing" or seat in self.state.bearers(Status.CLEANED)
        return None if hidden else self.state.side(seat)

    def set_countdown(self, ballot: Ballot, closes_at: float | None) -> None:
        if closes_at != ballot.closes_at:
            self.emit(e.CountdownSet(ballot.audience, ballot.id, closes_at))

    def draw_lot(self, audience: Audience, among: tuple[Seat, ...]) -> Seat:
        drawn = self.rng.choice(among)
        self.emit(e.LotDrawn(audience, among, drawn))
        return drawn

    def pick(self, among: Sequence[int]) -> int:
        """A lot that nobody hears of before the end."""
        if len(among) == 1:
            return among[0]
        (drawn,) = self.rng.sample(among, 1)
        self.emit(e.Drawn(UNTOLD, drawn))
        return drawn

    def end(
        self,
        winner: Side | None = None,
        winners: tuple[Seat, ...] = (),
        interruption: Interruption | None = None,
    ) -> None:
        self.close_ballots()
        self.emit(
            e.GameEnded(
                EVERYONE, winner, winners, interruption, dict(self.state.roles), dict(self.state.recruits)
            )
        )
