"""A person narrates a table on Discord."""

import asyncio
import json
import sqlite3

from bot.games.mafiani.turns import flow
from tests.discord_ui.cluster.bots import on_postgres, two_bots
from tests.discord_ui.games.mafiani.narrating.phone import Phone
from tests.stage import Table, answered, roles_of, scenario, until


async def lobby(stage, players=5):
    """Returns the table and its narrator's phone."""
    table = Table(stage, stage.channel, [stage.person() for _ in range(players)])
    phone = await Phone(stage, stage.person("Nora"), stage.channel).open()
    await phone.tap("On Discord")
    table.lobby = await table.sees("Nora narrates")
    for person in table.people:
        await table.press(person, "Join")
    return table, phone


async def game(stage, cast="Cm..."):
    table, phone = await lobby(stage, len(cast))
    stage.rng.roles = roles_of(cast)
    await table.press(phone.person, "Start")
    await table.sees("Nora narrates this game")
    return table, await phone.open()


def stored(stage, sql):
    with sqlite3.connect(stage.database) as database:
        return database.execute(sql).fetchall()


@scenario
async def test_a_narrator_sees_all_ends_each_turn_and_enters_moves_and_the_game_is_unrated(stage):
    table, phone = await game(stage)
    ada, bob, cyril, *_ = table.people
    assert "Ada · 🕵️ **Cattani" in phone.text and "Bob · 🔪 **Mafioso" in phone.text
    await asyncio.sleep(100)
    assert not table.find("Night 1")
    assert "Cattani wakes" in await phone.tap("Next")
    ada.react(await table.ballot(1, ada), table.emoji(bob))
    await table.sees("Bob is mafia", ada)
    assert "Ada: **🐻 Bob is mafia" in await phone.tap("Next")
    await phone.pick("kill1")
    assert "Cyril** (1) ← Bob" in await phone.tap("Cyril")
    assert "Cyril was murdered" in await phone.tap("Next")
    ballot = await table.ballot(1)
    await table.vote(ballot, {ada: bob})
    await phone.pick("execute1")
    await phone.tap("Bob")
    await phone.pick("Ada", "Dana", "Emil")
    await asyncio.sleep(400)
    assert (
        table.tally(ballot) == {"Bob": ["Ada", "Dana", "Emil"]}
        and "<t:" not in table.text().partition("🃏")[2]
    )
    await phone.tap("Back", "Next")
    await table.sees("The town wins")
    await table.sees("How it happened")
    assert (
        stored(stage, "SELECT * FROM ratings") == [] and len(stored(stage, "SELECT * FROM performances")) == 5
    )
    assert not table.messages(phone.person) and "You are dead" in table.text(cyril)

    await table.press(phone.person, "Rematch", await table.sees("The town wins"))
    assert "• Nora" not in (await table.sees("Nora narrates, sees")).text


@scenario
async def test_a_table_that_votes_aloud_is_never_taken_for_abandoned(stage):
    table, phone = await game(stage)
    for _ in range(1 + 4 * 4):
        await phone.tap("Next")
    assert "Night 5" in phone.text and not table.find("seems to have gone")


@scenario
async def test_only_the_narrator_has_the_panel_and_never_a_seat_or_a_guess(stage):
    table, phone = await lobby(stage)
    assert "step down first" in (await table.press(phone.person, "Join")).text
    other = await Phone(stage, table.people[1], stage.channel).open()
    await other.tap("On Discord")
    assert "host" in other.reply.text
    await table.start("Cm...")
    assert "Bob · 🔪" in (await table.panel(phone.person)).text
    assert "Bob · 🔪" not in (await table.panel(stage.person())).text
    await table.command(phone.person, "leave")
    await table.sees("the clock ends each turn")
    assert "Bob · 🔪" not in (await table.panel(phone.person)).text
    assert "too much" in (await table.press(phone.person, "Your move", await table.sees("Night 1"))).text
    await table.command(table.people[4], "leave")
    offer = await table.sees("has left")
    await table.press(phone.person, offer.buttons[0], offer)
    assert stored(stage, f"SELECT * FROM sitters WHERE user_id = {phone.person.id}") == []


@scenario
async def test_a_host_becomes_the_narrator_and_deals_by_hand(stage):
    table = await stage.lobby(6)
    phone = await Phone(stage, table.people[0], stage.channel).open()
    await phone.tap("On Discord")
    await table.sees("Ada narrates")
    phone.message = phone.reply.messages[0]
    await phone.tap("Deal by hand")
    assert "whose line" in await phone.fill("Ada: mafioso")
    await phone.tap("Deal by hand")
    await phone.fill("Fany: godfather\nBob: Cattani")
    await table.sees("Your role: Godfather", table.people[5])
    await table.sees("Your role: Cattani", table.people[1])
    assert "Fany · 🎩" in phone.text


@scenario
async def test_a_removed_player_is_out_and_may_decide_the_game(stage):
    table, phone = await game(stage)
    await phone.tap("Remove a player", "Emil", "Remove a player")
    await table.sees("Emil is taken out")
    await table.sees("narrator has taken you out", table.people[4])
    await phone.tap("Next")
    assert "Remove a player" not in phone.screen.buttons
    await phone.tap("Next", "Next", "Remove a player", "Bob", "Remove a player")
    assert "💀 at the deal" in (await table.sees("How it happened")).text


@scenario(rules={"lobby_seconds": 300})
async def test_a_narrated_game_survives_a_restart_and_a_double_tap_and_ends_if_the_narrator_vanishes(
    stage, monkeypatch
):
    monkeypatch.setattr(flow, "NARRATORS_PATIENCE_SECONDS", 600)
    table, phone = await game(stage)
    await stage.restart(1800)
    await asyncio.sleep(2)
    for reply in [phone.person.click(phone.screen, "Next") for _ in range(2)]:
        await answered(reply)
    await asyncio.sleep(540)
    assert table.find("Cattani wakes") and not table.find("mafia wake")
    await until(
        lambda: stored(stage, "SELECT status, narrator_name FROM tables") == [("over", "Nora")], 300, 5
    )

    offer = await table.command(phone.person, "forget")
    await answered(phone.person.click(offer.messages[0], offer.messages[0].buttons[0]))
    await until(lambda: stored(stage, "SELECT narrator, narrator_name FROM tables") == [(None, "")], 300, 5)


@scenario
async def test_the_bots_voice_keeps_quiet_unless_asked(stage):
    people = [stage.person() for _ in range(5)]
    talk = stage.voice_channel(*people)
    table = await stage.lobby(people)
    await until(lambda: stage.world.simulator.voice_channel(stage.guild, stage.world.bot_id) == talk, 30)
    phone = await Phone(stage, people[0], stage.channel).open()
    await phone.tap("On Discord")
    await until(lambda: stage.world.simulator.voice_channel(stage.guild, stage.world.bot_id) is None, 30)
    await table.press(people[0], phone.say("button-link-narrator"))
    await until(lambda: stage.world.simulator.voice_channel(stage.guild, stage.world.bot_id) == talk, 30)


@on_postgres
@scenario
async def test_a_narrator_leads_a_table_whose_dms_another_process_hears(stage):
    async with two_bots(stage):
        table, phone = await game(stage)
        await phone.tap("Next")
        table.people[0].react(await table.ballot(1, table.people[0]), table.emoji(table.people[1]))
        assert "Bob is mafia" in await phone.tap("Next", "Refresh")
        await table.sees("The mafia wake")


@scenario
async def test_a_rematch_does_not_carry_on_a_narrator_who_has_asked_to_be_forgotten(stage):
    table, phone = await game(stage)
    offer = await table.command(phone.person, "forget")
    await answered(phone.person.click(offer.messages[0], offer.messages[0].buttons[0]))
    await phone.tap("Remove a player", "Bob", "Remove a player")
    await table.press(table.people[0], "Rematch", await table.sees("The town wins"))
    assert stored(stage, "SELECT narrator FROM tables WHERE status = 'lobby'") == [(None,)]


@scenario
async def test_stepping_down_takes_a_second_tap(stage):
    table, phone = await game(stage)
    assert "cannot come back" in await phone.tap("Step down") and not table.find("stepped down")
    await phone.tap("Step down")
    await table.sees("Night 1", seconds=30)


@scenario(rules={"roles": ["cupid"], "cattani_seconds": 120})
async def test_a_computer_makes_all_its_choices_however_soon_the_narrator_moves_on(stage):
    table, phone = await lobby(stage, 1)
    for _ in range(4):
        await table.press(phone.person, "Add a computer")
    stage.rng.roles = roles_of(["citizen", "cupid", "cattani", "mafioso", "citizen"])
    await table.press(phone.person, "Start")
    assert (await (await phone.open()).tap("Next", "Next")).count("· 💘") == 3


async def with_computers(stage, cast, people):
    """People have the first seats. Returns the narrator's phone, on the first day."""
    table, phone = await lobby(stage, people)
    for _ in cast[people:]:
        await table.press(phone.person, "Add a computer")
    stage.rng.roles = roles_of(cast)
    await table.press(phone.person, "Start")
    assert "Day 1" in await (await phone.open()).tap("Next")
    return phone


def told(stage, kind):
    rows = stored(stage, f"SELECT data FROM events WHERE kind = '{kind}'")
    return [json.loads(data) for (data,) in rows]


@scenario(rules={"first_phase": "day", "day_seconds": 300})
async def test_computers_vote_however_soon_the_narrator_ends_the_day(stage):
    phone = await with_computers(stage, ".Cm..", people=1)
    assert not told(stage, "Voted")
    await phone.tap("Next")
    assert sorted(vote["voter"] for vote in told(stage, "Voted")) == [2, 3, 4, 5]


@scenario(rules={"first_phase": "day", "roles": ["hunter"]})
async def test_a_computer_that_was_the_hunter_chooses_however_soon_the_narrator_moves_on(stage):
    phone = await with_computers(stage, ["cattani", "m", ".", ".", "hunter"], people=4)
    await phone.pick("execute1")
    await phone.tap(phone.screen.buttons[4], "All who have not voted", "Back")
    assert "was the hunter" in await phone.tap("Next")
    votes = len(told(stage, "Voted"))
    await phone.tap("Next")
    assert [(vote["ballot"][:6], vote["voter"]) for vote in told(stage, "Voted")[votes:]] == [("avenge", 5)]
