import asyncio

import pytest

from tests.stage import HEARING, answered, scenario


async def first_day(stage):
    table = await stage.game("mC....")
    await table.night(1, table.people[:1], table.people[5])
    return table, await table.ballot(1)


@scenario
async def test_a_pause_survives_a_restart_and_takes_nothing_from_cattanis_turn(stage):
    table = await stage.game("mC..")
    ada = table.people[0]
    called = await table.sees("Cattani wakes")
    await table.control(ada, "Pause")
    paused = await table.sees("The game is paused")
    await stage.restart(300)
    await asyncio.sleep(100)
    await table.control(ada, "Resume")
    resumed, woke = await table.sees("The game goes on"), await table.sees("The mafia wake")
    assert (paused.at - called.at) + (woke.at - resumed.at) == pytest.approx(30 + HEARING, abs=0.1)


@scenario
async def test_the_host_adds_time_and_hands_over(stage):
    table, ballot = await first_day(stage)
    ada, bob = table.people[:2]
    await table.control(ada, "Add time")
    await table.control(ada, "Change the host…", "Bob")
    await table.sees("The host is 🐻 Bob")
    assert "Pause" not in (await table.command(ada, "controls")).messages[0].buttons
    assert "Pause" in (await table.command(bob, "controls")).messages[0].buttons
    assert (await table.sees("Nobody voted")).at - ballot.at == pytest.approx(360, abs=0.2)


@pytest.mark.slow
@scenario
async def test_even_the_host_needs_a_majority_to_end_the_debate(stage):
    table, ballot = await first_day(stage)
    ada, bob, cyril, dana, _, fany = table.people
    await table.vote(ballot, {ada: dana})
    await table.control(ada, "Propose ending the debate")
    proposal = await table.sees("In favour: 1. Needed: 3")
    assert "Only living players" in (await table.press(fany, "Agree", proposal)).text
    for backer in (ada, bob, bob):
        await table.press(backer, "Agree", proposal)
    await stage.restart()
    assert not table.find("was executed")
    await table.press(cyril, "Agree", proposal)
    await table.sees("Dana was executed", seconds=5)
    await table.sees("Carried.")


@pytest.mark.slow
@scenario
async def test_nobody_is_offered_a_way_to_shorten_the_night(stage):
    table = await stage.game("mC..")
    await table.sees("Cattani wakes")
    for person in (table.people[0], stage.person(manager=True)):
        assert not any(
            "debate" in label for label in (await table.command(person, "controls")).messages[0].buttons
        )


@pytest.mark.slow
@scenario
async def test_a_manager_acts_alone_only_from_outside_the_game(stage):
    people = [stage.person(manager=number == 1) for number in range(5)]
    table = await stage.game("mC...", people=people)
    await table.control(people[1], "Kick a player…", "Cyril")
    await table.sees("In favour: 1")
    assert not table.find("asked to leave")
    await table.control(stage.person(manager=True), "Kick a player…", "Cyril")
    await table.sees("Cyril has been asked to leave")
    await table.sees("You have been removed", people[2])
    assert "not playing" in (await table.panel(people[2])).text


@pytest.mark.slow
@scenario
async def test_a_majority_can_stop_the_game(stage):
    table = await stage.game("mC..")
    for person in table.people[1:]:
        await table.control(person, "Propose stopping the game")
    await table.sees("The game was stopped")


@scenario
async def test_a_substitute_inherits_the_role_the_knowledge_and_the_open_ballot(stage):
    table = await stage.game("mC.....m")
    ada, bob, cyril, dana, emil, fany, gita, hugo = table.people
    await table.vote(await table.ballot(1, bob), {bob: ada})
    await table.night(1, [ada, hugo], gita)
    await table.day(1, [ada, bob, cyril, hugo], fany)
    await table.sees("Cattani wakes", times=2)
    await table.command(bob, "leave")
    offer = await table.sees("Bob has left")
    for insider in (bob, gita, dana):
        assert "already sat at this table" in (await table.press(insider, "Take the seat", offer)).text
    eva = stage.person("Eva")
    await table.press(eva, "Take the seat", offer)
    await table.sees("🐻 Eva takes over from 🐻 Bob")
    assert "Found to be mafia: 🦊 Ada" in (await table.sees("Your role: Cattani", eva)).text
    await table.vote(await table.ballot(2, eva), {eva: hugo})
    assert "Hugo is mafia" in table.text(eva)
    assert "Hugo is mafia" not in table.text(bob)
    assert "not open" in (await answered(stage.person().click(offer, "Take the seat"))).text
    assert "Take the seat" not in table.fresh(offer).buttons
    assert emil.can_speak(table.channel)
    assert not bob.can_speak(table.channel)


QUIET = {"day_seconds": 100, "mafia_seconds": 5, "cattani_seconds": 5}


async def slow_day(table, number, voters):
    """They vote and take it back, so the day runs its full time and executes nobody."""
    ballot = await table.ballot(number)
    for voter in voters:
        voter.react(ballot, table.emoji(voter))
        voter.unreact(ballot, table.emoji(voter))
    await table.sees("Nobody voted", times=number)
    await asyncio.sleep(2)


@scenario(rules=QUIET)
async def test_an_absent_player_is_warned_then_offered_and_then_replaced(stage):
    table = await stage.game("mC...")
    *present, emil = table.people
    await slow_day(table, 1, present)
    assert "You missed today's vote" in table.text(emil)
    assert not table.find("missed")
    await slow_day(table, 2, present)
    assert "Take the seat" in (await table.sees("Emil has missed two votes")).buttons
    await slow_day(table, 3, present)
    assert "Take the seat" in (await table.sees("Emil seems to have gone")).buttons
    assert not any("missed" in table.text(person) for person in present)


@pytest.mark.slow
@pytest.mark.parametrize("outcome", ["returns", "substitute", "computer"])
@scenario(rules=QUIET)
async def test_an_absent_players_seat(stage, outcome):
    table = await stage.game("mC...")
    *present, emil = table.people
    for number in (1, 2):
        await slow_day(table, number, present)
    offer = await table.sees("Emil has missed two votes")
    if outcome == "returns":
        await slow_day(table, 3, table.people)
    elif outcome == "substitute":
        await table.press(stage.person(), "Take the seat", offer)
    else:
        await table.press(present[0], "Give it to a computer", offer)
    await table.sees("no longer open")
    await asyncio.sleep(2)
    assert ("has taken your seat" in table.text(emil)) == (outcome != "returns")
    assert ("Your role" in (await table.panel(emil)).text) == (outcome == "returns")


@pytest.mark.slow
@scenario(rules=QUIET)
async def test_nobody_is_marked_idle_for_a_day_on_which_the_bot_lagged(stage):
    table = await stage.game("mC...")
    await table.ballot(1)
    await stage.restart(20)
    await slow_day(table, 1, table.people[:1])
    assert not any("missed" in table.text(person) for person in table.people)


@pytest.mark.slow
@scenario
async def test_a_day_that_ended_early_and_an_idle_night_count_against_nobody(stage):
    table = await stage.game("mC....")
    await table.day(1, table.people[2:], table.people[2])
    await table.sees("Cattani wakes", times=2)
    assert not any("missed" in table.text(person) for person in table.people)


@pytest.mark.slow
@scenario(rules={"first_phase": "day", "day_seconds": 86400})
async def test_a_lone_person_who_ends_a_slow_debate_waits_briefly_for_the_computers(stage):
    table = await stage.lobby(1)
    for _ in range(3):
        await table.press(table.people[0], "Add a computer")
    await table.start("mC..")
    ballot = await table.ballot(1)
    await table.vote(ballot, {table.people[0]: table.people[0]})
    await table.control(table.people[0], "Propose ending the debate")
    await table.sees("as soon as the computers 🤖 have voted", seconds=2)
    await table.sees("The debate is cut short", seconds=60)
    await table.sees("This ballot is closed", seconds=5)
    assert sum(map(len, table.tally(ballot).values())) == 4


async def bob_dies(stage, **traits):
    """Ada is the host and the mafioso."""
    people = [stage.person(), stage.person(**traits), *(stage.person() for _ in range(3))]
    table = await stage.game("m.C..", people=people)
    await table.night(1, people[:1], people[1])
    return table


@pytest.mark.slow
@pytest.mark.parametrize("how", ["leaves", "is unseated"])
@scenario
async def test_the_heir_of_a_host_who_goes_is_a_living_player(stage, how):
    table = await bob_dies(stage)
    if how == "leaves":
        await table.command(table.people[0], "leave")
    else:
        await table.control(stage.person(manager=True), "Kick a player…", "Ada")
    assert "Cyril" in (await table.sees("The host is")).text


@pytest.mark.slow
@scenario
async def test_nothing_public_follows_when_a_dead_host_watches_the_night(stage):
    table = await stage.game(".mC...")
    ada, bob = table.people[:2]
    await table.night(1, [bob], ada)
    await table.sees("The host is 🐻 Bob", seconds=5)
    await table.ballot(1)
    await asyncio.sleep(10)
    since = len(stage.world.history)
    assert "Bob" in (await answered(ada.click(await table.sees("You are dead", ada), "Watch the night"))).text
    await asyncio.sleep(10)
    seen = [each.message for each in stage.world.history[since:] if each.message]
    assert seen
    assert [message for message in seen if message.channel_id != ada.dm] == []


@pytest.mark.slow
@pytest.mark.parametrize("dead_may_watch", [True, False])
@scenario
async def test_hosting_is_not_handed_to_the_dead(stage, dead_may_watch):
    table = await stage.lobby(5)
    if not dead_may_watch:
        form = (await table.press(table.people[0], "Settings")).messages[0]
        await answered(table.people[0].select(form, "The dead cannot watch the night"))
    await table.start("m.C..")
    ada, bob = table.people[:2]
    stale = (await table.control(ada, "Change the host…")).messages[0]
    await table.night(1, [ada], bob)
    assert "Only a living player can become" in (await answered(ada.select(stale, "Bob"))).text
    menu = (await table.control(ada, "Change the host…")).messages[0]
    assert [option["label"] for part in menu.components for option in part.get("options", ())] == [
        "Cyril",
        "Dana",
        "Emil",
    ]


@pytest.mark.slow
@scenario
async def test_a_manager_who_has_looked_loses_the_controls_even_after_leaving(stage):
    table = await bob_dies(stage, manager=True)
    bob, ballot = table.people[1], await table.ballot(1)
    controls = (await table.press(bob, "Controls", ballot)).messages[0]
    await answered(bob.click(await table.sees("You are dead", bob), "Watch the night"))
    assert "cannot use the controls" in (await answered(bob.click(controls, "Pause"))).text
    await answered(bob.slash(bob.dm, "mafiani leave"))
    await stage.restart()
    assert "cannot use the controls" in (await table.press(bob, "Controls", ballot)).text
    assert not table.find("paused")


@pytest.mark.slow
@scenario
async def test_a_leavers_night_ballot_closes_and_shows_no_later_choice(stage):
    table = await stage.game("mmC....")
    ada, bob, *_, gita = table.people
    adas, bobs = [await table.sees("Night 1. Who will", mafioso) for mafioso in (ada, bob)]
    await table.command(ada, "leave")
    bob.react(bobs, table.emoji(gita))
    await asyncio.sleep(3)
    assert table.fresh(adas).text == "You have left the game, so this ballot is no longer yours."
