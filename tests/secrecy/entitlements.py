"""What the town and each seat have a right to know of a game, and from when.

It is worked out from what truly happened and from the roles' specs. No event's audience is read, and no
message that the rules chose to send: a leak would otherwise make itself lawful.
"""

from itertools import groupby

from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.spec import Effect, Trait, When
from bot.games.mafiani.state import NOBODY, Cause, Phase, Question, Status
from tests.secrecy import findings

SHOW_THE_ROLE = {Status.ACTED_BY_DAY, Status.PARDONED}
KNOWN_TO_ALL = {Status.VOTELESS, Status.SILENCED, Status.DOUBLE_VOTE, Status.LAST_SHOT, *SHOW_THE_ROLE}
KNOWN_TO_THE_BEARER = {
    Status.LOVER,
    Status.GRUDGE,
    Status.VEST,
    Status.GUN,
    Status.QUESTION,
    Status.SURVIVED,
    Status.POTION_USED,
    Status.CHARMED,
    Status.PROMOTED,
}
# A fact that begins with one of these opens a source of further knowledge.
TALKS_WITH, WATCHES = "talks with", "watches"


def may_watch(state, seat):
    acts_left = seat in (*state.alive, *state.lingering, state.tie_breaker)
    may_return = Effect.REVIVE in findings.in_the_pool(state)
    return state.rules.graveyard == "sees_all" and not acts_left and not may_return


def epitaph(role, side, cause, rules, cleaned=False):
    """All that the town may learn from a death."""
    shoots_back = any(ability.when is When.DEATH for ability in role.spec.abilities)
    return (
        role if shoots_back or (rules.reveal == "role" and not cleaned) else None,
        side if cause is Cause.EXECUTION and rules.reveal != "nothing" and not cleaned else None,
    )


def facts(entries, state=MAFIANI.initial):
    """Yields (moment, viewer, fact) for what happens from this state on. The town is the viewer None.

    A fact ends with its place in the game, and not with its time, which is for the twins to compare.
    """
    lots, known, standing = findings.by_lot(entries, state.round), {}, None
    for at, moment in groupby(entries, key=lambda entry: entry.at):
        for _, event in moment:
            before, state = state, MAFIANI.apply(state, event)
            for viewer, fact in _news(before, event, state, at, lots):
                yield at, viewer, (*fact, state.round, len(state.deaths))
        if standing != (
            standing := (state.roles, state.recruits, state.marks, state.alive, state.winner, state.is_night)
        ):
            for viewer, fact in _standing(state):
                if known.get((viewer, fact[0])) != fact:
                    known[viewer, fact[0]] = fact
                    yield at, viewer, (*fact, state.round, len(state.deaths))


def _gang(state):
    """Whoever is under cover joins in only when no other is left."""
    mafia = [seat for seat in state.alive if state.roles[seat].is_mafia]
    return [seat for seat in mafia if Trait.UNDERCOVER not in state.roles[seat].spec.traits] or mafia


def _standing(state):
    """What stays true until something changes it."""
    public = [mark for mark in state.marks if mark.status in KNOWN_TO_ALL]
    yield (
        None,
        ("statuses", frozenset((m, m.status in SHOW_THE_ROLE and state.roles[m.seat]) for m in public)),
    )
    yield None, ("alive", state.alive)
    yield None, ("won", state.winner is not None)
    # Until dawn, lovers know only what `_news` tells them.
    felt = KNOWN_TO_THE_BEARER - {Status.LOVER} if state.is_night else KNOWN_TO_THE_BEARER
    gang = _gang(state)
    circles = {seat: state.faction(seat).circle or state.roles[seat].spec.circle for seat in state.alive}
    for seat, role in state.roles.items():
        own = sorted((mark for mark in state.marks if mark.seat == seat and mark.status in felt), key=repr)
        promoted = any(mark.status is Status.PROMOTED for mark in own)
        limits = state.modifiers.get(seat) if promoted or not role.spec.succeeds else None
        yield seat, ("card", role if promoted else role.card, limits, state.recruits.get(seat), tuple(own))
        if seat in gang:
            yield seat, (TALKS_WITH, tuple(gang), tuple(state.roles[other] for other in gang))
            yield seat, ("to avenge", state.bearers(Status.TO_AVENGE))
        elif seat in state.alive and role.is_mafia:
            yield seat, ("the mafia", tuple((other, state.roles[other]) for other in state.living_mafia))
        elif circles.get(seat):
            members = tuple(other for other in circles if circles[other] == circles[seat])
            yield (
                seat,
                (TALKS_WITH, members, tuple((state.roles[s].card, state.recruits.get(s)) for s in members)),
            )


def _news(before, event, state, at, lots):
    if len(state.deaths) > len(before.deaths):
        yield from _deaths(before, state.deaths[len(before.deaths) :])
    if state.marked != before.marked and state.marked:
        yield from ((seat, ("victims", state.marked)) for seat in _gang(state))
    match event:
        case e.RoleDealt() | e.Disguised() if Trait.KNOWN_HONEST in event.role.spec.traits:
            yield None, ("honest", event.seat, event.role)
        case e.TurnBegan(phase=Phase.WITCH):
            yield from ((seat, ("victims", state.marked)) for seat in findings.shown_the_victim(state))
        case e.Voted():
            yield from _choice(before, event, state, at, lots)
        case e.LoversBound() if findings.in_the_pool(state).isdisjoint((Effect.SWAP, Effect.BLOCK)):
            couple = tuple((lover, state.side(lover)) for lover in sorted(event.sides))
            yield from ((lover, ("loves", couple, round(at - state.turn.began, 3))) for lover in event.sides)
        case e.Counted():
            yield None, ("totals", frozenset(before.open_ballot(event.ballot).tally().items()))
        case e.Resolved():
            yield from findings.at_dawn(before, event, lots)
        case e.Spotted() if findings.peeks(before, event.seat):
            yield from ((seat, ("seen", event.seat, before.roles[event.seat])) for seat in _gang(state))
        case e.WatchBegan() if may_watch(before, event.seat):
            yield event.seat, (WATCHES,)


def _deaths(before, deaths):
    for seat, cause, *_ in deaths:
        role, cleaners = before.roles[seat], before.ties(seat, Status.CLEANED)
        yield (
            None,
            ("died", seat, cause, epitaph(role, before.side(seat), cause, before.rules, bool(cleaners))),
        )
        yield from ((cleaner, ("cleaned", seat, role)) for cleaner in cleaners)


def _choice(before, vote, state, at, lots):
    ballot = state.open_ballot(vote.ballot)
    if not ballot.phase.is_night:
        return
    made = ("chose", vote.voter, ballot.question, vote.target, round(at - state.turn.began, 3))
    if ballot.question is not Question.KILL:
        yield vote.voter, made
        if vote.target not in (None, NOBODY):
            yield from findings.at_once(before, vote.voter, ballot.question, vote.target, lots)
        return
    yield from ((seat, made) for seat in _gang(state))
    if not state.rules.fixed_nights and all(b.agreed for b in state.ballots if b.question is Question.KILL):
        yield None, ("the mafia agree", made[-1])
