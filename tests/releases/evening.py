"""An evening in the local Discord, stored with the messages that its games still owe or keep up."""

import asyncio

from bot.demo import fast_time
from bot.discord_ui.outbox import counts
from tests.discord_ui.games.mafiani.narrating.phone import NAMES, Phone
from tests.discord_ui.islands import EIGHTY, island_game, panel, tap, type_cells
from tests.discord_ui.menus import pick, rules_page, tick_roles
from tests.discord_ui.panels import guess, your_move
from tests.discord_ui.short_games import town_win
from tests.mishaps import query
from tests.stage import answered, staged


async def cast(stage):
    """Made at a fixed moment, so that their ids are the same in every run."""
    await asyncio.sleep(fast_time.EPOCH + 60.0005 - fast_time.now())
    people = [stage.person(manager=number == 0) for number in range(7)]
    assert all(person.dm for person in people)
    return people, [stage.world.add_channel(stage.guild, name) for name in ("town", "lobby")]


async def place(table, person, shapes):
    own = await panel(table, person)
    for cells in shapes:
        own = await tap(person, await type_cells(person, own, cells), "Done")
        if "My island" in own.buttons:
            own = await panel(table, person)
    return own


async def finish_island(table, person, shapes):
    own = await place(table, person, shapes)
    own = await type_cells(person, await type_cells(person, own, "A3 B3 C3 D3"), "E3 E4 D4 C4")
    await tap(person, own, "Done")
    await table.sees("80 points")
    await asyncio.sleep(15)


async def write(target):
    async with staged() as stage:
        people, (town, lobby) = await cast(stage)
        ada, gita = people[0], people[6]
        await tap(ada, (await answered(ada.slash(town, "mafiani pronouns"))).messages[0], "She")
        await town_win(stage, people[:4])
        await finish_island(await island_game(stage, [gita]), gita, EIGHTY)

        running = await stage.game("mC....", town, people[:6])
        ada.react(await running.sees("Night 1. Who will", ada, 2), running.emoji(people[5]))
        await tap(people[4], await your_move(running, people[4]), "Ada")
        await running.vote(await running.ballot(1), {people[1]: ada})
        await guess(running, gita, "Ada")
        for _ in range(counts.SCREENFUL):
            ada.say(town, "It was not me")
        await running.sees("Go to the ballot")
        await place(await island_game(stage, [gita]), gita, EIGHTY[:2])

        waiting = await stage.lobby([stage.person("Hugo", manager=True)], lobby)
        hugo = waiting.people[0]
        form = await tick_roles(hugo, await rules_page(waiting, hugo), "Lone roles", "Jester")
        form = await tick_roles(hugo, form, "Town roles", "Mayor")
        await answered(hugo.submit(await answered(hugo.click(form, "Save as a preset")), {"text": "Pátek"}))
        await pick(ada, (await answered(ada.slash(lobby, "mafiani settings"))).messages[0], "Slow pace")
        await answered(gita.slash(lobby, "mafiani tutorial"))
        await running.sees("Step 2", gita)
        room = await Phone(stage, people[3]).open(players=NAMES)
        await room.deal("tapped", "Cmm....")
        await room.on_to("Cattani, wake up")
        await room.tap("Bob")
        query(stage, "VACUUM INTO ?", str(target))
