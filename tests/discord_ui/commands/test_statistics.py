import asyncio

import pytest

from tests.discord_ui.short_games import murder, shown, town_win
from tests.mishaps import query, scenario
from tests.stage import answered

COMMANDS = ("stats", "leaderboard", "history")


async def everything(table):
    return [await shown(table, person, command) for person in table.people for command in COMMANDS]


@pytest.mark.slow
@scenario
async def test_a_game_goes_on_record_once_and_only_on_its_own_server(stage):
    table = await town_win(
        stage, [stage.person(), stage.person("*Bob* @everyone"), stage.person(), stage.person()]
    )
    ada, bob, _, dana = table.people
    before = await everything(table)
    await stage.restart()
    assert await everything(table) == before

    stats = await shown(table, dana, "stats", player=bob)
    assert "\\*Bob\\* @\u200beveryone" in stats
    assert "Rating **1,035** after 1 rated game, place 1" in stats
    assert "Voting accuracy **100%**" in stats
    assert "Cattani: 1 game, 1 win (100%)" in stats
    assert "accuracy" not in await shown(table, dana, "stats")
    assert "**4.** Ada · **895** · 1 game, 0 wins" in await shown(table, dana, "leaderboard")
    assert "4 players · winner: **Town**\n↳ Ada: Mafioso · did not win · -105" in await shown(
        table, ada, "history"
    )
    assert "↳ Ada: Mafioso" in await shown(table, dana, "history", player=ada)
    assert "no finished game" in await shown(table, dana, "history", player=stage.person())

    abroad = stage.world.add_guild("Corleone", 0)
    visitor, there = stage.world.add_person(abroad, "Vito"), stage.world.add_channel(abroad, "game")
    assert "Nobody is rated" in (await answered(visitor.slash(there, "mafiani leaderboard"))).text
    assert "No game has ended" in (await answered(visitor.slash(there, "mafiani history"))).text
    for command in COMMANDS:
        assert "its own statistics" in (await answered(ada.slash(ada.dm, f"mafiani {command}"))).text

    eva = stage.person("Eva", locale="cs")
    assert "komisař Cattani: 1 hra, 1 výhra (100 %)" in await shown(table, eva, "statistiky", hráč=bob)
    assert "1 hra, 0 výher" in await shown(table, eva, "žebříček")
    assert "4 hráči · vítěz: **Městečko**" in await shown(table, eva, "historie")


@pytest.mark.slow
@scenario
async def test_statistics_are_the_same_before_and_after_a_kill_and_a_stop_counts_for_nothing(stage):
    people = (await town_win(stage)).people
    table = await stage.game("mC...", people=[*people, stage.person()])
    ada, _, _, dana, emil = table.people
    before = await everything(table)
    await murder(table, emil)
    await table.ballot(1)

    async def as_others_see_it():
        return [await shown(table, ada, "stats", player=person) for person in table.people]

    assert await as_others_see_it() == before[::3]
    assert [await shown(table, ada, command) for command in COMMANDS] == before[:3]
    await table.command(stage.person(manager=True), "stop")
    await asyncio.sleep(15)
    assert await as_others_see_it() == before[::3]
    assert await shown(table, ada, "leaderboard") == before[1]
    assert "5 players · not played to the end\n<t:" in await shown(table, dana, "history")


@pytest.mark.slow
@scenario
async def test_a_game_dealt_with_a_computer_counts_but_is_unrated(stage):
    table = await stage.lobby(4)
    await table.press(table.people[0], "Add a computer")
    await table.start("mC...")
    await table.day(1, table.people, table.people[0])
    await table.sees("The town wins")
    stats = await shown(table, table.people[1], "stats")
    assert "1 game, 1 win" in stats
    assert "No rated game yet" in stats
    assert query(stage, "SELECT * FROM ratings") == []


@pytest.mark.slow
@scenario
async def test_a_leaver_keeps_the_seats_loss_and_the_substitute_is_not_rated(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, dana = table.people
    await table.command(ada, "leave")
    eva = stage.person("Eva")
    await table.press(eva, "Take the seat", await table.sees("Ada has left"))
    await table.vote(await table.ballot(1), dict.fromkeys((bob, cyril, dana), ada))
    await table.sees("The town wins")
    assert "Ada: Mafioso · did not win · -105" in await shown(table, bob, "history", player=ada)
    assert "Eva: Mafioso · did not win · unrated" in await shown(table, bob, "history", player=eva)


@pytest.mark.slow
@scenario
async def test_those_shown_the_same_rating_share_a_place(stage):
    table = await town_win(stage)
    ada, bob, cyril, dana = table.people
    for person, mu in ((bob, 25.66), (cyril, 25.64), (dana, 25.63)):
        query(stage, "UPDATE ratings SET mu = ? WHERE user_id = ?", mu, person.id)
    board = await shown(table, ada, "leaderboard")
    for line in ("**1.** Bob · **1,026**", "**1.** Cyril · **1,026**", "**3.** Dana · **1,025**"):
        assert line in board
    assert "**1,026** after 1 rated game, place 1" in await shown(table, cyril, "stats")
    assert "**1,025** after 1 rated game, place 3" in await shown(table, dana, "stats")


@pytest.mark.slow
@scenario(rules={"roles": ["gunman", "jester"]})
async def test_a_jester_who_is_the_only_winner_is_named_so_everywhere(stage):
    table = await stage.game(["m", "C", "gunman", "jester"])
    ada, bob, cyril, dana = table.people
    await table.night(1, [ada], bob)
    await table.day(1, [ada, cyril], dana)
    await table.vote(await table.ballot(2, cyril), {cyril: ada})
    await table.night(2, [ada], cyril)
    await table.sees("Jester 1\nWins: Dana 1")
    await asyncio.sleep(15)
    assert "winner: **Jester**\n↳ Dana: Jester · won · unrated" in await shown(table, dana, "history")
    assert "Ada: Mafioso · did not win · +0" in await shown(table, ada, "history")
