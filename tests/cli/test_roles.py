"""`mafiani roles`."""

import json

import pytest

from bot.cli import main
from bot.games.mafiani.state import Role
from bot.text.catalogue import translator


@pytest.fixture
def roles(capsys):
    def printed(options: str = "") -> str:
        assert main(["roles", *options.split()]) == 0
        return capsys.readouterr().out

    return printed


def test_the_list_has_every_role_under_its_group(roles):
    lines = roles().splitlines()
    assert sorted(line.split()[0] for line in lines if line.startswith(" ")) == sorted(Role)
    assert [line for line in lines if line[:1].strip()] == ["Town", "Mafia", "On their own"]


def test_a_name_of_several_words_needs_neither_quotes_nor_accents(roles):
    assert translator("cs")("role-serial_killer-card") in roles("seriovy vrah --language cs")


def test_json_has_the_abilities_and_their_limits(roles):
    veteran = json.loads(roles("veteran --json"))
    assert (veteran["group"], veteran["tags"], len(veteran["card"])) == ("town", ["killer"], 2)
    assert [(each["key"], each["uses"]) for each in veteran["abilities"]] == [("alert", 2)]
    every = json.loads(roles("--json"))
    assert len(every) == len(Role) and veteran in every


@pytest.mark.parametrize(
    ("typed", "cure"),
    [("docter", 'did you mean "doctor"'), ("\x1b\n" + "q" * 5000, "lists them all")],
    ids=len,
)
def test_a_miss_is_one_line_with_a_cure(capsys, typed, cure):
    assert main(["roles", typed]) == 2
    out, error = capsys.readouterr()
    assert not out and cure in error
    assert error.rstrip("\n").isprintable() and len(error) < 150
