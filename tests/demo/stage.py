"""A real discord.py client on the local Discord. The `test_local` files play on this stage."""

import asyncio
import functools
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.demo import fast_time
from bot.demo.page import Page
from bot.demo.server import LocalDiscord
from bot.demo.world import Message, Person, World
from tests import openapi

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    add_reactions=True,
    embed_links=True,
    attach_files=True,
    manage_messages=True,
    manage_roles=True,
    connect=True,
    mute_members=True,
).value


class Recorder(discord.Client):
    def __init__(self, intents: discord.Intents | None = None, **options: Any) -> None:
        super().__init__(intents=intents or discord.Intents.default(), **options)
        self.tree = discord.app_commands.CommandTree(self)
        self.events: list[tuple[str, Any]] = []

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        self.events.append((event, args[0] if args else None))
        super().dispatch(event, *args, **kwargs)

    def heard(self, event: str) -> list[Any]:
        return [subject for name, subject in self.events if name == event]


@asynccontextmanager
async def serving(world: World, page: Page | None = None) -> AsyncIterator[LocalDiscord]:
    local = LocalDiscord(world)
    if page:
        page.mount(local.app)
    async with local:
        with (
            patch.object(Route, "BASE", local.api_url),
            patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(local.gateway_url)),
        ):
            yield local


@asynccontextmanager
async def running(client: Recorder, local: LocalDiscord) -> AsyncIterator[Recorder]:
    async with client:
        await client.login(local.token)
        connection = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 60)
        yield client
    await connection


@dataclass
class Stage:
    world: World
    local: LocalDiscord
    bot: Recorder
    guild: int
    channel: discord.TextChannel
    anna: Person

    def last(self, channel: int | None = None) -> Message:
        return self.world.messages(channel or self.channel.id, self.anna)[-1]

    def texts(self) -> list[str]:
        return [message.text for message in self.world.messages(self.channel.id)]

    def statuses(self, method: str) -> list[int]:
        return [request.status for request in self.local.requests if request.method == method]

    @property
    def dm(self) -> discord.PartialMessageable:
        return self.bot.get_partial_messageable(self.anna.dm)


async def settle() -> None:
    """Virtual time moves only once nothing else can run."""
    await asyncio.sleep(0.001)


@contextmanager
def refused_with(code: int) -> Iterator[None]:
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


def staged(test: Callable[..., Awaitable[None]]) -> Callable[..., None]:
    """Run a test on virtual time, on a `Stage`. Accepted requests must also match the OpenAPI file."""

    async def perform(**arguments: Any) -> None:
        world = World(fast_time.now)
        guild = world.add_guild("Palermo", PERMISSIONS)
        channel = world.add_channel(guild, "square")
        anna = world.add_person(guild, "Anna", locale="cs")
        async with serving(world) as local, running(Recorder(), local) as bot:
            square = bot.get_channel(channel)
            assert isinstance(square, discord.TextChannel)
            await test(Stage(world, local, bot, guild, square, anna), **arguments)
        assert local.faults.unfired() == []
        openapi.check(r for r in local.requests if r.status in (200, 204))

    @functools.wraps(test)
    def run(**arguments: Any) -> None:
        fast_time.run(perform(**arguments))

    signature = inspect.signature(test)
    vars(run)["__signature__"] = signature.replace(parameters=list(signature.parameters.values())[1:])
    del vars(run)["__wrapped__"]
    return run
