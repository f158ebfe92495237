"""Joining is consent to DMs, and tests them."""

from enum import StrEnum

import discord

from bot.discord_ui import cards
from bot.discord_ui.asks import Ask
from bot.discord_ui.cards import Button, Card, Colour, Target, lines
from bot.discord_ui.dms import DmsUnavailableError
from bot.discord_ui.failures import FAILURES, Code, is_refusal, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.wire import Wire
from bot.runtime.live import LiveTable

DM_TESTS_A_MINUTE = 10
WITHOUT_DMS = "without-dms"


class Dms(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    UNKNOWN = "unknown"


class Consent:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._dm_tests = Throttle(DM_TESTS_A_MINUTE, 60, wire.engine.now)

    async def obstacle(self, ask: Ask, live: LiveTable, action: str, detail: str = "") -> Card | None:
        """Instructions for someone whom DMs do not reach, with a button that asks again without them."""
        if ask.detail.endswith(WITHOUT_DMS) or (dms := await self.test(ask, live)) is Dms.OPEN:
            return None
        anyway = Button(
            ask.say("button-without-dms"), Target(action, live.table.id, f"{detail}:{WITHOUT_DMS}", ask.game)
        )
        return Card(lines(ask.say(f"dms-{dms}"), "", ask.say("dms-join-again")), rows=((anyway,),))

    async def test(self, ask: Ask, live: LiveTable) -> Dms:
        """Only sending shows whether a person's DMs are open."""
        if not live.game.secretive:
            return Dms.OPEN
        if not self._dm_tests.allows(ask.user):
            return Dms.UNKNOWN
        works = ask.say("dms-test", channel=f"<#{live.table.channel}>")
        card = Card(works, colour=Colour.GOLD, plain=ask.say("link-previews"))

        async def send() -> None:
            channel = self._wire.channel(await self._wire.dms.channel(ask.user))
            await self._wire.gate.call(
                Priority.SECRET,
                lambda: channel.send(**cards.arguments(card), nonce=ask.interaction.id, silent=True),
            )

        try:
            await persist(send, tries=3)
        except DmsUnavailableError:
            return Dms.UNKNOWN
        except FAILURES as error:
            if not isinstance(error, discord.HTTPException) or not is_refusal(error):
                return Dms.UNKNOWN
            self._wire.dms.note(error)
            return (
                Dms.UNKNOWN if error.code in (Code.OPENING_DMS_TOO_FAST, Code.FLAGGED_AS_SPAM) else Dms.CLOSED
            )
        return Dms.OPEN
