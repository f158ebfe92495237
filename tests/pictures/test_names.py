import pytest

from bot.pictures.canvas import Fonts
from bot.pictures.names import Holders, labels
from bot.text.catalogue import translator


def labelled(*names):
    seats = {seat: Holders([name]) for seat, name in enumerate(names, 1)}
    return list(labels(seats, Fonts(), translator("cs")).values())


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
    assert labelled(given)[0].names == (written,)


def test_namesakes_still_differ_when_shortened():
    fonts = Fonts()
    short = [fonts.shorten(f"Bartoloměj (@bartolomej{n})", 10.5, 75, bold=True) for n in (1, 2)]
    assert [name[:4] + name[-2:] for name in short] == ["Bart1)", "Bart2)"]
    assert all(fonts.width(name, 10.5, bold=True) <= 75 for name in short)


def test_no_two_players_share_initials():
    assert [label.initials for label in labelled("jan", "Jan", "Jan", "3", "🦊")] == [
        "Ja",
        "Jn",
        "3",
        "4",
        "5",
    ]
