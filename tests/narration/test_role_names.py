"""Every role has its words, and can be found by them."""

import pytest

from bot.core.gender import Gender
from bot.games.mafiani.state import Question, Role
from bot.narration.role_names import find, nearest, title
from bot.text.catalogue import translator
from bot.text.icons import GENTLE
from bot.text.languages import languages
from bot.text.plain import length

EVERY_WORDING = pytest.mark.parametrize(
    "say", [translator(code, tone) for code in languages() for tone in (None, GENTLE)], ids=lambda s: s.tag
)


@EVERY_WORDING
def test_every_role_has_a_card_of_two_lines_and_a_line_for_a_menu(say):
    assert [role for role in Role if len(say(f"role-{role}-card").splitlines()) != 2] == []
    assert [role for role in Role if length(say(f"role-{role}-short")) > 100] == []


@EVERY_WORDING
def test_every_ability_has_a_label_and_its_ballot_has_words(say):
    for question in (question for question in Question if question.ability):
        ballot = {f"ballot-{question}", f"ballot-{question}-about"} if question.has_ballot else set()
        assert {f"ability-{question}", *ballot} <= say.keys


@EVERY_WORDING
def test_each_name_and_key_finds_its_own_role(say):
    for role in Role:
        names = {role, title(say, role), *(say(f"role-{role}", holder=gender) for gender in Gender)}
        assert {find(say, name) for name in names} == {role}


@pytest.mark.parametrize(
    ("language", "typed", "role"),
    [
        ("cs", "zhar", "arsonist"),
        ("cs", " SÉRIOVÁ  vražedkyně ", "serial_killer"),
        ("cs", "serial-killer", "serial_killer"),
        ("sk", "podpalac", "arsonist"),
        ("en", "vote blocker", "seeress"),
    ],
)
def test_case_accents_and_spaces_do_not_matter(language, typed, role):
    assert find(translator(language), typed) == role


def test_a_gentle_table_may_type_either_name():
    assert {find(translator("en", GENTLE), name) for name in ("cowboy", "gunman")} == {Role.GUNMAN}


@pytest.mark.parametrize(("typed", "meant"), [("docter", "doctor"), ("seri", "serial_killer")])
def test_a_slip_or_a_beginning_is_only_suggested(typed, meant):
    assert find(translator("en"), typed) is None
    assert nearest(translator("en"), typed)[0] == meant


@pytest.mark.parametrize("typed", ["", "???", "🙂", "x" * 100_000], ids=["empty", "marks", "emoji", "long"])
def test_nonsense_finds_nothing(typed):
    assert (find(translator("en"), typed), nearest(translator("en"), typed)) == (None, [])
