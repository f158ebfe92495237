"""People play set-ups of every role to the end. The stage fails on any error, and on any missing word."""

import asyncio
import contextlib
from random import Random

import pytest

from bot.demo.refusal import Refused
from bot.games.mafiani.roles import Role
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import State
from bot.narration import private
from bot.text.catalogue import translator
from tests.stage import answered, scenario

TABLES = 4
MOST_LOOKS = 200
QUICK = {"cattani_seconds": 20, "mafia_seconds": 15, "day_seconds": 25, "debate_seconds": 0, "ballot": "menu"}


def share(number):
    """Every fourth role, so that the tables of one language have them all."""
    return [role for role in Role if role not in (Role.CITIZEN, Role.MAFIOSO)][number::TABLES]


async def act(table, person, source, say, rng):
    """Look at the role, then make each move at random."""
    panel = (await answered(person.click(source, say("mafiani-panel")))).messages[0]
    if say("panel-dead") in panel.text and say("button-watch") not in panel.buttons:
        return
    if (duel := f"{say('ability-duel')}…") in panel.buttons:
        names = (await answered(person.click(panel, duel))).messages[0]
        sure = (await answered(person.click(names, names.buttons[0]))).messages[0]
        await answered(person.click(sure, say("button-fire")))
    elif say("button-watch") in panel.buttons:
        await answered(person.click(panel, say("button-watch")))
    card = (await answered(person.click(source, say("button-move")))).messages[0]
    for _ in range(3):
        ids = [part.get("custom_id", "") for part in card.components]
        if not (names := [each for each in ids if "/choose:" in each and ":=" in each]):
            break
        card = (await answered(person.click(card, rng.choice(names[:3])))).messages[0]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(TABLES))
@pytest.mark.parametrize(
    ("language", "disclosure", "rules"),
    [
        ("en", "open", {"reveal": "role"}),
        ("cs", "semi-open", {"shared_night": True, "secret_votes": True}),
        ("sk", "closed", {"tone": "gentle", "night_cover": True}),
    ],
)
@scenario(limits=False)
async def test_people_play_every_role_to_the_end(stage, language, disclosure, rules, number):
    roles, rng = share(number), Random(number)
    setup = f"{disclosure}: mafioso, {', '.join(roles)}"
    stage.config = {"rules": QUICK | rules | {"setup": setup, "tie": "lot"}}
    await stage.speak(language)
    say = translator(language, rules.get("tone"))
    table = await stage.lobby(len(roles) + 2)
    await table.start()

    async def play(person, source):
        # The turn may end, and its message change, between a look and a tap.
        with contextlib.suppress(Refused, IndexError):
            await act(table, person, source, say, rng)

    usual = {say("button-move"), say("mafiani-panel")}
    for _ in range(MOST_LOOKS):
        await asyncio.sleep(15)
        newest = table.messages()[::-1]
        if any("🏆" in message.text for message in newest[:20]):
            break
        if source := next((message for message in newest if usual <= {*message.buttons}), None):
            await asyncio.gather(*(play(person, source) for person in table.people))
    ending = await table.sees(say("who-was-who"))
    assert all(person.name in ending.text for person in table.people)
    dealt = "\n".join(table.text(person) for person in table.people)
    known = State(Rules(**rules), pool=tuple(roles))
    assert [role for role in roles if say(private.card(role.card, known).key) not in dealt] == []
