"""No turn closes before Discord has been heard from, however the bot came not to hear it."""

import asyncio

import pytest

from bot.demo import fast_time
from bot.discord_ui.gateway import hearing
from tests.discord_ui.cluster.bots import move_to_shard_one, sessions
from tests.discord_ui.islands import island_game
from tests.mishaps import TOLD, calls, ends_at, first_day, forgive, scenario, seconds_left, take_away
from tests.stage import answered, until

WAYS_NOT_TO_HEAR = {
    "a dead network": lambda local: local.cut_network(45),
    "a silent drop": lambda local: local.gateway.drop_silently(),
    "a long stall": lambda local: local.gateway.stall(8),
    "a short stall": lambda local: local.gateway.stall(1.9),
}


@pytest.mark.matrix
@pytest.mark.parametrize("way", WAYS_NOT_TO_HEAR)
@scenario
async def test_votes_cast_unheard_in_the_last_second_decide_the_day(stage, way):
    table, ballot = await first_day(stage)
    ada, bob, *others = table.people[:5]
    await table.vote(ballot, {ada: bob})
    await asyncio.sleep(seconds_left(table, ballot) - 0.5)
    WAYS_NOT_TO_HEAR[way](stage.local)
    await table.vote(ballot, dict.fromkeys([bob, *others], ada))
    assert "Ada was executed" in (await table.sees("The verdict")).text
    assert len(table.find(TOLD)) == ("stall" not in way)
    forgive(stage, "Attempting a reconnect")


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS_NOT_TO_HEAR)
@scenario
async def test_so_does_the_mafias_choice(stage, way):
    table = await stage.game("mC....")
    ada, *_, fany = table.people
    ballot = await table.ballot(1, ada)
    await asyncio.sleep(seconds_left(table, ballot) - 0.5)
    WAYS_NOT_TO_HEAR[way](stage.local)
    await table.vote(ballot, {ada: fany})
    assert "Fany was murdered" in (await table.sees("Palermo wakes")).text
    forgive(stage, "Attempting a reconnect")


@pytest.mark.slow
@scenario
async def test_a_dead_connection_in_mid_turn_is_replaced_and_its_time_given_back(stage):
    table, ballot = await first_day(stage)
    deadline, began = ends_at(table, ballot), fast_time.now()
    stage.local.gateway.drop_silently()
    lost = (await table.sees(TOLD)).at - began
    await asyncio.sleep(2)
    assert lost < hearing.WATCH_SECONDS + hearing.HANG_UP_SECONDS + 1
    assert lost - 1 <= ends_at(table, ballot) - deadline <= lost + hearing.WATCH_SECONDS
    assert stage.local.identifies == 1


@pytest.mark.slow
@scenario
async def test_hearing_adds_under_300_ms_to_a_turn(stage):
    table, _ = await first_day(stage)
    call, mafia = await table.sees("Cattani wakes"), await table.sees("The mafia wake")
    assert 12 <= mafia.at - call.at < 12.3


@pytest.mark.slow
@scenario
async def test_a_gateway_that_is_always_slow_does_not_stop_the_game_for_good(stage):
    table, ballot = await first_day(stage)
    stage.local.gateway.latency = 3
    await table.vote(ballot, {table.people[1]: table.people[0]})
    assert table.tally(ballot) == {}, "the vote is still on its way"
    await table.sees("Ada was executed", seconds=330)
    assert not table.find(TOLD)


@pytest.mark.slow
@scenario
async def test_nor_does_one_that_keeps_stalling(stage):
    table, ballot = await first_day(stage)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    # Not every one meets a frame, since the bot is quiet between two heartbeats.
    with stage.local.faults.any_of():
        for number in range(30):
            stage.local.gateway.stall(4)
            await asyncio.sleep(9 + number * 7 % 15)
    assert table.find("Ada was executed") and not table.find(TOLD)


@pytest.mark.slow
@pytest.mark.parametrize("outage", ["refused", "unreachable"])
@scenario
async def test_the_bot_is_back_within_a_minute_of_discord_however_long_that_was_away(stage, outage):
    await stage.lobby(1)
    for seconds in (601, 617):
        if outage == "refused":
            await stage.local.disconnect(seconds=seconds)
        else:
            stage.local.cut_network(seconds)
        await asyncio.sleep(seconds)
        assert not stage.local.connected
        await until(lambda: stage.local.connected, 60)
        await asyncio.sleep(1)
    assert forgive(stage, "Attempting a reconnect")


async def restart_late_in_cattanis_turn(stage, cast, failures):
    """Returns the table, and how long after the restart the mafia were called."""
    table = await stage.game(cast)
    cattani, ada = table.people[cast.index("C")], table.people[0]
    ballot = await table.ballot(1, cattani)
    await asyncio.sleep(seconds_left(table, ballot) - 2)
    await stage.stop_bot()
    await table.vote(ballot, {cattani: ada})
    stage.local.faults.fail("GET", f"/channels/{table.people[1].dm}/*", status=502, times=failures)
    await asyncio.sleep(10)
    began = fast_time.now()
    await stage.start_bot()
    called = await table.sees("The mafia wake")
    assert len([r for r in calls(stage, "GET", since=began) if r.status == 502]) == failures
    assert table.find(f"{ada.name} is mafia", cattani)
    stage.channel = stage.world.add_channel(stage.guild, f"after-{table.channel}")
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(60)
    return called.at - began


@pytest.mark.slow
@pytest.mark.parametrize("failures", [3, 7])
@scenario
async def test_a_night_move_survives_failing_reads_and_the_wait_shows_nobodys_role(stage, failures):
    his = await restart_late_in_cattanis_turn(stage, "mC....", failures)
    a_citizens = await restart_late_in_cattanis_turn(stage, "m.C...", failures)
    assert his == pytest.approx(a_citizens, abs=0.01)


@pytest.mark.slow
@scenario
async def test_a_ballot_that_cannot_be_read_gives_notice_and_time_to_vote_again(stage):
    table, ballot = await first_day(stage)
    await asyncio.sleep(seconds_left(table, ballot) - 2)
    await stage.stop_bot()
    take_away(stage, "read_message_history")
    await stage.restart()
    notice = await table.sees("I could not read the reactions")
    assert (await table.sees("The verdict")).at - notice.at > 15


@pytest.mark.slow
@scenario
async def test_a_voter_whose_older_reaction_stands_is_asked_to_check(stage):
    take_away(stage, "manage_messages")
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana = table.people[:4]
    await table.vote(ballot, {bob: ada, dana: ada})
    await table.vote(ballot, {bob: cyril})
    await stage.restart()
    await asyncio.sleep(5)
    assert [person for person in table.people if table.find("Please check your vote", person)] == [bob]


@pytest.mark.slow
# A resumed session replays the reactions, so it has no reading that could fail.
@pytest.mark.parametrize(
    ("outage", "failures"), [("restart", 0), ("restart", 3), ("resumed", 0), ("new session", 3)]
)
@scenario
async def test_changes_made_in_downtime_are_applied_together(stage, outage, failures):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, emil, _ = table.people
    await table.vote(ballot, {bob: cyril, cyril: dana, dana: emil, emil: bob})
    left = seconds_left(table, ballot)
    await (
        stage.stop_bot() if outage == "restart" else stage.local.disconnect(outage == "resumed", seconds=5)
    )
    if not failures:
        await table.vote(ballot, {ada: bob})
    emil.unreact(ballot, table.emoji(bob))
    stage.local.faults.fail("GET", "/channels/*", status=502, times=failures)
    if outage == "restart":
        await stage.restart()
    await table.sees(TOLD)
    if failures:
        await table.vote(ballot, {ada: bob})
    await asyncio.sleep(15)
    assert table.tally(ballot)["Bob"] == ["Ada"]
    assert seconds_left(table, ballot) > left - 20
    assert not table.find("Everyone has voted")
    forgive(stage, "Attempting a reconnect")


@pytest.mark.slow
@pytest.mark.parametrize("seconds_apart", [7, 0])
@scenario
async def test_the_last_of_many_changes_counts_when_a_majority_ends_the_debate(stage, seconds_apart):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, emil, _ = table.people
    await table.control(cyril, "Propose ending the debate")
    proposal = await table.sees("end the debate")
    await table.press(dana, "Agree", proposal)
    for target in [cyril, dana] * 15:
        bob.unreact(ballot, table.emoji(target))
        bob.react(ballot, table.emoji(target))
        await asyncio.sleep(seconds_apart)
    await asyncio.sleep(2)
    bob.react(ballot, table.emoji(ada))
    await asyncio.sleep(0.3)
    assert (table.tally(ballot) == {"Ada": ["Bob"]}) == (seconds_apart == 7)
    await table.press(emil, "Agree", proposal)
    assert "Ada was executed" in (await table.sees("The verdict", seconds=5)).text


@pytest.mark.slow
@scenario
async def test_a_reaction_made_anew_in_downtime_is_not_tidied_away_unread(stage):
    take_away(stage, "manage_messages")
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    await table.vote(ballot, {bob: ada})
    await table.vote(ballot, {bob: cyril})
    await stage.stop_bot()
    take_away(stage)
    await stage.restart()
    await table.sees("Please check your vote", bob, seconds=5)
    await until(lambda: bob.id not in table.fresh(ballot).reactions["🦊"], 5)


@pytest.mark.slow
@scenario
async def test_our_own_removal_that_is_reported_late_withdraws_no_vote(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    await table.vote(ballot, {bob: ada})
    bob.react(ballot, table.emoji(cyril))
    await asyncio.sleep(0.03)
    stage.local.gateway.stall(1.5)
    bob.unreact(ballot, "🦊")
    bob.react(ballot, "🦊")
    await asyncio.sleep(5)
    assert bob.id not in table.fresh(ballot).reactions["🦊"]
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert table.find("your vote stands", bob)


@pytest.mark.slow
@scenario
async def test_a_table_waits_for_its_server_after_a_new_session(stage):
    table, ballot = await first_day(stage)
    ada, bob, *others = table.people[:5]
    await table.vote(ballot, {ada: bob})
    stage.world.set_available(stage.guild, False)
    await stage.restart()
    await table.vote(ballot, dict.fromkeys([bob, *others], ada))
    await asyncio.sleep(400)
    assert not table.find("The verdict")
    stage.world.set_available(stage.guild, True)
    assert "Ada was executed" in (await table.sees("The verdict")).text


@pytest.mark.slow
@scenario
async def test_a_vote_repeated_by_menu_is_newer_than_a_late_reading_and_has_its_time(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    await table.vote(ballot, {bob: cyril})
    await asyncio.sleep(seconds_left(table, ballot) - 37)
    await stage.stop_bot()
    bob.react(ballot, table.emoji(ada))
    stage.local.faults.fail("GET", "/channels/*", status=503, times=None)
    await stage.restart(5)
    notice = await table.sees("I could not read the reactions")
    await answered(bob.select(await table.panel(bob), "Cyril"))
    stage.local.faults.clear()
    verdict = await table.sees("The verdict")
    assert "Cyril was executed" in verdict.text
    assert verdict.at - notice.at > 19
    assert [r for r in calls(stage, "GET", "/reactions/", notice.at) if r.at < verdict.at]


@pytest.mark.slow
@scenario
async def test_whoever_must_choose_again_and_only_removes_a_reaction_is_told(stage):
    table = await stage.game("mC....")
    ada, *_, emil, fany = table.people
    ballot = await table.ballot(1, ada)
    await stage.stop_bot()
    for victim in (emil, fany):
        ada.react(ballot, table.emoji(victim))
    await stage.restart(5)
    await table.sees("Please choose again", ada)
    await asyncio.sleep(2)
    ada.unreact(ballot, table.emoji(emil))
    await table.sees("You have not chosen anyone yet", ada, seconds=2)


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [1.9, 8])
@scenario
async def test_a_day_vote_in_a_dm_counts_although_shard_zero_stalls(stage, seconds):
    stage.local.shard_count = 2
    move_to_shard_one(stage)
    await stage.restart()
    await until(lambda: len(sessions(stage)) == 2)
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, *_ = table.people
    await table.vote(ballot, {ada: bob})
    panels = {
        p: (await table.press(p, "My role", table.find("Your role", p)[0])).messages[0] for p in (cyril, dana)
    }
    await asyncio.sleep(seconds_left(table, ballot) - 0.3)
    stage.local.gateway.stall(seconds, shard=0)
    for person, panel in panels.items():
        person.select(panel, "Ada")
    assert "Ada was executed" in (await table.sees("The verdict")).text


@pytest.mark.slow
@scenario
async def test_an_island_has_time_to_be_finished_after_an_outage(stage):
    table = await island_game(stage, [stage.person(), stage.person()])
    await asyncio.sleep(seconds_left(table, table.find("🏝️")[-1]) - 2)
    await stage.restart(30)
    told = await table.sees(TOLD)
    assert (await table.sees("🏝️", times=2)).at - told.at > 19
