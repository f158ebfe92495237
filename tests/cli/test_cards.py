"""`mafiani cards`, by reading its PDF back."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageStat

from bot.cli import main
from bot.cli.cards import Tone
from bot.games.mafiani.roles import Role
from bot.games.mafiani.settings import TONES, wording
from bot.pictures.paper import cards
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.violence import violence

EVERY_ROLE = ", ".join(Role)


def flat(text):
    return " ".join(text.split())


class Printout:
    def __init__(self, file, players):
        self.pdf = pypdfium2.PdfDocument(file.read_bytes())
        pages = list(self.pdf)
        self.places = [self._place(pages, at) for at in range(players)]
        self.cards = [flat(page.get_textpage().get_text_bounded(*box)) for page, box in self.places]
        rest = pages[-(-players // cards.ON_A_PAGE) :]
        self.sheet = flat(" ".join(page.get_textpage().get_text_bounded() for page in rest))

    @staticmethod
    def _place(pages, at):
        page, (row, column) = pages[at // cards.ON_A_PAGE], divmod(at % cards.ON_A_PAGE, cards.ACROSS)
        left = page.get_width() / 2 + (column - 1.5) * cards.WIDTH
        top = page.get_height() / 2 + (1.5 - row) * cards.HEIGHT
        return page, (left + 2, top - cards.HEIGHT + 2, left + cards.WIDTH - 2, top - 2)

    def ink(self):
        for page, (left, bottom, right, top) in self.places:
            crop = (left, bottom, page.get_width() - right, page.get_height() - top)
            yield 255 - ImageStat.Stat(page.render(scale=5, crop=crop, grayscale=True).to_pil()).mean[0]

    def number(self, key):
        return int(re.search(rf"(\d+) {key}", self.sheet.partition("True role")[2])[1])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(players, setup="classic", options="--seed 1"):
    assert main(["cards", "--players", str(players), "--setup", setup, *options.split()]) == 0
    return Printout(Path("mafiani-cards.pdf"), players)


def test_the_classic_game_has_a_numbered_card_for_each_player():
    out = printed(11)
    assert Counter(card.split()[0] for card in out.cards) == {"Citizen": 7, "Mafioso": 3, "Cattani": 1}
    assert [card.rpartition("No. ")[2] for card in out.cards] == [str(number) for number in range(1, 12)]
    assert "7× Citizen; 1× Cattani; 3× Mafioso" in out.sheet
    assert "First night: Cattani → The mafia Even" in out.sheet
    assert "At once: nod" in out.sheet
    assert "walk at dawn" not in out.sheet


@pytest.mark.matrix
@pytest.mark.parametrize("tone", ["gentle", "noir", "plain"])
@pytest.mark.parametrize("language", sorted(languages()))
def test_sixty_players_with_every_role(language, tone):
    out = printed(60, EVERY_ROLE, f"--language {language} --tone {tone} --seed 1")
    say, text = translator(language, wording(tone)), " ".join([*out.cards, out.sheet])
    for role in Role:
        assert say(f"role-{role}").lower() in out.sheet.lower()
        name, goal = say(f"role-{role.card}"), say(f"role-{role.card}-card").splitlines()[-1]
        assert any(card.lower().startswith(name.lower()) and goal in card for card in out.cards), role
    assert not re.search(r"[*`{$<]|paper-|ballot-|\bDM\b|tlačít|tlačid|\b[zs]práv", text)
    assert bool(violence(language, text)) == (tone != "gentle")
    assert say("paper-grid", first=20, last=30) in out.sheet


@pytest.mark.matrix
@pytest.mark.parametrize("language", sorted(languages()))
def test_every_card_takes_as_much_ink(language):
    setup = EVERY_ROLE.replace("wanderer", "wanderer 2-shot even no-repeat")
    ink = list(printed(60, setup, f"--language {language} --seed 1").ink())
    assert max(ink) < 1.08 * min(ink)


def test_only_the_sheet_tells_a_false_card_from_a_true_one():
    out = printed(9, "cattani, fool, miller, deputy odd")

    def card(key):
        return out.cards[out.number(key) - 1].rpartition("No.")[0]

    assert card("Fool the card says: Cattani") == card("Cattani")
    assert card("Miller the card says: Citizen") == card("Deputy the card says: Citizen") == card("Citizen")
    assert not re.search("Fool|Miller|Deputy|odd", " ".join(out.cards))
    assert f"No. {out.number('Fool')}: answer about another player" in out.sheet
    assert f"No. {out.number('Deputy')}: sleeps through this call" in out.sheet


def test_the_sheet_names_the_cards_that_look_like_mafia():
    out = printed(7, "cattani, miller, godfather, mafioso")
    one, other = sorted(map(out.number, ("Miller", "Mafioso")))
    assert f"look like mafia: No. {one}, {other}." in out.sheet


def test_modifiers_are_on_the_card_and_the_sheet():
    out = printed(6, "doctor 1-shot odd")
    number = out.number("Doctor")
    assert "Your night move: once per game, on odd nights only." in out.cards[number - 1]
    assert f"No. {number}: once per game, on odd nights only." in out.sheet


def test_the_calls_differ_by_night():
    assert (
        "First night: Cattani → Cupid → Pedlar → The mafia → Witch "
        "Even nights: Cattani → Gunman → Pedlar → Holders of gifts → The mafia → Witch "
        "Odd nights from 3: Cattani → Pedlar → Holders of gifts → The mafia → Witch"
    ) in printed(9, "witch, gunman, cupid, fool, pedlar").sheet


def test_an_answer_that_a_block_could_change_waits_for_dawn():
    sheet = printed(7, "cattani, courtesan").sheet
    assert "In your walk at dawn: nod" in sheet
    assert sheet.index("Blocks:") < sheet.index("See whom the night takes") < sheet.index("The walk at dawn")


@pytest.mark.parametrize("kind", ["semi-open", "closed"])
def test_what_the_town_hears_does_not_depend_on_a_secret_draw(kind):
    outs = [printed(7, f"{kind}: doctor/tracker/executioner", f"--seed {seed}") for seed in range(8)]
    heard = {re.search(r"Tell everyone.*?3\. |$", out.sheet)[0] for out in outs}
    called = {re.search("First night: (.*?) Even", out.sheet)[1] for out in outs}
    assert len({tuple(sorted(card.split()[0] for card in out.cards)) for out in outs}) == 3
    assert len(heard) == 1
    assert "Tracker" in heard.pop()
    assert called == {"Doctor → Tracker → The mafia"}
    assert all("not dealt" in out.sheet and "walk round the whole circle" in out.sheet for out in outs)


def test_a_call_with_more_notes_than_a_page_holds():
    out = printed(60, ", ".join(f"doctor {uses}-shot odd no-repeat" for uses in range(2, 60)) + ", mafioso")
    assert ": 59 times per game" in out.sheet


def test_the_seed_that_is_shown_repeats_the_deck(capsys):
    first = printed(20, "any town, any mafia", "")
    seed = re.search(r"seed (\d+)", capsys.readouterr().out)[1]
    again = printed(20, "any town, any mafia", f"--seed {seed}")
    assert (again.cards, again.sheet) == (first.cards, first.sheet)
    assert f"Seed {seed}" in again.sheet
    assert capsys.readouterr().out.startswith("Replaced mafiani-cards.pdf")


@pytest.mark.parametrize(("option", "size"), [("", (595, 842)), ("--paper Letter", (612, 792))])
def test_the_size_of_the_pages(option, size):
    assert {tuple(map(round, page.get_size())) for page in printed(5, options=option).pdf} == {size}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players 3", "from 4 to 60"),
        ("--players 8 --setup docter", 'did you mean "doctor"'),
        ("--players 4 --setup 2×mafioso", "it takes 5 players"),
        ("--players 4 --setup 4×doctor", "only 3 seats"),
        ("--players 8 --seed -1", "from 0 to"),
        ("--players 8 --paper a3", "'a4', 'letter'"),
        ("--players 8 --language de", "'de' is not one of"),
        ("--players 8 --output missing/cards.pdf", "Cannot write missing"),
        ("--players 8 --output .", "did not make it"),
        ("--players 8 --output thesis.pdf", "did not make it"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(options, cause, capsys):
    Path("thesis.pdf").write_bytes(b"%PDF-1.4 mine")
    assert main(["cards", *options.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert "**" not in line
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {"thesis.pdf": b"%PDF-1.4 mine"}


def test_every_tone_is_offered():
    assert tuple(Tone) == TONES


def test_other_commands_do_not_load_the_pdf_library():
    check = "import sys, bot.cli; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[2]).returncode == 0
