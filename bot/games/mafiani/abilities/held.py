"""A seat's abilities, their charges, and whom it may choose. Its own view is enough to tell."""

from bot.core.events import Seat
from bot.games.mafiani.abilities import circles
from bot.games.mafiani.roles import shared
from bot.games.mafiani.roles.spec import NO_LIMITS, Ability, Effect, Targets, When
from bot.games.mafiani.state import NOBODY, Question, State, Status

GIFTS = {Status.GUN: shared.GIFT_GUN, Status.QUESTION: shared.GIFT_QUESTION}


def abilities(view: State, seat: Seat) -> list[Ability]:
    spec = view.roles[seat].spec
    own = [] if spec.succeeds and seat not in view.bearers(Status.PROMOTED) else list(spec.abilities)
    return (
        own + [gift for status, gift in GIFTS.items() if seat in view.bearers(status)] if view.marks else own
    )


def asked_by(view: State, seat: Seat, question: Question) -> Ability | None:
    return next((each for each in abilities(view, seat) if question in (each.name, each.second)), None)


def choices(view: State, seat: Seat, question: str | None) -> dict[int, Seat]:
    """Whom the seat has chosen on its closed ballots of this question, by round."""
    ballots = (b for b in view.closed_ballots if b.question == question and seat in b.votes)
    return {ballot.round: ballot.votes[seat] for ballot in ballots if ballot.votes[seat] != NOBODY}


def uses_left(view: State, seat: Seat, ability: Ability) -> int | None:
    """None if there is no limit. A use that was blocked is spent too."""
    gift = next((status for status, each in GIFTS.items() if each is ability), None)
    if gift:
        return view.bearers(gift).count(seat) - len(choices(view, seat, ability.name))
    uses = view.modifiers.get(seat, NO_LIMITS).uses or ability.limits.uses
    if uses is None:
        return None
    if ability.when is When.DAY:
        return uses - view.bearers(Status.ACTED_BY_DAY).count(seat)
    if Effect.ANTIDOTE in ability.effects and view.rules.shared_night:
        return uses - view.bearers(Status.POTION_USED).count(seat)
    return uses - len(choices(view, seat, ability.second if ability.needs_both else ability.name))


def is_ready(view: State, seat: Seat, ability: Ability) -> bool:
    """Whether it may be used in this round."""
    modifiers = NO_LIMITS if ability in GIFTS.values() else view.modifiers.get(seat, NO_LIMITS)
    left = uses_left(view, seat, ability)
    in_season = ability.limits.nights.include(view.round) and modifiers.nights.include(view.round)
    return in_season and (left is None or left > 0)


def options(view: State, seat: Seat, ability: Ability) -> tuple[Seat, ...]:
    """Those of its ballot. With none, there is no ballot."""
    among = _candidates(view, seat, ability.targets)
    modified = view.modifiers.get(seat, NO_LIMITS).no_repeat and ability not in GIFTS.values()
    if ability.limits.no_repeat or modified:
        last = [
            choices(view, seat, name).get(view.round - 1) for name in (ability.name, ability.second) if name
        ]
        among = tuple(other for other in among if other not in last)
    if len(among) < 1 + ability.needs_both:
        return ()
    return (*among, NOBODY) if ability.optional or uses_left(view, seat, ability) is not None else among


def _candidates(view: State, seat: Seat, targets: Targets) -> tuple[Seat, ...]:
    match targets:
        case Targets.OTHERS:
            return tuple(other for other in view.alive if other != seat)
        case Targets.STRANGERS:
            known = (seat, *circles.members(view, seat))
            return tuple(other for other in view.alive if other not in known)
        case Targets.DEAD:
            return tuple(other for other in view.seats if other not in view.alive)
        case Targets.VICTIM if not view.rules.shared_night:
            return tuple(sorted(view.marked))
        case Targets.VICTIM | Targets.ANYONE:
            return view.alive
        case Targets.SELF:
            return (seat,)
        case Targets.NONE:
            return ()
