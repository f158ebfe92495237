"""What the parts of delivery share: the way to Discord, and which live message shows what."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from bot.core.events import Seat
from bot.core.table import Status
from bot.discord_ui import buckets, internals, seats
from bot.discord_ui.cards import Card, lines
from bot.discord_ui.dms import DmBook
from bot.discord_ui.gate import Gate, Priority
from bot.discord_ui.http import Http
from bot.discord_ui.lobby_card import lobby_card
from bot.discord_ui.scene import Presenter, Scene, event_of
from bot.runtime.engine import Engine
from bot.runtime.exchange import Exchange
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY, NEW_HOST, Post, Stage
from bot.runtime.tasks import Tasks


@dataclass(eq=False, slots=True)
class Shown:
    """A live message in Discord. After a restart, its card and its emoji are unknown until it is read."""

    live: LiveTable
    post: Post
    channel: int
    id: int
    card: Card | None = None
    seeded: set[int] | None = None
    # Removals asked for and not yet reported back, as (user, seat reacted with).
    tidied: set[tuple[int, int]] = field(default_factory=set)
    # The one under way, which is no withdrawal even if the voter has just chosen that seat again.
    removing: tuple[int, int] | None = None
    # Until when, by the event loop, a removal that the gateway reports may still be ours.
    late_removals: dict[tuple[int, int], float] = field(default_factory=dict)
    # In a DM: the option whose reaction the voter has just taken back, and the one that stays chosen.
    taken_back: tuple[int, int | None] | None = None
    # Clicks on it that are being dealt with, and whose replies will carry its next edit.
    boarding: int = 0
    # Edits under way, those begun so far, and the last that began while another was under way.
    writing: int = 0
    writes: int = 0
    crossed: int = 0

    def begin_write(self) -> int:
        self.writes += 1
        if self.writing:
            self.crossed = self.writes
        self.writing += 1
        return self.writes

    def end_write(self, write: int, card: Card | None) -> None:
        """Edits that cross may land in either order, and one that fails may have landed all the same."""
        self.writing -= 1
        self.card = card if write > self.crossed else None


async def _at_once(*_: object) -> None:
    pass


class Wire:
    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        presenters: Mapping[str, Presenter],
        calls_per_second: int,
        trace: aiohttp.TraceConfig,
        exchange: Exchange | None = None,
    ) -> None:
        self.client = client
        self.engine = engine
        self.presenters = presenters
        buckets.sweep_rarely(client.http)
        # None while this process holds every shard.
        self.exchange = exchange
        self.gate = Gate(engine.store.shards.share(calls_per_second))
        # Tells of every call to Discord. It takes new listeners only until the login.
        self.trace = trace
        Http(self.gate).follow(trace)
        self.dms = DmBook(client, self.gate, engine.store)
        self.tasks = Tasks()
        self.shown: dict[int, Shown] = {}
        self.by_channel: dict[int, dict[int, Shown]] = {}
        # Called with each live message as it becomes known.
        self.watchers: list[Callable[[Shown], None]] = []
        # Called with each message that has reached a table's channel, and never with a DM.
        self.announced: list[Callable[[Post], None]] = []
        # Called with a live message that may be out of date.
        self.touch: Callable[[Shown], None] = lambda shown: None
        # Each shard's newest connection to the gateway.
        self.sockets: dict[int, internals.GatewaySocket] = {}
        internals.watch_sockets(client, self._opened)
        # These return once the DM events so far have been handed to their owners, and acted on by this one.
        self.forwarded: Callable[[], Awaitable[None]] = _at_once
        self.received: Callable[[LiveTable], Awaitable[None]] = _at_once

    def _opened(self, shard: int, ws: DiscordWebSocket) -> None:
        if shard in self.sockets:
            self.sockets[shard].abandon()
        self.sockets[shard] = internals.GatewaySocket(ws, self.tasks.spawn)

    def presenter(self, live: LiveTable) -> Presenter:
        return self.presenters[live.table.game]

    def channel(self, channel: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel)

    def message(self, channel: int, message: int) -> discord.PartialMessage:
        return self.channel(channel).get_partial_message(message)

    def cached_channel(self, guild: int, channel: int) -> discord.abc.GuildChannel | discord.Thread | None:
        """discord.py's own `get_channel` searches every server."""
        server = self.client.get_guild(guild)
        return server.get_channel_or_thread(channel) if server else None

    def permissions(self, live: LiveTable) -> discord.Permissions | None:
        """The bot's permissions in the table's channel, if the gateway has told of it."""
        channel = self.cached_channel(live.table.guild, live.table.channel)
        if channel is None or channel.guild.me is None:
            return None
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return None
        return channel.permissions_for(channel.guild.me)

    def show(self, shown: Shown) -> None:
        self.shown[shown.id] = self.by_channel.setdefault(shown.channel, {})[shown.id] = shown
        for watcher in self.watchers:
            watcher(shown)

    def forget(self, shown: Shown) -> None:
        if self.shown.pop(shown.id, None):
            del self.by_channel[shown.channel][shown.id]
            if not self.by_channel[shown.channel]:
                del self.by_channel[shown.channel]

    def shown_at(self, live: LiveTable) -> list[Shown]:
        return [self.shown[post.message] for post in live.outbox.unfinished if post.message in self.shown]

    def shown_in(self, channel: int) -> list[Shown]:
        return list(self.by_channel.get(channel, {}).values())

    def options(self, shown: Shown) -> tuple[int, ...]:
        live, letter = shown.live, shown.post.letter
        if letter.ballot is None or not live.playing:
            return ()
        return tuple(self.presenter(live).options(live.journal.view(letter.to), letter))

    def voters(self, shown: Shown) -> list[Seat]:
        """The seats whose people react on this message."""
        to = shown.post.letter.to
        sitters = shown.live.table.sitters
        return [s.seat for s in sitters if s.seat is not None and s.is_person and to in (None, s.seat)]

    def wipe(self, shown: Shown, options: Collection[int]) -> None:
        """These reactions were taken away from everyone. The votes stand."""
        if ballot := shown.post.letter.ballot:
            for seat in self.voters(shown):
                self.engine.gesture(shown.live, seat, ballot, lambda hand: hand.wiped(options))

    def priority(self, live: LiveTable, post: Post) -> Priority:
        if post.user is None:
            return Priority.ANNOUNCEMENT
        return Priority.GRAVEYARD if post.user in live.silenced() else Priority.SECRET

    def render(self, live: LiveTable, post: Post) -> Card | None:
        letter = post.letter
        event, viewer = event_of(live, post), letter.to
        if viewer is not None and live.table.user_at(viewer) != post.user:
            # They have left the seat, and its secrets with it.
            if event is not None and not event.audience.public:
                if letter.ballot and post.stage is Stage.LIVE:
                    return Card(Scene(live, None).say("seat-left-ballot"), final=True)
                return None
            viewer = None
        scene: Scene[Any] = Scene(live, viewer)
        if letter.topic == LOBBY:
            card: Card | None = lobby_card(
                scene, self.presenter(live), self.client.get_guild(live.table.guild)
            )
        elif letter.topic == NEW_HOST:
            card = Card(line) if (line := scene.host_line()) else None
        elif event is None:
            # A notice from the runtime. In a DM it may come at night, so it makes no sound.
            card = Card(scene.say(letter.topic, channel=scene.channel), silent=bool(post.user))
        else:
            card = self.presenter(live).render(scene, letter, event)
        shown = self.shown.get(post.message or 0)
        if card and not card.final and shown and shown.taken_back:
            card = replace(card, body=lines(card.body, _choice_stands(scene, shown)))
        if card is None or card.rows:
            return card
        # Every message gets a button, which also carries its key.
        over = live.table.status is Status.OVER and not letter.ballot
        return replace(card, rows=((scene.help_button() if over else scene.panel_button(),),))


def _choice_stands(scene: Scene[Any], shown: Shown) -> str | None:
    letter = shown.post.letter
    assert shown.taken_back is not None and letter.to is not None
    (removed, chosen), choice = shown.taken_back, shown.live.choice(letter.to, letter.ballot or "")
    if choice is None or choice.chosen != chosen:
        return None
    if chosen is None:
        return f"\n⚠️ {scene.say('no-choice-stands')}"
    return f"\n⚠️ {scene.say('choice-stands', removed=seats.emoji(removed), chosen=seats.emoji(chosen))}"
