"""A player whose reaction did not do what it seemed to is told so, in private."""

import asyncio

import pytest

from tests.mishaps import scenario, stored_first_day, take_away
from tests.stage import answered


@pytest.mark.slow
@scenario
async def test_tapping_an_older_choice_in_a_dm_says_that_the_newer_stands(stage):
    table = await stage.game("mC....")
    ada, bob, cyril = table.people[:3]
    ballot = await table.ballot(1, ada)
    await table.vote(ballot, {ada: bob})
    await table.vote(ballot, {ada: cyril})
    ada.unreact(ballot, "🐻")
    await asyncio.sleep(0.3)
    assert "Your choice is still 🐸. To choose 🐻, tap it once more." in table.fresh(ballot).text
    await table.vote(ballot, {ada: bob})
    assert "once more" not in table.fresh(ballot).text
    await table.sees("Bob was murdered")


@pytest.mark.slow
@scenario
async def test_in_the_channel_it_is_said_by_dm_but_not_of_the_bots_own_tidying(stage):
    table, ballot = await stored_first_day(stage)
    ada, bob, cyril, dana = table.people[:4]
    await table.vote(ballot, {dana: ada})
    await table.vote(ballot, {dana: cyril})
    take_away(stage, "manage_messages")
    await table.vote(ballot, {bob: ada})
    await table.vote(ballot, {bob: cyril})
    bob.unreact(ballot, "🦊")
    await asyncio.sleep(3)
    assert [person for person in table.people if table.find("your vote has not changed", person)] == [bob]


@scenario
async def test_a_reaction_on_a_closed_ballot_is_answered_once(stage):
    table = await stage.game("mC....")
    ada, bob, cyril, dana, emil, fany = table.people
    question = await table.ballot(1, bob)
    for suspect in (ada, cyril, dana):
        await table.vote(question, {bob: suspect})
    await table.night(1, [ada], fany)
    await table.day(1, [ada, bob, cyril], emil)
    for suspect in (ada, bob):
        await table.vote(await table.ballot(1), {dana: suspect})
    told = {person.name: table.find("had already closed", person) for person in table.people}
    assert {name: len(notices) for name, notices in told.items() if notices} == {"Bob": 1, "Dana": 1}
    assert told["Dana"][0].silent and "had already closed" not in table.text()


@pytest.mark.slow
@scenario(rules={"deal_seconds": 3, "roles": ["seeress"]})
async def test_so_is_one_with_a_vote_that_the_seeress_took(stage):
    table = await stage.game(["m", "C", "seeress", ".", ".", "."])
    ada, bob, cyril, dana, *_ = table.people
    await table.vote(await table.ballot(1, cyril), {cyril: dana})
    ballot = await table.ballot(1)
    for suspect in (ada, bob):
        await table.vote(ballot, {dana: suspect})
    assert len(table.find("You have no vote on this ballot", dana)) == 1
    assert table.tally(ballot) == {}


@pytest.mark.slow
@scenario(rules={"deal_seconds": 3, "ballot": "menu"})
async def test_so_is_one_on_a_ballot_that_takes_a_menu(stage):
    table = await stage.game("mC....")
    ada, bob, *_ = table.people
    ballot = await table.ballot(1)
    await table.vote(ballot, {bob: ada})
    assert len(table.find("Please press **Your move**", bob)) == 1
    await answered(bob.select(ballot, "Ada"))
    assert table.tally(ballot) == {"Ada": ["Bob"]}
