import asyncio

import pytest

from bot.demo import fast_time
from bot.discord_ui.voting import reread
from tests.mishaps import (
    TOLD,
    calls,
    ends_at,
    first_day,
    repeats,
    scenario,
    seconds_left,
    take_away,
    town_wins,
)
from tests.stage import answered, until

pytestmark = pytest.mark.usefixtures("stage_on_both")

ASKED_AGAIN = "Please choose again"


async def come_back(stage, seconds=20):
    await asyncio.sleep(seconds)
    await stage.start_bot()
    await asyncio.sleep(4)


@pytest.mark.slow
@scenario
async def test_a_restart_in_the_second_days_vote_keeps_roles_deaths_and_votes(stage):
    table = await stage.game("mC....m..")
    ada, bob, cyril, dana, emil, fany, gita, hugo, ivo = table.people
    await table.night(1, [ada, gita], ivo)
    await table.day(1, [bob, cyril, dana, emil, fany], gita)
    await table.night(2, [ada], hugo)
    ballot = await table.ballot(2)
    await table.vote(ballot, {bob: ada, ada: cyril})
    await answered(dana.select(await table.panel(dana), "Ada"))
    await asyncio.sleep(2)
    left = seconds_left(table, ballot)

    await stage.restart(3600)
    assert "60 minutes" in (await table.sees(TOLD, seconds=5)).text
    await asyncio.sleep(2)
    assert seconds_left(table, ballot) == pytest.approx(left + 1, abs=2)
    assert table.tally(ballot) == {"Ada": ["Bob", "Dana"], "Cyril": ["Ada"]}
    assert "Your role: Mafioso" in (await table.panel(ada)).text
    assert "You are dead" in (await table.panel(hugo)).text
    await town_wins(table, ballot)


@scenario
async def test_a_lobby_outlasts_a_restart_longer_than_its_life(stage):
    table = await stage.lobby(3)
    await stage.restart(4000)
    await table.press(stage.person(), "Join")
    await table.start()
    assert "4 players" in table.text()


@scenario
async def test_what_was_added_changed_and_withdrawn_during_downtime_counts(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, emil, fany = table.people
    await table.vote(ballot, {bob: cyril, cyril: bob, ada: bob})
    await stage.stop_bot()
    await table.vote(ballot, {bob: ada, dana: emil, fany: ada, stage.person(): ada})
    cyril.unreact(ballot, table.emoji(bob))
    emil.react(ballot, table.emoji(dana), burst=True)
    await come_back(stage)
    assert table.tally(ballot) == {"Ada": ["Bob"], "Bob": ["Ada"], "Dana": ["Emil"], "Emil": ["Dana"]}
    assert not any(table.find(ASKED_AGAIN, person) for person in table.people)


@pytest.mark.slow
@scenario
async def test_several_reactions_during_downtime_keep_the_old_vote_and_ask_again_once(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana = table.people[:4]
    await table.vote(ballot, {bob: dana})
    await stage.stop_bot()
    await table.vote(ballot, {bob: ada})
    await table.vote(ballot, {bob: cyril})
    await come_back(stage)
    await stage.restart()
    await asyncio.sleep(4)
    assert table.tally(ballot) == {"Dana": ["Bob"]}
    assert len(table.find(ASKED_AGAIN, bob)) == 1
    assert ASKED_AGAIN not in table.text()
    await table.vote(ballot, {bob: ada})
    assert table.tally(ballot) == {"Ada": ["Bob"]}


@scenario
async def test_night_choices_made_during_downtime_count(stage):
    table = await stage.game("mC....")
    ada, bob, *_, fany = table.people
    for chooser, chosen, result, reader in ((bob, ada, "Ada is mafia", bob), (ada, fany, "Fany was", None)):
        ballot = await table.ballot(1, chooser)
        await asyncio.sleep(3)
        await stage.stop_bot()
        await table.vote(ballot, {chooser: chosen})
        await come_back(stage, 200)
        await table.sees(result, reader, seconds=45)


@pytest.mark.slow
@scenario
async def test_a_night_choice_withdrawn_during_downtime_is_gone_even_if_its_emoji_never_went_up(stage):
    table = await stage.game("mC....")
    ada, *_, fany = table.people
    stage.local.faults.fail("PUT", f"/channels/{ada.dm}/*", status=403, times=None)
    ballot = await table.ballot(1, ada)
    await table.vote(ballot, {ada: fany})
    await stage.stop_bot()
    ada.unreact(ballot, table.emoji(fany))
    await come_back(stage)
    assert "Nobody died last night" in (await table.sees("Palermo wakes")).text


@pytest.mark.slow
@scenario
async def test_reactions_from_downtime_are_read_however_long_reading_fails(stage):
    table, ballot = await first_day(stage)
    await stage.stop_bot()
    await table.vote(ballot, {table.people[1]: table.people[0]})
    stage.local.faults.fail("GET", "/channels/*", status=503, times=8)
    await come_back(stage)
    await until(lambda: table.tally(ballot) == {"Ada": ["Bob"]}, 150, 1)


@pytest.mark.slow
@scenario
async def test_a_vote_cast_while_the_ballot_is_being_read_is_the_newest(stage):
    take_away(stage, "manage_messages")
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana = table.people[:4]
    await table.vote(ballot, {bob: dana})
    await stage.stop_bot()
    bob.unreact(ballot, table.emoji(dana))
    await table.vote(ballot, {bob: cyril})
    stage.local.faults.rate_limit("GET", "/channels/*/reactions/*", retry_after=3)
    await asyncio.sleep(20)
    await stage.start_bot()
    await table.vote(ballot, {bob: ada})
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    # The reaction that went during the downtime is known to be gone, so it can be made again.
    await table.vote(ballot, {bob: dana})
    assert table.tally(ballot) == {"Dana": ["Bob"]}


@pytest.mark.slow
@scenario
async def test_a_reaction_that_repeats_a_menu_vote_during_the_reading_does_not_withdraw_it(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    await answered(bob.select(await table.panel(bob), "Ada"))
    await table.vote(ballot, {cyril: bob})
    stage.local.faults.rate_limit("GET", "/channels/*/reactions/*", retry_after=3)
    await stage.restart()
    await table.vote(ballot, {bob: ada})
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Bob"], "Bob": ["Cyril"]}


@pytest.mark.slow
@scenario
async def test_a_reaction_that_is_taken_back_just_after_it_was_read_is_no_vote(stage):
    table, ballot = await first_day(stage)
    await stage.stop_bot()
    await table.vote(ballot, {table.people[1]: table.people[0], table.people[2]: table.people[4]})

    def take_back(request):
        if request.method == "GET" and request.path.endswith("🦊"):
            table.people[1].unreact(ballot, "🦊")

    stage.local.on_request.append(take_back)
    await come_back(stage)
    assert table.tally(ballot) == {"Emil": ["Cyril"]}


async def stop_with_the_ballot_in_doubt(stage):
    """Discord has the day's ballot, and the bot has neither the answer nor the echo."""
    table = await stage.game("mC....")

    def lose_the_next(request):
        if request.method == "POST" and "was murdered" in str(request.body):
            stage.world.unavailable.add(stage.guild)
            stage.local.faults.drop("POST", request.path, after_commit=True, times=None)

    stage.local.on_request.append(lose_the_next)
    await table.night(1, table.people[:1], table.people[5])
    ballot = await table.ballot(1)
    await stage.stop_bot()
    stage.local.faults.clear()
    stage.world.unavailable.clear()
    return table, ballot


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [10, 1000], ids=["within the nonce window", "past it"])
@scenario
async def test_a_ballot_sent_but_not_recorded_is_taken_up_with_its_reactions(stage, seconds):
    table, ballot = await stop_with_the_ballot_in_doubt(stage)
    await table.vote(ballot, {table.people[1]: table.people[0]})
    await come_back(stage, seconds)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    assert len(table.fresh(ballot).reactions) == 5
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_vote_on_a_ballot_still_being_looked_for_beats_one_from_the_downtime(stage):
    table, ballot = await stop_with_the_ballot_in_doubt(stage)
    ada, bob, cyril = table.people[:3]
    await table.vote(ballot, {bob: cyril})
    stage.local.faults.rate_limit("GET", f"/channels/{table.channel}/messages", retry_after=3)
    await asyncio.sleep(20)
    await stage.start_bot()
    await table.vote(ballot, {bob: ada})
    await asyncio.sleep(6)
    assert table.tally(ballot) == {"Ada": ["Bob"]}


@pytest.mark.slow
@scenario
async def test_a_message_in_doubt_is_not_sent_again_when_the_channel_returns_during_the_search(stage):
    table, ballot = await stop_with_the_ballot_in_doubt(stage)
    take_away(stage, "view_channel")

    def give_back(request):
        if request.method == "GET" and request.status == 403:
            take_away(stage)

    stage.local.on_request.append(give_back)
    await come_back(stage, 1000)
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_loop_of_restarts_loses_no_time_and_repeats_nothing(stage):
    table, ballot = await first_day(stage)
    deadline, began = ends_at(table, ballot), fast_time.now()
    for _ in range(4):
        await stage.restart(30)
    await asyncio.sleep(2)
    assert 4 * 30 <= ends_at(table, ballot) - deadline <= fast_time.now() - began + 4 * 3
    assert len(table.find(TOLD)) == 4
    assert repeats(stage) == []


@pytest.mark.slow
@scenario(limits=False)
async def test_a_ballot_of_several_messages_is_read_as_one(stage):
    table = await stage.game("mmmmmmC" + "." * 16)
    await table.night(1, table.people[:6], table.people[10])
    first, second = await table.ballot(1), await table.sees("The ballot, continued")
    ada, bob, last = table.people[0], table.people[1], table.people[-1]
    await asyncio.sleep(5)
    await stage.stop_bot()
    await table.vote(first, {ada: bob})
    await table.vote(second, {ada: last, bob: last})
    await come_back(stage)
    assert (table.tally(first), table.tally(second)) == ({}, {last.name: ["Bob"]})
    assert table.find(ASKED_AGAIN, ada)


@pytest.mark.slow
@scenario
async def test_votes_outlast_a_clearing_during_downtime_even_if_one_voter_reacts_again(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, *_ = table.people
    await table.vote(ballot, {bob: ada, cyril: ada})
    await stage.stop_bot()
    stage.world.clear_reactions(ballot)
    bob.react(ballot, table.emoji(ada))
    await stage.restart()
    await asyncio.sleep(8)
    assert table.tally(ballot) == {"Ada": ["Bob", "Cyril"]}


@pytest.mark.slow
@scenario
async def test_a_day_with_time_to_spare_plays_on_while_its_ballot_is_read(stage):
    table, ballot = await first_day(stage)
    ada, bob, *_ = table.people
    await stage.stop_bot()
    stage.local.faults.fail("GET", "/channels/*/messages/*", status=503, times=None)
    await stage.restart()
    await table.sees(TOLD, seconds=3)
    await table.vote(ballot, {bob: ada})
    assert table.tally(ballot) == {"Ada": ["Bob"]}


@pytest.mark.slow
@scenario(rules={"deal_seconds": 3, "cattani_seconds": 12, "debate_seconds": 0, "grace_seconds": 0})
async def test_no_majority_closes_a_ballot_that_has_yet_to_be_read(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, *_ = table.people
    await table.vote(ballot, {bob: ada, cyril: ada})
    await stage.stop_bot()
    cyril.unreact(ballot, table.emoji(ada))
    stage.local.faults.fail("GET", "/channels/*/messages/*", status=503, times=None)
    await stage.restart()
    await table.sees(TOLD, seconds=3)
    dana.react(ballot, table.emoji(ada))
    await asyncio.sleep(5)
    stage.local.faults.clear()
    await asyncio.sleep(30)
    assert not table.find("The town wins")
    assert table.tally(ballot) == {"Ada": ["Bob", "Dana"]}


@pytest.mark.slow
@scenario
async def test_reactors_are_read_page_by_page_with_no_call_to_spare(stage, monkeypatch):
    monkeypatch.setattr(reread, "PAGE", 3)
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, emil, _ = table.people
    await stage.stop_bot()
    onlookers = [stage.person() for _ in range(2)]
    for voter, target in [*((each, ada) for each in (*onlookers, bob, cyril)), (emil, dana)]:
        voter.react(ballot, table.emoji(target))
    since = fast_time.now()
    await stage.restart()
    await asyncio.sleep(8)
    assert table.tally(ballot) == {"Ada": ["Bob", "Cyril"], "Dana": ["Emil"]}
    assert len(calls(stage, "GET", "/reactions/", since)) == 3


@pytest.mark.slow
@scenario
async def test_the_debate_cannot_be_ended_before_the_ballot_is_read(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, *_ = table.people
    await table.vote(ballot, {ada: bob})
    await table.control(bob, "Propose ending the debate")
    proposal = await table.sees("end the debate")
    agree = next(iter(proposal.buttons))
    await table.press(cyril, agree, proposal)
    await stage.stop_bot()
    await table.vote(ballot, {bob: ada, cyril: ada, dana: ada})
    stage.local.faults.fail("GET", "/channels/*/messages/*", status=503, times=None)
    await stage.restart()
    await table.press(dana, agree, proposal)
    await asyncio.sleep(10)
    assert table.find("The debate is cut short") and not table.find("The verdict")
    stage.local.faults.clear()
    await table.sees("Ada was executed")
