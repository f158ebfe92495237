"""Everything that Discord is sent in a whole game with the gentle tone."""

import asyncio
from random import Random
from urllib.parse import unquote

import pytest

from bot.demo.crowd import Crowd
from bot.text.catalogue import translator
from bot.text.icons import GENTLE
from bot.text.languages import languages
from tests.discord_ui.menus import pick
from tests.discord_ui.panels import tap
from tests.discord_ui.short_games import town_win
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.mishaps import query
from tests.stage import answered, scenario
from tests.violence import violence

RULES = {
    "tone": GENTLE,
    "roles": list(FIRST_ROLES),
    "trial": True,
    "tie": "last_victim",
    "last_words_seconds": 2,
    "deal_seconds": 2,
    "cattani_seconds": 15,
    "mafia_seconds": 15,
    "day_seconds": 40,
    "debate_seconds": 10,
    "runoff_seconds": 20,
    "grace_seconds": 2,
}
PEOPLE, COMPUTERS = 11, 3
SHOWN = {"content", "title", "description", "name", "text", "label", "placeholder", "filename"}


def texts(body):
    """Without the ids of buttons and the values of options, which nobody sees."""
    if isinstance(body, list):
        for each in body:
            yield from texts(each)
    elif isinstance(body, dict):
        for key, value in body.items():
            if isinstance(value, str) and (key in SHOWN or (key == "value" and "name" in body)):
                yield value
            yield from texts(value)


async def look_around(table, person, say):
    """The person's panel, the status, the rules, and what their buttons open."""
    source = next(
        message for message in reversed(table.messages()) if say("mafiani-panel") in message.buttons
    )
    replies = [await answered(person.click(source, say("mafiani-panel")))]
    if person.can_speak(table.channel):
        replies += [await table.command(person, name) for name in ("status", "help")]
    for message in (message for reply in replies for message in reply.messages):
        for label in map(say, ("button-watch", "button-role-cards", "button-claim", "button-controls")):
            if label in message.buttons:
                await answered(person.click(message, label))


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@scenario(rules=RULES, limits=False)
async def test_nothing_in_a_whole_game_is_violent(stage, language):
    say = translator(language, GENTLE)
    table = await stage.lobby(PEOPLE)
    host = table.people[0]
    for _ in range(COMPUTERS):
        await table.press(host, translator("en")("button-add-computer"))
    await answered(host.select(table.fresh(table.lobby), languages()[language].name))
    await asyncio.sleep(3)
    first = len(stage.local.requests)
    form = (await table.press(host, say("button-settings"))).messages[0]
    for page in ("page-rules", "page-computers"):
        form = (await answered(host.click(form, say(page)))).messages[0]
    Crowd(stage.world, table.channel, table.people, Random(1))
    await table.press(host, say("button-start"))
    await table.sees("🃏")
    for turn in range(200):
        await asyncio.sleep(20)
        if table.find("🏆"):
            break
        await look_around(table, table.people[turn % PEOPLE], say)
    await asyncio.sleep(60)

    requests = stage.local.requests[first:]
    shown = {text for request in requests for text in texts(request.body)}
    shown |= {unquote(request.path) for request in requests if "/reactions/" in request.path}
    for key in (
        "dead-title",
        "play-again",
        "role-gunman-card",
        "setting-rules-last-words",
        "story-legend",
        "thumbnail-getaway",
    ):
        assert any(say(key) in text for text in shown), key
    assert {text: words for text in shown if (words := violence(language, text))} == {}


@pytest.mark.slow
@scenario
async def test_a_servers_tone_holds_in_its_settings_and_statistics(stage):
    await town_win(stage, people := [stage.person(manager=True) for _ in range(4)])
    await asyncio.sleep(30)
    query(stage, "UPDATE performances SET role = 'gunman'")
    boss = people[0]

    async def command(name):
        return (await answered(boss.slash(stage.channel, f"mafiani {name}"))).messages[0]

    assert "Gunman" in (await command("stats")).text
    form = await command("settings")
    form = await tap(boss, form, translator("en")("page-computers"))
    form = await pick(boss, form, GENTLE)
    first = len(stage.local.requests)
    await tap(boss, await tap(boss, form, "Roles and house rules"), "Town roles")
    assert all("Cowboy" in message.text for message in [await command("stats"), await command("history")])
    shown = {text for request in stage.local.requests[first:] for text in texts(request.body)}
    assert "Cowboy" in shown
    assert {text for text in shown if violence("en", text)} == set()
