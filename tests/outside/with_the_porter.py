"""The bot with one more role. `test_a_role_from_outside.py` runs these tests in a process of their own."""

from pathlib import Path
from random import Random

import pytest

from bot import cli
from bot.games.mafiani import events as e
from bot.games.mafiani import roles, story
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.setups import line
from bot.games.mafiani.state import Phase
from bot.narration.debrief.text import in_full
from bot.pictures import chart
from bot.pictures.signs import Sign
from bot.text import catalogue
from tests.games.mafiani.example_game import Game
from tests.outside import porter
from tests.pictures.test_game import drawn
from tests.secrecy import tally
from tests.stage import answered, scenario

PORTER = roles.add(porter.ROLE)
catalogue.add_words(Path(__file__).with_name("words"))

SETUP = "cattani, porter"
CAST = ["porter", "m", "C", ".", "."]
NAMES = {1: ["Ada"], 2: ["Bob"], 3: ["Cyril"], 4: ["Dana"], 5: ["Emil"]}
in_each_language = pytest.mark.parametrize(
    ("language", "name", "ability"),
    [
        ("en", "porter", "Door duty"),
        ("cs", "vrátný", "Služba u dveří"),
        ("sk", "vrátnik", "Služba pri dverách"),
    ],
)


@pytest.fixture
def finished():
    """The porter saves Dana and sees Bob, whom the town then executes."""
    game = Game(CAST, setup=SETUP).until(Phase.CATTANI).choose({1: 4}).until(Phase.MAFIA).choose({2: 4})
    game.until(Phase.DAY).choose({1: 2, 3: 2, 4: 2}).finish_turn()
    assert (game.state.alive, game.state.winners) == ((1, 3, 4, 5), (1, 3, 4, 5))
    return game


def test_it_is_dealt_from_a_line_and_drawn_by_its_tag():
    deal = MAFIANI.begin({"setup": "cattani, 2 porter odd"}, 7, (), 0, Random(1))
    cards = [event for event in deal if isinstance(event, e.RoleDealt) and event.role is PORTER]
    assert [card.modifiers.nights for card in cards] == ["odd", "odd"]
    assert PORTER in line.parse("any protector").slots[0].roles


def test_a_computer_plays_it_to_the_end():
    game = Game([*CAST, ".", "."], computers=range(1, 8), setup=SETUP)
    while not game.state.over:
        game.wait(5)
        for seat in MAFIANI.computers(game.view()):
            if not game.state.over and (
                move := MAFIANI.computer_move(game.view(seat), seat, game.now, game.rng)
            ):
                assert isinstance(game.do(move), list), move
    assert game.state.winner
    assert "mind-door" in [deed.question for deed in game.events(e.Resolved)[0].deeds]
    assert game.view(1).reports


@in_each_language
@scenario
async def test_it_is_told_on_discord(stage, language, name, ability):
    stage.config = {"rules": {"setup": SETUP}}
    await stage.speak(language)
    say, table = catalogue.translator(language), await stage.game(CAST)
    ada, bob, _, dana, _ = table.people
    assert name in (await table.sees(say("role-porter-card"), ada)).text.lower()

    ada.react(await table.sees(say("ballot-mind-door", round=1), ada), table.emoji(dana))
    bob.react(await table.sees(say("ballot-kill", round=1), bob), table.emoji(dana))
    result = await table.sees(f"**{ability}:**", ada, seconds=120)
    assert "Dana" in result.text
    assert "Bob" in result.text

    card = await answered(dana.slash(stage.channel, "mafiani role", name="porter"))
    assert say("role-porter-card") in card.text


@in_each_language
def test_it_is_told_in_the_story(finished, language, name, ability):
    text = in_full(story.tell(finished.journal.entries), NAMES, catalogue.translator(language))
    (told,) = [each for each in text.splitlines() if ability in each]
    assert all(word in told.lower() for word in (porter.ROLE.icon, name, "ada", "dana", "bob"))


@in_each_language
def test_it_is_drawn(finished, language, name, ability):
    picture, texts = drawn(finished, NAMES, language)
    assert picture.png.startswith(b"\x89PNG")
    assert any(name in text.lower() for text, _ in texts)
    assert name in picture.alt.lower()
    assert chart.read(finished.journal.entries).uses[Sign.PROTECTED] == [(PORTER, "mind-door")]


@in_each_language
def test_it_is_listed_and_looked_up(capsys, language, name, ability):
    say = catalogue.translator(language)
    assert cli.main(["roles", "--language", language]) == 0
    assert say("role-porter-short") in capsys.readouterr().out
    assert cli.main(["roles", name, "--json", "--language", language]) == 0
    assert ability in capsys.readouterr().out


def test_it_is_twin_tested():
    wanted = tally.wanted(PORTER)
    assert wanted["used otherwise", PORTER, "mind-door"]
    assert tally.reached(PORTER) >= wanted
