import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.mafiani.roles import Role
from bot.games.mafiani.roles.spec import NO_LIMITS, Limits, Nights
from bot.games.mafiani.settings import set_up
from bot.games.mafiani.setups import line
from bot.games.mafiani.setups.line import Disclosure, LineError, SetUp, Slot


@st.composite
def slots(draw):
    tag = draw(st.none() | st.sampled_from(list(line.tags())))
    listed = st.lists(st.sampled_from(list(Role)), min_size=1, max_size=3, unique=True).map(tuple)
    roles = line.tags()[tag] if tag else draw(listed)
    nights = st.sampled_from([Nights.ALL, Nights.ODD, Nights.EVEN])
    limits = draw(st.builds(Limits, st.none() | st.integers(1, 60), nights, st.booleans()))
    sizes = draw(st.just([0, 60]) | st.lists(st.integers(1, 60), min_size=2, max_size=2).map(sorted))
    slot = Slot(roles, limits if any(line.takes(role, limits) for role in roles) else NO_LIMITS, tag, *sizes)
    return [slot] * draw(st.integers(1, 3))


@given(st.sampled_from(Disclosure), st.lists(slots(), min_size=1, max_size=10))
def test_a_written_set_up_reads_back_the_same(disclosure, runs):
    written = SetUp(disclosure, tuple(slot for run in runs for slot in run))
    assert line.parse(line.write(written)) == written


@pytest.mark.parametrize(
    "typed",
    [
        "Cattani,Serial Killer,2 Masons",
        "`cattani, serial_killer, 2 mason`",
        "```\ncattani, serial_killer, 2 mason\n```",
        "**cattani, serial\\_killer, 2 mason**",
        "„cattani, serial-killer, mason x2.“",
        'setup = "cattani, serial_killer, 2 mason"',
        '["cattani", "serial_killer", "mason", "mason"]',
        "cattani\r\nserial killer\r\n2× mason\r\n",
        "- cattani\n- serial killer\n- mason (2x)",
        "\ufeffOpen : cattani;\xa0serial\xa0killer;\t2x mason;",
        "cattani, serial killer, and 2 masons",
    ],
)
def test_a_line_may_come_as_people_type_and_paste_it(typed):
    assert set_up(typed) == "cattani, serial_killer, 2 mason"


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("Semi open: random protectors", "semi-open: any protector"),
        ("2-shot doctor (odd nights)", "doctor 2-shot odd"),
        ("2 vigilante 1 use @ 9 – 11", "2 vigilante 1-shot @9-11"),
        ("jester or heir | drifter @9+", "jester/heir/drifter @9+"),
        ("3 mafiosi, 2 witches, jailer no repeat", "3 mafioso, 2 witch, jailer no-repeat"),
        ("`Wild West`", "wild-west"),
        ("Surprise me", "surprise"),
        (" Classic ", None),
        ("", None),
    ],
)
def test_it_is_kept_in_its_usual_spelling(typed, usual):
    assert set_up(typed) == usual


@pytest.mark.parametrize(
    ("typed", "fault", "place", "suggestion"),
    [
        ("cattani, 2 masen", "role", 12, "mason"),
        ("İİ/x, docter", "role", 1, None),
        ("cattani, jester/hier", "role", 17, "heir"),
        ("cattani doctor", "role", 1, "cattani, doctor"),
        ("closed cattani, doctor", "role", 1, "closed: cattani"),
        ("doctor evn", "role", 1, "doctor even"),
        ("cattani, protector", "role", 10, "any protector"),
        ("wild-vest", "role", 1, "wild-west"),
        ("any protecter", "tag", 5, "protector"),
        (" clozed: cattani", "disclosure", 2, "closed"),
        ("cattani, 2 mayor odd", "modifier", 10, "2 mayor"),
        ("doctor odd even", "modifier", 1, "doctor"),
        ("gunman odd", "modifier", 1, "gunman"),
        ("cattani, 0 mason", "number", 10, None),
        ("1000 mason", "number", 1, None),
        ("doctor 100-shot", "number", 1, None),
        ("doctor @9-7", "sizes", 8, None),
        ("closed:", "empty", 8, None),
        ("cattani, doctor/", "empty", 10, None),
        ("60 mason, " * 4, "too-long", 31, None),
        ("x" * 2001, "too-long", 2001, None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_its_place_and_what_was_meant(typed, fault, place, suggestion):
    with pytest.raises(LineError) as mistake:
        set_up(typed)
    assert (mistake.value.fault, mistake.value.place, mistake.value.suggestion) == (fault, place, suggestion)


@pytest.mark.parametrize(("typed", "remedy"), [("zzz", "`mafiani roles` lists"), ("any zzz", "one of town,")])
def test_a_word_like_no_other_is_answered_with_where_to_look(typed, remedy):
    with pytest.raises(LineError, match=remedy):
        set_up(typed)


PIECES = ["any", "mason", "doctor", "odd", "2", "x", "-shot", "closed", "and", "²", "٣", *" ,:/@+-\n`"]


@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_either_a_lasting_set_up_or_a_mistake_within_it(typed):
    try:
        usual = set_up(typed)
    except LineError as mistake:
        place = mistake.place
    else:
        place = 1
        assert set_up(usual) == usual
    assert 1 <= place <= len(typed) + 1


@pytest.mark.parametrize("filler", [" ", "`", "\n", "1", "a ", "- ", "@"])
def test_the_longest_nonsense_is_refused_at_once(filler):
    began = time.process_time()
    with pytest.raises(LineError):
        set_up((filler * 2000)[:1999] + "q")
    assert time.process_time() - began < 0.5
