"""Joining is consent to DMs, and tests them."""

from enum import StrEnum

import discord

from bot.core.table import Table
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.dms import DmsUnavailableError
from bot.discord_ui.api.failures import FAILURES, Code, is_refusal, retry
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.request import Request
from bot.discord_ui.outbox.load import Load
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Button, Card, Colour, Target, lines
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable

DM_TESTS_A_MINUTE = 10
JUST_PLAYED_SECONDS = 600
WITHOUT_DMS = "without-dms"


class Dms(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    UNKNOWN = "unknown"


class Consent:
    def __init__(self, engine: Engine, api: Api, load: Load) -> None:
        self._engine = engine
        self._api = api
        self._load = load
        self._dm_tests = Throttle(DM_TESTS_A_MINUTE, 60, engine.now)

    async def obstacle(self, request: Request, live: LiveTable, action: str, detail: str = "") -> Card | None:
        """Instructions for someone whom DMs do not reach, with a button that asks again without them."""
        if request.detail.endswith(WITHOUT_DMS) or (dms := await self.test(request, live)) is Dms.OPEN:
            return None
        anyway = Button(
            request.say("button-without-dms"),
            Target(action, live.table.id, f"{detail}:{WITHOUT_DMS}", request.game),
        )
        return Card(lines(request.say(f"dms-{dms}"), "", request.say("dms-join-again")), rows=((anyway,),))

    async def test(self, request: Request, live: LiveTable) -> Dms:
        """Only sending shows whether a person's DMs are open."""
        if not live.game.secretive:
            return Dms.OPEN
        # A busy bot trusts the last game's players as a rematch does, and so saves a call for each.
        if self._load.busy and await self._has_just_played(request.user, live.table):
            return Dms.OPEN
        works = request.say("dms-test", channel=f"<#{live.table.channel}>")
        return await self.send(request, Card(works, colour=Colour.GOLD, plain=request.say("link-previews")))

    async def _has_just_played(self, user: int, table: Table) -> bool:
        since = self._engine.now() - JUST_PLAYED_SECONDS
        last = await self._engine.store.latest_in(table.guild, table.channel, table.game, since)
        return last is not None and user in last.people

    async def send(self, request: Request, card: Card) -> Dms:
        if not self._dm_tests.allows(request.user):
            return Dms.UNKNOWN

        async def send() -> None:
            channel = self._api.channel(await self._api.dms.channel(request.user))
            # A lobby can wait, and the night's ballots of running games cannot.
            await self._api.limiter.call(
                Priority.EDIT,
                lambda: channel.send(**cards.arguments(card), nonce=request.interaction.id, silent=True),
                rises_to=Priority.OVERDUE,
                secret=True,
            )

        try:
            await retry(send, tries=3)
        except DmsUnavailableError:
            return Dms.UNKNOWN
        except FAILURES as error:
            if not isinstance(error, discord.HTTPException) or not is_refusal(error):
                return Dms.UNKNOWN
            self._api.dms.note(error)
            return (
                Dms.UNKNOWN if error.code in (Code.OPENING_DMS_TOO_FAST, Code.FLAGGED_AS_SPAM) else Dms.CLOSED
            )
        return Dms.OPEN
