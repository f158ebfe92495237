"""Twins played straight on the rules."""

from bot.core.commands import CastCharacters, SetClocks
from bot.core.company import CHARACTERS
from bot.core.events import Event
from tests.games.mafiani.example_game import Game
from tests.secrecy import script
from tests.secrecy.moves import Overheard
from tests.secrecy.transcript import require_same
from tests.secrecy.turn import Turn


def check(twins):
    """Raises `LeakError`, or returns the two finished games."""
    games, learnt = zip(*(play(twins, twin, plot) for twin, plot in enumerate(twins.plots())), strict=True)
    until = twins.horizons([game.journal for game in games])
    require_same(*(_transcripts(game, own, until) for game, own in zip(games, learnt, strict=True)))
    return games


def play(twins, twin, plot):
    """Returns the game, and what each seat learnt from moves."""
    game = Game(twins.cards(twin), twins.seats[len(twins.people) :], **twins.rules)
    game.rng = twins.dice(twin, lambda: game.now)
    game.do(CastCharacters(tuple(zip(sorted(game.state.computers), CHARACTERS, strict=False))))
    if game.state.rules.shared_night:
        game.do(SetClocks(((0, 43200),)))
    learnt = {viewer: [] for viewer in (None, *twins.seats)}
    while not game.state.over:
        _play_turn(game, script.plan(Turn(twins, twin, game.journal, plot)), learnt)
    return game, learnt


def _transcripts(game, learnt, horizons):
    # The last entry is the ending, which shows everything; only its time counts.
    *entries, ending = game.journal.entries
    seen = {}
    for viewer, until in horizons.items():
        told = [entry for entry in entries if entry.event.audience.includes(viewer)]
        sights = [sight for sight in (*told, *learnt[viewer], (ending.at, "end")) if sight[0] < until]
        seen["the channel" if viewer is None else f"seat {viewer}"] = sights
    return seen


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
                _note(learnt, move.seat, move.on_rules(game), game.now)
    while script.turn_key(game.state) == key:
        game.tick()


def _note(learnt, seat, outcome, now):
    if isinstance(outcome, Overheard):
        for reader in outcome.seats:
            learnt[reader].append((now, outcome.words))
    else:
        learnt[seat].append((now, _without_events(outcome)))


def _without_events(outcome):
    """The journal shows them, each to its own audience."""
    if isinstance(outcome, list) or type(outcome) is tuple:
        return [_without_events(each) for each in outcome if not isinstance(each, Event)]
    return outcome


def _due(game):
    return game.journal.game.deadline(game.state)
