"""What people write to the bot in DM: passed on to their circle, or answered with help."""

from functools import partial
from typing import Any

import discord

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.gate import Priority
from bot.discord_ui.scene import Scene
from bot.discord_ui.throttle import Seen, Throttle
from bot.discord_ui.whispers import Whisper, Whispers
from bot.discord_ui.wire import Wire
from bot.runtime.live import LiveTable
from bot.runtime.store import StorageError
from bot.text.catalogue import LANGUAGES, voice
from bot.text.plain import escape, length

LINE_LIMIT = 1000
LINES = 8
LINES_SECONDS = 10
REPLIES = 3
REPLIES_SECONDS = 30
UNDELIVERED_SECONDS = 30


class Chat:
    def __init__(self, wire: Wire, whispers: Whispers, language: str) -> None:
        self._tables = wire.engine.tables
        self._exchange = wire.exchange
        self._secretive = {key for key, hosted in wire.engine.games.items() if hosted.game.secretive}
        self._whispers = whispers
        # A DM does not say which language its writer uses.
        self._languages = LANGUAGES if language == "auto" else (language,)
        self._lines = Throttle(LINES, LINES_SECONDS, wire.engine.now)
        self._replies = Throttle(REPLIES, REPLIES_SECONDS, wire.engine.now)
        self._undelivered = Throttle(1, UNDELIVERED_SECONDS, wire.engine.now)
        self._seen = Seen()

    def heard(self, message: discord.Message) -> None:
        if not self._seen.first_time(message.id):
            return
        user = message.author.id
        tables = [live for live in self._tables.tables_of(user) if live.game.secretive]
        live = self._talks_at(user)
        if live is not None:
            refusal = self._relay(live, message)
        else:
            live, refusal = next(iter(tables), None), Refusal("chat-lobby" if tables else "chat-no-game")
        if refusal and self._replies.allows(user):
            languages = (live.table.language,) if live else self._languages
            channel = f"<#{live.table.channel}>" if live else ""
            replies = (
                voice(each)(f"refused-{refusal.reason}", channel=channel, **refusal.details)
                for each in languages
            )
            self._whispers.send(user, Whisper("\n\n".join(replies), priority=Priority.SECRET))

    def _relay(self, live: LiveTable, message: discord.Message) -> Refusal | None:
        seat = live.table.seat_of(message.author.id)
        assert seat is not None
        circle = live.game.circle(live.journal.state, seat)
        if isinstance(circle, Refusal):
            return circle
        if length(message.content) > LINE_LIMIT:
            return Refusal("chat-too-long", {"limit": LINE_LIMIT})
        if not (text := escape(message.content)):
            return Refusal("chat-text-only")
        readers = {other: user for other in circle.seats if (user := live.table.user_at(other))}
        if not readers:
            return Refusal("chat-alone")
        if not self._lines.allows(message.author.id):
            return Refusal("chat-too-fast", {"lines": LINES, "seconds": LINES_SECONDS})
        scene: Scene[Any] = Scene(live, None)
        whisper = Whisper(
            f"**{scene.player(seat)}:** {text}",
            scene.say(f"circle-{circle.name}"),
            Priority.SECRET if circle.urgent else Priority.GRAVEYARD,
        )
        reached: dict[Seat, bool] = {}

        def settled(reader: Seat, delivered: bool) -> None:
            reached[reader] = delivered
            if circle.urgent and len(reached) == len(readers):
                self._report(scene, message, reached)

        for other, user in readers.items():
            here = partial(self._may_read, live, other, user)
            elsewhere = partial(self._talks_nowhere_else, live, user)
            self._whispers.send(
                user,
                whisper._replace(allowed=here, allowed_elsewhere=elsewhere, settled=partial(settled, other)),
            )
        if not circle.urgent:
            # The dead get no report, which would show who has looked and who has not.
            self._whispers.acknowledge(message, whisper.priority)
        return Refusal("chat-text-only") if message.attachments or message.stickers else None

    def _report(self, scene: Scene[Any], message: discord.Message, reached: dict[Seat, bool]) -> None:
        if any(reached.values()):
            self._whispers.acknowledge(message, Priority.SECRET)
        missed = sorted(seat for seat, delivered in reached.items() if not delivered)
        if missed and self._undelivered.allows(message.author.id):
            notice = scene.say("chat-undelivered", names=scene.players(missed))
            self._whispers.send(message.author.id, Whisper(notice, priority=Priority.SECRET))

    def _talks_at(self, user: int) -> LiveTable | None:
        return next(
            (live for live in self._tables.tables_of(user) if live.playing and live.game.secretive), None
        )

    def _may_read(self, live: LiveTable, seat: Seat, user: int) -> bool:
        """Someone who has gone on to another game hears only that one, where their reply would go."""
        return live.table.user_at(seat) == user and self._talks_at(user) in (live, None)

    async def _talks_nowhere_else(self, live: LiveTable, user: int) -> bool:
        if self._exchange is None:
            return True
        try:
            places = (await self._exchange.places([user]))[user]
        except StorageError:
            return False
        talks_at = (place.table for place in places if place.playing and place.game in self._secretive)
        return next(talks_at, None) in (live.table.id, None)
