"""Ballots on a bot whose rate limit is tight, and edits that cost none of it."""

import asyncio

import pytest

from bot.discord_ui.api import rate_limiter
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.commands.request import TOKEN_SECONDS
from bot.discord_ui.games.mafiani import call_rate
from tests.discord_ui.short_games import town_win
from tests.mishaps import query
from tests.stage import answered, scenario, until

pytestmark = pytest.mark.slow

MENUS = {"ballot": "menu", "first_phase": "day", "deal_seconds": 1}


def edits_of(stage, message):
    path = f"/channels/{message.channel_id}/messages/{message.id}"
    return [request for request in stage.local.requests if (request.method, request.path) == ("PATCH", path)]


def leave_no_room_for_edits(monkeypatch, after=Priority.CLOSING):
    is_full = rate_limiter._is_full
    monkeypatch.setattr(
        rate_limiter,
        "_is_full",
        lambda most, rank, *used: rank > after or is_full(most, rank, *used),
    )


@scenario
async def test_a_busy_bot_leaves_the_emoji_off_secret_ballots_and_gives_the_town_a_menu(stage, monkeypatch):
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10_000)
    table = await stage.game("mC....")
    ada, bob, cyril, dana, *_, victim = table.people
    question = await table.ballot(1, bob)
    await asyncio.sleep(3)
    assert not table.fresh(question).reactions
    assert question.text.endswith("Choose a name.")
    await answered(bob.click(question, "Ada"))
    assert "Your choice: " + table.emoji(ada) in table.fresh(question).text.replace("*", "")
    # A reaction that a player adds by hand still counts.
    await table.night(1, [ada], victim)
    day = await table.ballot(1)
    await answered(cyril.select(day, "Ada"))
    await until(lambda: len(table.fresh(day).reactions) == 5, 3)
    await table.vote(day, {dana: ada})
    assert table.tally(day) == {"Ada": ["Cyril", "Dana"]}


@scenario
async def test_a_ballot_keeps_its_controls_and_the_next_is_classic_once_the_rush_is_over(stage, monkeypatch):
    table = await stage.game("mC....")
    ada, bob, *_, victim = table.people
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10_000)
    other = await stage.lobby(1, stage.world.add_channel(stage.guild, "second"))
    question = await table.ballot(1, bob)
    monkeypatch.undo()
    await other.command(other.people[0], "stop")
    await asyncio.sleep(3)
    assert (table.fresh(question).text, table.fresh(question).reactions) == (question.text, {})
    kill = await table.ballot(1, ada)
    await until(lambda: len(table.fresh(kill).reactions) == 5, 3)
    await table.night(1, [ada], victim)
    assert not (await table.ballot(1)).options


@pytest.mark.parametrize(
    ("day_seconds", "refused", "edits"), [(60, False, 0), (60, True, 1), (TOKEN_SECONDS + 60, False, 1)]
)
def test_a_clicked_ballot_closes_through_the_clicks_token_while_that_works(day_seconds, refused, edits):
    @scenario(rules=MENUS | {"day_seconds": day_seconds})
    async def play(stage):
        table = await stage.game("Cm..")
        ballot = await table.ballot(1)
        await answered(table.people[0].select(ballot, "Bob"))
        if refused:
            stage.local.faults.fail("PATCH", "/webhooks/*", status=401, code=50027)
        await table.sees("Bob was executed")
        await asyncio.sleep(2)
        assert not table.fresh(ballot).options
        assert table.tally(ballot) == {"Bob": ["Ada"]}
        assert len(edits_of(stage, ballot)) == edits

    play()


@scenario(rules=MENUS | {"day_seconds": 60})
async def test_the_token_of_a_private_answer_is_not_taken_for_the_ballots(stage):
    table = await stage.game("Cm..")
    ballot = await table.ballot(1)
    await answered(table.people[0].select(ballot, "Bob"))
    refusal = await answered(stage.person().select(ballot, "Bob"))
    told = refusal.text
    await table.sees("Bob was executed")
    await asyncio.sleep(2)
    assert not table.fresh(ballot).options
    assert refusal.text == told


@pytest.mark.parametrize("ballot", ["reactions", "menu"])
def test_the_largest_busy_table_has_a_menu_for_every_name_beside_all_its_buttons(monkeypatch, ballot):
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10**9)

    @scenario(rules=MENUS | {"ballot": ballot}, limits=False, discord={"global_limit": 1000})
    async def play(stage):
        table = await stage.lobby(59)
        await table.press(table.people[0], "Add a computer")
        await table.start()
        await table.ballot(1)
        await until(lambda: sum(bool(message.options) for message in table.messages()) == 3, 10)
        parts = [message for message in table.messages() if message.options]
        assert len({seat for part in parts for seat in part.options.values()}) == 60
        for part in parts:
            assert {"Your move", "Withdraw my vote", "Ask a computer"} <= set(part.buttons)
        await answered(table.people[0].select(parts[-1], table.people[50].name))
        assert table.tally(parts[-1])[table.people[50].name].count("Ada") == 1

    play()


@scenario(rules=MENUS | {"day_seconds": 100, "debate_seconds": 0})
async def test_a_ballot_is_shown_closed_while_other_edits_cannot_get_a_turn(stage, monkeypatch):
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10_000)
    table = await stage.game("Cm...")
    ballot = await table.ballot(1)
    leave_no_room_for_edits(monkeypatch)
    last_call = await table.sees("Last call")
    for voter in table.people[2:]:
        await answered(voter.select(ballot, "Ada"))
    await table.sees("Ada was executed")
    await asyncio.sleep(1)
    assert not table.fresh(ballot).options
    assert table.fresh(last_call).text == last_call.text
    monkeypatch.undo()
    await until(lambda: table.fresh(last_call).text != last_call.text, 5)


@scenario
async def test_a_rematch_opens_while_edits_cannot_get_a_turn(stage, monkeypatch):
    table = await town_win(stage)
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10_000)
    await stage.lobby(1, stage.world.add_channel(stage.guild, "second"))
    leave_no_room_for_edits(monkeypatch)
    await table.press(table.people[0], "Rematch", table.ending)
    await table.sees("Players: 4**\n• Ada 👑\n• Bob\n• Cyril\n• Dana\n", seconds=5)
    monkeypatch.undo()


@scenario(rules=MENUS | {"day_seconds": 100, "debate_seconds": 0})
async def test_a_finished_table_does_not_wait_for_ever_to_take_the_time_off_a_card(stage, monkeypatch):
    monkeypatch.setattr(call_rate, "FIXED_CALLS", 10_000)
    await stage.lobby(1, stage.world.add_channel(stage.guild, "second"))
    table = await stage.game("Cm...")
    await table.sees("Last call")
    leave_no_room_for_edits(monkeypatch, Priority.OVERDUE)
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(2)
    assert len(query(stage, "SELECT DISTINCT table_id FROM posts")) == 2
    await until(lambda: len(query(stage, "SELECT DISTINCT table_id FROM posts")) == 1, 40, 1)
    monkeypatch.undo()
