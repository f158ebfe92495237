"""The steps that every part of the rules takes on the way to a decision."""

from random import Random

from bot.core.commands import Interruption
from bot.core.events import EVERYONE, Audience, Seat
from bot.core.play import Play as AnyPlay
from bot.games.mafiani import events as e
from bot.games.mafiani.apply import apply
from bot.games.mafiani.state import Ballot, Phase, Question, Role, Side, State


class Play(AnyPlay[State]):
    def __init__(self, state: State, now: float, rng: Random) -> None:
        super().__init__(apply, state, now, rng)

    def begin_turn(self, phase: Phase, seconds: float, *, new_round: bool = False) -> None:
        self.emit(e.TurnBegan(EVERYONE, phase, self.state.round + new_round, self.now, self.now + seconds))

    def open_ballot(
        self, audience: Audience, question: Question, voters: tuple[Seat, ...], options: tuple[Seat, ...]
    ) -> None:
        # Named by its question and round. A running number would show how many secret ballots there were.
        name = f"{question}{self.state.round}" + (f"-{voters[0]}" if question is Question.SUSPECT else "")
        self.emit(e.BallotOpened(audience, name, question, voters, options))

    def close_ballot(self, ballot: Ballot) -> None:
        if ballot.audience.public and self.state.rules.secret_votes:
            # Sorted, since the order of a tally is that of the votes.
            self.emit(e.Counted(EVERYONE, ballot.id, dict(sorted(ballot.tally().items()))))
        self.emit(e.BallotClosed(ballot.audience, ballot.id))

    def close_ballots(self) -> None:
        for ballot in self.state.ballots:
            self.close_ballot(ballot)

    def shown_role(self, seat: Seat) -> Role | None:
        return self.state.roles[seat] if self.state.rules.reveal == "role" else None

    def set_countdown(self, ballot: Ballot, closes_at: float | None) -> None:
        if closes_at != ballot.closes_at:
            self.emit(e.CountdownSet(ballot.audience, ballot.id, closes_at))

    def draw_lot(self, audience: Audience, among: tuple[Seat, ...]) -> Seat:
        drawn = self.rng.choice(among)
        self.emit(e.LotDrawn(audience, among, drawn))
        return drawn

    def end(
        self,
        winner: Side | None = None,
        winners: tuple[Seat, ...] = (),
        interruption: Interruption | None = None,
    ) -> None:
        self.close_ballots()
        self.emit(e.GameEnded(EVERYONE, winner, winners, interruption, dict(self.state.roles)))
