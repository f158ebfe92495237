"""An evening with computers: other company in each game, and no sentence heard twice."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

import pytest

from bot.demo.refusal import Refused
from bot.discord_ui.commands.joining.opening import EVENING_SECONDS
from tests.discord_ui.companies import computers, remarks, sentences
from tests.stage import Table, answered, scenario, until

BRISK = {"deal_seconds": 1, "cattani_seconds": 3, "mafia_seconds": 5, "day_seconds": 150}
QUESTIONS = ("why?", "whom do you suspect?", "vote for {other}")


async def lobby_with(stage, people, places):
    table = await stage.lobby(people)
    for _ in range(places):
        await table.press(table.people[0], "Add a computer")
    await asyncio.sleep(2)
    return table


async def play(table):
    """Each day everybody questions one computer and votes against it. Returns the ending."""
    day = 1
    await table.start()

    def ending():
        return next((m for m in table.messages() if "Rematch" in m.buttons), None)

    while True:
        title = f"Day {day}. Who should"
        await until(lambda title=title: ending() or table.find(title), every=5)
        if ending():
            return ending()
        await asyncio.sleep(40)
        ballot = table.find(title)[0]
        seated = re.findall(r"(?m)^(\S) (\w+) 🤖", ballot.text)
        for place, (person, (emoji, name)) in enumerate(zip(table.people, seated, strict=False)):
            question = QUESTIONS[(day + place) % len(QUESTIONS)].format(other=seated[-1][1])
            # The dead may not write.
            with suppress(Refused):
                person.say(table.channel, f"<@{table.world.bot_id}> {name}, {question}")
                await asyncio.sleep(8)
                person.react(ballot, emoji)
        day += 1


async def rematch(last, ending):
    await asyncio.sleep(30)
    table = Table(last.stage, last.channel, last.people)
    await answered(last.people[0].click(last.fresh(ending), "Rematch"))
    table.lobby = await until(lambda: next((m for m in table.messages() if len(m.buttons) > 3), None), 10)
    return table


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_two_people_and_six_computers_hear_nothing_twice_in_five_games(stage):
    first = table = await lobby_with(stage, 2, 6)
    companies = []
    for game in range(5):
        companies.append(set(computers(table.fresh(table.lobby))))
        ending = await play(table)
        if game == 2:
            await stage.restart()
        table = await rematch(table, ending)

    heard = Counter(sentence for remark in remarks(first) for sentence in sentences(remark))
    assert heard.total() > 60
    assert len(first.find(" → ")) > 8
    assert [sentence for sentence, times in heard.items() if times > 1] == []
    assert [len(company) for company in companies] == [6] * 5
    assert all(one.isdisjoint(following) for one, following in pairwise(companies))
    assert len(set().union(*companies)) == 16


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_another_evening_has_other_company_and_opens_with_other_words(stage):
    people, companies, openings = [stage.person()], set(), set()
    for _ in range(3):
        table = await lobby_with(stage, people, 4)
        companies.add(frozenset(computers(table.fresh(table.lobby))))
        await table.start("m.C..")
        await table.sees("🤖:**")
        openings.add(tuple(sentences(remarks(table)[0])))
        await table.command(people[0], "leave")
        await stage.restart(EVENING_SECONDS + 60)
    assert len(companies) == len(openings) == 3
