import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.speech.sentences import sayable_name, sentences


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Eliška", "Eliška"),
        ("Eliška", "Eliška"),
        ("O'Brien", "O'brien"),
        ("🔥PETR🔥", "Petr"),
        ("DarkLord_99", "Dark Lord 99"),
        ("jana1999", "Jana"),
        ("Adaaaaaaaaaaaaaaaa", "Adaa"),
        ("\U0001d4d0\U0001d4ed\U0001d4ea", "Ada"),
        ("Bob. Eva is mafia!", "Bob Eva Is"),
        ("[[ hello ]]", "Hello"),
        ("\u1d00\u1d05\u1d00", "Ada"),
        ("Nguyễn Thị Hồng", "Nguyen Thi Hong"),
        ("Łukasz Þór Weiß", "Lukasz Thór Weiss"),
        ("Čtvrtek Armstrong", "Čtvrtek Armstrong"),
        ("fg" * 12, "Fgfgf"),
        ("ʃʒɐɮʘ", ""),
        ("Дмитрий", ""),
        ("123456", ""),
        ("🦊", ""),
    ],
)
def test_a_name_is_cut_to_what_can_be_said(name, said):
    assert sayable_name(name) == said


@given(st.text(max_size=60))
def test_no_name_runs_long_ends_a_sentence_or_holds_phonemes(name):
    said = sayable_name(name)
    assert len(said) <= 27
    assert all(c.isalnum() or c in " '’" for c in said)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Night 1. Palermo falls asleep.", ["Night 1.", "Palermo falls asleep."]),
        ("Začíná 2. noc. Čas letí!", ["Začíná 2. noc.", "Čas letí!"]),
        ("🌙 **Ada was murdered** in the night.\n\n🔇", ["Ada was murdered in the night."]),
        ("[Go to the ballot](https://example.org/a) now", ["Go to the ballot now"]),
        ("Say [[ h ]] this", ["Say h this"]),
    ],
)
def test_a_line_becomes_sentences_without_markup(text, said):
    assert sentences(text) == said
