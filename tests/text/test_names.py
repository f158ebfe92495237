"""Whatever people are called, a name leads to one of them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.company import NAMES as COMPUTER_NAMES
from bot.core.table import Evening, Occupant, Score, Status, Table
from bot.runtime.names import told_apart
from bot.text.plain import ESCAPED_NAME_LIMIT, escape, length
from tests.stage import NAMES


def table_of(*names, computers=(), **more):
    people = (Occupant(user, name, username=f"u{user}") for user, name in enumerate(names, 1))
    occupants = (*people, *(Occupant(None, name) for name in computers))
    return told_apart(Table(1, "mafiani", 1, 1, "en", {}, 1, occupants, 0, 0, **more))


def names(table):
    return [occupant.name for occupant in table.occupants]


def test_ordinary_names_are_shown_as_they_are():
    people = [
        *NAMES,
        "Petr",
        "Petra",
        "Petr N.",
        "Lia",
        "Ila",
        "Иван",
        "Ольга",
        "美咲",
        "😀",
        "😎",
        "J. (ml.)",
    ]
    assert names(table_of(*people, computers=COMPUTER_NAMES)) == people + COMPUTER_NAMES


@pytest.mark.parametrize(
    "twin",
    [
        "Emil",
        "EMIL",
        "EmiI",
        "Emi1",
        "Ernil",
        "Émil",
        "E m i l.",
        "Emił",
        "\u1d07\u1d0d\u026a\u029f",
        "\U0001d404\U0001d426il",
        "\u0415mil",
        "Emil 🌸",
    ],
)
def test_look_alikes_both_get_their_usernames(twin):
    assert names(table_of("Emil", twin, "Ada")) == ["Emil (@u1)", f"{twin} (@u2)", "Ada"]


def test_a_name_all_in_another_alphabet_can_be_a_look_alike():
    assert names(table_of("Pepa", "\u0420\u0435\u0440\u0430"))[0] == "Pepa (@u1)"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Eva, Petr", "Eva Petr"),
        ("Eva\uff0cPetr", "Eva Petr"),
        ("Eva · 80 points", "Eva 80 points"),
        ("Eva → Petr", "Eva Petr"),
        ("Eva (@petr)", "Eva (petr)"),
        ("\u3164\u2800", "? (@u1)"),
        ("\u13ac\u13d9a", "\u13ac\u13d9a (@u1)"),
    ],
)
def test_a_name_cannot_pass_for_our_punctuation_or_for_nothing(name, shown):
    assert names(table_of(name)) == [shown]


def test_the_tag_goes_with_the_namesake_who_leaves_a_lobby():
    table = table_of("Petr", "Petr")
    assert names(told_apart(replace(table, occupants=table.occupants[1:]))) == ["Petr"]


def test_a_computer_gives_up_its_name_before_the_deal_and_keeps_it_after():
    person, renamed, other = names(table_of("luigi", computers=["Luigi", "Rosa"]))
    assert (person, other) == ("luigi", "Rosa")
    assert renamed in set(COMPUTER_NAMES) - {"Luigi", "Rosa"}
    assert names(table_of("Luigi", computers=["Luigi"], status=Status.PLAYING)) == ["Luigi (@u1)", "Luigi"]


def test_the_evenings_score_tells_a_newcomer_from_an_absent_namesake():
    table = table_of("Petr", evening=Evening({}, (Score(9, "Petr", 1, True), Score(1, "Old name", 0, True))))
    assert [score.name for score in table.evening.scores] == ["Petr", "Petr (@u1)"]


PIECES = st.sampled_from(["Petr", "petr", " ", "(1)", "(2)", "(@", "u1)", ",", "_*", "Luigi", "x" * 30])


@given(st.lists(st.tuples(st.lists(PIECES).map("".join) | st.text(), st.sampled_from(["", "u1", "_" * 32]))))
def test_no_two_people_ever_share_a_name_and_each_name_fits(people):
    occupants = tuple(Occupant(user, name or "?", username=tag) for user, (name, tag) in enumerate(people, 1))
    table = told_apart(replace(table_of(), occupants=occupants))
    assert len(set(names(table))) == len(people)
    assert all(length(escape(name)) <= ESCAPED_NAME_LIMIT and "," not in name for name in names(table))
    assert told_apart(table) == table
