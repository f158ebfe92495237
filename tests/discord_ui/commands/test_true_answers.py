"""Answers that are true of their moment, and invitations that can be taken."""

import asyncio

import pytest

from tests.stage import answered, scenario


async def double_click(person, message, label, apart=0.15):
    first = person.click(message, label)
    await asyncio.sleep(apart)
    second = person.click(message, label)
    await asyncio.sleep(3)
    assert second.acknowledged
    return [m.text for reply in (first, second) for m in reply.messages if m.id != message.id]


@scenario
async def test_a_double_click_adds_no_message(stage):
    table = await stage.lobby(1)
    ada, bob = table.people[0], stage.person()
    assert await double_click(bob, table.lobby, "Join", apart=0.01) == []
    assert len(table.messages(bob)) == 1
    assert "already at this table" in (await table.press(bob, "Join")).text
    assert await double_click(bob, table.fresh(table.lobby), "Leave") == []
    for _ in range(2):
        await double_click(ada, table.fresh(table.lobby), "Add a computer")
    assert "Players: 5" in table.fresh(table.lobby).text
    assert await double_click(ada, table.fresh(table.lobby), "Start", apart=0.01) == []
    assert len(table.find("The roles are dealt")) == 1


@scenario
async def test_a_dm_is_not_taken_for_a_games_channel(stage):
    table = await stage.lobby(2)
    bob = table.people[1]
    await table.press(bob, "Leave")
    for command in ("status", "stop", "controls"):
        answer = (await answered(bob.slash(bob.dm, f"mafiani {command}"))).text
        assert "You have no seat in a game" in answer


@pytest.mark.slow
@scenario
async def test_a_substitute_without_dms_is_not_sent_to_them(stage):
    table = await stage.game("mC...")
    await table.command(table.people[4], "leave")
    stranger = stage.person()
    stranger.dms_open = False
    (instructions,) = await double_click(
        stranger, offer := await table.sees("can take the seat"), "Take the seat"
    )
    assert "cannot send you direct messages" in instructions
    asked = (await table.press(stranger, "Take the seat", offer)).messages[0]
    seated = (await answered(stranger.click(asked, "Play without DMs"))).text
    assert "The seat is yours" in seated
    assert "DM" not in seated


@pytest.mark.slow
@scenario
async def test_a_mafioso_among_computers_is_invited_to_talk_since_they_answer(stage):
    table = await stage.lobby(1)
    (ada,) = table.people
    for _ in range(6):
        await table.press(ada, "Add a computer")
    await table.start("mmC....")
    assert "Your partner is" in (await table.sees("Night 1. Who will", ada)).text
    assert "💬" in (await table.panel(ada)).text
    assert "💬" in table.text(ada)
