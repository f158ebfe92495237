"""What an inspection may tell its maker, and when, as the roles' cards have it."""

from bot.games.mafiani import events as e
from bot.games.mafiani.roles.factions import TOWN
from bot.games.mafiani.roles.spec import Effect, Targets, Trait
from bot.games.mafiani.state import Cause, Question, Role, Side

# These could change an answer about a side between the question and the dawn.
INTERFERING = {Effect.SWAP, Effect.BLOCK, Effect.FRAME, Trait.TURNS}


def in_the_pool(state):
    specs = [role.spec for role in state.pool]
    effects = {effect for spec in specs for ability in spec.abilities for effect in ability.effects}
    return effects | {trait for spec in specs for trait in spec.traits}


def by_lot(entries, night):
    """A fool's answer and a peeker's names are drawn, so only the rules can say what they were."""
    lots = {}
    for _, event in entries:
        if isinstance(event, e.TurnBegan):
            night = event.round
        elif isinstance(event, e.Answered):
            lots[event.asker, night, event.question] = event.side is Side.MAFIA
        elif isinstance(event, e.Told):
            lots[event.report.seat, night, event.report.question] = event.report.seats
    return lots


def shown_the_victim(state):
    return [s for s in state.alive if any(a.targets is Targets.VICTIM for a in state.roles[s].spec.abilities)]


def peeks(state, seat):
    return any(Effect.PEEK in ability.effects for ability in state.roles[seat].spec.abilities)


def at_once(state, seat, question, target, lots):
    if _is_answered_at_once(state, question):
        deed = e.Deed(question, seat, (target,), (target,))
        yield from _Night(state, [deed], (), lots).results(deed)


def at_dawn(state, resolved, lots):
    night = _Night(state, resolved.deeds, resolved.hits, lots)
    for deed in resolved.deeds:
        if not _is_answered_at_once(state, deed.question):
            yield from night.results(deed)


def _is_answered_at_once(state, question):
    asks = question.ability and set(question.ability.effects) == {Effect.LEARN_SIDE}
    return asks and INTERFERING.isdisjoint(in_the_pool(state))


class _Night:
    """As the inspectors find it, who come after the deaths and the changes of side."""

    def __init__(self, state, deeds, hits, lots):
        self._state, self._lots = state, lots
        self._done = [deed for deed in deeds if not deed.blocked]
        dead = {hit.target for hit in hits if hit.fate is e.Fate.DIED}
        self._alive = [seat for seat in state.alive if seat not in dead]
        turned = {hit.target for hit in hits if hit.fate is e.Fate.TURNED} - dead
        self._roles = {**state.roles, **dict.fromkeys(turned, Role.MAFIOSO)}
        self._sides = {seat: Side.MAFIA if seat in turned else state.side(seat) for seat in state.seats}
        for deed, seat in self._reached(Effect.CONVERT):
            if (
                seat not in dead | turned
                and state.faction(seat) is TOWN
                and not state.roles[seat].spec.circle
            ):
                self._sides[seat] = state.side(deed.actor)

    def results(self, deed):
        """A blocked investigator learns that there is no result, and nobody else learns of a block."""
        for effect in deed.question.ability.effects:
            if (found := self._found(effect, deed)) is not None:
                yield deed.actor, ("found", deed.question, effect, "no result" if deed.blocked else found)

    def _found(self, effect, deed):
        state, actor = self._state, deed.actor
        drawn = self._lots.get((actor, state.round, deed.question))
        confused = state.has(actor, Trait.CONFUSED) and deed.question is not Question.GIFT_ASK
        match effect:
            case Effect.LEARN_SIDE if confused and drawn is not None:
                return drawn
            case Effect.LEARN_SIDE:
                return self._looks(deed.reached[0]) is Side.MAFIA
            case Effect.LEARN_ROLE:
                return self._roles[deed.reached[0]]
            case Effect.COMPARE:
                return len({self._looks(seat) for seat in deed.reached}) == 1
            case Effect.TRACK:
                return frozenset(host for guest, host in self._visits() if guest == deed.reached[0])
            case Effect.WATCH:
                return frozenset(guest for guest, host in self._visits() if host == deed.reached[0]) - {actor}
            case Effect.COUNT_NEIGHBOURS:
                ring = sorted(set(self._alive) - {actor}, key=lambda seat: (seat < actor, seat))
                return frozenset(ring[:1] + ring[-1:]), sum(
                    self._looks(s) is Side.MAFIA for s in {*ring[:1], *ring[-1:]}
                )
            case Effect.LEARN_EXECUTED:
                day = state.round - (state.rules.first_phase == "night")
                return next(
                    (self._roles[d.seat] for d in state.deaths if d[1:3] == (Cause.EXECUTION, day)), None
                )
            case Effect.PEEK:
                return drawn or ()
        return None

    def _reached(self, effect):
        return [(d, seat) for d in self._done if effect in d.question.ability.effects for seat in d.reached]

    def _visits(self):
        return {(deed.actor, seat) for deed in self._done for seat in deed.reached if seat != deed.actor}

    def _looks(self, seat):
        framed = any(reached == seat for _, reached in self._reached(Effect.FRAME))
        return Side.MAFIA if framed else self._roles[seat].spec.looks_like or self._sides[seat]
