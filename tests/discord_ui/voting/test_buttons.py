"""A move in two taps, alone and among reactions."""

import asyncio

import pytest

from bot.games.mafiani.settings import MAX_MAFIOSI
from bot.games.mafiani.table.guessing import MOST_NAMED
from tests.discord_ui.panels import tap, your_move
from tests.mishaps import query, scenario, stored_first_day
from tests.stage import answered
from tests.stored_games import stored_game


@scenario
async def test_two_taps_make_a_move_by_night_and_by_day(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, *_, fany = table.people
    nightfall = await table.sees("Palermo falls asleep")
    assert nightfall.pings == [person.id for person in table.people]
    sent = next(r.body for r in stage.local.requests if f"<@{fany.id}>" in str(r.body))
    assert sent["allowed_mentions"] == {"users": [person.id for person in table.people], "parse": []}

    question = await your_move(table, bob, nightfall)
    assert question.ephemeral
    assert question.buttons == ["Ada", "Cyril", "Dana", "Emil", "Fany", "Refresh", "My role"]
    answer = await tap(bob, question, "Ada")
    assert "Ada is mafia" in answer.text
    assert "Who do you suspect?" in answer.text
    hunch = await tap(cyril, await your_move(table, cyril), "Ada")
    assert "Your choice: 🦊 Ada" in hunch.text
    assert "Your choice: none" in (await tap(cyril, hunch, "Clear")).text
    await tap(cyril, hunch, "Ada")
    assert table.find("suspect", cyril) == []
    early = await your_move(table, ada)
    assert "Your own turn comes when the mafia wake" in early.text
    await tap(ada, early, "Dana")

    kill = await table.ballot(1, ada)
    await asyncio.sleep(3)
    assert list(table.fresh(kill).reactions) == list("🐻🐸🐼🦁🐷")
    assert "Your vote: 🐷 Fany" in (await tap(ada, kill, "Fany")).text
    morning = await table.sees("Fany was murdered")
    ballot = await table.ballot(1)
    assert "Your move" in morning.buttons

    # The night's message opens the day's vote, and the night's names do not vote in it.
    assert "not counted" in (await tap(bob, answer, "Cyril")).text
    for voter in table.people[1:5]:
        await tap(voter, await your_move(table, voter, nightfall), "Ada")
    await asyncio.sleep(1)
    assert table.tally(ballot) == {"Ada": ["Bob", "Cyril", "Dana", "Emil"]}
    ending = await table.sees("The town wins.")
    await asyncio.sleep(5)
    assert "Cyril**: the one suspicion at night fell on the mafia" in stage.world.messages(ending.id)[0].text


@pytest.mark.slow
@scenario
async def test_the_newest_of_reactions_and_buttons_counts_once_over_restarts(stage):
    table, ballot = await stored_first_day(stage)
    ada, bob, _, dana, *_ = table.people
    await table.vote(ballot, {bob: ada})
    panel = await tap(bob, await your_move(table, bob, ballot), "Cyril")
    await stage.restart()
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Cyril": ["Bob"]}
    await stage.stop_bot()
    await table.vote(ballot, {bob: dana})
    await asyncio.sleep(5)
    await stage.start_bot()
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Dana": ["Bob"]}
    await tap(bob, panel, "Emil")
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Emil": ["Bob"]}
    await tap(bob, panel, "Withdraw my vote")
    await asyncio.sleep(3)
    assert table.tally(ballot) == {}


@pytest.mark.slow
@scenario
async def test_in_a_dm_a_button_outlasts_an_older_reaction_and_a_restart(stage):
    table = await stored_game(stage, "mC....", until="kill1")
    ada, bob, cyril, *_ = table.people
    kill = await table.ballot(1, ada)
    await table.vote(kill, {ada: bob})
    await tap(ada, kill, "Dana")
    suspicion = await tap(cyril, await your_move(table, cyril, await a_button(table, cyril)), "Emil")
    await stage.restart()
    assert "Your choice: 🦁 Emil" in (await tap(cyril, suspicion, "Refresh")).text
    await table.sees("Dana was murdered")
    assert query(stage, "SELECT count(*) FROM events WHERE kind = 'Voted'") == [(3,)]


async def a_button(table, person):
    """A stored game has no earlier messages, but My role leads to the move too."""
    status = (await table.command(person, "status")).messages[0]
    return await tap(person, status, "My role")


@pytest.mark.slow
@scenario
async def test_a_button_left_from_yesterday_does_not_vote_today(stage):
    table = await stored_game(stage, "mC.....m", until="execute1")
    bob = table.people[1]
    first = await table.ballot(1)
    stale = await your_move(table, bob, first)
    await table.day(1, table.people[:6], table.people[6])
    nightfall = await table.sees("Night 2. Palermo")
    assert nightfall.pings == [person.id for person in table.people if person is not table.people[6]]
    second = await table.ballot(2)
    redrawn = await tap(bob, stale, "Ada")
    assert "not counted" in redrawn.text
    assert "Day 2" in redrawn.text
    await asyncio.sleep(2)
    assert table.tally(second) == {}


@pytest.mark.slow
@scenario
async def test_a_large_table_chooses_from_menus(stage):
    table = await stored_game(stage, "mmmmmmC" + "." * 17, until="kill1")
    ada, victim = table.people[0], table.people[-1]
    kill = await table.ballot(1, ada)
    await answered(ada.select(kill, victim.name))
    await table.sees(f"{victim.name} was murdered")
    ballot = await table.ballot(1)
    panel = await your_move(table, ada)
    assert (len(panel.options), panel.buttons) == (23, ["Refresh", "My role"])
    await answered(ada.select(panel, "Bob"))
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Bob": ["Ada"]}


@pytest.mark.slow
@scenario
async def test_a_panel_in_the_channel_never_tells_a_mafioso_to_write_there(stage):
    table = await stored_game(stage, "mmC....", until="kill1")
    ada = table.people[0]
    assert "Write here" in (await table.ballot(1, ada)).text
    panel = await your_move(table, ada, await table.sees("The mafia wake"))
    assert "send me a DM" in panel.text
    assert "Write here" not in panel.text


@pytest.mark.slow
@scenario
async def test_the_notice_of_a_new_host_opens_the_move_too(stage):
    table, _ = await stored_first_day(stage)
    await table.command(table.people[0], "leave")
    await asyncio.sleep(3)
    assert "host" in table.messages()[-1].text
    assert "Day 1" in (await tap(table.people[1], table.messages()[-1], "Your move")).text


@pytest.mark.slow
@scenario
async def test_the_turns_that_computers_play_out_have_no_buttons(stage):
    table = await stored_game(stage, "mmC.....", until="execute1", moves={"kill1": {1: 8}})
    await table.ballot(1)
    for person in table.people[:7]:
        await table.command(person, "leave")
    first, ending = await table.sees("Only computers are left"), await table.sees("🏆")
    played_out = [message for message in table.messages() if first.id <= message.id < ending.id]
    assert any("was executed" in message.text for message in played_out)
    assert [message.buttons for message in played_out] == [[]] * len(played_out)
    assert "Rematch" in ending.buttons


@pytest.mark.slow
@scenario(rules={"mafia": MAX_MAFIOSI, "ballot": "menu"}, limits=False)
async def test_the_largest_mafia_with_the_longest_names_fit_in_a_move_and_in_a_guess(stage, monkeypatch):
    monkeypatch.setattr("tests.stage.NAMES", [f"{n:02}" + "*" * 12 + "x" * 18 for n in range(60)])
    table = await stored_game(stage, "m" * MAX_MAFIOSI + "C" + "." * 30, until="ask1")
    first, *partners = table.people[:MAX_MAFIOSI]
    call = await table.sees("The mafia wake")
    for partner in partners:
        partner.select(await table.ballot(1, partner), table.people[30].name)
    await asyncio.sleep(3)
    for button in ("Your move", "My role"):
        assert (await tap(first, call, button)).text.count("→") == len(partners)
    onlooker = stage.person()
    panel = await your_move(table, onlooker)
    for person in table.people[-12:]:
        panel = (await answered(onlooker.select(panel, person.name))).messages[0]
    assert (await tap(onlooker, panel, "Lock my guess")).text.count("x" * 18) == MOST_NAMED
