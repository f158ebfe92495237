"""Opening a lobby, and its buttons."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any

import discord

from bot.core import lobby
from bot.core.commands import Refusal
from bot.core.table import Sitter, Table
from bot.discord_ui import cards, permissions
from bot.discord_ui.asks import Answer, Ask, Handler
from bot.discord_ui.cards import Button, Card, Colour, Target, lines
from bot.discord_ui.dms import DmsUnavailableError
from bot.discord_ui.failures import FAILURES, Code, is_refusal, persist
from bot.discord_ui.gate import Priority
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.wire import Wire
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.text.catalogue import LANGUAGES

LOBBIES_A_MINUTE = 5
DM_TESTS_A_MINUTE = 10
WITHOUT_DMS = "without-dms"


class Dms(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    UNKNOWN = "unknown"


class Lobbies:
    def __init__(self, wire: Wire, settings: Mapping[str, Mapping[str, Any]]) -> None:
        """`settings` holds each game's defaults."""
        self._wire = wire
        self._engine = wire.engine
        self._settings = settings
        self._openings = Throttle(LOBBIES_A_MINUTE, 60, self._engine.now)
        self._dm_tests = Throttle(DM_TESTS_A_MINUTE, 60, self._engine.now)

    def buttons(self) -> dict[str, Handler]:
        return {
            "join": self.join,
            "start": self._for_host(lambda draft, ask: actions.start(draft)),
            "add-computer": self._for_host(lambda draft, ask: actions.add_computer(draft)),
            "remove-computer": self._for_host(lambda draft, ask: actions.remove_computer(draft)),
            "language": self._for_host(
                lambda draft, ask: (
                    actions.set_language(draft, ask.detail) if ask.detail in LANGUAGES else None
                )
            ),
        }

    async def open(self, ask: Ask) -> Answer:
        interaction = ask.interaction
        if interaction.guild_id is None or interaction.channel_id is None:
            return Refusal("not-in-a-server")
        held = interaction.app_permissions
        if lacking := permissions.missing(permissions.REQUIRED, held, thread=ask.in_thread):
            return Refusal("permissions", {"list": permissions.explained(ask.say, lacking)})
        if self._engine.tables.in_channel(interaction.channel_id):
            return Refusal("channel-taken")
        if not self._openings.allows(ask.user):
            return Refusal("too-many-lobbies", {"limit": LOBBIES_A_MINUTE})
        now, settings = self._engine.now(), self._settings[ask.game]
        table = Table(
            id=self._engine.rng.getrandbits(62) + 1,
            game=ask.game,
            guild=interaction.guild_id,
            channel=interaction.channel_id,
            language=ask.default_language,
            settings=settings,
            host=ask.user,
            sitters=(Sitter(ask.user, ask.name),),
            opened_at=now,
            expires_at=now + settings["lobby_seconds"],
        )
        live = await self._engine.open(table)
        if isinstance(live, Refusal):
            return live
        ask.live, say = live, ask.say
        dms = await self._test_dms(ask, live)
        if live.table.interruption is not None and not live.outbox.posts[0].message:
            return Refusal("lobby-not-sent")
        optional = permissions.missing(permissions.OPTIONAL, held, thread=ask.in_thread)
        return Card(
            lines(
                say("lobby-opened"),
                None if dms is Dms.OPEN else f"\n{say('dms-' + dms)}\n{say('dms-host-stays')}",
                f"\n{say('permissions-optional')}\n{permissions.explained(say, optional)}"
                if optional
                else None,
            )
        )

    async def join(self, ask: Ask) -> Answer:
        live = ask.live
        if live is None:
            return Refusal("lobby-closed")
        # Asked first, so that a refused person gets no DM saying that they have joined.
        joined = lobby.join(live.table, ask.user, ask.name, live.game.max_players)
        if (
            refusal := joined
            if isinstance(joined, Refusal)
            else self._engine.busy_elsewhere({ask.user}, joined)
        ):
            return refusal
        if ask.detail != WITHOUT_DMS and (dms := await self._test_dms(ask, live)) is not Dms.OPEN:
            anyway = Button(ask.say("button-without-dms"), Target("join", live.table.id, WITHOUT_DMS))
            return Card(lines(ask.say(f"dms-{dms}"), "", ask.say("dms-join-again")), rows=((anyway,),))
        return await self._engine.change(live, lambda draft: actions.join(draft, ask.user, ask.name))

    def _for_host(self, action: Callable[[Draft, Ask], Refusal | None]) -> Handler:
        async def handle(ask: Ask) -> Answer:
            if ask.live is None:
                return Refusal("lobby-closed")
            return await self._engine.change(
                ask.live,
                lambda draft: (
                    action(draft, ask)
                    if ask.user == draft.table.host or ask.manages
                    else Refusal("host-only")
                ),
            )

        return handle

    async def _test_dms(self, ask: Ask, live: LiveTable) -> Dms:
        """Only sending shows whether a person's DMs are open."""
        if not self._dm_tests.allows(ask.user):
            return Dms.UNKNOWN
        card = Card(ask.say("dms-test", channel=f"<#{live.table.channel}>"), colour=Colour.GOLD)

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
