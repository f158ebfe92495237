"""A computer's vote where the ballot leaves it little choice."""

from random import Random

from bot.games.mafiani.computer import voting
from bot.games.mafiani.state import NOBODY
from tests.games.mafiani.example_game import Game


def test_in_a_run_off_between_itself_and_nobody_it_votes_for_nobody():
    game = Game("mC....", computers=[6], may_spare=True)
    game.until("day").choose({1: 6, 2: NOBODY}).until("runoff")
    view = game.view(6)
    assert voting.choose(view, 6, view.ballots[0], Random(0)) == NOBODY
