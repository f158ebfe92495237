import asyncio

import discord
import pytest

from bot.discord_ui.outbox.renderer import Renderer
from bot.speech.problems import Problem
from tests.discord_ui.short_games import murder
from tests.discord_ui.voice.narrated import hears
from tests.stage import answered, scenario

UNLINK, LINK = "Unlink the narrator", "Narrate aloud"


async def shown(table):
    await asyncio.sleep(2)
    return table.fresh(table.lobby)


async def narrator_lines(table):
    return [line for line in (await shown(table)).text.splitlines() if line.startswith(("🔊", "🔇", "🔔"))]


def speaks_in(channel):
    return [f"🔊 I will narrate aloud in <#{channel}>. I do not listen."]


async def lobby_in_voice(stage, players=2):
    people = [stage.person() for _ in range(players)]
    talk = stage.voice_channel(*people)
    return await stage.lobby(people), talk


@pytest.fixture
def answer(monkeypatch):
    """Sets what the lobby is told of the narrator."""

    def tell(problem):
        fixed = property(lambda self: lambda live: problem, lambda self, value: None)
        monkeypatch.setattr(Renderer, "speech_problem", fixed, raising=False)

    return tell


@scenario
async def test_the_link_follows_the_host_and_only_the_host_can_undo_it(stage):
    table = await stage.lobby(2)
    ada, bob = table.people
    talk, other = stage.voice_channel(bob), stage.voice_channel(name="other")
    assert await narrator_lines(table) == []
    assert not {LINK, UNLINK} & set((await shown(table)).buttons)
    for channel in (other, talk):
        ada.join_voice(channel)
        assert await narrator_lines(table) == speaks_in(channel)
    ada.leave_voice()
    assert "host" in (await table.press(bob, UNLINK)).text
    assert await narrator_lines(table) == speaks_in(talk)
    await table.press(ada, UNLINK)
    ada.join_voice(other)
    assert await narrator_lines(table) == []
    await table.press(ada, LINK)
    assert await narrator_lines(table) == speaks_in(other)
    ada.leave_voice()
    assert await narrator_lines(table) == []


@scenario
async def test_a_lobby_in_a_voice_channels_chat_is_linked_from_its_first_message(stage):
    talk = stage.voice_channel()
    table = await stage.lobby(1, talk)
    assert f"<#{talk}>" in table.lobby.text
    assert await narrator_lines(table) == speaks_in(talk)


@pytest.mark.slow
@scenario
async def test_a_channel_that_linked_itself_mutes_nobody(stage):
    table, _ = await lobby_in_voice(stage, 4)
    await table.start("mC..")
    await table.sees("The mafia wake")
    assert not any(person.muted for person in table.people)
    assert not table.find("No talking in voice")


@pytest.mark.slow
@scenario
async def test_a_table_that_moves_into_voice_after_the_deal_gets_the_narrator(stage):
    table = await stage.game("mC..")
    ada, bob, cyril, _ = table.people
    outsider = stage.person("Passer-by")
    talk = stage.voice_channel(ada, bob)
    for newcomer in (outsider, cyril):
        await asyncio.sleep(2)
        assert stage.world.bot_voice_channel(stage.guild) is None
        newcomer.join_voice(talk)
    await asyncio.sleep(2)
    assert stage.world.bot_voice_channel(stage.guild) is None
    outsider.leave_voice()
    await hears(table, "The mafia wake", channel=talk)
    assert not any(person.muted for person in table.people)


@pytest.mark.slow
@scenario
async def test_it_stays_unlinked_after_a_restart_and_in_the_rematch(stage):
    table, talk = await lobby_in_voice(stage, 4)
    ada = table.people[0]
    await stage.restart()
    assert await narrator_lines(table) == speaks_in(talk)
    await table.press(ada, UNLINK)
    await stage.restart()
    await table.start("mC..")
    await murder(table, table.people[3])
    assert stage.world.bot_voice_channel(stage.guild) is None
    await table.day(1, table.people[1:3], ada)
    await table.press(ada, "Rematch", await table.sees("The town wins"))
    table.lobby = next(message for message in table.messages() if "Join" in message.buttons)
    assert await narrator_lines(table) == []
    assert LINK in table.lobby.buttons


@pytest.mark.slow
@scenario
async def test_the_lobby_follows_what_keeps_the_narrator_out(stage):
    table, talk = await lobby_in_voice(stage)
    for name in ("Speak", "Connect"):
        denied = discord.Permissions(**{name.lower(): True}).value
        stage.world.set_overwrite(talk, stage.world.bot_id, 0, denied)
        assert await narrator_lines(table) == [
            f"🔇 No narrator in <#{talk}> until a server manager gives me **{name}** there."
        ]
    stage.world.set_overwrite(talk, stage.world.bot_id, 0, 0)
    stage.world.set_user_limit(talk, 2)
    assert "the channel is full" in (await shown(table)).text
    table.people[1].leave_voice()
    assert await narrator_lines(table) == speaks_in(talk)
    stage.world.delete_channel(talk)
    assert await narrator_lines(table) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "begins", "cause"),
    [
        (Problem.NOT_INSTALLED, "🔇 No narrator", "not installed"),
        (Problem.BUSY, "🔇 No narrator", "another game"),
        (Problem.NO_VOICE, "🔔 Only sounds", "this language"),
        (Problem.FETCHING, "🔔 Only sounds", "still getting"),
        (Problem.UNAVAILABLE, "🔔 Only sounds", "could not get"),
        (Problem.BROKEN, "🔔 Only sounds", "not working"),
    ],
)
@scenario
async def test_the_lobby_says_in_one_line_why_nothing_is_spoken(stage, answer, problem, begins, cause):
    answer(problem)
    table, _ = await lobby_in_voice(stage, 1)
    (line,) = await narrator_lines(table)
    assert line.startswith(begins)
    assert cause in line


@pytest.mark.slow
@scenario
async def test_nothing_is_linked_where_speech_is_off(stage, answer):
    answer(Problem.OFF)
    table, talk = await lobby_in_voice(stage, 1)
    assert f"<#{talk}>" not in (await shown(table)).text
    assert not {LINK, UNLINK} & set(table.lobby.buttons)


@pytest.mark.slow
@scenario
async def test_a_game_without_narration_links_nothing(stage):
    ada = stage.person()
    talk = stage.voice_channel(ada)
    await answered(ada.slash(talk, "ostrov new"))
    await asyncio.sleep(2)
    (lobby,) = stage.world.messages(talk)
    assert f"<#{talk}>" not in lobby.text
    assert not {LINK, UNLINK} & set(lobby.buttons)
