import asyncio

import pytest

from tests.discord_ui.menus import pick, rules_page, tick_roles
from tests.stage import answered, roles_of, scenario


@scenario
async def test_a_server_sets_its_defaults_and_a_host_changes_them_for_one_lobby(stage):
    boss, ada = stage.person(manager=True), stage.person()
    assert "Only a server manager" in (await answered(ada.slash(stage.channel, "mafiani settings"))).text
    form = (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0]
    await pick(boss, await pick(boss, form, "Slow pace"), "The channel is closed at night")
    await stage.restart()
    table = await stage.lobby([ada])
    assert "Slow pace: a day lasts a day\n• The channel is closed at night" in table.lobby.text
    assert "Only the host" in (await table.press(stage.person(), "Settings")).text
    form = await pick(ada, (await table.press(ada, "Settings")).messages[0], "Normal pace")
    await asyncio.sleep(2)
    assert "Slow pace" not in table.fresh(table.lobby).text
    assert "Slow pace" in (await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))).lobby.text
    assert "Slow pace" in (await answered(ada.click(form, "Reset everything"))).text


@pytest.mark.slow
@scenario
async def test_a_servers_language_beats_the_hosts(stage):
    boss = stage.person(manager=True)
    await pick(boss, (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0], "Čeština")
    table = await stage.lobby()
    assert "Přidat se" in table.lobby.buttons
    assert "Rychlé tempo" in (await table.press(table.people[0], "Nastavení")).messages[0].options


@pytest.mark.slow
@scenario(rules={"day_seconds": 120})
async def test_the_lobby_shows_times_from_the_config_file(stage):
    assert "Times: day 2 minutes" in (await stage.lobby()).lobby.text


@pytest.mark.slow
@scenario
async def test_a_rematch_keeps_the_settings_and_the_score_and_welcomes_latecomers(stage):
    table = await stage.lobby(4)
    ada, bob, cyril, dana = table.people
    await pick(ada, (await table.press(ada, "Settings")).messages[0], "The dead cannot watch the night")
    await table.start("mC..")
    await table.night(1, [ada], dana)
    await table.day(1, [bob, cyril], ada)
    ending = await table.sees("The town wins")
    await stage.restart()

    eva = stage.person("Eva")
    await table.press(bob, "Rematch", ending)
    table.lobby = await table.sees("Players: 4")
    assert "Ada 👑" in table.lobby.text
    assert "The dead cannot watch" in table.lobby.text
    assert "The evening after 1 game\nTown 1\nWins: Bob 1, Cyril 1, Dana 1, Ada 0" in table.lobby.text
    for person in (ada, cyril, eva):
        await table.press(person, "Rematch", ending)
    await table.press(dana, "Leave")

    table.people, table.since = [ada, bob, cyril, eva], table.lobby.id - 1
    stage.rng.roles = roles_of("mC..")
    await table.press(ada, "Start")
    for voter, ballot in [(voter, await table.ballot(1)) for voter in (bob, cyril, eva)]:
        voter.react(ballot, table.emoji(ada))
    assert "Town 2\nWins: Bob 2, Cyril 2, Dana 1, Eva 1, Ada 0" in (await table.sees("The town wins")).text


@pytest.mark.matrix
@pytest.mark.parametrize(("answer", "kept"), [("Cancel", "Jester"), ("Replace it", "Mayor")])
@scenario
async def test_a_preset_is_replaced_only_after_asking(stage, answer, kept):
    async def save(form, name):
        prompt = await answered(boss.click(form, "Save as a preset"))
        return (await answered(boss.submit(prompt, {"text": name}))).messages[0]

    boss = stage.person(manager=True)
    table = await stage.lobby([boss])
    form = await tick_roles(boss, await rules_page(table, boss), "Lone roles", "Jester")
    form = await save(form, "*Friday* #1: " + "x" * 27)
    question = await save(await tick_roles(boss, form, "Town roles", "Mayor"), "*FRIDAY* #1: " + "x" * 27)
    assert "already has a preset called “\\*Friday\\* #1" in question.text
    await stage.restart()
    form = (await answered(boss.click(question, answer))).messages[0]
    (name,) = (option for option in form.options if "#1" in option)
    assert kept in (await pick(boss, form, name)).text
