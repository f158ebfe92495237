"""The honest roles, and how they meet each other."""

import pytest

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act, Reveal, Watch
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles.spec import Limits, Nights
from bot.games.mafiani.setups.deck import Card
from bot.games.mafiani.state import NOBODY, Role, Status
from bot.games.mafiani.turns.deaths import mafia_left
from tests.games.mafiani.abilities.nights import execute, fates, night, report, table


def test_a_blocked_cattani_is_told_at_dawn_that_there_is_no_result():
    game = table("cattani", "courtesan")
    game.until("cattani").choose({2: 1, 3: 2}).until("mafia")
    assert game.view(2).reports == ()
    game.until("day")
    assert report(game, 2).blocked and not game.view(2).findings


def test_cattani_waits_for_dawn_while_a_dead_blocker_is_in_the_pool_and_hears_even_if_killed():
    game = table("cattani", "courtesan")
    night(game, kill=3)
    game.until("cattani").choose({2: 1}).until("mafia").choose({1: 2})
    assert not game.view(2).findings
    assert game.until("day").view(2).findings == {1: "mafia"}


def test_cattani_is_answered_at_once_beside_roles_that_cannot_interfere():
    game = table("cattani", "tracker", "veteran").until("cattani").choose({2: 1, 3: 2})
    assert game.view(2).findings == {1: "mafia"}
    assert report(game.until("day"), 3).seats == (1,)
    assert len(game.events(e.Answered)) == 1


def test_only_the_mafioso_who_pointed_last_can_be_blocked_or_seen():
    for order, dead in (((1, 2), set()), ((2, 1), {5})):
        game = table("mafioso", "courtesan", "watcher")
        assert night(game, {3: 2, 4: 5}, kill=5, by=order) == dead
        assert report(game, 4).seats == ((1,) if dead else ())


def test_a_blocked_blocker_blocks_nobody():
    game = table("courtesan", "courtesan")
    assert night(game, {2: 1, 3: 2}, kill=4) == {4}


def test_a_loop_of_blocks_is_broken_by_lot():
    blocked = set()
    for seed in range(12):
        game = table("courtesan", "courtesan", seed=seed)
        night(game, {2: 3, 3: 2})
        (loser,) = (deed.actor for deed in game.events(e.Resolved)[0].deeds if deed.blocked)
        blocked.add(loser)
    assert blocked == {2, 3}


def test_the_jailer_blocks_and_protects():
    game = table("jailer", "vigilante")
    assert night(game, {2: 3, 3: 1}, kill=3) == set()


def test_two_doctors_each_have_a_ballot_and_their_own_last_patient():
    game = table("doctor", "doctor", "vigilante")
    assert night(game, {2: 5, 3: 6, 4: 6}, kill=5) == set()
    game.until("cattani")
    assert [{5, 6} & set(game.state.move_of(seat).options) for seat in (2, 3)] == [{6}, {5}]


def test_a_bodyguard_takes_one_attack_and_is_spared_if_the_doctor_was_there():
    assert night(table("bodyguard"), {2: 3}, kill=3) == {2}
    assert night(table("bodyguard", "doctor"), {2: 4, 3: 4}, kill=4) == set()
    assert night(table("bodyguard", "vigilante"), {2: 4, 3: 4}, kill=4) == {2, 4}


def test_the_vigilante_has_two_shots_and_holding_fire_costs_none():
    game = table("vigilante", citizens=7)
    assert [night(game, {2: target}) for target in (3, NOBODY, 4)] == [
        {3},
        set(),
        {4},
    ]
    assert not execute(game, None).until("cattani").state.ballots


def test_a_killed_players_action_still_counts():
    game = table("vigilante", "mafioso")
    assert night(game, {2: 1}, kill=2) == {1, 2}


def test_the_mage_turns_every_other_action_and_nobody_is_told():
    game = table("mage", "cattani", "mafioso")
    assert night(game, {2: (5, 4), 3: 5}, kill=5) == {4}
    assert game.view(3).findings == {5: "mafia"}


def test_a_block_on_the_mage_comes_first_unless_he_swaps_it_away():
    assert night(table("mage", "courtesan"), {2: (4, 5), 3: 2}, kill=4) == {4}
    assert night(table("mage", "courtesan"), {2: (2, 5), 3: 2}, kill=2) == {5}


@pytest.mark.parametrize(
    ("suspect", "role", "side"),
    [(4, "miller", "mafia"), (5, "godfather", "town"), (6, "mole", "town"), (7, "serial_killer", "town")],
)
def test_the_informer_sees_through_what_fools_cattani(suspect, role, side):
    game = table("cattani", "informer", "miller", "godfather", "mole", "serial_killer")
    night(game, {2: suspect, 3: suspect})
    assert (report(game, 2).side, report(game, 3).role) == (side, role)


def test_the_gossip_and_the_neighbour_go_by_looks():
    game = table("neighbour", "gossip", "miller", "piper")
    night(game, {3: (1, 4)})
    assert (report(game, 3).number, report(game, 2).about, report(game, 2).number) == (1, (1, 3), 1)
    night(game, {3: (5, 6)}, kill=3)
    assert (report(game, 3).number, report(game, 2).about, report(game, 2).number) == (0, (1, 4), 2)


@pytest.mark.parametrize("first_phase", ["night", "day"])
def test_the_undertaker_learns_of_yesterdays_execution_only(first_phase):
    game = table("undertaker", "fool", first_phase=first_phase).until("day")
    night(execute(game, 3))
    night(game)
    assert [(each.about, each.role) for each in game.view(2).reports] == [((3,), "fool")]


def test_the_peeker_sees_three_names_with_one_mafioso_and_is_sometimes_seen():
    seen = 0
    for seed in range(60):
        game = table("peeker", "mafioso", seed=seed)
        night(game, {2: 2})
        names = set(report(game, 2).seats)
        assert len(names) == 3 and len(names & {1, 3}) == 1 and 2 not in names
        seen += game.view(1).roles.get(2) is Role.PEEKER
    assert 10 <= seen <= 30


def test_the_deputy_knows_nothing_until_cattani_dies():
    game = table("cattani", "deputy", "deputy")
    game.until("cattani")
    assert game.view(3).roles == {3: "citizen"} and not game.view(3).ballots
    game.until("mafia").choose({1: 2}).until("day")
    assert (game.view(3).roles, game.view(4).roles) == ({3: "deputy"}, {4: "citizen"})
    night(game, {3: 1}, kill=3)
    assert game.view(3).findings == {1: "mafia"} and game.view(4).roles == {4: "deputy"}


def test_the_fool_has_cattanis_card_and_answers_that_ignore_the_suspect():
    answers = set()
    for seed in range(20):
        game = table("fool", "mafioso", seed=seed).until("cattani").choose({2: 1})
        assert game.view(2).roles == {2: "cattani"}
        answers.add(game.view(2).findings[1])
    assert answers == {"mafia", "town"}


def test_masons_know_each_other_and_talk_at_night_only():
    game = table("mason", "mason", "cattani").until("cattani")
    assert game.view(2).roles == {2: "mason", 3: "mason"}
    assert MAFIANI.circle(game.state, 2)[:2] == ("masons", (3,))
    assert (
        MAFIANI.circle(game.until("day").state, 2) == MAFIANI.circle(game.state, 5) == Refusal("chat-circles")
    )


def test_the_saint_is_known_from_the_deal():
    assert table("saint").view().revealed == {2: "town"}


def test_the_prince_survives_one_execution_which_ends_the_day():
    game = execute(table("prince").until("day"), 2)
    assert (game.state.deaths, game.view().roles, game.state.turn.phase) == ((), {2: "prince"}, "dusk")
    assert 2 not in execute(game.until("day"), 2).state.alive


def test_the_duelists_shot_strikes_its_victim_off_the_ballot_and_keeps_all_other_votes():
    game = table("duelist", "mafioso").until("day").choose({1: 4, 4: 5, 5: 6, 6: 5})
    assert game.do(Act(3, 4)) == Refusal("cannot-act")
    game.do(Act(2, 4))
    (ballot,) = game.view().ballots
    assert ballot.votes == {5: 6, 6: 5} and 4 not in ballot.options + ballot.voters and ballot.majority == 4
    assert game.view().roles == {2: "duelist"} and game.do(Act(2, 1)) == Refusal("cannot-act")


def test_a_shot_at_the_last_mafioso_ends_the_game_at_once():
    game = table("duelist").until("day")
    game.do(Act(2, 1))
    assert game.state.winner == "town"


def test_a_secret_ballot_does_not_show_who_had_voted_for_the_duelists_victim():
    def public(first_choice):
        game = table("duelist", secret_votes=True).until("day").choose({3: first_choice})
        game.do(Act(2, 4))
        return game.choose({3: 6}).journal.told(None)

    assert public(4) == public(5)


def test_the_veteran_on_alert_is_safe_and_kills_every_visitor_whose_action_still_counts():
    game = table("veteran", "cattani", "mafioso", "framer", citizens=5)
    assert night(game, {2: 2, 3: 2}, kill=2) == {1, 3}
    assert game.view(3).findings == {2: "town"}
    assert night(table("veteran", "courtesan"), {2: 2, 3: 2}, kill=2) == {2}


def test_the_bomb_takes_its_night_killer_along_but_not_its_executioners():
    assert night(table("bomb", "mafioso"), kill=2, by=(1, 3)) == {2, 3}
    assert len(execute(table("bomb").until("day"), 2).state.deaths) == 1


@pytest.mark.parametrize(
    ("host", "victim", "dead"), [(3, 2, set()), (3, 3, {2, 3}), (1, 4, {2, 4}), (NOBODY, 2, {2})]
)
def test_the_wanderer_shares_the_fate_of_the_house_where_he_sleeps(host, victim, dead):
    assert night(table("wanderer"), {2: host}, kill=victim) == dead


def test_each_of_the_pedlars_gifts_works_once():
    gifts = set()
    for seed in range(12):
        game = table("pedlar", "cattani", citizens=6, seed=seed)
        night(game, {2: 3})
        ((_, gift, *_),) = game.view(3).marks
        gifts.add(gift)
        assert not game.view(2).marks
        if gift is Status.VEST:
            assert [night(game, kill=3) for _ in range(2)] == [set(), {3}]
            continue
        own, given = sorted(
            execute(game, None).until("cattani").state.ballots_of(3), key=lambda b: b.question
        )
        game.do(Choose(3, given.id, 5))
        game.do(Choose(3, own.id, 1))
        game.until("day")
        assert (5 in game.state.alive, len(game.view(3).findings)) == (
            (False, 1) if gift is Status.GUN else (True, 2)
        )
        assert len(execute(game, None).until("cattani").state.ballots_of(3)) == 1
    assert gifts == {"vest", "gun", "question"}


def test_the_angel_brings_one_back_so_the_dead_neither_watch_nor_talk_nor_leave():
    game = table("angel", "cattani")
    night(game, kill=3)
    assert game.do(Watch(3)) == Refusal("cannot-watch") and MAFIANI.circle(game.state, 3) == Refusal(
        "chat-may-return"
    )
    assert 3 in MAFIANI.in_play(game.view())
    night(execute(game, 4), {2: 3})
    assert 3 in game.view().ballots[0].voters and [death.seat for death in game.state.deaths] == [4]
    assert [ballot.voters for ballot in game.until("cattani").state.ballots] == [(3,)]


def test_the_turncoat_joins_the_mafia_unless_saved_and_the_town_cannot_count_them():
    game = table("turncoat", "cattani", "doctor")
    assert night(game, {3: 2, 4: 2}, kill=2) == set() and game.view(3).findings == {2: "town"}
    assert night(game, {3: 2}, kill=2) == set() and game.view(3).findings == {2: "mafia"}
    assert fates(game) == [(2, "turned")] and mafia_left(game.view()) is None
    assert game.view(1).gang == game.view(2).gang == (1, 2)


def test_several_hunters_mayors_and_couples_each_have_their_effect():
    game = table("hunter", "hunter", "mayor", "mayor", "cupid", "cupid", citizens=5)
    assert night(game, {6: (2, 8), 7: (8, 3)}, kill=2) == {2, 8, 3}
    game.choose({2: 9}).finish_turn()
    game.choose({3: 10}).finish_turn()
    for mayor in (4, 5):
        game.do(Reveal(mayor))
    assert {9, 10}.isdisjoint(game.state.alive) and game.choose({4: 1, 5: 1}).state.ballots[0].tally() == {
        1: 4
    }


@pytest.mark.parametrize(
    ("limits", "awake"),
    [(Limits(uses=2), [1, 2]), (Limits(nights=Nights.ODD), [1, 3]), (Limits(nights=Nights.EVEN), [2, 4])],
)
def test_modifiers_limit_the_nights_on_which_a_role_has_a_ballot(limits, awake):
    game = table(Card(Role.TRACKER, limits), citizens=8)
    for _ in range(4):
        if game.until("cattani").state.ballots:
            game.choose({2: 1})
        game.until("day").choose({1: game.state.alive[-1]})
    assert [each.round for each in game.view(2).reports] == awake


def test_the_modifier_against_repeats_bars_last_nights_target():
    game = table(Card(Role.JAILER, Limits(no_repeat=True)))
    night(game, {2: 1})
    assert 1 not in game.until("cattani").state.move_of(2).options
