import asyncio

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.text.catalogue import translator
from tests.discord_ui.companies import computers
from tests.stage import answered, scenario


@scenario
async def test_the_lobby_lists_its_players_and_the_coming_mafia(stage):
    table = await stage.lobby(3)
    assert "Remove a computer" not in (await table.sees("One more player is needed")).buttons
    for _ in range(4):
        await table.press(table.people[0], "Add a computer")
    lobby = await table.sees("Players: 7")
    first = computers(lobby)[0]
    trade = translator("en")(f"character-{first.lower()}")
    assert f"• Ada 👑\n• Bob\n• Cyril\n• {first} 🤖 · {trade}\n" in lobby.text
    assert "**2 mafiosi**, commissioner Cattani and 4 citizens" in lobby.text
    await table.press(table.people[0], "Remove a computer")
    await table.sees("**1 mafioso**")


@scenario
async def test_nobody_starts_with_fewer_than_four(stage):
    table = await stage.lobby(3)
    ada, bob, _ = table.people
    assert "at least 4 players" in (await table.press(bob, "Start")).text
    assert "at least 4 players" in (await table.press(ada, "Start")).text
    assert "already at this table" in (await table.press(bob, "Join")).text
    assert not table.find("roles are dealt")


@pytest.mark.slow
@scenario
async def test_the_hosts_place_passes_on(stage):
    table = await stage.lobby(5)
    ada, bob = table.people[:2]
    await table.press(ada, "Leave")
    assert "Ada" not in (await table.sees("Bob 👑")).text
    await table.press(bob, "Start")
    await table.sees("The roles are dealt")


@scenario
async def test_closed_dms_get_private_instructions_and_nothing_is_stuck(stage):
    table = await stage.lobby()
    bob = stage.person()
    bob.dms_open = False
    reply = await table.press(bob, "Join")
    assert "Privacy Settings" in reply.text
    assert reply.messages[0].ephemeral
    assert "Bob" not in table.text()
    bob.dms_open = True
    await table.press(bob, "Join")
    await table.sees("• Bob")
    assert "Your DMs work" in table.text(bob)


@pytest.mark.slow
@scenario
async def test_a_whole_night_can_be_played_with_closed_dms(stage):
    table = await stage.lobby(3)
    dana = stage.person()
    dana.dms_open = False
    await table.press(dana, "Play without DMs", (await table.press(dana, "Join")).messages[0])
    table.people.append(dana)
    await table.start("m..C")
    await table.sees("Cattani wakes")
    panel = await table.panel(dana)
    assert "Your role: Cattani" in panel.text
    assert "Found to be mafia: 🦊 Ada" in (await answered(dana.select(panel, "Ada"))).text
    assert table.messages(dana) == []


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("permission", "name"),
    [("add_reactions", "Add Reactions"), ("send_messages", "Send Messages"), ("embed_links", "Embed Links")],
)
@scenario
async def test_a_missing_permission_is_named_before_anything_starts(stage, permission, name):
    stage.world.set_overwrite(
        stage.channel, stage.world.bot_id, 0, discord.Permissions(**{permission: True}).value
    )
    reply = await answered(stage.person().slash(stage.channel, "mafiani new"))
    assert f"**{name}**" in reply.text
    assert stage.world.messages(stage.channel) == []


@pytest.mark.slow
@scenario
async def test_an_optional_permission_is_named_and_the_lobby_opens(stage):
    stage.world.set_bot_permissions(stage.guild, INVITE.value & ~discord.Permissions.manage_messages.flag)
    reply = await answered(stage.person().slash(stage.channel, "mafiani new"))
    assert "**Manage Messages**" in reply.text
    assert "Join" in stage.world.messages(stage.channel)[0].buttons


@pytest.mark.slow
@scenario(rules={"lobby_seconds": 300})
async def test_a_lobby_after_an_emptied_one_has_its_full_time(stage):
    first = await stage.lobby()
    await first.press(first.people[0], "Leave")
    assert "Join" not in (await first.sees("Everyone left")).buttons
    await asyncio.sleep(200)
    second = await stage.lobby(first.people)
    await second.sees("Nobody started the game in time")
    assert stage.world.now() - second.lobby.at == pytest.approx(300, abs=1)


@pytest.mark.slow
@scenario
async def test_the_host_is_told_when_the_lobby_could_not_be_posted(stage):
    stage.local.faults.fail("POST", f"/channels/{stage.channel}/messages", status=403, code=50001)
    ada = stage.person()
    assert "could not post the lobby" in (await answered(ada.slash(stage.channel, "mafiani new"))).text
    assert "Join" in (await stage.lobby([ada])).lobby.buttons


@pytest.mark.slow
@scenario
async def test_a_stale_lobby_button_changes_nothing(stage):
    table = await stage.game("mC..")
    await asyncio.sleep(2)
    for person, label in ((stage.person(), "Join"), (table.people[1], "Leave"), (table.people[0], "Start")):
        assert "lobby has closed" in (await answered(person.click(table.lobby, label))).text
    assert len(table.find("roles are dealt")) == 1
    assert not table.find("has left")


@scenario
async def test_a_channel_has_one_game_and_a_person_is_alive_in_one(stage):
    table = await stage.game("mC...")
    ada, _, cyril = table.people[:3]
    assert "already has a game" in (await table.command(stage.person(), "new")).text
    other = await stage.lobby(1, stage.world.add_channel(stage.guild, "other"))
    assert f"already playing in <#{table.channel}>" in (await other.press(cyril, "Join")).text
    await table.night(1, [ada], cyril)
    await other.press(cyril, "Join")
    await other.sees("• Cyril")


@pytest.mark.slow
@scenario
async def test_joining_two_lobbies_at_once_gives_one_seat(stage):
    tables = [await stage.lobby(1, stage.world.add_channel(stage.guild, name)) for name in "ab"]
    eager = stage.person("Eager")
    for table in tables:
        eager.click(table.lobby, "Join")
    await asyncio.sleep(5)
    assert sum("Eager" in table.text() for table in tables) == 1


@scenario
async def test_the_language_follows_the_host_and_can_be_switched(stage):
    table = await stage.lobby([stage.person(locale="cs")])
    assert "Chybějí ještě 3 hráči" in table.lobby.text
    await answered(table.people[0].select(table.lobby, "English"))
    assert "Čeština" in (await table.sees("3 more players")).options


@scenario
async def test_commands_have_czech_names(stage):
    (group,) = (command for command in stage.world.commands() if command["name"] == "mafiani")
    names = {option["name"]: option["name_localizations"]["cs"] for option in group["options"]}
    assert (
        names.items()
        >= {"new": "nová", "help": "nápověda", "status": "stav", "leave": "odejít", "stop": "ukončit"}.items()
    )
    reader = stage.person(locale="cs")
    rules = (await answered(reader.slash(stage.channel, "mafiani nápověda"))).messages[0]
    reply = await answered(reader.click(rules, "Karty všech rolí"))
    assert "Tvoje role: komisař Cattani" in reply.text


@scenario
async def test_a_nickname_stays_text(stage):
    names = ["@everyone `x", "[a](https://b.example)", "**<@1>** ||", "\u202eevil\n# big"]
    table = await stage.game("mC..", people=[stage.person(name) for name in names])
    line = next(line for line in table.find("roles are dealt")[0].text.splitlines() if line.startswith("🦊"))
    assert line.split(" · ") == [
        "🦊 @\u200beveryone \\`x",
        "🐻 \\[a\\](https:\u200b//b.example)",
        "🐸 \\*\\*\\<@1\\>\\*\\* \\|\\|",
        "🐼 evil # big",
    ]
    assert not any(m.pings or m.payload["mention_everyone"] for m in table.messages())
