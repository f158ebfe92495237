"""Twins played straight on the rules."""

from bot.core.events import Event
from tests.games.mafiani.table import Game
from tests.secrecy import script
from tests.secrecy.moves import Inspect
from tests.secrecy.transcript import require_same
from tests.secrecy.twins import Dice


def check(twins):
    """Raises `LeakError`, or returns the two finished games."""
    (first, seen), (second, seen_too) = play(twins, 0), play(twins, 1)
    require_same(seen, seen_too)
    return first, second


def play(twins, twin):
    game = Game(twins.casts[twin], twins.seats[len(twins.people) :], **twins.rules)
    game.rng = Dice(twins.seed, lambda: game.now)
    learnt = {viewer: [] for viewer in (None, *twins.seats)}
    while not game.state.over:
        _play_turn(game, script.plan(script.turn_of(twins, twin, game.journal)), learnt)

    # The last entry is the ending, which shows everything; only its time counts.
    *entries, ending = game.journal.entries
    seen = {}
    for viewer in (None, *filter(twins.is_outsider, twins.seats)):
        told = [entry for entry in entries if entry.event.audience.includes(viewer)]
        seen["the channel" if viewer is None else f"seat {viewer}"] = [*told, *learnt[viewer], ending.at]
    return game, seen


def _play_turn(game, plan, learnt):
    key = script.turn_key(game.state)
    for seconds, moves in plan:
        for move in moves:
            while script.turn_key(game.state) == key and _due(game) <= game.state.turn.began + seconds:
                game.tick()
            if script.turn_key(game.state) != key:
                return
            game.now = max(game.now, game.state.turn.began + seconds)
            if hasattr(move, "on_rules"):
                outcome = move.on_rules(game)
                if isinstance(outcome, list):
                    # The journal shows events, each to its own audience.
                    outcome = [each for each in outcome if not isinstance(each, Event)]
                learnt[None if isinstance(move, Inspect) else move.seat].append((game.now, outcome))
    while script.turn_key(game.state) == key:
        game.tick()


def _due(game):
    return game.journal.game.deadline(game.state)
