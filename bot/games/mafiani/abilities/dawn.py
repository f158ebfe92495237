"""The one resolver: from a night's closed ballots to its morning."""

from collections.abc import Iterator, Sequence

from bot.core.events import EVERYONE, UNTOLD, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import actions, aftermath, attacks, cards, circles, inspections, order, pool
from bot.games.mafiani.abilities.actions import Action
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Question, Role, State, Status

WARES = (Status.VEST, Status.GUN, Status.QUESTION)


def outcome(state: State, lot: order.Lot) -> tuple[list[Action], e.Resolved]:
    night = order.untangle(actions.tonight(state), lot)
    deeds = tuple(e.Deed(Question(a.ability.name), a.actor, a.chosen, a.targets, a.blocked) for a in night)
    return night, e.Resolved(only(*state.watchers), state.round, deeds, tuple(attacks.hits(state, night)))


def resolve(play: Play) -> None:
    night, resolved = outcome(play.state, play.pick)
    play.emit(resolved)
    # What took effect as it was chosen still counts as a visit, and is not done again.
    due = [action for action in night if not pool.acts_at_once(play.state, action.ability)]
    _use_up(play, night, resolved.hits)
    for action in due:
        bind(play, action)
    for action, seat in _reached(due, Effect.CLEAN):
        play.emit(e.StatusSet(UNTOLD, seat, Status.CLEANED, action.actor))

    # In seat order, which says nothing of who attacked whom.
    victims = tuple(sorted({hit.target for hit in resolved.hits if hit.fate is e.Fate.DIED}))
    shown = {victim: role for victim in victims if (role := play.shown_role(victim))}
    play.emit(e.MorningCame(EVERYONE, play.state.round, victims, shown))

    # Most nights have nothing but a kill to see to.
    due = [action for action in due if tuple(action.ability.effects) != (Effect.KILL,)]
    if due:
        _leave_statuses(play, due)
    _recruit(play, due, resolved.hits)
    for action in due:
        inspections.inspect(play, action, night)
    aftermath.follow(play, victims)
    if due:
        _tell_the_town(play, due)


def at_once(play: Play, action: Action) -> None:
    bind(play, action)
    inspections.inspect(play, action, ())


def bind(play: Play, action: Action) -> None:
    if action.does(Effect.BIND):
        # Sorted, or a lover could tell whom Cupid thought of first.
        sides = {lover: play.state.side(lover) for lover in sorted(action.targets)}
        play.emit(e.LoversBound(only(*sides), sides))


def _reached(night: Sequence[Action], effect: Effect) -> Iterator[tuple[Action, Seat]]:
    return ((action, seat) for action in night if action.does(effect) for seat in action.targets)


def _use_up(play: Play, night: Sequence[Action], hits: Sequence[e.Hit]) -> None:
    for action, seat in _reached(night, Effect.ANTIDOTE) if play.state.rules.shared_night else ():
        if any(hit.harm is e.Harm.MAFIA and hit.target == seat for hit in hits):
            play.emit(e.PotionUsed(only(action.actor), action.chosen[0]))
    for hit in hits:
        if hit.fate is e.Fate.SURVIVED:
            play.emit(e.Survived(only(hit.target), hit.target))


def _leave_statuses(play: Play, night: Sequence[Action]) -> None:
    """Their makers are told nothing, or they would learn of a block."""
    for action in night:
        if action.does(Effect.DOUSE) and not action.targets:
            for seat in play.state.seats:
                if action.actor in play.state.ties(seat, Status.DOUSED):
                    play.emit(e.StatusLifted(UNTOLD, seat, Status.DOUSED, action.actor))
    for action, seat in _reached(night, Effect.DOUSE):
        if seat != action.actor and action.actor not in play.state.ties(seat, Status.DOUSED):
            play.emit(e.StatusSet(UNTOLD, seat, Status.DOUSED, action.actor))
    for action, seat in _reached(night, Effect.INHERIT):
        play.emit(e.StatusSet(UNTOLD, action.actor, Status.HEIR, seat))
    for action, seat in _reached(night, Effect.CHARM):
        if (
            seat != action.actor
            and seat in play.state.alive
            and seat not in play.state.bearers(Status.CHARMED)
        ):
            play.emit(e.StatusSet(only(seat), seat, Status.CHARMED))
    for _, seat in _reached(night, Effect.GIVE):
        if seat in play.state.alive:
            play.emit(e.StatusSet(only(seat), seat, WARES[play.pick(range(1, len(WARES) + 1)) - 1]))


def _recruit(play: Play, night: Sequence[Action], hits: Sequence[e.Hit]) -> None:
    """The mafia's claim comes first. Whoever has a circle already cannot be converted."""
    for seat in sorted({hit.target for hit in hits if hit.fate is e.Fate.TURNED} & set(play.state.alive)):
        cards.change(play, seat, Role.MAFIOSO, e.Change.TURNED)
        circles.introduce(play, seat)
    for action, seat in _reached(night, Effect.CONVERT):
        state = play.state
        if seat in state.alive and state.faction(seat) is TOWN and not circles.circle_of(state, seat):
            play.emit(e.Recruited(only(seat), seat, state.side(action.actor)))
            circles.introduce(play, seat)


def _tell_the_town(play: Play, night: Sequence[Action]) -> None:
    """Each kind in seat order, which says nothing of who did it."""

    def reached(effect: Effect) -> list[Seat]:
        return sorted({seat for _, seat in _reached(night, effect)})

    for seat in reached(Effect.REVIVE):
        play.emit(e.Revived(EVERYONE, seat))
        circles.introduce(play, seat)
    for seat in reached(Effect.TAKE_VOTE):
        if seat in play.state.alive:
            play.emit(e.VoteTaken(EVERYONE, seat))
    for seat in reached(Effect.SILENCE):
        if seat in play.state.alive:
            play.emit(e.StatusSet(EVERYONE, seat, Status.SILENCED))
