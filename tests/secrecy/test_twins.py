"""No outsider can tell apart two games that differ only in secrets."""

import os

from hypothesis import Phase, given, settings

from bot.games.mafiani import events as e
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Question, Role
from tests.secrecy import moves, on_discord, on_rules, repertoire
from tests.secrecy.examples import CATTANI_DIES, with_chances
from tests.secrecy.generated import twin_games, twins_from

PAIRS = int(os.environ.get("TWIN_PAIRS", 4))
# A smaller seed makes no simpler game, so there is nothing to shrink.
UNSHRUNK = [Phase.explicit, Phase.generate]


@settings(max_examples=20 * PAIRS, phases=UNSHRUNK)
@given(twin_games(most_players=16, nights=6))
def test_on_the_rules(twins):
    on_rules.check(twins)


@settings(max_examples=PAIRS, phases=UNSHRUNK)
@given(twin_games(most_players=9, nights=3))
def test_on_discord(twins):
    on_discord.check(twins)


def test_in_the_written_example_cattani_asks_in_both_twins_and_survives_in_one():
    games = on_rules.check(CATTANI_DIES)
    assert [len(game.events(e.Answered)) for game in games] == [1, 2]


def test_a_restart_in_every_turn_does_not_show_that_cattani_is_dead():
    rooms = on_discord.check(with_chances(CATTANI_DIES, {moves.Restart: 1, moves.FailDms: 0.3}))
    assert [bool(room.live.journal.state.living(Role.CATTANI)) for room in rooms] == [False, True]
    assert all(room.stage.local.identifies > 5 for room in rooms)


def test_the_repertoire_has_every_setting_and_ballot():
    assert repertoire.SETTINGS.keys() == Rules.model_fields.keys()
    assert repertoire.BALLOTS.keys() == set(Question)


def test_generated_twins_reach_every_role_and_event_and_do_differ():
    pairs = [on_rules.check(twins) for seed in range(40) if (twins := twins_from(seed, 16, 6))]
    states = [[game.state for game in pair] for pair in pairs]
    assert {role for first, _ in states for role in first.roles.values()} == set(Role)
    assert {type(event) for first, _ in pairs for _, event in first.journal.entries} == set(e.ALL)
    assert any(bool(a.living(Role.CATTANI)) != bool(b.living(Role.CATTANI)) for a, b in states)
    assert any(a.living_mafia != b.living_mafia for a, b in states)
    assert any(a.roles == b.roles and a.findings != b.findings for a, b in states)
