"""What moderators and players can do to a running game."""

import asyncio

import pytest

from bot.demo import fast_time
from bot.discord_ui.outbox import channel_watchdog, pauses
from tests.mishaps import (
    TOLD,
    calls,
    either_time,
    first_day,
    is_free,
    meanwhile,
    query,
    scenario,
    seconds_left,
    stored_first_day,
    take_away,
    town_wins,
    unfinished,
)
from tests.stage import HEARING, answered, until


@pytest.mark.matrix
@either_time
@scenario
async def test_a_deleted_ballot_is_put_back_with_its_votes(stage, down):
    table, ballot = await stored_first_day(stage)
    ada, bob, cyril = table.people[:3]
    await table.vote(ballot, {bob: ada, cyril: bob})
    await meanwhile(stage, down, lambda: stage.world.delete_message(ballot))
    await stage.restart()
    await asyncio.sleep(5)
    (ballot,) = table.find("Day 1. Who should")
    assert table.tally(ballot) == {"Ada": ["Bob"], "Bob": ["Cyril"]}
    assert len(ballot.reactions) == 5
    await town_wins(table, ballot)


@pytest.mark.slow
@either_time
@pytest.mark.parametrize("emoji", [None, "🦊"])
@scenario
async def test_cleared_reactions_are_put_back_and_the_votes_stand(stage, down, emoji):
    table, ballot = await stored_first_day(stage)
    ada, bob, cyril = table.people[:3]
    await table.vote(ballot, {bob: ada, cyril: bob})
    await meanwhile(stage, down, lambda: stage.world.clear_reactions(ballot, emoji))
    await stage.restart()
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Bob"], "Bob": ["Cyril"]}
    assert len(table.fresh(ballot).reactions) == 5
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_ballot_deleted_before_its_id_is_known_is_put_back(stage):
    table = await stage.game("mC....")

    def delete_once(request):
        if request.method == "POST" and "Who should the town" in str(request.body):
            stage.local.on_request.remove(delete_once)
            stage.world.delete_message(table.messages()[-1])

    stage.local.on_request.append(delete_once)
    await table.night(1, table.people[:1], table.people[5])
    await asyncio.sleep(10)
    (ballot,) = table.find("Day 1. Who should")
    await town_wins(table, ballot)
    assert delete_once not in stage.local.on_request


@pytest.mark.slow
@scenario
async def test_a_bot_that_deletes_every_ballot_is_not_fought_at_full_speed(stage):
    table, ballot = await stored_first_day(stage)
    began = fast_time.now()
    while fast_time.now() < began + 240:
        for ballot in table.find("Day 1. Who should"):
            stage.world.delete_message(ballot)
        await asyncio.sleep(1)
    assert len(calls(stage, "POST", f"/channels/{table.channel}/messages", began)) < 15
    await answered(table.people[1].select(await table.panel(table.people[1]), "Ada"))
    await table.sees("Ada was executed")


@pytest.mark.slow
@either_time
@pytest.mark.parametrize("deleted", ["channel", "thread", "parent of the thread"])
@scenario
async def test_a_game_whose_channel_is_deleted_ends_and_its_people_are_told(stage, down, deleted):
    place = stage.channel if deleted == "channel" else stage.world.add_thread(stage.channel, "thread")
    table, _ = await first_day(stage, place)
    victim = place if deleted == "thread" else stage.channel
    await meanwhile(stage, down, lambda: stage.world.delete_channel(victim))
    assert all(len(table.find("can no longer reach the channel", person)) == 1 for person in table.people)
    assert unfinished(stage, place) == 0
    assert await is_free(stage, table.people[1])


@pytest.mark.slow
@either_time
@scenario
async def test_a_kicked_bot_closes_the_game_and_stops_calling(stage, down):
    table, _ = await stored_first_day(stage)
    await meanwhile(stage, down, lambda: stage.world.kick_bot(stage.guild))
    assert query(stage, "SELECT interruption, active FROM tables") == [("channel-lost", 0)]
    made = len(stage.local.requests)
    await asyncio.sleep(600)
    assert stage.local.requests[made:] == []
    assert sum(request.status in (403, 404) for request in stage.local.requests) < 2 * len(table.people) + 5


@pytest.mark.matrix
@either_time
@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links"])
@scenario
async def test_a_game_pauses_without_a_permission_and_goes_on_with_it(stage, down, permission):
    table, ballot = await stored_first_day(stage)
    ada, bob = table.people[:2]
    left = seconds_left(table, ballot)
    await meanwhile(stage, down, lambda: take_away(stage, permission))
    await table.vote(ballot, {bob: ada})
    await asyncio.sleep(400)
    await stage.restart()
    await asyncio.sleep(400)
    assert all(len(table.find("the game is paused", person)) == 1 for person in table.people)
    take_away(stage)
    await asyncio.sleep(5)
    assert table.find(TOLD)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert left - 6 <= seconds_left(table, ballot) <= left + 10
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_the_clock_waits_until_votes_cast_out_of_sight_are_read(stage):
    table, ballot = await stored_first_day(stage)
    await asyncio.sleep(seconds_left(table, ballot) - 2)
    take_away(stage, "view_channel")
    await table.vote(ballot, {table.people[1]: table.people[0]})
    await asyncio.sleep(60)
    stage.local.faults.rate_limit("GET", "/channels/*/reactions/*", retry_after=10)
    take_away(stage)
    assert "Ada was executed" in (await table.sees("The verdict")).text


@pytest.mark.slow
@scenario
async def test_a_pause_of_half_an_hour_ends_the_game_whatever_the_restarts(stage):
    table = await stage.game("mC....")
    await table.sees("Cattani wakes")
    take_away(stage, "send_messages")
    began = fast_time.now()
    await asyncio.sleep(1000)
    await stage.restart()
    ended = await table.sees("was paused for too long", table.people[2])
    assert ended.at - began == pytest.approx(
        pauses.LEAST_PATIENCE_SECONDS, abs=channel_watchdog.PROBE_SECONDS + 1
    )
    assert len(table.find("the game is paused", table.people[2])) == 1
    assert sum(request.status == 403 for request in stage.local.requests) < 45
    take_away(stage)
    assert await is_free(stage, table.people[1])


@pytest.mark.slow
@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
@scenario
async def test_without_emoji_the_menu_works_and_the_emoji_come_with_the_permission(stage, permission):
    table = await stage.game("mC....")
    take_away(stage, permission)
    await table.night(1, table.people[:1], table.people[5])
    ballot = await table.ballot(1)
    await answered(table.people[1].select(await table.panel(table.people[1]), "Ada"))
    await asyncio.sleep(10)
    assert not table.fresh(ballot).reactions
    assert [request.status for request in calls(stage, "PUT", f"{ballot.id}/reactions")] == [403]
    take_away(stage)
    await asyncio.sleep(5)
    assert len(table.fresh(ballot).reactions) == 5
    assert table.tally(ballot) == {"Ada": ["Bob"]}


@scenario
async def test_people_who_block_the_bot_play_on_through_the_panel(stage):
    table = await stage.game("mC....")
    ada, bob = table.people[:2]
    ada.blocks_bot = bob.blocks_bot = True
    await table.sees("Cattani wakes")
    assert "Found to be mafia" in (await answered(bob.select(await table.panel(bob), "Ada"))).text
    await table.sees("The mafia wake")
    await answered(ada.select(await table.panel(ada), "Fany"))
    await table.sees("Fany was murdered")
    dusk = (await table.sees("Cattani wakes")).id
    at_night = [m.text for m in table.messages() if dusk <= m.id < table.find("Fany was murdered")[0].id]
    assert len(at_night) == 2
    assert not any(name in text for text in at_night for name in ("Ada", "Bob"))
    refused = [request.body["nonce"] for request in stage.local.requests if request.status == 403]
    assert len(refused) == len(set(refused)) > 0
    await town_wins(table, await table.ballot(1))


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, 1, 2], ids=["mafioso", "Cattani", "citizen"])
@scenario
async def test_a_player_leaves_the_server_and_play_goes_on_to_a_clean_end(stage, seat):
    table = await stage.game("mC....")
    leaver, ada = table.people[seat], table.people[0]
    night = await table.sees("Cattani wakes")
    leaver.leave_guild()
    # A citizen gets no DM after the deal.
    if seat < 2:
        stage.local.faults.fail("*", f"/channels/{leaver.dm}/*", status=403, code=50001, times=None)
    assert (await table.sees("The mafia wake")).at - night.at == pytest.approx(12 + HEARING, abs=0.1)
    await table.day(1, table.people[3:] + [p for p in table.people[1:3] if p is not leaver], ada)
    await table.sees("The town wins.")
    await until(lambda: unfinished(stage, table.channel) == 0, 30)


@pytest.mark.slow
@scenario
async def test_super_reactions_vote_and_withdraw(stage):
    table, ballot = await stored_first_day(stage)
    bob = table.people[1]
    bob.react(ballot, "🐸", burst=True)
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Cyril": ["Bob"]}
    bob.react(ballot, "🦊", burst=True)
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    await stage.restart()
    bob.unreact(ballot, "🦊")
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Cyril": ["Bob"]}
