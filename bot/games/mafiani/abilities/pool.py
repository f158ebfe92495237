"""What follows from the roles that may be in the deck. All of it is public."""

from functools import lru_cache

from bot.games.mafiani.roles.factions import ALONE, MAFIA, TOWN
from bot.games.mafiani.roles.spec import Ability, Effect, Targets, Trait, When
from bot.games.mafiani.state import Phase, Role, State

_CHANGE_ANY_ACTION = frozenset({Effect.SWAP, Effect.BLOCK})
# What can kill a mafioso at night, or bring the mafia's own kill down on one.
_ENDANGER_MAFIA = {Effect.KILL, Effect.DOUSE, Effect.AMBUSH, Effect.SWAP}


@lru_cache(maxsize=256)
def powers(pool: tuple[Role, ...]) -> frozenset[Effect | Trait]:
    effects = (effect for role in pool for ability in role.spec.abilities for effect in ability.effects)
    return frozenset((*effects, *(trait for role in pool for trait in role.spec.traits)))


def turn_of(view: State, ability: Ability) -> Phase | None:
    """The night turn in which it is used. A shared night has only the first."""
    if ability.when is When.AFTER_MAFIA and not view.rules.shared_night:
        return Phase.WITCH
    return Phase.CATTANI if ability.when in (When.NIGHT, When.AFTER_MAFIA) else None


def called(view: State, phase: Phase, night: int) -> list[Role]:
    """The roles that the town hears called in this turn, dead or alive. A fool is called as Cattani."""
    awake = {
        Role(role.spec.succeeds or role.card)
        for role in view.pool
        for ability in role.spec.abilities
        if turn_of(view, ability) is phase
        and ability.targets is not Targets.NONE
        and ability.limits.nights.include(night)
    }
    return [role for role in Role if role in awake] if awake else []


def acts_at_once(view: State, ability: Ability) -> bool:
    """Whether it takes effect as it is chosen, since nothing in the pool could change it before dawn."""
    return _acts_at_once(view.pool, ability)


@lru_cache(maxsize=1024)
def _acts_at_once(pool: tuple[Role, ...], ability: Ability) -> bool:
    present = powers(pool)
    if Effect.LEARN_SIDE in ability.effects and (Effect.FRAME in present or Trait.TURNS in present):
        return False
    at_once = all(effect in (Effect.LEARN_SIDE, Effect.BIND) for effect in ability.effects)
    return at_once and present.isdisjoint(_CHANGE_ANY_ACTION)


def mafia_meet_at_the_deal(view: State) -> bool:
    """They do if any of them may have a choice to make before the mafia's own turn, or be under cover."""
    early = (
        role.spec.abilities or Trait.UNDERCOVER in role.spec.traits for role in view.pool if role.is_mafia
    )
    return bool(view.rules.shared_night) or any(early)


def may_kill_mafia_unseen(view: State, night: int) -> bool:
    """Whether that night's victims could include a mafioso."""
    return _may_kill_mafia(view.pool, night)


@lru_cache(maxsize=1024)
def _may_kill_mafia(pool: tuple[Role, ...], night: int) -> bool:
    return not powers(pool).isdisjoint((Trait.EXPLODES, Trait.UNDERCOVER, Effect.GIVE)) or any(
        ability.when is When.NIGHT
        and ability.limits.nights.include(night)
        and (role.is_mafia or not _ENDANGER_MAFIA.isdisjoint(ability.effects))
        and not {*_ENDANGER_MAFIA, Effect.GUARD, Effect.HIDE}.isdisjoint(ability.effects)
        for role in pool
        for ability in role.spec.abilities
    )


def mafia_are_counted(view: State) -> bool:
    """Whether the town knows how many mafiosi there have been."""
    return view.mafia_sure and powers(view.pool).isdisjoint((Trait.TURNS, Effect.INHERIT))


def dead_may_return(view: State) -> bool:
    return Effect.REVIVE in powers(view.pool)


def has_third_sides(view: State) -> bool:
    return any(role.spec.faction not in (TOWN, MAFIA, ALONE) for role in view.pool)


def has_other_circles(view: State) -> bool:
    """Whether anyone but the mafia may know each other and talk at night."""
    return any(
        (role.spec.circle or role.spec.faction.circle) not in (None, MAFIA.circle) for role in view.pool
    )


def can_stall(view: State) -> bool:
    """Whether the last players could keep each other alive for ever."""
    stalling = (*_CHANGE_ANY_ACTION, Effect.HIDE)
    return view.repeats or has_third_sides(view) or not powers(view.pool).isdisjoint(stalling)
