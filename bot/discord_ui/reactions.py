"""Takes reactions as votes."""

from collections import deque

import discord

from bot.discord_ui import seats
from bot.discord_ui.reread import Rereader
from bot.discord_ui.seeder import Hint, Seeder
from bot.discord_ui.wire import Shown, Wire
from bot.runtime import actions
from bot.runtime.hands import Hand, Mark
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Letter, Stage

# Reactions kept for one player's ballot whose id we do not know yet.
EARLY_LIMIT = 50


class Reactions:
    def __init__(self, wire: Wire, seeder: Seeder, rereader: Rereader) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._seeder = seeder
        self._rereader = rereader
        self._early: dict[LiveTable, dict[int, deque[discord.RawReactionActionEvent]]] = {}
        self._reminded: dict[LiveTable, dict[int, str | None]] = {}

    def notice(self, live: LiveTable) -> None:
        if not live.playing:
            self._early.pop(live, None)
            self._reminded.pop(live, None)

    def changed(self, event: discord.RawReactionActionEvent) -> None:
        if shown := self._wire.shown.get(event.message_id):
            self._count(shown, event)
        else:
            self._keep_if_early(event)
        if event.event_type == "REACTION_ADD" and (live := self._engine.tables.in_channel(event.channel_id)):
            self._hush(live, event)

    def cleared(self, message: int, emoji: discord.PartialEmoji | None) -> None:
        shown = self._wire.shown.get(message)
        if shown is None:
            return
        options = [o for o in self._wire.options(shown) if emoji is None or o == seats.seat_of(str(emoji))]
        self._wire.wipe(shown, options)
        self._wire.tasks.spawn(self._seed_again(shown, options))

    async def _seed_again(self, shown: Shown, options: list[int]) -> None:
        # Stored first. After a crash, our emoji without the voters' would read as votes withdrawn.
        await self._engine.insist(shown.live, lambda draft: None)
        if shown.seeded is not None:
            shown.seeded.difference_update(options)
        self._seeder.touch(shown)

    def _count(self, shown: Shown, event: discord.RawReactionActionEvent) -> None:
        letter = shown.post.letter
        seat, option = shown.live.table.seat_of(event.user_id), seats.seat_of(str(event.emoji))
        if seat is None or letter.ballot is None or option is None or option not in self._wire.options(shown):
            return
        mark = Mark(option, event.burst)
        self._rereader.witness(shown, event.user_id, mark)

        def move(hand: Hand) -> Hand:
            if event.event_type == "REACTION_ADD":
                return hand.add(mark)
            return hand.wiped([option]) if shown.removing == (event.user_id, option) else hand.remove(mark)

        self._engine.gesture(shown.live, seat, letter.ballot, move)

    def _keep_if_early(self, event: discord.RawReactionActionEvent) -> None:
        """A quick player can react before the call that sent the ballot has returned its id."""
        for live in self._engine.tables.tables_of(event.user_id):
            if any(post.stage is Stage.OWED and post.letter.ballot for post in live.outbox.unfinished):
                by_user = self._early.setdefault(live, {})
                by_user.setdefault(event.user_id, deque(maxlen=EARLY_LIMIT)).append(event)

    def replay(self, shown: Shown) -> None:
        """Count what came before the message's id was known."""
        for events in self._early.get(shown.live, {}).values():
            for event in [event for event in events if event.message_id == shown.id]:
                events.remove(event)
                self._count(shown, event)

    def _hush(self, live: LiveTable, event: discord.RawReactionActionEvent) -> None:
        """A dead player's reaction is a hint."""
        seat = live.table.seat_of(event.user_id)
        public = live.journal.view(None)
        if event.user_id not in live.silenced():
            return
        self._seeder.remove_hint(live, Hint(event.message_id, event.emoji, event.user_id))
        if seat is None:
            return
        ballot = next(iter(live.game.open_ballots(public)), None)
        reminded = self._reminded.setdefault(live, {})
        if reminded.get(seat, "never") != ballot:
            reminded[seat] = ballot
            reminder = Letter(seat, "dead-keep-quiet", ballot=ballot)
            self._wire.tasks.spawn(
                self._engine.change(live, lambda draft: actions.tell_once(draft, reminder))
            )
