import pytest

from bot.pictures.canvas import Fonts
from bot.pictures.names import labels
from bot.text.catalogue import voice


def labelled(*names):
    return list(labels(range(1, len(names) + 1), dict(enumerate(names, 1)), Fonts(), voice("cs")).values())


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("Příliš žluťoučký kůň úpěl ďábelské ódy", "Příliš žluťoučký kůň úpěl ďábelské ódy"),
        ("R\u030cehor\u030c", "Řehoř"),
        ("Дмитрий", "Дмитрий"),
        ("Jana 🦊\nNová", "Jana Nová"),
        ("\U0001d4d4\U0001d4ff\U0001d4ea", "Eva"),
        ("X\u0337\u0322\u0336x", "Xx"),
        ("山田太郎", "Hráč 1"),
        ("محمد", "Hráč 1"),
        ("", "Hráč 1"),
    ],
)
def test_a_name_keeps_what_the_font_can_write(given, written):
    assert labelled(given)[0].name == written


def test_a_computers_mark_becomes_an_icon():
    assert labelled("Luigi 🤖", "Lucie") == [("Luigi", "Lu", True), ("Lucie", "Lc", False)]


def test_no_two_players_share_initials():
    assert [label.initials for label in labelled("jan", "Jan", "Jan", "3", "🦊")] == [
        "Ja",
        "Jn",
        "3",
        "4",
        "5",
    ]
