"""The screens that a turn takes. What the room can hear or count follows from the public pool alone."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.core.events import Entry, Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import held, pool
from bot.games.mafiani.roles.factions import Goal
from bot.games.mafiani.roles.spec import Effect, Targets, Trait
from bot.games.mafiani.state import Phase, Question, Role, State


class Mode(StrEnum):
    # A leader taps heads at the deal, sends the phone round for it, or has handed cards out.
    TAPPED = "tapped"
    SHOWN = "shown"
    HANDED = "handed"
    # There is no leader, and the phone goes round every night.
    PASSED = "passed"


class Kind(StrEnum):
    # For all to hear.
    SAY = "say"
    NIGHTFALL = "nightfall"
    VOTE = "vote"
    END = "end"
    # For a leader's eyes.
    HEADS = "heads"
    CALL = "call"
    GIFTS = "gifts"
    KILL = "kill"
    WALK = "walk"
    # The first is for anyone's eyes, and the rest for one player's.
    HAND_OVER = "hand-over"
    NEWS = "news"
    CHOICE = "choice"
    RESULT = "result"


PRIVATE = (Kind.NEWS, Kind.CHOICE, Kind.RESULT)


class Step(NamedTuple):
    kind: Kind
    seat: Seat | None = None
    # The journal's entries that it tells.
    entries: tuple[int, ...] = ()
    role: Role | None = None
    ballot: str | None = None
    # A further holder of the role that has just been called, who is woken without a word.
    silent: bool = False


_READ_OUT = (
    *(e.MorningCame, e.Executed, e.NobodyExecuted, e.Died, e.HunterDone, e.Accused, e.VoteTaken),
    *(e.MayorRevealed, e.RoleShown, e.Revived, e.StatusSet, e.ActedByDay),
)
_TURNS_READ_OUT = (Phase.HUNTER, Phase.TIEBREAK, Phase.LAST_WORDS)
_NEWS = (
    *(e.RoleDealt, e.RoleChanged, e.Recruited, e.Met, e.LoversBound),
    *(e.Told, e.Spotted, e.StatusSet, e.Survived, e.PotionUsed),
)
# What can give a player news after a death, and what else can at dawn.
_AFTER_DEATHS = frozenset({Effect.INHERIT, Effect.CLEAN, Trait.AVENGED})
_AT_DAWN = _AFTER_DEATHS | {
    *(Effect.BIND, Effect.GIVE, Effect.CHARM, Effect.CONVERT, Effect.REVIVE, Trait.SPARE_LIFE, Trait.TURNS),
    *(Effect.LEARN_ROLE, Effect.COMPARE, Effect.TRACK, Effect.WATCH, Effect.PEEK),
    *(Effect.COUNT_NEIGHBOURS, Effect.LEARN_EXECUTED),
}


def running_turn(entries: Sequence[Entry]) -> int:
    """Where in the journal it began."""
    return max(at for at, (_, event) in enumerate(entries) if isinstance(event, e.TurnBegan))


def read_out(entries: Sequence[Entry], since: int) -> tuple[int, ...]:
    def is_read(event: Event) -> bool:
        is_turn = isinstance(event, e.TurnBegan) and event.phase in _TURNS_READ_OUT
        return event.audience.public and (is_turn or isinstance(event, _READ_OUT))

    return tuple(at for at in range(since, len(entries)) if is_read(entries[at].event))


def news(state: State, entries: Sequence[Entry], since: int, seat: Seat) -> tuple[int, ...]:
    """What the seat has been told in secret, but for what it saw or heard in its own call."""

    def is_news(at: int) -> bool:
        event = entries[at].event
        if isinstance(event, e.Answered) and event.question.ability:
            return not pool.acts_at_once(state, event.question.ability)
        if isinstance(event, e.MafiaMet):
            return not isinstance(entries[at - 1].event, e.TurnBegan)
        return isinstance(event, _NEWS)

    return tuple(
        at for at in range(since, len(entries)) if seat in entries[at].event.audience.seats and is_news(at)
    )


def may_have_news_at_dawn(view: State) -> bool:
    abilities = [ability for role in view.pool for ability in role.spec.abilities]
    return (
        not pool.powers(view.pool).isdisjoint(_AT_DAWN)
        or any(role.spec.succeeds for role in view.pool)
        or any(Effect.LEARN_SIDE in each.effects and not pool.acts_at_once(view, each) for each in abilities)
        or (bool(view.rules.shared_night) and Effect.ANTIDOTE in pool.powers(view.pool))
    )


def may_have_news_at_the_deal(view: State) -> bool:
    """Beyond the role, which is all that a tap on the head or a printed card tells."""
    grudges = any(role.spec.goal is Goal.GRUDGE_EXECUTED for role in view.pool)
    return pool.mafia_meet_at_the_deal(view) or pool.has_other_circles(view) or grudges


def may_have_news_at_nightfall(view: State) -> bool:
    return not pool.powers(view.pool).isdisjoint(_AFTER_DEATHS) or any(
        role.spec.succeeds for role in view.pool
    )


def calls(state: State) -> Iterator[Step]:
    """Every role that may be in the deck, dead or alive, and then the mafia if it is their turn."""
    phase = state.turn.phase
    for role in pool.called(state, phase, state.round):
        holders = [seat for seat in state.alive if _is_called(state, seat, role, phase)]
        yield from (Step(Kind.CALL, seat, role=role, silent=at > 0) for at, seat in enumerate(holders))
        yield from () if holders else (Step(Kind.CALL, role=role),)
    if phase is Phase.CATTANI and Effect.GIVE in pool.powers(state.pool) and state.round > 1:
        gifted = [b for b in state.ballots if b.question.ability in held.GIFTS.values()]
        yield from (Step(Kind.GIFTS, b.voters[0], ballot=b.id, silent=at > 0) for at, b in enumerate(gifted))
        yield from () if gifted else (Step(Kind.GIFTS),)
    if phase is Phase.MAFIA or state.rules.shared_night:
        kills = [ballot.id for ballot in state.ballots if ballot.question is Question.KILL]
        yield from (Step(Kind.KILL, ballot=ballot, silent=at > 0) for at, ballot in enumerate(kills))
        yield from () if kills else (Step(Kind.KILL),)


def _is_called(state: State, seat: Seat, role: Role, phase: Phase) -> bool:
    own = state.roles[seat]
    awake = any(
        a in own.spec.abilities and pool.turn_of(state, a) is phase for a in held.abilities(state, seat)
    )
    return awake and Role(own.spec.succeeds or own.card) is role


def choices_a_visit(view: State) -> int:
    """As many as the busiest role in the pool could have tonight. Everyone makes so many."""
    present = pool.powers(view.pool)

    def busy(role: Role) -> int:
        asked = (a for a in role.spec.abilities if pool.turn_of(view, a) and a.targets is not Targets.NONE)
        own = sum(1 + bool(ability.second) for ability in asked if ability.limits.nights.include(view.round))
        return own + role.is_mafia * (1 + (Trait.AVENGED in present))

    gifts = min(len(held.GIFTS), view.round - 1) * (Effect.GIVE in present)
    return max(map(busy, view.pool)) + gifts
