import asyncio
from io import BytesIO

import pytest
from PIL import Image

from bot.games.ostrov.island import read
from bot.pictures import ostrov as pictures
from tests.discord_ui.islands import EIGHTY, island_game, panel, tap, type_cells
from tests.stage import answered, scenario, until


def panels(stage, person):
    return [message for message in stage.world.messages(stage.channel, person) if message.ephemeral]


async def panel_showing(stage, person, text):
    return await until(lambda: next((each for each in panels(stage, person) if text in each.text), None), 300)


async def finish(table, person, cells):
    return await tap(person, await type_cells(person, await panel(table, person), cells), "Done")


@scenario
async def test_every_panel_follows_the_next_cards_to_the_bottom_of_the_channel(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    await finish(table, ada, EIGHTY[0])
    await finish(table, bob, "A3 B3 C3 D3")
    # The second time, it is the deadline that brings the cards.
    for title in ("Round 2", "Round 3"):
        for person, forest in ((ada, "C1, D1, E1, E2"), (bob, "A3, B3, C3, D3")):
            own = await panel_showing(stage, person, title)
            await asyncio.sleep(1)
            assert [
                each.id for each in panels(stage, person) if "Round" in each.text or "✅" in each.text
            ] == [own.id]
            assert stage.world.messages(stage.channel, person)[-1].id == own.id
            assert forest in own.payload["attachments"][0]["description"]
    assert "with this placement" in (await type_cells(bob, own, "C5 D5 E5 F5")).text
    assert not any(message.payload["attachments"] for message in table.messages())


@pytest.mark.slow
@scenario(ostrov={"round_seconds": 3600})
async def test_a_panel_whose_token_has_run_out_is_left_alone_until_it_is_refreshed(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    hers = await finish(table, ada, EIGHTY[0])
    await asyncio.sleep(15 * 60)
    await finish(table, bob, EIGHTY[0])
    await panel_showing(stage, bob, "Round 2")
    await asyncio.sleep(5)
    assert "Round 1" in panels(stage, ada)[-1].text
    assert not [request for request in stage.local.requests if request.status in (401, 404)]
    await tap(ada, hers, "Refresh")
    await panel_showing(stage, ada, "Round 2")


@pytest.mark.slow
@scenario
async def test_a_panel_that_came_late_never_costs_the_channel_its_message(stage, monkeypatch):
    ada, _ = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)

    async def slowly(request, card):
        await asyncio.sleep(2)
        return card

    monkeypatch.setattr("bot.discord_ui.commands.request.with_picture", slowly)
    step = table.find("Round 1")[0]
    ada.click(step, "My island")
    await panel_showing(stage, ada, "Round 1")
    await table.sees("Round 2")
    await asyncio.sleep(10)
    assert [message.id for message in table.find("Round 1")] == [step.id]


@scenario
async def test_a_refusal_stands_last_and_the_refused_text_is_offered_again(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    own = await panel(table, ada)
    for text in ("c1 d1 e1 g5", "x:" * 30):
        own = await type_cells(ada, own, text)
        cards, clock, refusal = own.text.splitlines()[-3:]
        assert (cards[:17], clock[0], refusal[0]) == ("Draw as one shape", "⏳", "⚠")
        form = (await answered(ada.click(own, "Type cells"))).modal
        assert form["components"][0]["components"][0]["value"] == text

    left = await answered(bob.slash(stage.channel, "ostrov leave"))
    assert left.text == "You have left the game, and your island will not be ranked."


@pytest.mark.slow
@scenario(ostrov={"round_seconds": 20})
async def test_a_loser_sees_their_island_and_its_sum_even_after_a_restart(stage):
    ada, bob = people = [stage.person(), stage.person()]
    table = await island_game(stage, people)
    await finish(table, ada, EIGHTY[0])
    await finish(table, bob, "A3 B3 C3 D3")
    await type_cells(ada, await panel_showing(stage, ada, "Round 2"), EIGHTY[1])
    ranking = await table.sees("The islands are finished")
    by_itself = await panel_showing(stage, bob, "Your island: place 2")
    await stage.restart()
    asked_for = (await answered(bob.click(ranking, "My island"))).messages[0]
    for own in (by_itself, asked_for):
        assert own.text.endswith("forest, 4 cells: 6\nTotal: **6**")
        assert "A3, B3, C3, D3" in own.payload["attachments"][0]["description"]
    asked = (await answered(bob.slash(stage.channel, "ostrov forget"))).messages[0]
    await answered(bob.click(asked, asked.buttons[0]))
    for stranger in (bob, stage.person()):
        assert "The game is over" in (await answered(stranger.click(ranking, "My island"))).text


def test_the_land_is_one_map_with_no_sea_between_its_cells():
    picture = Image.open(BytesIO(pictures.draw(read("..\n..")))).convert("L")
    middle, reach = picture.width // 2, picture.width // 30
    darkest, _ = picture.crop((middle - reach, middle - reach, middle + reach, middle + reach)).getextrema()
    assert darkest > 180
