"""The protocol of a role. A role's file overrides only what makes it differ from a citizen."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.events import Seat, only
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Ballot, Phase, Question, Role, Side, State


class Attack(NamedTuple):
    by: Role
    target: Seat


@dataclass(slots=True)
class Night:
    """What the night has come to so far, as the roles resolve in turn."""

    play: Play
    attacks: list[Attack] = field(default_factory=list)
    voteless: list[Seat] = field(default_factory=list)


class Part:
    role: Role
    # The night turn in which the role is called, dead or alive, and the ballot that it gets there.
    turn: Phase | None = None
    question: Question | None = None

    @staticmethod
    def of(role: Role) -> "Part":
        return next(kind() for kind in Part.__subclasses__() if kind.role is role)

    def turn_in(self, state: State) -> Phase | None:
        return Phase.CATTANI if self.turn and state.rules.shared_night else self.turn

    def acts_on(self, round_: int) -> bool:
        """Whether the role is called on that night. The town hears it, so no secret may decide it."""
        return True

    def targets(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        """Whom a living holder may choose tonight. With nobody, there is no ballot."""
        return tuple(other for other in state.alive if other != seat)

    def wake(self, play: Play, seat: Seat) -> None:
        targets = self.targets(play.state, seat)
        if self.question is not None and targets and self.acts_on(play.state.round):
            play.open_ballot(only(seat), self.question, (seat,), targets)

    def chosen(self, play: Play, ballot: Ballot, seat: Seat, target: Seat) -> None:
        """What happens at once. Unless this closes the ballot, the choice stays open to the turn's end."""

    def resolve(self, night: Night) -> None:
        """What happens at dawn. It is called whenever the role is in play, even if its holder is dead."""

    def after_death(self, play: Play, dead: Seat) -> None:
        """Called for every death, whoever's it is."""

    def may_kill_mafia_unseen(self, round_: int) -> bool:
        """Whether that night's victims could include a mafioso, for all that the town knows."""
        return False

    def looks_like(self) -> Side:
        """What Cattani is told."""
        return self.role.side

    def wins(self, state: State, seat: Seat, winner: Side) -> bool:
        return winner is self.role.side

    def choice(self, state: State, round_: int) -> Seat | None:
        """Whom the holder chose on that night."""
        ballots = (b for b in state.closed_ballots if b.question is self.question and b.round == round_)
        return next((target for ballot in ballots for target in ballot.votes.values()), None)
