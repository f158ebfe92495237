"""A first-time player's hints."""

import asyncio
import re

import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.runtime.people import ALL_HINTS
from bot.text.catalogue import translator
from tests.discord_ui.commands.traces import forget
from tests.discord_ui.short_games import town_win
from tests.mishaps import query
from tests.stage import answered, scenario

say = translator("en")
NAMES = {say(key): key.removeprefix("hint-") for key in say.keys if key.startswith("hint-")}
BRISK = {"deal_seconds": 5, "cattani_seconds": 10, "mafia_seconds": 5, "debate_seconds": 0}


def hints(text):
    return [NAMES[line] for line in re.findall(r"💡 (.+)", text)]


async def move(table, person):
    source = next(m for m in reversed(table.messages()) if "Your move" in m.buttons)
    return hints((await answered(person.click(source, "Your move"))).text)


@scenario(rules=BRISK)
async def test_each_step_has_its_hint_once_in_a_dm_or_else_in_a_panel(stage):
    table = await stage.lobby(5)
    ada, bob, cyril, dana, emil = table.people
    dana.dms_open = False
    query(stage, "INSERT INTO people (user_id, hints) VALUES (?, ?)", emil.id, f"{ALL_HINTS} ")
    await table.start("mC...")

    question = await table.ballot(1, bob)
    await asyncio.sleep(3)
    assert hints(table.text(bob)) == ["role", "night-move"]
    assert not [r for r in stage.local.requests if r.method == "PATCH" and str(question.id) in r.path]
    assert [await move(table, person) for person in (bob, cyril, cyril, emil)] == [[], ["suspicion"], [], []]
    bob.react(question, table.emoji(ada))
    assert hints((await table.sees("is mafia", bob)).text) == ["answer"]
    assert [hints((await table.panel(person)).text) for person in (ada, dana, dana)] == [[], ["role"], []]

    await table.night(1, [ada], cyril)
    await table.ballot(1)
    assert await move(table, bob) == ["vote"]
    assert hints(table.text(cyril)) == ["role", "out"]
    await stage.restart(1)
    assert [await move(table, person) for person in (bob, dana)] == [[], ["vote"]]
    assert hints(table.text() + table.text(emil)) == []


@pytest.mark.slow
@scenario(rules=BRISK)
async def test_they_are_not_repeated_on_another_server_unless_the_person_is_forgotten(stage):
    people = (await town_win(stage)).people
    await forget(people[1])
    guild = stage.world.add_guild("Corleone", INVITE.value)
    for person in people:
        stage.world.simulator.admit(guild, person.id)
    await asyncio.sleep(3)
    table = await stage.game("mC..", stage.world.add_channel(guild, "game"), people)
    cards = [await table.sees("Your role", person, times=2) for person in people]
    assert [hints(card.text) for card in cards] == [[], ["role"], [], []]


@pytest.mark.slow
def test_they_cost_no_call():
    counts = []

    @scenario(rules=BRISK)
    async def play(stage, known):
        people = [stage.person() for _ in range(4)]
        for person in people:
            query(stage, "INSERT INTO people (user_id, hints) VALUES (?, ?)", person.id, known)
        table = await town_win(stage, people)
        counts.append((len(stage.local.requests), len(hints(table.text(people[3])))))

    play(known="")
    play(known=f"{ALL_HINTS} ")
    (calls, hinted), veterans = counts
    assert (hinted, veterans) == (2, (calls, 0))
