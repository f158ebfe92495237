"""With no leader, a role is used by day only with its player's private sign."""

import asyncio
import json
import re
import sqlite3

from bot.games.mafiani.room.signs import FREE_MISSES_A_DAY, WAIT_SECONDS
from tests.discord_ui.games.mafiani.narrating.phone import NAMES, room
from tests.stage import answered, scenario

CAST = ["cattani", "m", "m", "mayor", "duelist", ".", "."]
DAY_FIRST = {"first_phase": "day"}
REVEAL = ("More", "A role is revealed")


def sign_in(text):
    return re.search(r"private sign is \*\*(\d{3})\*\*", text)[1]


async def first_day(stage):
    phone, signs = await room(stage, "passed", CAST, "cattani, mayor, duelist"), {}
    await phone.tap("Next")
    for name in NAMES.split(", "):
        signs[name] = sign_in(await phone.tap(f"I am {name}"))
        await phone.tap("Done")
    await phone.on_to("Who should the town execute")
    return phone, signs


async def attempt(phone, sign, *taps):
    await phone.tap(*taps)
    await phone.fill(sign)
    return phone.text


@scenario(rules=DAY_FIRST)
async def test_only_its_holders_sign_uses_a_role_and_it_outlasts_a_restart(stage):
    phone, signs = await first_day(stage)
    assert "Nothing happens" in await attempt(phone, signs["Bob"], *REVEAL, "Dana", "Confirm")
    assert "Nothing happens" in await attempt(phone, "ž 1:2", "More", "A duel", "Emil", "Ada")
    await stage.restart(3600)
    assert "Dana (1×), Emil (1×)" in await phone.tap("More", "Back")
    assert "is the mayor" in await attempt(phone, f" {signs['Dana']} ", *REVEAL, "Dana", "Confirm")
    assert "Bob falls" in await attempt(phone, signs["Emil"], "Next", "More", "A duel", "Emil", "Bob")
    assert "Undo" not in phone.screen.buttons


@scenario(rules=DAY_FIRST)
async def test_guessing_is_slowed_and_shown_but_locks_nobody_out(stage):
    phone, signs = await first_day(stage)
    await phone.tap("Bob", "All who have not voted")
    for _ in range(FREE_MISSES_A_DAY):
        await attempt(phone, "000", *REVEAL, "Dana", "Confirm")
    assert "Dana (3×)" in await phone.tap("Undo")
    assert "The next can be made in" in await phone.tap(*REVEAL, "Dana", "Confirm")
    await asyncio.sleep(WAIT_SECONDS)
    await phone.tap(*REVEAL, "Dana", "Confirm")
    form = phone.reply
    await phone.tap("Confirm")
    await phone.fill("000")
    await answered(phone.person.submit(form, {"text": signs["Dana"]}))
    assert "Dana (4×)" in phone.text, "a form that was opened in advance is no further try"
    await asyncio.sleep(WAIT_SECONDS)
    assert "is the mayor" in await attempt(phone, signs["Dana"], *REVEAL, "Dana", "Confirm")


@scenario(rules=DAY_FIRST)
async def test_a_room_that_was_stored_without_signs_gives_them_out_with_the_next_night(stage):
    phone, signs = await first_day(stage)
    with sqlite3.connect(stage.database) as database:
        ((stored,),) = database.execute("SELECT progress FROM rooms")
        mode, position, earlier, _ = json.loads(stored)["progress"]
        database.execute(
            "UPDATE rooms SET progress = ?", [json.dumps({"progress": [mode, position, earlier]})]
        )
    assert "Nothing happens" in await attempt(phone, signs["Dana"], *REVEAL, "Dana", "Confirm")
    await phone.vote_out("Gita")
    await phone.on_to("Pass the phone")
    for name in NAMES.split(", ")[:-1]:
        signs[name] = sign_in(await phone.tap(f"I am {name}", "Ada" if name == "Fany" else "Fany"))
        await phone.tap("Done")
    assert "came to nothing" not in await phone.on_to("Who should the town execute")
    assert "is the mayor" in await attempt(phone, signs["Dana"], *REVEAL, "Dana", "Confirm")


@scenario
async def test_a_room_with_no_role_that_acts_by_day_has_no_signs(stage):
    phone = await room(stage, "passed")
    assert "private sign" not in await phone.tap("Next", "I am Ada")
