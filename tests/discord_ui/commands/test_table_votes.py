"""Nothing at a table waits for its host, and nobody who plays can stop a game alone."""

import asyncio

import pytest

from tests.discord_ui.commands.traces import forget, knowing
from tests.discord_ui.islands import island_game
from tests.discord_ui.menus import pick
from tests.mishaps import first_day, query, scenario
from tests.stage import answered


async def remove(table, person, name):
    menu = (await table.press(person, "Remove a person…")).messages[0]
    return await answered(person.select(menu, name))


@scenario
async def test_more_than_half_start_the_game_without_its_host_and_across_a_restart(stage):
    table = await stage.lobby(4)
    ada, bob, cyril, dana = table.people
    await table.press(ada, "Add a computer")
    ada.leave_guild()
    assert "Only the people at this table" in (await table.press(stage.person(), "Start")).text
    for voter in (bob, cyril, cyril):
        await asyncio.sleep(1)
        receipt = await table.press(voter, "Start")
    assert "In favour: 2. Needed: 3" in receipt.text
    await table.sees("Start the game: **2** of the 3 needed (Bob, Cyril)", seconds=5)
    await stage.restart()
    assert not table.find("roles are dealt")
    await table.press(dana, "Start")
    await table.sees("The roles are dealt", seconds=5)
    assert query(stage, "SELECT * FROM votes") == []
    assert (
        "nothing to withdraw" in (await answered(cyril.click(receipt.messages[0], "Withdraw my vote"))).text
    )


@pytest.mark.slow
@scenario
async def test_a_vote_to_start_goes_when_withdrawn_with_its_voter_and_with_the_settings(stage):
    table = await stage.lobby(7)
    ada, bob, cyril, dana = table.people[:4]
    receipt = (await table.press(bob, "Start")).messages[0]
    for voter in (cyril, dana):
        await table.press(voter, "Start")
    await answered(bob.click(receipt, "Withdraw my vote"))
    await table.press(cyril, "Leave")
    await table.press(cyril, "Join")
    await table.sees("Start the game: **1** of the 4 needed (Dana)", seconds=5)
    form = (await table.press(ada, "Settings")).messages[0]
    await asyncio.sleep(2)
    assert table.find("Start the game")
    await pick(ada, form, "Slow pace")
    assert "Start the game" not in (await table.sees("Slow pace")).text


@pytest.mark.slow
@pytest.mark.parametrize(("players", "starts"), [(6, True), (4, False)])
@scenario
async def test_a_departure_can_make_a_majority_but_starts_no_game_of_three(stage, players, starts):
    table = await stage.lobby(players)
    for voter in table.people[1 : 1 + players // 2]:
        await table.press(voter, "Start")
    await table.press(table.people[-1], "Leave")
    await asyncio.sleep(3)
    assert bool(table.find("roles are dealt")) == starts
    assert not table.find("Start the game")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mafiani", "ostrov"])
@scenario
async def test_a_majority_closes_a_lobby(stage, game):
    ada, bob, cyril, eva = (stage.person() for _ in range(4))
    await answered(ada.slash(stage.channel, f"{game} new"))
    (lobby,) = stage.world.messages(stage.channel)
    for person in (bob, cyril):
        await answered(person.click(lobby, "Join"))
    assert "Only the people at this table" in (await answered(eva.slash(stage.channel, f"{game} stop"))).text
    assert "In favour: 1. Needed: 2" in (await answered(bob.slash(stage.channel, f"{game} stop"))).text
    await asyncio.sleep(2)
    lobby = stage.world.message(stage.channel, lobby.id)
    assert "Stop: **1** of the 2 needed (Bob)" in lobby.text
    assert "The lobby is closed" in (await answered(cyril.click(lobby, "Vote to close the lobby"))).text
    await stage.lobby([ada])


@scenario
async def test_the_host_removes_at_once_and_the_others_by_a_majority_even_the_host(stage):
    table = await stage.lobby(5)
    ada, bob, cyril, dana, emil = table.people
    assert "Only the people" in (await table.press(stage.person(), "Remove a person…")).text
    await remove(table, bob, "Emil")
    await remove(table, emil, "Ada")
    await table.sees("Remove Emil: **1** of the 3 needed (Bob)", seconds=5)
    await remove(table, ada, "Emil")
    assert "Remove " not in (await table.sees("Players: 4", seconds=5)).text
    await remove(table, bob, "Cyril")
    for voter in (bob, cyril):
        await remove(table, voter, "Ada")
    assert "Remove Cyril" not in (await table.sees("Remove Ada: **2** of the 3", seconds=5)).text
    await remove(table, dana, "Ada")
    assert "Ada" not in (await table.sees("Bob 👑", seconds=5)).text
    await stage.lobby([ada], stage.world.add_channel(stage.guild, "other"))


@pytest.mark.slow
@scenario(limits=False)
async def test_the_votes_of_a_full_lobby_with_the_longest_names_fit(stage):
    people = [stage.person(f"{n:02}" + "*_" * 15) for n in range(60)]
    table = await stage.lobby(people)
    for voter in people[1:31]:
        await table.press(voter, "Start")
    for voter in people[1:10]:
        menu = (await table.press(voter, "Remove a person…")).messages[0]
        await answered(voter.select(menu, str(people[-people.index(voter)].id)))
    await table.sees("Start the game: **30** of the 31 needed\n", seconds=5)
    assert not [request for request in stage.local.requests if request.status == 400]


@pytest.mark.slow
@scenario
async def test_a_forgotten_voter_leaves_no_trace_once_the_lobby_closes(stage):
    table = await stage.lobby(4)
    ada, bob, cyril, _ = table.people
    await table.press(bob, "Start")
    await remove(table, cyril, "Bob")
    assert "votes" in knowing(stage, bob)
    await forget(bob)
    await table.command(ada, "stop")
    await asyncio.sleep(70)
    assert knowing(stage, bob) == set()


@pytest.mark.slow
@scenario
async def test_a_lobby_closes_half_an_hour_after_the_last_thing_that_happened_in_it(stage):
    table = await stage.lobby(3)
    await asyncio.sleep(29 * 60)
    await table.press(stage.person(), "Join")
    await asyncio.sleep(29 * 60)
    voted = stage.world.now()
    await table.press(table.people[1], "Start")
    await asyncio.sleep(29 * 60)
    await table.press(table.people[1], "Start")
    await table.sees("Nobody started the game in time")
    assert stage.world.now() - voted == pytest.approx(1800, abs=2)


@pytest.mark.slow
@pytest.mark.parametrize("manager", [False, True])
@scenario
async def test_the_last_mafioso_cannot_stop_the_game_to_escape_a_loss(stage, manager):
    people = [stage.person(manager=manager), *(stage.person() for _ in range(4))]
    table = await stage.game("mC...", people=people)
    ada = people[0]
    await table.vote(await table.ballot(1), dict.fromkeys(people[1:], ada))
    assert "you have proposed it" in (await table.command(ada, "stop")).text
    await table.sees("The town wins")
    assert table.find("Ada proposes to **stop the game**")
    assert query(stage, "SELECT won FROM performances WHERE user_id = ?", ada.id) == [(0,)]


@scenario
async def test_a_majority_of_the_living_stop_a_game_by_command(stage):
    table, _ = await first_day(stage)
    dead = table.people[5]
    assert "Only living players" in (await answered(dead.slash(dead.dm, "mafiani stop"))).text
    assert "Only the people" in (await table.command(stage.person(), "stop")).text
    for person in table.people[:2]:
        await table.command(person, "stop")
    assert not table.find("The game was stopped")
    await table.command(table.people[2], "stop")
    await table.sees("The game was stopped", seconds=5)


@pytest.mark.slow
@scenario
async def test_a_manager_who_has_left_their_seat_cannot_stop_the_game_and_one_from_outside_can(stage):
    boss = stage.person(manager=True)
    table = await stage.game("mC...", people=[boss, *(stage.person() for _ in range(4))])
    reply = boss.slash(table.channel, "mafiani leave")
    again = boss.slash(table.channel, "mafiani stop")
    await answered(reply)
    await answered(again)
    assert "has not played at it" in again.text
    assert "You have ended the game" in (await table.command(stage.person(manager=True), "stop")).text


@pytest.mark.slow
@scenario
async def test_the_last_person_alive_cannot_take_the_result_from_the_dead_but_a_lone_player_may_stop(stage):
    async def with_computers(people, channel):
        table = await stage.lobby(people, channel)
        for _ in range(6 - people):
            await table.press(table.people[0], "Add a computer")
        await table.start("m.C...")
        return table

    table = await with_computers(2, stage.channel)
    ada, bob = table.people
    await table.night(1, [ada], bob)
    assert "last person alive" in (await table.command(ada, "stop")).text
    assert "last person alive" in (await table.control(ada, "Propose stopping the game")).text
    await table.command(ada, "leave")
    await table.sees("🏆", seconds=15)

    alone = await with_computers(1, stage.world.add_channel(stage.guild, "other"))
    assert "You have ended the game" in (await alone.command(alone.people[0], "stop")).text


@pytest.mark.slow
@scenario
async def test_ostrov_is_stopped_by_a_majority_and_not_by_its_host(stage):
    ada, bob, _ = people = [stage.person(manager=True), stage.person(), stage.person()]
    table = await island_game(stage, people)
    assert "In favour: 1. Needed: 2" in (await answered(ada.slash(stage.channel, "ostrov stop"))).text
    await table.sees("a proposal to stop the game", seconds=5)
    await stage.restart()
    step = await table.sees("Stop: **1** of the 2 needed (Ada)", seconds=5)
    assert "Only the people" in (await table.press(stage.person(), "Vote to stop the game", step)).text
    await table.press(bob, "Vote to stop the game", step)
    await table.sees("The game ended early", seconds=5)
    await asyncio.sleep(5)
    assert query(stage, "SELECT * FROM votes") == []


@pytest.mark.slow
@scenario
async def test_a_lone_player_stops_ostrov_at_once(stage):
    table = await island_game(stage, [stage.person()])
    assert "ended the game" in (await answered(table.people[0].slash(stage.channel, "ostrov stop"))).text
    await table.sees("The game ended early", seconds=5)
    assert not table.find("proposal")
