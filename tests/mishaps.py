"""What the tests of faults share: a game to disturb, and ways to see that it came to no harm."""

import asyncio
import contextlib
import functools
import re
import sqlite3
from collections import Counter

import discord
import pytest

from bot.demo import fast_time
from bot.discord_ui.api.permissions import INVITE
from tests import postgres
from tests import stage as staging
from tests.stored_games import stored_game

SENDS = "/channels/*/messages"
TOLD = "is given back"

# Every two seconds of a game cost a write, so the waits that no fault needs are cut short.
scenario = functools.partial(
    staging.scenario, rules={"deal_seconds": 3, "cattani_seconds": 12, "debate_seconds": 0}
)


async def first_day(stage, channel=None):
    """The first person is the mafioso, the second Cattani, the sixth dead, and the ballot has its emoji."""
    table = await stage.game("mC....", channel)
    await table.night(1, table.people[:1], table.people[5])
    ballot = await table.ballot(1)
    await asyncio.sleep(5)
    return table, ballot


async def stored_first_day(stage):
    """The same day in about half the time, with no messages from before it."""
    table = await stored_game(stage, "mC....", until="execute1", moves={"kill1": {1: 6}})
    ballot = await table.ballot(1)
    await asyncio.sleep(5)
    assert table.find(TOLD) == []
    return table, ballot


async def town_wins(table, ballot):
    await table.vote(ballot, dict.fromkeys(table.people[1:5], table.people[0]))
    await table.sees("The town wins.")
    await asyncio.sleep(90)
    assert repeats(table.stage) == []
    assert unfinished(table.stage, table.channel) == 0


def repeats(stage):
    sent = [seen for seen in stage.world.history if seen.kind == "create" and seen.nonce]
    times = Counter(seen.nonce for seen in sent)
    return [seen.message for seen in sent if times[seen.nonce] > 1]


def query(stage, sql, *parameters):
    if stage.storage:
        return postgres.query(stage.storage["url"], sql, *parameters)
    with contextlib.closing(sqlite3.connect(stage.database)) as database, database:
        return database.execute(sql, parameters).fetchall()


def unfinished(stage, channel):
    return query(stage, "SELECT count(*) FROM tables WHERE active AND channel = ?", channel)[0][0]


def ends_at(table, ballot):
    return int(re.search(r"<t:(\d+):R>", table.fresh(ballot).text)[1])


def seconds_left(table, ballot):
    return ends_at(table, ballot) - fast_time.now()


def calls(stage, method, words="", since=0):
    return [r for r in stage.local.requests if r.method == method and words in r.path and r.at >= since]


def take_away(stage, *permissions):
    """With none named, the bot has them all again."""
    taken = discord.Permissions(**dict.fromkeys(permissions, True))
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~taken.value)


def forgive(stage, words):
    """Accept the logged errors that hold these words, and count them."""
    found = [error for error in stage.errors if words in error]
    stage.errors[:] = [error for error in stage.errors if words not in error]
    return len(found)


async def is_free(stage, person):
    """Whether they can open a lobby somewhere else."""
    table = await stage.lobby([person], stage.world.add_channel(stage.guild, "elsewhere"))
    return person.name in table.lobby.text


either_time = pytest.mark.parametrize("down", [False, True], ids=["running", "during downtime"])


async def meanwhile(stage, down, act):
    if down:
        await stage.stop_bot()
    act()
    await asyncio.sleep(10)
    if down:
        await stage.start_bot()
        await asyncio.sleep(10)
