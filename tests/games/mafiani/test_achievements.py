from bot.core.commands import Leave, Stop
from bot.games.mafiani import achievements
from bot.games.mafiani.commands import AskSuspicion, MakeClaim
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Assertion, Phase
from bot.text.catalogue import translator
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.role_games import table


def night(game, moves, victim, suspicions=()):
    game.until(Phase.CATTANI).choose(moves)
    for seat, suspect in dict(suspicions).items():
        game.do(AskSuspicion(seat))
        game.choose({seat: suspect})
    game.until(Phase.MAFIA).choose(dict.fromkeys(game.state.living_mafia, victim)).finish_turn()


def day(game, votes, claims=()):
    for seat in claims:
        game.do(MakeClaim(seat, Assertion.CATTANI, seat))
    game.choose(votes).finish_turn()


def earned(game):
    stints = MAFIANI.result(game.state, game.journal.entries).stints
    return {stint.seat: set(stint.achievements) for stint in stints if stint.achievements}


def clean_win():
    game = Game("Cmm.....")
    night(game, {1: 2}, 8, {4: 3})
    day(game, {4: 2, 1: 2, 5: 2}, claims=[7])
    night(game, {1: 3}, 7, {4: 3})
    day(game, {1: 3, 4: 3})
    return game


def long_win():
    game = Game("Cmm......")
    night(game, {}, 1)
    day(game, {4: 2, 5: 9, 6: 9})
    night(game, {}, 8)
    day(game, {4: 2, 5: 2, 3: 4, 2: 4})
    day(game, {4: 2})
    night(game, {}, 7)
    day(game, {4: 3, 5: 6, 3: 6})
    night(game, {}, None)
    day(game, {4: 3})
    return game


def betrayal():
    game = Game("Cmm..", ending="parity", first_phase="day").until(Phase.DAY)
    day(game, {2: 3, 1: 3}, claims=[2])
    night(game, {}, 4)
    day(game, {2: 5})
    return game


def family():
    game = Game(["cattani", "mafioso", "mafioso", "doctor", "jester"], ending="parity")
    night(game, {4: 1}, 1)
    day(game, {1: 5})
    return game


def lovers():
    game = Game(["cattani", "mafioso", "cupid", "citizen"]).until(Phase.CATTANI).choose({3: 2}).choose({3: 3})
    game.until(Phase.MAFIA).choose({2: 4}).finish_turn()
    day(game, {2: 1})
    return game


EXPECTED = {
    clean_win: {
        1: {"first-hunch", "bloodhound", "case-closed", "clean-hands"},
        4: {"first-stone", "sixth-sense", "clean-hands"},
        5: {"clean-hands"},
        6: {"clean-hands"},
        7: {"decoy", "clean-hands"},
        8: {"early-night", "clean-hands"},
    },
    long_win: {
        1: {"early-night"},
        2: {"case-dropped"},
        3: {"case-dropped"},
        4: {"sharp-eye", "lone-voice", "close-shave", "last-stand"},
        5: {"last-stand"},
        6: {"martyr"},
        9: {"martyr"},
    },
    betrayal: {2: {"judas", "impostor", "lone-wolf", "untouchable"}, 4: {"early-night"}},
    family: {2: {"family-business"}, 3: {"family-business"}, 4: {"guardian"}, 5: {"last-laugh"}},
    lovers: {2: {"true-love"}, 3: {"true-love"}, 4: {"early-night"}},
}


def test_each_achievement_goes_to_those_who_earned_it_and_to_nobody_else():
    assert {play: earned(play()) for play in EXPECTED} == EXPECTED
    assert {key for seats in EXPECTED.values() for keys in seats.values() for key in keys} == set(
        achievements.KEYS
    )
    assert {f"achievement-{k}{end}" for k in achievements.KEYS for end in ("", "-about")} <= translator(
        "en"
    ).keys


def test_a_leaver_earns_none_and_neither_does_a_stopped_game():
    game = Game("Cm...")
    night(game, {1: 2}, 5)
    stopped = MAFIANI.decide(game.state, Stop("stopped"), game.now, game.rng)
    game.do(Leave(1))
    day(game, {3: 2})
    assert earned(game) == {5: {"early-night"}}
    assert achievements.earned(MAFIANI.apply(game.state, stopped[-1]), achievements.Past(()), 5) == ()


def test_neither_a_fool_nor_a_fooled_cattani_has_found_anybody():
    game = table("fool", "miller")
    night(game, {2: 4, 3: 1}, 8)
    day(game, {5: 1}, claims=[3])
    assert game.state.findings[4] == "mafia"
    assert earned(game) == {2: {"case-closed"}, 8: {"early-night"}}


def test_a_fool_who_claims_to_be_cattani_is_no_decoy():
    game = table("fool")
    night(game, {}, 7)
    day(game, {4: 6}, claims=[3])
    night(game, {}, 3)
    day(game, {4: 1})
    assert 3 not in earned(game)


def test_a_guardian_is_whoever_reached_the_victim():
    game = table("doctor", "courtesan", "jailer")
    night(game, {3: 6, 4: 3, 5: 6}, 6)
    day(game, {7: 1})
    assert [seat for seat, keys in earned(game).items() if "guardian" in keys] == [5]


def test_voting_out_an_unknown_mole_is_no_betrayal():
    game = table("mole", citizens=2).until(Phase.MAFIA).choose({1: 5}).until(Phase.DAY)
    day(game, {1: 3})
    night(game, {}, 4)
    day(game, {1: 2})
    assert game.state.winners == (1, 3)
    assert "judas" not in earned(game)[1]
