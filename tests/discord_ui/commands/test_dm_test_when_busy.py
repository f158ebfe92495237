"""Whom a busy bot lets into a lobby without a test of their DMs."""

import asyncio

import pytest

from bot.discord_ui.api import rate_limiter
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.commands.joining.consent import JUST_PLAYED_SECONDS
from bot.discord_ui.games.mafiani import call_rate
from tests.discord_ui.commands.traces import forget
from tests.stage import scenario

pytestmark = pytest.mark.slow

TEST = "Your DMs work"


@pytest.fixture
def busy(monkeypatch):
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10_000)


async def stopped_game(stage):
    table = await stage.game("Cm..")
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(5)
    return table


async def times_tested(stage, last, person):
    """At the next lobby, which the same host opens."""
    before = len(last.find(TEST, person))
    await stage.lobby([last.people[0], person])
    return len(last.find(TEST, person)) - before


@scenario
async def test_those_who_have_just_played_are_spared_even_after_a_restart(stage, busy):
    last, newcomer = await stopped_game(stage), stage.person()
    await stage.restart()
    await stage.lobby([*last.people, newcomer])
    assert [len(last.find(TEST, person)) for person in (*last.people, newcomer)] == [1] * 5


@scenario
async def test_a_quiet_bot_tests_everyone(stage):
    last = await stopped_game(stage)
    assert await times_tested(stage, last, last.people[1]) == 1


@scenario
async def test_they_are_tested_again_after_a_break(stage, busy):
    last = await stopped_game(stage)
    await asyncio.sleep(JUST_PLAYED_SECONDS)
    assert await times_tested(stage, last, last.people[1]) == 1


@scenario
async def test_somebody_who_is_erased_is_a_stranger_again(stage, busy):
    last = await stopped_game(stage)
    assert "You are erased" in await forget(last.people[1])
    assert await times_tested(stage, last, last.people[1]) == 1


@scenario
async def test_somebody_who_has_closed_their_dms_since_finds_their_role_in_the_panel(stage, busy):
    last = await stopped_game(stage)
    bob = last.people[1]
    bob.dms_open = False
    table = await stage.game("mC..", people=last.people)
    assert "Cattani" in (await table.panel(bob)).text
    await table.night(1, [table.people[0]], table.people[3])


@scenario
async def test_a_test_gives_way_to_the_night_of_a_running_game(stage, monkeypatch):
    lobby, newcomer = await stage.lobby(1, stage.world.add_channel(stage.guild, "second")), stage.person()
    table = await stage.game("Cm..")
    monkeypatch.setattr(rate_limiter, "_is_full", lambda most, rank, *used: rank > Priority.SECRET)
    newcomer.click(await lobby.sees("Players: 1"), "Join")
    await table.sees("Night 1. Who will", table.people[1])
    assert not lobby.find(TEST, newcomer)
    monkeypatch.undo()
    await lobby.sees(TEST, newcomer)
