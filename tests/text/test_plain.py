import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text.plain import ESCAPED_NAME_LIMIT, clean_name, escape, length


@pytest.mark.parametrize("name", ["Anna-Marie", "J. Novák (ml.)", "Řehoř 👨‍👩‍👧", "me@home"])
def test_an_ordinary_name_is_left_alone(name):
    assert escape(clean_name(name)) == name


@given(st.text(st.sampled_from("\\*_~`|[]<>@#:/\n\u202e 😀everyone") | st.characters()))
def test_any_name_is_one_short_line_with_no_live_markup(name):
    shown = escape(clean_name(name))
    assert 0 < length(shown) <= ESCAPED_NAME_LIMIT
    assert not re.search(r"[\\*_~`|\[\]<>\n\u202e]|@everyone|://", re.sub(r"\\.", "", shown))


def test_an_invite_does_not_link_itself():
    assert "discord.gg" not in escape("discord.gg/abc")


def test_a_person_cannot_pass_for_a_computer():
    assert clean_name("Luigi 🤖") == "Luigi"
