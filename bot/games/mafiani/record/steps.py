"""A phase's moves, in either format, each with the turn and the ballot that it is meant for."""

from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.model import RecordError
from bot.games.mafiani.roles.spec import Ability, Effect, When
from bot.games.mafiani.state import Phase, Question, State
from bot.games.mafiani.turns.night import SECOND_KILL


class Step(NamedTuple):
    place: str
    seat: Seat
    target: Seat | None
    # None for a suspicion, whose ballot lasts until dawn.
    turn: Phase | None
    # What its ballot may ask. None by day, when a turn has only one ballot.
    questions: tuple[str | None, ...] | None = None
    second_kill: bool = False
    is_shot: bool = False

    def ballot_in(self, state: State) -> str:
        """The id of the open ballot that takes it, or else an empty one."""
        ballots = (
            ballot.id
            for ballot in state.ballots
            if self.seat in ballot.voters
            and self.turn in (None, ballot.phase)
            and (self.questions is None or ballot.question in self.questions)
            and ballot.id.endswith(SECOND_KILL) == self.second_kill
        )
        return next(ballots, "")


def steps_of(state: State, place: str, phase: m.AnyPhase) -> list[Step]:
    steps = []
    for key, moves in m.moves_of(phase).items():
        for index, move in enumerate(moves):
            step = Step(f"{place}.{key}[{index}]", Seat(move[0]), m.option_of(move[-1]), None)
            if phase.kind == "night":
                steps.append(_at_night(state, key, step, move[1] if len(move) == 3 else None))
            elif key == "ballots":
                steps.append(step._replace(turn=Phase(phase.kind)))
            elif key == "actions" and isinstance(phase, m.Format1Phase) and _shoots_by_day(state, step.seat):
                steps.append(step._replace(turn=Phase(phase.kind), questions=(), is_shot=True))
            else:
                raise RecordError(f"{place}.{key}", "belong to a night")
    return steps


def _at_night(state: State, key: str, step: Step, named: Question | None) -> Step:
    if key == "suspicions":
        return step._replace(questions=(Question.SUSPECT,))
    if key != "actions":
        turn = Phase.CATTANI if state.rules.shared_night else Phase.MAFIA
        return step._replace(turn=turn, questions=(Question.KILL,), second_kill=key == "second_kill")
    ability = named.ability if named else _first_ability(state, step.seat)
    if ability is None:
        return step._replace(turn=Phase.CATTANI, questions=())
    late = pool.turn_of(state, ability) is Phase.WITCH and pool.called(state, Phase.WITCH, state.round)
    questions = (named,) if named else (ability.name, ability.second)
    return step._replace(turn=Phase.WITCH if late else Phase.CATTANI, questions=questions)


def _first_ability(state: State, seat: Seat) -> Ability | None:
    return next(iter(state.roles[seat].spec.abilities), None)


def _shoots_by_day(state: State, seat: Seat) -> bool:
    ability = _first_ability(state, seat)
    return ability is not None and ability.when is When.DAY and Effect.KILL in ability.effects
