"""What people write to the bot in DM: passed on to their circle, or answered with help."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Protocol

import discord

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.api.throttle import Seen, Throttle
from bot.discord_ui.outbox.relay import Relay, RelayedLine
from bot.discord_ui.views.context import ViewContext
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.store import StorageError
from bot.text.catalogue import translator
from bot.text.languages import AUTOMATIC, languages
from bot.text.plain import escape, length

LINE_LIMIT = 1000
LINES = 8
LINES_SECONDS = 10
REPLIES = 3
REPLIES_SECONDS = 30
UNDELIVERED_SECONDS = 30


class Computers(Protocol):
    """What makes a table's computer players hear a line."""

    def partners(self, live: LiveTable, seat: Seat) -> Sequence[Seat]:
        """Those in the seat's circle that would answer it now."""

    async def among_partners(
        self, live: LiveTable, seat: Seat, text: str, *, alone: bool
    ) -> Refusal | None: ...

    async def before_the_town(self, live: LiveTable, seat: Seat, text: str) -> Refusal | None: ...


class Chat:
    def __init__(
        self, engine: Engine, bus: ClusterBus | None, relay: Relay, language: str, computers: Computers
    ) -> None:
        self._tasks = engine.tasks
        self._computers = computers
        self._tables = engine.tables
        self._bus = bus
        self._secretive = {key for key, hosted in engine.games.items() if hosted.game.secretive}
        self._relay = relay
        # A DM does not say which language its writer uses.
        self._languages = tuple(languages()) if language == AUTOMATIC else (language,)
        self._lines = Throttle(LINES, LINES_SECONDS, engine.now)
        self._replies = Throttle(REPLIES, REPLIES_SECONDS, engine.now)
        self._undelivered = Throttle(1, UNDELIVERED_SECONDS, engine.now)
        self._seen = Seen()

    def heard(self, message: discord.Message) -> None:
        if not self._seen.first_time(message.id):
            return
        user = message.author.id
        tables = [live for live in self._tables.tables_of(user) if live.game.secretive]
        live = self._talks_at(user)
        if live is not None:
            refusal = self._pass_on(live, message)
        else:
            live, refusal = next(iter(tables), None), Refusal("chat-lobby" if tables else "chat-no-game")
        self._refuse(user, live, refusal)

    def _tell_computers(
        self, user: int, live: LiveTable, hear: Callable[[], Awaitable[Refusal | None]]
    ) -> None:
        async def tell() -> None:
            refusal = await hear()
            unclear = live.table.in_dms and refusal == Refusal("not-understood")
            self._refuse(user, live, Refusal("chat-tutorial") if unclear else refusal)

        self._tasks.spawn(tell())

    def _refuse(self, user: int, live: LiveTable | None, refusal: Refusal | None) -> None:
        if refusal and self._replies.allows(user):
            translators = [live.say] if live else map(translator, self._languages)
            channel, game = (f"<#{live.table.channel}>", live.table.game) if live else ("", "")
            replies = dict.fromkeys(
                say(f"refused-{refusal.reason}", channel=channel, game=game, **refusal.details)
                for say in translators
            )
            self._relay.send(user, RelayedLine("\n\n".join(replies), priority=Priority.SECRET))

    def _pass_on(self, live: LiveTable, message: discord.Message) -> Refusal | None:
        writer = message.author.id
        seat = live.table.seat_of(writer)
        assert seat is not None
        if live.table.in_dms:
            # Its DM is the town's square.
            self._tell_computers(
                writer, live, partial(self._computers.before_the_town, live, seat, message.content)
            )
            return None
        circle = live.game.circle(live.journal.state, seat)
        if isinstance(circle, Refusal):
            return circle
        if length(message.content) > LINE_LIMIT:
            return Refusal("chat-too-long", {"limit": LINE_LIMIT})
        if not (text := escape(message.content)):
            return Refusal("chat-text-only")
        readers = {other: user for other in circle.seats if (user := live.table.user_at(other))}
        partners = self._computers.partners(live, seat)
        if not readers and not partners:
            return Refusal("chat-alone")
        if not self._lines.allows(message.author.id):
            return Refusal("chat-too-fast", {"lines": LINES, "seconds": LINES_SECONDS})
        if partners:
            hear = partial(self._computers.among_partners, live, seat, message.content, alone=not readers)
            self._tell_computers(writer, live, hear)
        context: ViewContext[Any] = ViewContext(live, None)
        line = RelayedLine(
            f"**{context.player(seat)}:** {text}",
            context.say(f"circle-{circle.name}"),
            Priority.SECRET if circle.urgent else Priority.GRAVEYARD,
        )
        reached: dict[Seat, bool] = {}

        def settled(reader: Seat, delivered: bool) -> None:
            reached[reader] = delivered
            if circle.urgent and len(reached) == len(readers):
                self._report(context, message, reached, circle.name)

        for other, user in readers.items():
            here = partial(self._may_read, live, other, user)
            elsewhere = partial(self._talks_nowhere_else, live, user)
            self._relay.send(
                user,
                line._replace(allowed=here, allowed_elsewhere=elsewhere, settled=partial(settled, other)),
            )
        if not circle.urgent:
            # The dead get no report, which would show who has looked and who has not.
            self._relay.acknowledge(message, line.priority)
        return Refusal("chat-text-only") if message.attachments or message.stickers else None

    def _report(
        self, context: ViewContext[Any], message: discord.Message, reached: dict[Seat, bool], circle: str
    ) -> None:
        if any(reached.values()):
            self._relay.acknowledge(message, Priority.SECRET)
        missed = sorted(seat for seat, delivered in reached.items() if not delivered)
        if missed and self._undelivered.allows(message.author.id):
            notice = context.say("chat-undelivered", names=context.players(missed), circle=circle)
            self._relay.send(message.author.id, RelayedLine(notice, priority=Priority.SECRET))

    def _talks_at(self, user: int) -> LiveTable | None:
        return next(
            (live for live in self._tables.tables_of(user) if live.playing and live.game.secretive), None
        )

    def _may_read(self, live: LiveTable, seat: Seat, user: int) -> bool:
        """Someone who has gone on to another game hears only that one, where their reply would go."""
        return live.table.user_at(seat) == user and self._talks_at(user) in (live, None)

    async def _talks_nowhere_else(self, live: LiveTable, user: int) -> bool:
        if self._bus is None:
            return True
        try:
            places = (await self._bus.places([user]))[user]
        except StorageError:
            return False
        talks_at = (place.table for place in places if place.playing and place.game in self._secretive)
        return next(talks_at, None) in (live.table.id, None)
