"""On the first night binds two lovers, who die together."""

from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Ballot, Cause, Phase, Question, Role, State


class Cupid(Part):
    role = Role.CUPID
    turn = Phase.CATTANI
    question = Question.FIRST_LOVER

    def acts_on(self, round_: int) -> bool:
        return round_ == 1

    def targets(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        return state.alive

    def chosen(self, play: Play, ballot: Ballot, seat: Seat, target: Seat) -> None:
        play.close_ballot(ballot)
        if ballot.question is Question.FIRST_LOVER:
            others = tuple(other for other in ballot.options if other != target)
            play.open_ballot(ballot.audience, Question.SECOND_LOVER, (seat,), others)
            return
        first = self.choice(play.state, ballot.round)
        assert first is not None
        # Sorted, or a lover could tell whom Cupid thought of first.
        sides = {lover: play.state.roles[lover].side for lover in sorted((first, target))}
        play.emit(e.LoversBound(only(first, target), sides))

    def after_death(self, play: Play, dead: Seat) -> None:
        if dead in play.state.lovers:
            for lover in play.state.lovers:
                if lover in play.state.alive:
                    play.emit(e.Died(EVERYONE, lover, Cause.HEARTBREAK, play.shown_role(lover)))
