"""The resolver beside an independent one, and with its choices submitted in any order."""

from collections import Counter
from random import Random

import pytest

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import attacks, inspections, order
from bot.games.mafiani.abilities.actions import Action
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Question
from tests.games.mafiani.abilities import brute_force
from tests.games.mafiani.abilities.brute_force import Move
from tests.games.mafiani.abilities.dense_nights import Script, any_cast, dense_cast


def some_or_many(some, many):
    return pytest.mark.parametrize(
        "seeds", [range(some), pytest.param(range(some, many), marks=pytest.mark.slow)], ids=["some", "many"]
    )


def disagreements(seeds):
    for script in map(Script, seeds):
        if script.morning() not in brute_force.mornings(script.night()):
            yield script.seed


@some_or_many(300, 4000)
def test_every_night_ends_in_a_way_that_the_brute_force_allows(seeds):
    assert list(disagreements(seeds)) == []


def test_the_nights_are_dense_and_most_allow_only_one_ending():
    seen = Counter()
    for script in map(Script, range(300)):
        (resolved,) = script.game.events(e.Resolved)[1:]
        seen.update({hit.harm for hit in resolved.hits} | {hit.fate for hit in resolved.hits})
        seen["blocked"] += any(deed.blocked for deed in resolved.deeds)
        seen["swapped"] += any(deed.chosen != deed.reached for deed in resolved.deeds)
        seen["one ending"] += len(brute_force.mornings(script.night())) == 1
    assert all(seen[each] for each in (*e.Harm, *e.Fate))
    assert min(seen["blocked"], seen["swapped"]) > 100
    assert seen["one ending"] > 225


def tangle(seed):
    """Up to six swaps and blocks among few seats, and a shot at each seat to show where it would land."""
    rng = Random(seed)
    seats = range(1, rng.randint(3, 7))
    moves = [
        Move(seat, "swap", tuple(sorted(rng.sample([*seats, 7], 2))))
        if rng.random() < 0.4
        else Move(seat, "block", (rng.choice([other for other in (*seats, 7) if other != seat]),))
        for seat in seats
    ]
    return (*moves, *(Move(10 + seat, "shoot", (seat,)) for seat in (*seats, 7)))


def untangled(moves, drawn=()):
    """What the real resolver makes of the moves, for every way in which its lots can fall."""
    actions = [Action(move.actor, Question(move.name).ability, move.targets, move.targets) for move in moves]
    waiting, undrawn = list(drawn), []

    def lot(among):
        if not waiting and not undrawn:
            undrawn.extend(among)
        return waiting.pop(0) if waiting else among[0]

    settled = order.untangle(actions, lot)
    if undrawn:
        return {end for each in undrawn for end in untangled(moves, (*drawn, each))}
    return {tuple(Move(a.actor, a.ability.name, tuple(sorted(a.targets)), a.blocked) for a in settled)}


@some_or_many(150, 2000)
def test_the_lots_of_a_loop_give_exactly_the_results_that_the_brute_force_finds(seeds):
    for moves in map(tangle, seeds):
        assert untangled(moves) == brute_force.settlements(moves), moves


def blocks_first(pending, lot):
    return min(pending, key=lambda at: pending[at].does(Effect.SWAP))


FAULTS = {
    "actions go in seat order": (order, "_next", lambda pending, lot: min(pending)),
    "blocks go before swaps": (order, "_next", blocks_first),
    "the blocked still visit": (
        attacks,
        "visitors",
        lambda actions, seat: tuple(a.actor for a in actions if seat in a.targets and a.actor != seat),
    ),
    "a wanderer is found at home": (attacks, "_AT_HOME", ()),
    "a killer's house is safe": (attacks, "_is_killer", lambda state, seat: False),
    "inspections see the true side": (inspections, "_looks", lambda state, seat, night: state.side(seat)),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_comparison_finds_a_planted_fault(fault, monkeypatch):
    monkeypatch.setattr(*FAULTS[fault])
    assert next(disagreements(range(300)), None) is not None


def resubmit(game, choices, rng):
    """In any order that the ballots allow, with changes of mind. The same mafioso is the last to point."""
    last = {ballot.id: choice for ballot, choice in choices}
    waiting = rng.sample(choices, len(choices))
    while waiting:
        ballot, choice = waiting.pop(0)
        others_to_come = any(other.id == ballot.id for other, _ in waiting)
        if not game.state.open_ballot(ballot.id) or (choice is last[ballot.id] and others_to_come):
            waiting.append((ballot, choice))
            continue
        ability = ballot.question.ability
        if not ability.second and Effect.LEARN_SIDE not in ability.effects:
            game.do(Choose(choice.seat, ballot.id, rng.choice(ballot.options)))
            game.do(Choose(choice.seat, ballot.id, None))
        assert not isinstance(game.do(choice), Refusal)


def outcome(game):
    state = game.state
    facts = (state.deaths, state.roles, state.recruits, state.marks, state.winners)
    return game.events(e.Resolved), sorted(state.reports, key=repr), facts


@pytest.mark.parametrize("cast", [dense_cast, any_cast])
@some_or_many(75, 1000)
def test_the_order_of_submission_never_matters(cast, seeds):
    for seed in seeds:
        script = Script(seed, cast)
        game = script.at_nightfall()
        for choices in script.turns:
            resubmit(game, choices, Random(seed))
            game.finish_turn()
        assert outcome(game) == outcome(script.game), seed
