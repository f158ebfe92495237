import re

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.games.ostrov.moves import read_cells
from tests.discord_ui.islands import EIGHTY, island_game, panel, tap, type_cells
from tests.games.ostrov.piles import BONUSES_LAST
from tests.stage import answered, scenario


@pytest.mark.parametrize(
    "text", ["b3 B4, c4 c5", "B3B4C4C5", " b 3;b4 , C4. c5 ", "b3-b4-c4-c5", "b3 – b4 – c4 – c5"]
)
def test_typed_cells_are_forgiving(text):
    assert [cell.name for cell in read_cells(text)] == ["B3", "B4", "C4", "C5"]


@pytest.mark.parametrize(
    ("text", "names"), [("b3 - c4", ["B3", None, "C4"]), ("- b3-b4 -", [None, "B3", "B4", None])]
)
def test_a_dash_on_its_own_leaves_a_card_out(text, names):
    assert [cell and cell.name for cell in read_cells(text)] == names


@scenario
async def test_one_player_types_a_perfect_island_across_a_restart_and_can_be_forgotten(stage):
    ada = stage.person()
    ada.dms_open = False
    table = await island_game(stage, [ada])
    assert "Still in the deck: 4× 🌲 forest · 8× 🌼 meadow" in table.text()
    own = await panel(table, ada)
    for number, cells in enumerate(EIGHTY):
        own = await type_cells(ada, own, cells)
        if number == 1:
            assert "Score: 6, and with this placement **16**" in own.text
            await stage.restart()
        own = await tap(ada, own, "Done")
    own = await type_cells(ada, await type_cells(ada, own, "A3 B3 C3 D3"), "E3 E4 D4 C4")
    assert "Total: **80**" in (await tap(ada, own, "Done")).text
    winner = await table.sees("The winning island: Ada")
    assert winner.text.count("8 cells: 20") == 4
    (picture,) = winner.payload["attachments"]
    assert stage.world.file(picture["url"]).startswith(b"\x89PNG")
    assert "water: B3, C3" in picture["description"]
    await table.sees("**1.** Ada · 80 points")

    assert "**1.** Ada · 80 points" in (await answered(ada.slash(stage.channel, "ostrov bests"))).text
    assert "Ada" not in (await answered(ada.slash(stage.channel, "mafiani leaderboard"))).text
    asked = (await answered(ada.slash(stage.channel, "ostrov forget"))).messages[0]
    await answered(ada.click(asked, asked.buttons[0]))
    assert "Nobody has finished" in (await answered(ada.slash(stage.channel, "ostrov bests"))).text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "start", "done"), [("en-US", "Start", "Done"), ("cs", "Začít hru", "Hotovo")]
)
@scenario(ostrov={"variant": "quick_bonus"})
async def test_a_whole_game_by_taps_alone(stage, locale, start, done):
    ada = stage.person(locale=locale)
    table = await island_game(stage, [ada], pile=None, start=start)
    own, taps = await panel(table, ada), 0
    while not table.find("🏆"):
        cells = [label for label in (*own.buttons, *own.options) if re.fullmatch(r"[A-G]\d", label)]
        own, taps = await tap(ada, own, cells[0] if cells else done), taps + 1
        assert len(own.payload["attachments"]) <= 1
        if not own.buttons:
            await table.sees("🏆")
    assert taps == 32 + 6


@pytest.mark.slow
@scenario
async def test_alone_one_card_follows_the_game_and_nothing_is_posted_under_the_panel(stage):
    ada = stage.person()
    table = await island_game(stage, [ada])
    own, before = await panel(table, ada), len(table.messages())
    for number, cells in enumerate(EIGHTY[:2], 2):
        own = await tap(ada, await type_cells(ada, own, cells), "Done")
        await table.sees(f"Round {number} of 7", seconds=10)
        assert len(table.messages()) == before
        if number == 2:
            await stage.restart()
    assert "Still in the deck: 1× 🌲 · 3× 🌼 · 8× ⛰️ · 8× 💧" in own.text
    assert (
        "Still in the deck: 1× 🌲 forest" in (await answered(ada.slash(stage.channel, "ostrov status"))).text
    )


@pytest.mark.slow
@scenario
async def test_the_first_to_finish_is_told_where_the_next_cards_will_be(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    hers = await tap(ada, await type_cells(ada, await panel(table, ada), EIGHTY[0]), "Done")
    assert "Your panel comes back with the next cards" in hers.text
    await answered(bob.slash(stage.channel, "ostrov leave"))
    await table.sees("Round 2")
    await tap(ada, await type_cells(ada, await panel(table, ada), EIGHTY[1]), "Done")
    await table.sees("Round 3")
    assert (len(table.find("Round 1")), table.find("Round 2")) == (1, [])


@scenario
async def test_an_illegal_placement_says_why_and_the_last_to_place_can_still_redo(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    hers = await tap(ada, await type_cells(ada, await panel(table, ada), "C1 D1 E1 E2"), "Done")
    await table.sees("Still drawing: Bob\n")
    his = await type_cells(bob, await panel(table, bob), "A3 B3 C3 D3")
    for text, reason in (
        ("A1 A2 A3 A4", "A1 is not on the island"),
        ("c1 d2", "joined"),
        ("*x*", "“\\*x\\*” is not a cell"),
    ):
        his = await type_cells(bob, his, text)
        assert reason in his.text
        assert "A3, B3, C3, D3" in his.payload["attachments"][0]["description"]
    his = await tap(bob, await tap(bob, his, "Undo"), "C4")
    assert not table.find("Round 2")
    await panel(table, ada)
    await tap(bob, his, "Done")
    await table.sees("Round 2")
    assert "Those cards are past" in (await tap(ada, hers, "Start over")).text
    assert not any(message.payload["attachments"] for message in table.messages())


@pytest.mark.slow
@scenario
async def test_a_round_moves_on_when_the_time_is_up_and_a_leaver_is_not_silenced(stage):
    ada, bob, cyril = people = [stage.person() for _ in range(3)]
    table = await island_game(stage, people)
    await answered(cyril.slash(stage.channel, "ostrov leave"))
    await type_cells(ada, await panel(table, ada), "C1 D1 E1 E2")
    assert (await table.sees("Round 2")).at - table.find("Round 1")[0].at == pytest.approx(120, abs=0.2)
    assert "Time ran out" in (await panel(table, bob)).text
    assert cyril.can_speak(stage.channel)
    ranking = await table.sees("**1.** Ada · 6 points\n**2.** Bob · 0 points")
    assert "Cyril ·" not in ranking.text
    await table.press(bob, "Rematch", ranking)
    assert "Add a computer" not in (await table.sees("Players: 2")).buttons


@scenario(ostrov={"variant": "paper"})
async def test_on_paper_the_host_turns_the_cards(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    assert "Only the host" in (await table.press(bob, "Next cards", table.find("🏝️")[-1])).text
    for number in range(1, 11):
        step = await table.sees("🏝️", times=number)
        await answered(ada.click(step, "Next cards"))
    await table.sees("That was the last card")
    assert table.find("Print this sheet")[0].payload["attachments"][0]["filename"] == "ostrov70.pdf"


@pytest.mark.slow
@scenario
async def test_without_attach_files_the_island_is_text(stage):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~discord.Permissions.attach_files.flag)
    ada = stage.person()
    own = await type_cells(ada, await panel(await island_game(stage, [ada]), ada), "C1 D1 E1 E2")
    assert " 1 ~ ~ F F F ~ ~" in own.text


@pytest.mark.slow
@scenario(limits=False, ostrov={"round_seconds": 6})
async def test_a_hundred_players_with_the_longest_names_fit(stage):
    people = [stage.person(f"{n:03}" + "*_" * 14) for n in range(101)]
    table = await island_game(stage, people)
    await type_cells(people[0], await panel(table, people[0]), "C1 D1 E1 E2")
    await table.sees("The islands are finished", times=2)
    assert table.text().count("· 0 points") == 99
    assert not [request for request in stage.local.requests if request.status == 400]


@pytest.mark.slow
@scenario
async def test_the_dead_of_one_game_can_play_the_other_and_still_talk_in_the_graveyard(stage):
    table = await stage.game("mC....")
    ada, *_, emil, fany = table.people
    await table.night(1, [ada], fany)
    await table.day(1, table.people[:4], emil)
    stage.channel = stage.world.add_channel(stage.guild, "island")
    await island_game(stage, [fany])
    emil.say(emil.dm, "boo")
    await table.sees("Emil:** boo", fany)


@pytest.mark.slow
@scenario
async def test_when_too_many_pictures_wait_the_island_is_text(stage, monkeypatch):
    monkeypatch.setattr("bot.discord_ui.commands.request.MOST_PICTURES_WAITING", 0)
    ada = stage.person()
    assert " 1 ~ ~ . . . ~ ~" in (await panel(await island_game(stage, [ada]), ada)).text


@pytest.mark.slow
@scenario(ostrov={"round_seconds": 20})
async def test_typing_moves_on_to_the_second_shape_even_after_a_cut_one(stage):
    ada, _ = people = [stage.person(), stage.person()]
    table = await island_game(stage, people, pile="fmhw" + BONUSES_LAST[:28])
    await table.sees("Rounds 6 and 7")
    own = await type_cells(ada, await panel(table, ada), "A3 B3 C3")
    assert "Now: shape 2." in own.text
    own = await type_cells(ada, own, "E3 E4 D4 C4")
    assert "mountains: A3; water: B3, C3, E3, C4, D4, E4" in own.payload["attachments"][0]["description"]
    assert "Now: shape 1." in (await tap(ada, own, "Start over")).text
