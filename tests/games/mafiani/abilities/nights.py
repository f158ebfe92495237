"""Plays a table of any roles a night or a day at a time, naming seats by their numbers."""

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Question
from tests.games.mafiani.example_game import Game


def table(*roles, citizens=4, **rules):
    """A mafioso sits in seat 1, and these roles from seat 2 on."""
    return Game(["m", *roles, *"." * citizens], **rules)


def night(game, moves=None, kill=None, by=None):
    """`moves` maps seats to a choice or a tuple of them. Returns all who have died by the morning."""
    if game.state.is_debate:
        execute(game, None)
    game.until("cattani")
    before = set(game.state.alive)
    for seat, targets in (moves or {}).items():
        for target in targets if isinstance(targets, tuple) else (targets,):
            ballot = next(b for b in game.state.ballots_of(seat) if b.question is not Question.KILL)
            assert not isinstance(game.do(Choose(seat, ballot.id, target)), Refusal)
    if not game.state.rules.shared_night:
        game.until("mafia")
    kills = [ballot for ballot in game.state.ballots if ballot.question is Question.KILL]
    for ballot, victim in zip(kills, kill if isinstance(kill, tuple) else (kill,), strict=False):
        for mafioso in by or ballot.voters[:1]:
            assert not isinstance(game.do(Choose(mafioso, ballot.id, victim)), Refusal)
    while game.state.is_night and not game.state.over:
        game.finish_turn()
    return before - set(game.state.alive)


def execute(game, seat):
    """With None, everyone takes a vote back, so that nobody counts as absent."""
    for voter in game.state.electorate if seat is None else ():
        if voter not in game.state.ballots[0].votes:
            game.choose({voter: voter}).choose({voter: None})
    game.choose({game.state.electorate[0]: seat} if seat else {}).finish_turn()
    return game


def report(game, seat):
    return game.view(seat).reports[-1]


def fates(game):
    return [(hit.target, hit.fate) for hit in game.events(e.Resolved)[-1].hits]
