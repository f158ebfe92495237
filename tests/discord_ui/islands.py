"""Starts a game of Ostrov on the stage, and plays it through the panel."""

import asyncio

from tests.games.ostrov.piles import BONUSES_LAST, cards
from tests.stage import Table, answered, until

EIGHTY = ["C1 D1 E1 E2", "F2 F3 G3 G4", "G5 F5 F6 E6", "E7 D7 D6 C6", "B6 B5 A5 A4", "D2", "C7", "B4", "D5"]


async def island_game(stage, people, pile=BONUSES_LAST, start="Start"):
    table = Table(stage, stage.channel, people)
    await answered(people[0].slash(stage.channel, "ostrov new"))
    table.lobby = await until(lambda: next(iter(table.messages()), None), 10)
    for person in people[1:]:
        person.click(table.lobby, table.lobby.buttons[0])
    await asyncio.sleep(3)
    stage.rng.roles = pile and cards(pile)
    await table.press(people[0], start)
    await table.sees("🏝️")
    return table


async def panel(table, person):
    step = table.find("🏝️")[-1]
    return (await answered(person.click(step, step.buttons[0]))).messages[0]


async def tap(person, message, label):
    reply = person.click(message, label) if label in message.buttons else person.select(message, label)
    return (await answered(reply)).messages[0]


async def type_cells(person, message, text):
    prompt = await answered(person.click(message, "Type cells"))
    return (await answered(person.submit(prompt, {"text": text}))).messages[0]
