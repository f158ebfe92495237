"""Whole pictures."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from bot.core.commands import Leave, Substitute
from bot.games.mafiani.commands import Order
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import NOBODY, Motion, Phase
from bot.pictures import grid
from bot.pictures.canvas import Canvas, Fonts
from bot.pictures.game import MOST_PIXELS, draw
from bot.pictures.icons import _ICONS, icon
from bot.pictures.signs import OF_EFFECT, Sign
from bot.pictures.tokens import KINDS, token
from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.plain import length
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import games
from tests.violence import violence

NAMES = {1: ["Růžena"], 2: ["Šimon"], 3: ["Luigi"], 4: ["Žofie"]}
AWKWARD = st.sampled_from(["W" * 32, "Ж" * 30 + " 🤖", "山田太郎", "🦊", "\ufdfa" * 32]) | st.text(
    max_size=40
)


def drawn(game, names, language="en"):
    """The picture, and each text on it with its box in pixels."""
    texts, write = [], ImageDraw.ImageDraw.text

    def spy(pen, at, text, colour, face, anchor):
        if text:
            texts.append((text, pen.textbbox(at, text, face, anchor)))
        write(pen, at, text, colour, face, anchor)

    with patch.object(ImageDraw.ImageDraw, "text", spy):
        return draw(game.journal.entries, names, language), texts


def size(picture):
    return Image.open(BytesIO(picture.png)).size


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@pytest.fixture
def short_game():
    game = Game("Cm..").until(Phase.CATTANI).choose({1: 2}).until(Phase.MAFIA).choose({2: 3})
    game.until(Phase.DAY).choose({1: 2, 4: 2, 2: 1}).finish_turn()
    return game


def test_a_short_game_in_czech(short_game):
    picture, texts = drawn(short_game, NAMES, "cs")
    words = {text for text, _ in texts}
    assert {"Vítězí poctiví občané", "Růžena", "mafián", "vražda", "2:1", "odpověď: mafie"} <= words
    assert "soud" not in words
    assert picture.alt == (
        "Přehled hry Mafiáni: role, noční tahy a hlasování 4 hráčů. Vítězí poctiví občané. Cattani: Růžena. "
        "Mafie: Šimon. 1. noc: Luigi (poctivý občan), vražda. 1. den: Šimon (mafián), poprava. "
        "Naživu na konci: Růžena a\u00a0Žofie."
    )


def test_a_seat_that_changed_hands_names_both_holders_and_says_when():
    game = Game("Cm...", computers=[5]).until(Phase.MAFIA).choose({2: 3}).until(Phase.DAY)
    for command in (Leave(2), Substitute(2), Leave(4), Leave(3)):
        game.do(command)
    game.choose({1: 2, 4: 2, 2: 1}).finish_turn()
    picture, texts = drawn(game, NAMES | {2: ["Šimon", "Eva"], 5: ["Rosa"]})
    assert {"Šimon → Eva", "Žofie →", "Luigi", "substitute joins", "computer"} <= {text for text, _ in texts}
    assert picture.alt.endswith(
        "Mafia: Šimon → Eva. Night 1: Luigi (Citizen), murdered. "
        "Day 1: Šimon left the table, and a computer played on. Day 1: Eva took over from Šimon. "
        "Day 1: Žofie left the table, and a computer played on. Day 1: Šimon → Eva (Mafioso), executed. "
        "Alive at the end: Růžena, Žofie → computer, and Rosa."
    )


def test_a_seat_can_change_hands_in_a_game_that_is_stopped_during_the_deal():
    game = Game("Cm..")
    for command in (Leave(2), Substitute(2), Order(Motion.STOP, None)):
        game.do(command)
    assert "on. Eva took over from Šimon." in drawn(game, NAMES | {2: ["Šimon", "Eva"]})[0].alt


def test_a_game_stopped_during_the_deal_still_shows_who_was_who():
    game = Game("Cm..")
    game.do(Order(Motion.STOP, None))
    _, texts = drawn(game, {})
    assert {"An unfinished game", "Player 2", "Mafioso"} <= {text for text, _ in texts}


def test_the_alt_text_of_a_game_without_cattani_leaves_him_out():
    assert "An unfinished game. Mafia: Šimon." in draw(Game(".m..").journal.entries, NAMES, "en").alt


def test_threads_draw_the_same_picture(short_game):
    with ThreadPoolExecutor(3) as pool:
        pictures = set(pool.map(lambda _: draw(short_game.journal.entries, NAMES, "en"), range(3)))
    assert len(pictures) == 1


def test_an_endless_game_shows_its_end_and_says_so(short_game, monkeypatch):
    monkeypatch.setattr(grid, "MOST_COLUMNS", 1)
    words = [text for text, _ in drawn(short_game, NAMES)[1]]
    assert "4 players · 1 round · only the last are shown" in words
    # Once in the victim's row and once in the legend.
    assert words.count("murdered") == 2


@pytest.mark.slow
@settings(max_examples=8)
@given(
    games(),
    st.lists(st.lists(AWKWARD, min_size=1, max_size=3), min_size=12, max_size=12),
    st.sampled_from(list(languages())),
)
def test_any_small_game_fits_a_phone_with_no_box_and_no_text_over_another(game, names, language):
    picture, texts = drawn(game, dict(enumerate(names, 1)), language)
    (width, height), fonts = size(picture), Fonts()
    assert width <= 3 * grid.PHONE_WIDTH
    assert 0 < length(picture.alt) <= 1024
    assert [c for c in {c for text, _ in texts for c in text} if not fonts.has(c)] == []
    assert [text for text, box in texts if min(box) < 0 or box[2] > width or box[3] > height] == []
    assert [(a, b) for (a, one), (b, other) in combinations(texts, 2) if overlap(one, other)] == []


@pytest.mark.slow
def test_sixty_players_over_thirty_rounds_stay_sharp_and_small():
    game = Game("C" + "." * 44 + "m" * 15, may_spare=True)
    for round_ in range(1, 31):
        game.until(Phase.MAFIA).choose({60: round_}).until(Phase.DAY)
        game.choose(dict.fromkeys(game.state.alive[:3], NOBODY))
    game.do(Order(Motion.STOP, None))
    picture, texts = drawn(game, {seat: ["Ж" * 32] for seat in range(1, 61)})
    width, height = size(picture)
    assert len(picture.png) < 4_000_000
    assert width * height < 1.01 * MOST_PIXELS
    assert min(box[3] - box[1] for text, box in texts if text.isdigit()) >= 12
    assert length(picture.alt) <= 1024
    assert picture.alt.endswith(". …")


@pytest.mark.parametrize("wording", [None, "gentle"])
def test_signs_and_sides_differ_in_shape_and_not_only_in_colour(wording):
    def silhouette(paint, what, *arguments):
        canvas = Canvas(30, 30, 1, "black", Fonts())
        paint(canvas, what, *arguments)
        return canvas.image.convert("L").point(lambda light: light > 30).tobytes()

    shapes = [silhouette(icon, sign, 15, 15, 20, wording) for sign in Sign]
    shapes += [silhouette(token, kind, "", 15, 15) for kind in KINDS]
    assert min(sum(a != b for a, b in zip(*pair, strict=True)) for pair in combinations(shapes, 2)) > 20


@pytest.mark.parametrize("language", languages())
def test_the_legend_has_its_own_words_for_every_sign(language):
    """But for those of effects, which are called after their abilities."""
    worded = set(Sign) - set(OF_EFFECT.values()) | {Sign.SHOT, Sign.LOVE, Sign.DOUBLE}
    assert len({translator(language)(f"picture-sign-{sign}") for sign in worded}) == len(worded)
    assert set(OF_EFFECT) == set(Effect)


def test_a_gentle_picture_has_no_dagger_gallows_or_violent_word():
    def painted(tone):
        game = Game("Cm..", tone=tone).until(Phase.MAFIA).choose({2: 3})
        game.until(Phase.DAY).choose({1: 2, 4: 2}).finish_turn()
        with patch.object(Canvas, "shape", autospec=True) as shape:
            picture, texts = drawn(game, {})
        words = violence("en", " ".join([picture.alt, *(text for text, _ in texts)]))
        return {call.args[1] for call in shape.call_args_list}, words

    (dark, dark_words), (gentle, gentle_words) = painted("noir"), painted("gentle")
    weapons = {_ICONS[sign][1] for sign in (Sign.MURDERED, Sign.EXECUTED)}
    assert weapons <= dark
    assert not weapons & gentle
    assert dark_words
    assert gentle_words == []


def test_every_icon_can_be_drawn_as_small_as_a_badge_of_the_largest_picture():
    canvas = Canvas(10, 10, 0.5, "black", Fonts())
    for sign in Sign:
        icon(canvas, sign, 5, 5, 4, None)
    assert canvas.image.getbbox()
