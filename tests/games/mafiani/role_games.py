"""Plays the rules with extra roles, a night or a day at a time."""

from bot.games.mafiani import events as e
from tests.games.mafiani.example_game import Game

MAFIOSO, CATTANI = 1, 2


def table(*extra, citizens=4, **rules):
    """The extra roles sit from seat 3 on."""
    return Game(["m", "C", *extra, *"." * citizens], **rules)


def night(game, early=(), kill=None, witch=None):
    """`early` lists the choices in Cattani's turn. Returns the victims named in the morning."""
    game.until("cattani")
    for seat, target in early:
        game.choose({seat: target})
    game.until("mafia").choose({MAFIOSO: kill} if kill else {}).finish_turn()
    if game.state.turn.phase == "witch":
        game.choose(witch or {}).finish_turn()
    return game.events(e.MorningCame)[-1].victims


def execute(game, seat):
    game.choose({game.state.electorate[0]: seat}).finish_turn()
    return game
