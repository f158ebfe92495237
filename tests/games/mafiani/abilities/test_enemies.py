"""The mafia's own roles, the third sides, and who wins."""

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act, MakeClaim
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.spec import Limits
from bot.games.mafiani.setups.deck import Card
from bot.games.mafiani.state import Assertion, Role, Status
from bot.games.mafiani.turns import victory
from tests.games.mafiani.abilities.nights import execute, night, report, table
from tests.games.mafiani.example_game import Game


def test_mafiosi_with_a_move_of_their_own_meet_at_the_deal_and_never_aim_it_at_a_partner():
    game = table("seductress", "consigliere", "doctor")
    assert game.view(2).gang == (1, 2, 3)
    assert night(game, {2: 4, 3: 4, 4: 5}, kill=5) == {5} and report(game, 3).role == "doctor"
    assert game.until("cattani").state.move_of(2).options == (4, 6, 7, 8)


def test_a_frame_lasts_one_night():
    game = table("framer", "cattani")
    night(game, {2: 4, 3: 4})
    night(game, {3: 4})
    assert [each.side for each in game.view(3).reports] == ["mafia", "town"]


def test_the_janitor_hides_a_death_that_night_or_the_next_day_and_learns_the_role():
    game = table("janitor", "doctor", "mayor", "prince", reveal="role")
    night(game, {2: 3}, kill=3)
    night(game, {2: 4})
    execute(game, 4)
    assert (game.view().roles, game.view().revealed) == ({}, {})
    assert [each.role for each in game.view(2).reports] == ["doctor", "mayor"]
    assert not game.until("cattani").state.ballots_of(2)


def test_the_blackmailed_vote_but_make_no_claim_for_one_day():
    game = table("blackmailer")
    night(game, {2: 3})
    assert game.view().silenced == (3,) and game.do(MakeClaim(3, Assertion.MAFIA, 2)) == Refusal("silenced")
    assert game.choose({3: 4}).until("day").view().silenced == () and 4 not in game.state.alive


def test_nothing_protects_against_the_hitman_if_he_points_last():
    for order, dead in (((1, 2), {5}), ((2, 1), set())):
        game = table("hitman", "doctor", "bodyguard", "survivor")
        assert night(game, {3: 5, 4: 5}, kill=5, by=order) == dead


def test_after_the_nephews_death_the_mafia_kill_twice_once():
    game = execute(table("nephew", "witch", citizens=7).until("day"), 2)
    assert night(game, kill=(4, 5)) == {4, 5}
    assert game.view(3).marked == (4, 5)
    assert night(game, kill=(6, 7)) == {6}


def test_the_mole_knows_the_mafia_unknown_to_them_and_kills_once_he_is_the_last():
    game = table("mole", "cattani").until("mafia")
    assert game.view(2).roles == {1: "mafioso", 2: "mole"} and game.view(1).roles == {1: "mafioso"}
    assert 2 in game.state.ballots[0].options and MAFIANI.circle(game.state, 2) == Refusal("chat-living")
    assert night(execute(game.until("day"), 1), kill=3) == {3}


def test_neither_side_wins_while_the_serial_killer_lives():
    game = execute(table("serial_killer", citizens=3, ending="parity").until("day"), 1)
    assert not game.state.over
    night(game, {2: 3})
    night(execute(game, 4), {2: 5})
    assert (game.state.winner, game.state.winners) == ("serial-killer", (2,))

    game = Game(["m", "m", "serial_killer", ".", "."], ending="parity")
    night(game, {3: 4})
    assert not game.state.over and execute(game, 3).state.winner == "mafia"


def test_two_serial_killers_are_each_alone():
    game = table("serial_killer", "serial_killer", citizens=1)
    night(game, {2: 1, 3: 4})
    assert not game.state.over and execute(game, 2).state.winners == (3,)


def test_the_arsonist_burns_all_whom_he_has_doused_and_begins_anew():
    game = table("arsonist", "doctor", citizens=5)
    for target in (4, 5, 6):
        night(game, {2: target})
        assert not game.view(target).marks
    assert night(game, {2: 2, 3: 6}) == {4, 5}
    assert night(game, {2: 2}) == set()


def test_the_preacher_converts_the_honest_on_even_nights_and_the_sect_wins_as_a_majority():
    game = table("preacher", "cattani", citizens=2)
    assert not game.until("cattani").state.ballots_of(2)
    night(game, {2: 3})
    assert game.view(3).recruits == {3: "sect"} and game.view(2).roles[3] == "cattani"
    night(game, kill=5)
    assert MAFIANI.circle(execute(game, None).until("cattani").state, 3)[:2] == ("sect", (2,))
    game.choose({2: 4}).until("mafia").finish_turn()
    assert (game.state.winner, game.state.winners) == ("sect", (2, 3, 4))


def test_the_preacher_converts_no_mafioso_mason_or_loner():
    for target in (1, 3, 4):
        game = table("preacher", "mason", "jester")
        night(game)
        night(game, {2: target})
        assert not game.state.recruits


def test_the_piper_wins_once_all_the_others_who_live_are_charmed():
    game = table("piper", citizens=4)
    night(game, {2: (1, 3)}, kill=6)
    assert game.view(3).bearers(Status.CHARMED) == (3,) and not game.state.over
    night(game, {2: (4, 5)})
    assert (game.state.winner, game.state.winners) == ("piper", (2,))


def test_the_executioner_and_the_drifter_win_beside_whoever_ends_the_game():
    game = table("executioner", "drifter", "saint", citizens=2).until("day")
    (target,) = game.view(2).ties(2, Status.GRUDGE)
    assert target in (5, 6)
    assert execute(execute(game, target).until("day"), 1).state.winners == (2, 3, 4, 5, 6)


def test_the_drifter_is_in_nobodys_way():
    game = table("drifter", citizens=2)
    night(game, kill=3)
    assert (execute(game, 4).state.winner, game.state.winners) == ("mafia", (1, 2))


def test_the_heir_takes_the_role_and_the_side_and_so_keeps_the_mafia_alive():
    game = table("heir")
    night(game, {2: 1})
    assert not execute(game, 1).state.over and game.view(2).roles[2] == "mafioso"
    assert night(game, kill=3) == {3}


def test_an_heir_who_inherits_nothing_loses_and_a_mistaken_card_stays_mistaken():
    game = table("heir", "heir", "fool")
    night(game, {2: 4, 3: 5}, kill=4)
    assert (game.view(2).roles[2], game.state.roles[2]) == ("cattani", "fool")
    assert {2, 3} & set(execute(game, 1).state.winners) == {2}


def test_a_game_that_can_stall_is_drawn_after_five_rounds_without_a_death():
    game = table("jailer", citizens=2, may_spare=True)
    while not game.state.over:
        night(game, {2: 1}, kill=3)
        game.choose(dict.fromkeys(game.state.alive, 61)).finish_turn()
    assert (game.state.outcome, game.state.round) == ("nobody", victory.QUIET_ROUNDS_TO_DRAW)


def test_a_night_with_only_the_mafia_to_call_has_one_turn():
    game = table("saint", "hunter", setup="saint, hunter")
    night(game, kill=4)
    assert [turn.phase for turn in game.events(e.TurnBegan)] == ["deal", "cattani", "day"]


def test_each_of_two_kills_is_carried_out_by_the_last_to_point_on_its_own_ballot():
    for seed in range(6):
        game = execute(table("mafioso", "nephew", citizens=6, seed=seed).until("day"), 3).until("mafia")
        for seat, ballot, victim in (
            (1, "kill2", 4),
            (2, "kill2", 5),
            (2, "kill2-again", 5),
            (1, "kill2-again", 5),
        ):
            game.do(Choose(seat, ballot, victim))
        game.finish_turn()
        assert {deed.actor for deed in game.events(e.Resolved)[-1].deeds} == {1}


def test_the_mafia_hear_nothing_when_a_mole_is_revived_or_inherited():
    revived, inherited = table("mole", "angel", citizens=5), table("mole", "heir", citizens=5)
    night(revived, kill=2)
    night(revived, {3: 2})
    night(inherited, {3: 2}, kill=2)
    assert [len(game.events(e.MafiaMet)) for game in (revived, inherited)] == [1, 1]
    assert inherited.view(3).living_mafia == (1, 3)


def test_one_charm_spends_a_limited_pipers_use():
    game = table(Card(Role.PIPER, Limits(uses=1)))
    night(game, {2: 3})
    assert not execute(game, None).until("cattani").state.ballots_of(2)


def test_a_duel_that_gives_the_mafia_parity_leaves_the_vote_standing_while_a_hunter_has_yet_to_shoot():
    game = Game(["m", "m", "duelist", "hunter", "."], ending="parity").until("day").choose({3: 1, 5: 1})
    game.do(Act(3, 4))
    game.finish_turn()
    assert game.choose({4: 2}).finish_turn() and game.state.winner == "town"
