from collections import Counter
from functools import reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import PRESETS, Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY
from bot.games.mafiani.turns import victory
from bot.games.mafiani.turns.deaths import standoff
from bot.storage import rows
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.games.mafiani.generated import games, set_ups


def dealt(players, rng):
    return reduce(MAFIANI.apply, MAFIANI.begin({}, players, (), 0, rng), MAFIANI.initial)


@given(games())
def test_every_game_ends_once_and_with_the_right_winner(game):
    state = game.state
    assert state.over
    assert game.events(e.GameEnded) == [game.journal.entries[-1].event]
    mafia, living = len(state.living_mafia), len(state.alive)
    assert {
        "town": mafia == 0 < living,
        "mafia": mafia == living > 0 or (state.rules.ending == "parity" and 2 * mafia >= living > 0),
        "lovers": set(state.alive) == set(state.lovers) and mafia == 1,
        "nobody": living == 0,
        None: state.interruption == "abandoned",
    }[state.winner]


@pytest.mark.slow
@given(games())
def test_the_dead_never_act_and_are_never_chosen(game):
    for command, state, outcome in game.moves:
        if isinstance(command, Choose) and not isinstance(outcome, Refusal):
            last_act = {"hunter": next(iter(state.avengers), None), "tiebreak": state.tie_breaker}.get(
                state.turn.phase
            )
            assert command.seat in state.alive or command.seat == last_act
            assert command.option in (None, NOBODY, GUILTY, INNOCENT, *state.alive)


@pytest.mark.slow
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
    assert victory.winner(state) is None
    assert not standoff(state)


def test_the_deal_is_uniform():
    rng, deals = Random(1), 10_500
    seen = Counter(tuple(dealt(7, rng).roles.values()) for _ in range(deals))
    assert len(seen) == 105, "7 seats for Cattani, times 15 pairs of mafiosi"
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert chi_squared < 154.3, "the 0.1 % point for 104 degrees of freedom"


@pytest.mark.parametrize("players", range(4, 61))
def test_every_set_up_is_either_refused_or_dealt_with_no_winner_yet(players):
    dealt_any = False
    for mafia in ("quarter", "balanced", 1, 2, players // 2, (players - 1) // 2):
        for rules in (*PRESETS.values(), {"roles": FIRST_ROLES}):
            events = MAFIANI.begin(
                {**rules, "mafia": min(mafia, 29) if isinstance(mafia, int) else mafia, "ending": "parity"},
                players,
                (),
                0,
                Random(1),
            )
            if not isinstance(events, Refusal):
                state, dealt_any = reduce(MAFIANI.apply, events, MAFIANI.initial), True
                assert len(state.seats) == players
                assert set(state.roles.values()) >= {"cattani", *rules.get("roles", ())}
                assert state.living_mafia
                assert victory.winner(state) is None
    assert dealt_any


@pytest.mark.slow
@given(set_ups(16), st.integers(0, 2**32))
def test_computers_play_every_role_legally_and_finish(set_up, seed):
    players, rules = set_up
    game = Game(
        deck.draw(players, Rules(**rules), Random(seed)), computers=range(1, players + 1), seed=seed, **rules
    )
    while not game.state.over:
        for seat in MAFIANI.computers(game.view()):
            move = MAFIANI.computer_move(game.view(seat), seat, game.now, game.rng)
            assert move is None or not isinstance(game.do(move), Refusal)
        game.tick()
    assert game.state.winner
