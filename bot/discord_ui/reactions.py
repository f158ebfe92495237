"""Takes reactions as votes."""

import asyncio
from collections import deque

import discord

from bot.core.events import Seat
from bot.discord_ui import seats
from bot.discord_ui.reread import Rereader
from bot.discord_ui.seeder import Hint, Seeder
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.hands import Mark
from bot.runtime.live import LiveTable
from bot.runtime.outbox import TOO_LATE, Letter, Post, Stage

# Reactions kept for one player's ballot whose id we do not know yet.
EARLY_LIMIT = 50
# Events that were held up together arrive within this long.
BURST_SECONDS = 0.5
# For a second tap, which makes the notice of the first needless.
SECOND_TAP_SECONDS = 2


class Reactions:
    def __init__(self, wire: Wire, seeder: Seeder, rereader: Rereader) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._seeder = seeder
        self._rereader = rereader
        self._early: dict[LiveTable, dict[int, deque[discord.RawReactionActionEvent]]] = {}
        self._told: dict[LiveTable, set[Letter]] = {}

    def notice(self, live: LiveTable) -> None:
        if not live.playing:
            self._early.pop(live, None)
            self._told.pop(live, None)

    def changed(self, event: discord.RawReactionActionEvent) -> None:
        if shown := self._wire.shown.get(event.message_id):
            self._count(shown, event)
        else:
            self._keep_if_early(event)
            self._tell_if_closed(event)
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
        live, letter = shown.live, shown.post.letter
        seat, option = live.table.seat_of(event.user_id), seats.seat_of(str(event.emoji))
        if seat is None or letter.ballot is None or option is None:
            return
        added, before = event.event_type == "REACTION_ADD", live.hand(seat, letter.ballot)
        if option not in self._wire.options(shown) or before is None:
            if added:
                self._tell_why_not(live, shown.post, seat, option)
            return
        mark = Mark(option, event.burst)
        self._rereader.witness(shown, event.user_id, mark)
        if added:
            shown.taken_back = None
            self._engine.gesture(live, seat, letter.ballot, lambda hand: hand.add(mark))
        elif _may_be_our_removal(shown, event.user_id, option):
            self._engine.gesture(live, seat, letter.ballot, lambda hand: hand.wiped([option]))
            if before.choice == option:
                self._tell_once(live, Letter(seat, "vote-outlasts-reaction", ballot=letter.ballot))
        else:
            self._engine.gesture(live, seat, letter.ballot, lambda hand: hand.remove(mark))
            if mark in before.marks and before.choice != option:
                self._tell_that_the_choice_stands(shown, seat, option, before.choice)

    def _tell_that_the_choice_stands(self, shown: Shown, seat: Seat, option: int, chosen: int | None) -> None:
        """Tapping an older reaction only removes it. That may be tidying, or may be meant as a choice."""
        live, ballot = shown.live, shown.post.letter.ballot or ""

        def tell_by_dm() -> None:
            if (hand := live.hand(seat, ballot)) and hand.choice == chosen:
                self._tell_once(live, Letter(seat, "vote-stands", ballot=ballot))

        if shown.post.user is None:
            asyncio.get_running_loop().call_later(SECOND_TAP_SECONDS, tell_by_dm)
        else:
            shown.taken_back = option, chosen
            self._wire.touch(shown)

    def _tell_if_closed(self, event: discord.RawReactionActionEvent) -> None:
        option = seats.seat_of(str(event.emoji))
        if option is None or event.event_type != "REACTION_ADD":
            return
        for live in self._engine.tables.tables_of(event.user_id):
            post = next(
                (post for post in reversed(live.outbox.posts) if post.message == event.message_id), None
            )
            if post and (seat := live.table.seat_of(event.user_id)):
                self._tell_why_not(live, post, seat, option)

    def _tell_why_not(self, live: LiveTable, post: Post, seat: Seat, option: int) -> None:
        ballot, is_public = post.letter.ballot, post.user is None
        # The dead are told something else.
        if (
            ballot is None
            or not post.letter.live
            or (is_public and live.table.user_at(seat) in live.silenced())
        ):
            return
        choice = live.choice(seat, ballot)
        if ballot not in live.open_ballots():
            self._tell_once(live, Letter(seat, TOO_LATE, ballot=ballot))
        elif choice is None:
            self._tell_once(live, Letter(seat, "vote-not-yours", ballot=ballot))
        elif option in choice.options:
            self._tell_once(live, Letter(seat, "vote-not-here", ballot=ballot))

    def _tell_once(self, live: LiveTable, letter: Letter) -> None:
        # Remembered here too, so that a flood of reactions does not become one of changes.
        if live.playing and letter not in (told := self._told.setdefault(live, set())):
            told.add(letter)
            self._wire.tasks.spawn(self._engine.insist(live, lambda draft: draft.post_once(letter)))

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
        self._tell_once(live, Letter(seat, "dead-keep-quiet", ballot=ballot))


def _may_be_our_removal(shown: Shown, user: int, option: int) -> bool:
    """Discord does not say who removed a reaction, and a stalled gateway reports ours late."""
    now = asyncio.get_running_loop().time()
    if (until := shown.late_removals.get((user, option), now)) > now:
        shown.late_removals[user, option] = min(until, now + BURST_SECONDS)
    return until > now or shown.removing == (user, option)
