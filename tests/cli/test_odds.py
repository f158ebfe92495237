"""`mafiani odds`."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from bot.cli import main
from bot.games.mafiani.odds import random_play, with_cattani


@pytest.fixture
def odds(capsys):
    def printed(options: str) -> str:
        assert main(["odds", *options.split()]) == 0
        return capsys.readouterr().out

    return printed


def test_json_gives_exact_fractions(odds):
    answer = json.loads(odds("--players 8 --mafia 2 --ending parity --json"))
    assert (answer["random_play"], answer["random_play_percent"]) == ("8/35", 22.86)
    assert Fraction(answer["with_cattani"]) == with_cattani(8, 2)
    assert "table" not in answer


def test_json_without_a_count_has_the_traditional_one_and_a_table(odds):
    answer = json.loads(odds("--players 12 --json"))
    assert (answer["mafia"], answer["traditional"], answer["balanced"]) == (3, 3, 2)
    assert Fraction(answer["random_play"]) == random_play(12, 3)
    assert [row["mafia"] for row in answer["table"]] == [1, 2, 3, 4, 5]
    assert answer["table"][2].items() <= answer.items()


def test_the_first_night_may_pass_without_a_murder(odds):
    answer = json.loads(odds("--players 7 --no-first-night-kill --json"))
    assert (answer["first_night_kill"], answer["balanced"]) == (False, 2)
    assert Fraction(answer["with_cattani"]) == with_cattani(7, 2, first_night_kill=False)
    assert "no murder on the first night" in odds("--players 7 --no-first-night-kill")


def test_options_forgive_case(odds):
    answer = json.loads(odds("--players 4 --ending PARITY --first-phase Day --json"))
    assert (answer["ending"], answer["first_phase"], answer["random_play"]) == ("parity", "day", "1/4")


def test_one_count_is_one_row(odds):
    [row] = [line for line in odds("--players 8 --mafia 2 --ending parity").splitlines() if "%" in line]
    assert "22.86 % = 8/35" in row


def test_the_manual_shows_the_real_table(odds):
    manual = Path(__file__).parents[2] / "docs" / "commands.md"
    assert f"$ mafiani odds --players 12\n{odds('--players 12')}" in manual.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--players"),
        ("--players 3", "from 4 to 60"),
        ("--players 61", "from 4 to 60"),
        ("--players many", "--players"),
        ("--players 8 --mafia 0", "from 1 to 3"),
        ("--players 8 --mafia -1", "from 1 to 3"),
        ("--players 8 --mafia 4 --json", "fewer than half of 8"),
        ("--players 4 --mafia 2", "must be 1,"),
        ("--players 8 --ending never", "'extinction', 'parity'"),
        ("--players 8 --first-phase noon", "'night', 'day'"),
    ],
)
def test_bad_input_is_one_line(capsys, options, cause):
    assert main(["odds", *options.split()]) == 2
    shown = capsys.readouterr()
    [line] = shown.err.splitlines()
    assert cause in line
    assert not shown.out
