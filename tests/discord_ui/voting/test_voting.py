import asyncio

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from tests.mishaps import first_day, stored_first_day
from tests.stage import answered, scenario


@scenario
async def test_the_newest_reaction_counts_and_the_old_one_is_tidied_away(stage):
    table, ballot = await stored_first_day(stage)
    ada, bob, cyril = table.people[:3]
    assert list(table.fresh(ballot).reactions) == list("🦊🐻🐸🐼🦁")
    await table.vote(ballot, {bob: ada})
    await table.vote(ballot, {bob: cyril})
    assert table.tally(ballot) == {"Cyril": ["Bob"]}
    assert table.fresh(ballot).reactions["🦊"] == [stage.world.bot_id]
    bob.unreact(ballot, "🐸")
    await asyncio.sleep(2)
    assert table.tally(ballot) == {}


@scenario
async def test_removing_a_vote_falls_back_to_the_newest_reaction_still_standing(stage):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~discord.Permissions.manage_messages.flag)
    table, ballot = await stored_first_day(stage)
    ada, bob, cyril, dana = table.people[:4]
    for candidate in (ada, cyril, dana):
        await table.vote(ballot, {bob: candidate})
    bob.unreact(ballot, "🐼")
    await asyncio.sleep(2)
    assert table.tally(ballot) == {"Cyril": ["Bob"]}
    assert not [request for request in stage.local.requests if request.status == 403]


@scenario
async def test_the_dead_onlookers_and_other_emoji_count_for_nothing(stage):
    table, ballot = await stored_first_day(stage)
    ada, bob, *_, fany = table.people
    await table.vote(ballot, {fany: ada, stage.person(): ada, bob: fany})
    bob.react(ballot, "👍")
    fany.react(ballot, "👍")
    await asyncio.sleep(3)
    assert table.tally(ballot) == {}
    assert not any(fany.id in users for users in table.fresh(ballot).reactions.values())
    assert len(table.find("even a reaction is a hint", fany)) == 1


@scenario
async def test_the_panels_menu_votes_and_withdraws(stage):
    table, ballot = await stored_first_day(stage)
    bob = table.people[1]
    panel = (await answered(bob.select(await table.panel(bob), "Ada"))).messages[0]
    assert "Your vote: 🦊 Ada" in panel.text
    await asyncio.sleep(1)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
    await answered(bob.click(panel, "Withdraw my vote"))
    await asyncio.sleep(1)
    assert table.tally(ballot) == {}


@scenario
async def test_the_nudge_and_the_last_call_link_to_the_ballot_and_ping_only_the_missing(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, emil, _ = table.people
    await table.vote(ballot, {bob: ada, cyril: dana, ada: dana})
    nudge, last_call = await table.sees("The debate is dragging on"), await table.sees("Last call")
    assert [nudge.at - ballot.at, last_call.at - ballot.at] == pytest.approx([200, 270], abs=0.2)
    assert (nudge.pings, last_call.pings) == ([], [dana.id, emil.id])
    assert all(f"/{ballot.id})" in message.text for message in (nudge, last_call))
    assert (await table.sees("Dana was executed")).at - ballot.at == pytest.approx(300, abs=0.2)


@pytest.mark.slow
@scenario
async def test_a_majority_shows_its_countdown(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana = table.people[:4]
    await table.vote(ballot, {bob: ada, cyril: ada, dana: ada})
    assert "🦊 Ada has a majority" in table.fresh(ballot).text
    assert (await table.sees("Ada was executed")).at - ballot.at == pytest.approx(60, abs=0.2)


@pytest.mark.slow
@scenario
async def test_five_players_with_one_vote_each_lose_one_of_them_by_lot(stage):
    table, ballot = await stored_first_day(stage)
    living = table.people[:5]
    circle = dict(zip(living, living[1:] + living[:1], strict=True))
    await table.vote(ballot, circle)
    runoff = await table.ballot(1, runoff=True)
    assert "It is a tie" in runoff.text
    await table.vote(runoff, circle)
    assert "The vote is tied, so lots are drawn." in (await table.sees("was executed")).text
    await asyncio.sleep(10)
    assert sum(bool(table.find("You are dead", person)) for person in living) == 1


@pytest.mark.slow
@scenario
async def test_a_vote_that_arrives_while_the_result_is_being_sent_counts_nowhere(stage):
    table, ballot = await stored_first_day(stage)
    ada, bob, cyril, dana, emil, _ = table.people
    await table.vote(ballot, {ada: bob, bob: ada})
    stale_panel = await table.panel(dana)

    def vote_late(request):
        if request.method == "POST" and "Run-off" in str(request.body):
            cyril.react(ballot, "🦊")
            emil.react(ballot, "🐻")
            stage.local.on_request.remove(vote_late)

    stage.local.on_request.append(vote_late)
    runoff = await table.ballot(1, runoff=True)
    assert vote_late not in stage.local.on_request
    assert "not counted" in (await answered(dana.select(stale_panel, "Ada"))).text
    await asyncio.sleep(3)
    assert table.tally(runoff) == {}
    assert table.tally(ballot) == {"Ada": ["Bob"], "Bob": ["Ada"]}


@pytest.mark.slow
@scenario
async def test_a_reaction_made_before_the_ballots_id_is_known_counts(stage):
    table = await stage.game("mC....")
    ada, bob = table.people[:2]

    def vote_early(request):
        if request.method == "POST" and "Who should the town" in str(request.body):
            bob.react(table.messages()[-1], "🦊")

    stage.local.on_request.append(vote_early)
    await table.night(1, [ada], table.people[5])
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    assert table.tally(ballot) == {"Ada": ["Bob"]}


@pytest.mark.slow
@scenario(latency=0.4)
async def test_tidying_does_not_undo_a_choice_made_again_meanwhile(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril = table.people[:3]
    await asyncio.sleep(3)
    await table.vote(ballot, {bob: ada})
    bob.react(ballot, table.emoji(cyril))
    await asyncio.sleep(0.3)
    bob.unreact(ballot, "🦊")
    bob.react(ballot, "🦊")
    await asyncio.sleep(5)
    assert table.tally(ballot) == {"Ada": ["Bob"]}
