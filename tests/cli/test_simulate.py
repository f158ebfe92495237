import json
import os
import signal
import sys
from multiprocessing.context import SpawnProcess
from random import Random

import pytest

from bot.cli import main
from bot.games.mafiani import events as e
from bot.games.mafiani.simulation import STRATEGIES, Match, play
from bot.games.mafiani.simulation.rates import interval
from bot.games.mafiani.state import Assertion, Question, Role, Side
from tests.games.mafiani.example_game import Game


def simulate(capsys, options):
    assert main(["simulate", *options.split(), "--json"]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    return json.loads(out)


@pytest.mark.slow
def test_a_seed_gives_the_same_result_on_any_number_of_cores(capsys):
    one, two = (simulate(capsys, f"--games 50 --players 7 --seed 5 --workers {n}") for n in (1, 2))
    assert one == two
    assert one["games"] == one["town_wins"] + one["mafia_wins"] == 50
    assert 0 < one["town_interval"][0] < one["town_rate"] < one["town_interval"][1] < 1


def test_without_a_seed_it_names_the_one_that_it_drew(capsys):
    options = "--games 20 --players 5 --town simple --mafiosi random"
    first = simulate(capsys, options)
    assert simulate(capsys, f"{options} --seed {first['seed']}") == first
    assert simulate(capsys, options)["seed"] != first["seed"]


def test_the_table_has_both_sides(capsys):
    assert main(["simulate", "--games", "1", "--players", "4", "--seed", "1"]) == 0
    rows = sorted(line.split(maxsplit=1)[1] for line in capsys.readouterr().out.splitlines()[-2:])
    assert [row.split() for row in rows] == [
        ["0", "0.0", "%", "0.0", "to", "79.3", "%"],
        ["1", "100.0", "%", "20.7", "to", "100.0", "%"],
    ]


@pytest.mark.parametrize(
    "bad", ["--games 0", "--games 1000001", "--players 3", "--town clever", "--seed x", "--workers 62"]
)
def test_bad_input_gets_one_line(capsys, bad):
    assert main(["simulate", "--games", "5", "--players", "5", *bad.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert bad.split()[0] in line


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal masks")
def test_ctrl_c_while_the_workers_start_ends_it_quietly(capfd, monkeypatch, request):
    workers, start = [], SpawnProcess.start

    def interrupted(worker):
        start(worker)
        workers.append(worker)
        os.kill(worker.pid, signal.SIGINT)
        os.kill(os.getpid(), signal.SIGINT)

    # A test run in the background inherits an order to ignore the signal.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, handler))
    monkeypatch.setattr(SpawnProcess, "start", interrupted)
    assert main(["simulate", "--games", "100", "--players", "4", "--workers", "2"]) == 130
    assert {worker.exitcode for worker in workers} == {0}
    assert "".join(capfd.readouterr()).strip() == ""


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.slow
def test_a_computer_town_beats_a_simple_one(capsys):
    options = "--games 80 --players 9 --mafiosi simple --seed 2 --workers 1 --town"
    rates = [simulate(capsys, f"{options} {town}")["town_rate"] for town in ("computer", "simple")]
    assert rates[0] - rates[1] >= 0.15


def test_the_simple_baseline_does_what_it_says():
    followed = 0
    for game in range(30):
        journal = play(Match(9, STRATEGIES["simple"], STRATEGIES["simple"]), 0, game)
        state = journal.state
        mafia = {seat for seat, role in state.roles.items() if role.is_mafia}
        cattani = next(seat for seat, role in state.roles.items() if role is Role.CATTANI)
        for ballot in state.closed_ballots:
            assert len({target for voter, target in ballot.votes.items() if voter in mafia}) <= 1
        if state.deaths[0].seat == cattani:
            continue
        answer = next(event for _, event in journal.entries if isinstance(event, e.Answered))
        found = answer.side is Side.MAFIA
        assert state.claims[1] == (1, cattani, Assertion.MAFIA if found else Assertion.HONEST, answer.suspect)
        day = next(ballot for ballot in state.closed_ballots if ballot.question is Question.EXECUTE)
        town = [target for voter, target in day.votes.items() if voter not in mafia]
        assert town.count(answer.suspect) == (len(town) if found else 0)
        assert cattani in [death.seat for death in state.deaths[:3]]
        followed += found
    assert followed


def test_simple_mafiosi_pay_no_heed_to_the_towns_votes():
    game = Game("Cmm....").until("mafia").choose({2: 7}).until("day").choose({4: 5, 6: 5})
    picks = {STRATEGIES["simple"](game.view(2), 2, game.now, Random(n)).option for n in range(40)}
    assert picks == {1, 4, 5, 6}


def test_a_line_is_played_and_every_side_reported(capsys):
    line = "cattani,serial_killer,jester,mafioso"
    report = simulate(capsys, f"--games 20 --players 7 --seed 1 --workers 1 --setup {line}")
    assert (report["setup"], report["mafia"]) == ("cattani, serial_killer, jester, mafioso", 1)
    wins = {key.removesuffix("_wins"): won for key, won in report.items() if key.endswith("_wins")}
    assert wins.keys() >= {"town", "mafia", "serial_killer", "alone"}
    assert sum(wins.values()) - wins["alone"] == 20
    assert wins["alone"] > 0


@pytest.mark.parametrize("kind", STRATEGIES)
@pytest.mark.parametrize("setup", ["wild-west", "fairy-tale", "surprise"])
def test_every_strategy_plays_a_shipped_set_up(capsys, setup, kind):
    report = simulate(
        capsys, f"--games 5 --players 9 --workers 1 --setup {setup} --town {kind} --mafiosi {kind}"
    )
    assert sum(won for key, won in report.items() if key.endswith("_wins") and key != "alone_wins") == 5


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("cattani,docter", 'at character 9, there is no role "docter"; did you mean "doctor"?'),
        ("wild-vest", 'did you mean "wild-west"?'),
        ("3 mafiosi", "cannot be dealt to 5 players: 3 mafiosi need 7 players"),
        ("closed: 9 doctor", "cannot be dealt to 5 players"),
        ("surprise", "made for 6 to 13"),
    ],
)
def test_a_bad_set_up_gets_one_line(capsys, setup, words):
    assert main(["simulate", "--games", "5", "--players", "5", "--setup", setup]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_seat_answers_all_of_its_ballots_and_may_shoot_by_day():
    rules = {"setup": "3 mage, cupid, duelist, 2 seductress", "shared_night": True, "mafia_seconds": 5}
    shots = 0
    for game in range(10):
        journal = play(Match(9, STRATEGIES["computer"], STRATEGIES["computer"], rules), 0, game)
        first_night = [b for b in journal.state.closed_ballots if b.round == 1 and b.phase.is_night]
        assert len(first_night) > 7
        assert [ballot.id for ballot in first_night if ballot.waiting_for] == []
        shots += sum(isinstance(event, e.ActedByDay) for _, event in journal.entries)
    assert shots
