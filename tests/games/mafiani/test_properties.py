from collections import Counter
from functools import reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani import flow
from bot.games.mafiani.deal import deck
from bot.games.mafiani.game import MAFIANI
from bot.storage import rows
from tests.games.mafiani.generated import games
from tests.games.mafiani.table import Game


def dealt(players, rng):
    return reduce(MAFIANI.apply, MAFIANI.begin({}, players, (), 0, rng), MAFIANI.initial)


@given(games())
def test_every_game_ends_once_and_with_the_right_winner(game):
    state = game.state
    assert state.over
    assert game.events(e.GameEnded) == [game.journal.entries[-1].event]
    sides = {state.roles[seat].is_mafia for seat in state.alive}
    assert state.winner == {(True,): "mafia", (False,): "town"}.get(tuple(sides))


@given(games())
def test_the_dead_never_act_and_are_never_chosen(game):
    for command, state, outcome in game.moves:
        if isinstance(command, Choose) and not isinstance(outcome, Refusal):
            assert command.seat in state.alive
            assert command.option in (None, *state.alive)


@given(games())
def test_the_stored_journal_gives_the_live_state(game):
    kinds = {kind.__name__: kind for kind in MAFIANI.events}
    stored = [type("Row", (), rows.entry_row(1, n, entry)) for n, entry in enumerate(game.journal.entries)]
    events = [rows.entry_from(row, kinds).event for row in stored]
    assert events == [entry.event for entry in game.journal.entries]
    assert reduce(MAFIANI.apply, events, MAFIANI.initial) == game.state


@pytest.mark.parametrize("players", range(4, 61))
def test_every_table_has_a_quarter_mafia_one_cattani_and_no_winner_yet(players):
    state = dealt(players, Random(players))
    roles = Counter(state.roles.values())
    assert (roles["mafioso"], roles["cattani"], roles.total()) == (max(1, (players + 1) // 4), 1, players)
    assert flow.winner(state) is None
    assert not state.standoff


def test_the_deal_is_uniform():
    rng, deals = Random(1), 10_500
    seen = Counter(tuple(dealt(7, rng).roles.values()) for _ in range(deals))
    assert len(seen) == 105, "7 seats for Cattani, times 15 pairs of mafiosi"
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert chi_squared < 154.3, "the 0.1 % point for 104 degrees of freedom"


@given(st.integers(4, 16), st.integers(0, 2**32))
def test_computers_make_only_legal_moves_and_finish(players, seed):
    game = Game(deck(players), computers=range(1, players + 1), seed=seed)
    while not game.state.over:
        for seat in game.state.alive:
            move = MAFIANI.computer_move(game.view(seat), seat, game.now, game.rng)
            assert move is None or not isinstance(game.do(move), Refusal)
        game.tick()
    assert game.state.winner


def test_a_computer_cattani_votes_for_the_mafioso_he_found():
    game = Game("Cm....", computers=range(1, 7)).until("cattani").choose({1: 2}).until("day")
    assert {MAFIANI.computer_move(game.view(1), 1, game.now, Random(n)).option for n in range(20)} == {2}


def test_a_computer_mafioso_follows_its_human_partner():
    game = Game("Cmm....", computers=[3]).until("mafia").choose({3: 4, 2: 5})
    assert MAFIANI.computer_move(game.view(3), 3, game.now, game.rng).option == 5
