"""`mafiani demo`: the unmodified bot, on the local Discord, with a database that is thrown away."""

import asyncio
import contextlib
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Mapping
from itertools import cycle
from pathlib import Path
from random import Random
from typing import TypeVar

from bot import app
from bot.config import Config
from bot.core.errors import SetupError
from bot.core.gender import Gender
from bot.demo import fast_time
from bot.demo.crowd import Crowd
from bot.demo.page import Page
from bot.demo.server import LocalDiscord
from bot.demo.transcript import transcript
from bot.demo.world import Message, Person, World
from bot.discord_ui.api.permissions import INVITE
from bot.text.catalogue import translator
from bot.text.languages import AUTOMATIC, discord_locale, for_discord_locale

T = TypeVar("T")

CHANNEL = "palermo"
BRISK = {
    "lobby_seconds": 24 * 3600,
    "deal_seconds": 8,
    "cattani_seconds": 15,
    "mafia_seconds": 25,
    "day_seconds": 75,
    "debate_seconds": 10,
    "runoff_seconds": 25,
    "grace_seconds": 4,
}
# At 60 players most calls would put up emoji that nobody taps. A low limit drops those, and saves real time.
AUTO_CALLS_A_SECOND = 12
# A woman's and a man's in turn.
FIRST_NAMES = "Jana Petr Eliška Tomáš Lucie Ondřej Tereza Jakub Anna Marek Klára Vojta".split()  # noqa: SIM905


def visit(port: int, players: int, seed: int | None, language: str | None) -> None:
    async def host() -> None:
        async with open_house(port, players, seed, language, BRISK) as address:
            print(f"Open {address} to play. Ctrl-C ends the demo.", flush=True)
            await asyncio.Event().wait()

    app.until_signalled(host())


def auto(players: int, seed: int | None, language: str) -> None:
    """The clock is virtual, so a game of many minutes takes seconds."""
    print(*fast_time.run(_play_alone(players, seed, language), sqlite_inline=True), sep="\n")


@contextlib.asynccontextmanager
async def open_house(
    port: int, players: int, seed: int | None, language: str | None, rules: Mapping[str, object]
) -> AsyncIterator[str]:
    """Serve the page, and give its address. The first visitor becomes the host of a lobby."""
    world, guild, channel = _world(time.time)
    world.add_channel(guild, "piazza")
    world.add_channel(guild, "Trattoria", voice=True)

    async def welcome(person: Person) -> None:
        if len(world.people) == 1:
            lobby = await _open_lobby(person, channel)
            opened_in = language or for_discord_locale(person.locale)
            add = translator(opened_in)("button-add-computer")
            for _ in range(players - 1):
                person.click(lobby, add)
            if (wanted := page.language_of(person)) != opened_in:
                person.select(lobby, wanted)

    local = LocalDiscord(world, port=port)
    page = Page(world, guild, channel, welcome=welcome, language=language)
    page.mount(local.app)
    async with _running_bot(local, language, rules, seed, time.time):
        yield page.address(local.url)


async def _play_alone(players: int, seed: int | None, language: str) -> list[str]:
    world, guild, channel = _world(fast_time.now)
    say = translator(language)
    host, *guests = people = [
        world.add_person(guild, _name(number), locale=discord_locale(language)) for number in range(players)
    ]
    async with _running_bot(
        LocalDiscord(world, limits=False), language, BRISK, seed, fast_time.now, AUTO_CALLS_A_SECOND
    ):
        genders = cycle([say(f"button-pronouns-{gender}") for gender in (Gender.SHE, Gender.HE)])
        await asyncio.gather(*(_choose_pronouns(person, channel, next(genders)) for person in people))
        lobby = await _open_lobby(host, channel)
        for guest in guests:
            guest.click(lobby, say("button-join"))
            await asyncio.sleep(1)
        Crowd(world, channel, people, Random(seed))
        host.click(lobby, say("button-start"))
        ending = say("record-title")
        await _until(lambda: any(o.message and ending in o.message.text for o in world.history[-20:]), 5)
    threads = {thread.id: thread.name for thread in world.channels(guild) if thread.parent_id == channel}
    return list(transcript(world, {channel: CHANNEL, **threads}))


def _name(number: int) -> str:
    family, first = divmod(number, len(FIRST_NAMES))
    return FIRST_NAMES[first] + (f" {'BKNS'[family - 1]}." if family else "")


def _world(now: Callable[[], float]) -> tuple[World, int, int]:
    world = World(now)
    guild = world.add_guild("Město Palermo", INVITE.value)
    return world, guild, world.add_channel(guild, CHANNEL)


@contextlib.asynccontextmanager
async def _running_bot(
    local: LocalDiscord,
    language: str | None,
    rules: Mapping[str, object],
    seed: int | None,
    now: Callable[[], float],
    calls_a_second: int = 50,
) -> AsyncIterator[None]:
    async with contextlib.AsyncExitStack() as closing:
        folder = closing.enter_context(tempfile.TemporaryDirectory(prefix="mafiani-demo-"))
        try:
            await closing.enter_async_context(local)
        except OSError:
            raise SetupError(
                f"Port {local.port} is taken or not allowed. Choose another with --port."
            ) from None
        config = Config.model_validate(
            {
                "language": language or AUTOMATIC,
                "discord": {
                    "token": local.token,
                    "api_url": local.api_url,
                    "gateway_url": local.gateway_url,
                    "global_limit": calls_a_second,
                },
                "storage": {"url": f"sqlite:///{Path(folder, 'demo.db').as_posix()}"},
                "rules": dict(rules),
            }
        )
        async with asyncio.TaskGroup() as group:
            bot = group.create_task(app.serve(config, None if seed is None else Random(seed), now))
            await _until(lambda: local.connected and local.world.commands())
            yield
            bot.cancel()


async def _choose_pronouns(person: Person, channel: int, label: str) -> None:
    offer = person.slash(channel, "mafiani pronouns")
    (panel,) = await _until(lambda: offer.messages)
    reply = person.click(panel, label)
    await _until(lambda: reply.acknowledged)


async def _open_lobby(host: Person, channel: int) -> Message:
    host.slash(channel, "mafiani new")
    return await _until(lambda: next((m for m in host.world.messages(channel) if m.buttons), None))


async def _until(look: Callable[[], T | None], every: float = 0.02) -> T:
    while not (found := look()):  # noqa: ASYNC110
        await asyncio.sleep(every)
    return found
