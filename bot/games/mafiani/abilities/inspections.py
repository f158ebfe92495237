"""What the inspectors are told. They come last, so they see the night's deaths and changes of side."""

from collections.abc import Callable, Sequence

from bot.core.events import Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities.actions import Action
from bot.games.mafiani.abilities.attacks import visitors
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import Effect, Trait
from bot.games.mafiani.state import Cause, Question, Report, Side, State

NAMES_PEEKED = 3
# The mafia see one peek in so many.
PEEKS_TO_BE_SEEN = 3


def inspect(play: Play, action: Action, night: Sequence[Action]) -> None:
    """A result names whom its maker chose, so it does not give a swap away."""
    report = Report(action.actor, play.state.round, Question(action.ability.name), action.chosen)
    for effect in action.ability.effects:
        if effect not in _FINDERS or (effect is Effect.LEARN_EXECUTED and not _executed(play.state)):
            continue
        found = (
            report._replace(blocked=True) if action.blocked else _FINDERS[effect](play, action, night, report)
        )
        if found.side:
            play.emit(
                e.Answered(only(action.actor), action.actor, action.chosen[0], found.side, found.question)
            )
        else:
            play.emit(e.Told(only(action.actor), found))


def _looks(state: State, seat: Seat, night: Sequence[Action]) -> Side:
    if any(action.does(Effect.FRAME) and seat in action.targets for action in night):
        return Side.MAFIA
    return state.roles[seat].spec.looks_like or state.side(seat)


def _side(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    state, seat = play.state, action.targets[0]
    if state.has(action.actor, Trait.CONFUSED) and action.ability in state.roles[action.actor].spec.abilities:
        # Somebody else's answer, so that "mafia" comes as often as it would for the real one.
        seat = Seat(play.pick([other for other in state.seats if other != action.actor]))
    return report._replace(side=Side.MAFIA if _looks(state, seat, night) is Side.MAFIA else Side.TOWN)


def _role(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    return report._replace(role=play.state.roles[action.targets[0]])


def _comparison(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    return report._replace(number=int(len({_looks(play.state, seat, night) for seat in action.targets}) == 1))


def _trail(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    followed = action.targets[0]
    return report._replace(
        seats=tuple(seat for seat in play.state.seats if followed in visitors(night, seat))
    )


def _callers(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    return report._replace(seats=tuple(s for s in visitors(night, action.targets[0]) if s != action.actor))


def _neighbours(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    state = play.state
    ring = [s for s in state.alive if s > action.actor] + [s for s in state.alive if s < action.actor]
    nearest = tuple(sorted({*ring[:1], *ring[-1:]}))
    return report._replace(about=nearest, number=sum(_looks(state, s, night) is Side.MAFIA for s in nearest))


def _executed(state: State) -> tuple[Seat, ...]:
    """On the day before this night."""
    day = state.round - (state.rules.first_phase == "night")
    return tuple(d.seat for d in state.deaths if d.cause is Cause.EXECUTION and d.round == day)


def _corpse(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    executed = _executed(play.state)
    return report._replace(about=executed, role=play.state.roles[executed[0]])


def _glimpse(play: Play, action: Action, night: Sequence[Action], report: Report) -> Report:
    """With no mafioso left alive there is nobody to see, and nobody to be seen by."""
    state = play.state
    gang = [seat for seat in state.gang if seat != action.actor]
    if not gang:
        return report
    names = {play.pick(gang)}
    others = [seat for seat in state.alive if seat != action.actor and not state.roles[seat].is_mafia]
    for _ in range(min(NAMES_PEEKED - 1, len(others))):
        names.add(play.pick([seat for seat in others if seat not in names]))
    if play.pick(range(1, PEEKS_TO_BE_SEEN + 1)) == PEEKS_TO_BE_SEEN and action.actor in state.alive:
        play.emit(e.Spotted(only(*gang), action.actor, state.roles[action.actor]))
    return report._replace(seats=tuple(map(Seat, sorted(names))))


_FINDERS: dict[Effect, Callable[[Play, Action, Sequence[Action], Report], Report]] = {
    Effect.LEARN_SIDE: _side,
    Effect.LEARN_ROLE: _role,
    Effect.COMPARE: _comparison,
    Effect.TRACK: _trail,
    Effect.WATCH: _callers,
    Effect.COUNT_NEIGHBOURS: _neighbours,
    Effect.LEARN_EXECUTED: _corpse,
    Effect.PEEK: _glimpse,
}
