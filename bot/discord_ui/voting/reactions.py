"""Takes reactions as votes."""

import asyncio
from collections import deque

import discord

from bot.core.events import Seat
from bot.discord_ui.api.api import Api
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.discord_ui.views import seats
from bot.discord_ui.voting.reread import Rereader
from bot.discord_ui.voting.seeder import Hint, Seeder
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import BALLOT, COUNT, TOO_LATE, MessageSpec, OutboxItem, Stage
from bot.runtime.voter_input import Reaction

# Reactions kept for one player's ballot whose id we do not know yet.
EARLY_LIMIT = 50
# Events that were held up together arrive within this long.
BURST_SECONDS = 0.5
# For a second tap, which makes the notice of the first needless.
SECOND_TAP_SECONDS = 2


class ReactionCounter:
    def __init__(
        self, engine: Engine, api: Api, messages: LiveMessages, seeder: Seeder, rereader: Rereader
    ) -> None:
        self._api = api
        self._messages = messages
        self._engine = engine
        self._seeder = seeder
        self._rereader = rereader
        self._early: dict[LiveTable, dict[int, deque[discord.RawReactionActionEvent]]] = {}
        self._told: dict[LiveTable, set[MessageSpec]] = {}

    def notice(self, live: LiveTable) -> None:
        if not live.playing:
            self._early.pop(live, None)
            self._told.pop(live, None)

    def changed(self, event: discord.RawReactionActionEvent) -> None:
        if message := self._messages.by_id.get(event.message_id):
            self._count(message, event)
        else:
            self._keep_if_early(event)
            self._tell_if_closed(event)
        if event.event_type == "REACTION_ADD" and (live := self._engine.tables.in_channel(event.channel_id)):
            self._remove_if_from_the_dead(live, event)

    def cleared(self, message_id: int, emoji: discord.PartialEmoji | None) -> None:
        message = self._messages.by_id.get(message_id)
        if message is None:
            return
        options = [
            o for o in self._messages.options(message) if emoji is None or o == seats.seat_of(str(emoji))
        ]
        self._messages.wipe(message, options)
        self._api.tasks.spawn(self._seed_again(message, options))

    async def _seed_again(self, message: LiveMessage, options: list[int]) -> None:
        # Stored first. After a crash, our emoji without the voters' would read as votes withdrawn.
        await self._engine.change_until_stored(message.live, lambda draft: None)
        if message.seeded is not None:
            message.seeded.difference_update(options)
        self._seeder.touch(message)

    def _count(self, message: LiveMessage, event: discord.RawReactionActionEvent) -> None:
        live, spec = message.live, message.item.spec
        seat, option = live.table.seat_of(event.user_id), seats.seat_of(str(event.emoji))
        if seat is None or spec.ballot is None or option is None:
            return
        added, before = event.event_type == "REACTION_ADD", live.voter_input(seat, spec.ballot)
        if option not in self._messages.options(message) or before is None:
            if added:
                self._tell_why_not(live, message.item, seat, option)
            return
        reaction = Reaction(option, event.burst)
        self._rereader.witness(message, event.user_id, reaction)
        if added:
            message.taken_back = None
            self._engine.change_vote(live, seat, spec.ballot, lambda voter_input: voter_input.add(reaction))
        elif _may_be_our_removal(message, event.user_id, option):
            self._engine.change_vote(live, seat, spec.ballot, lambda voter_input: voter_input.wiped([option]))
            if before.choice == option:
                self._tell_once(live, MessageSpec(seat, "vote-outlasts-reaction", ballot=spec.ballot))
        else:
            self._engine.change_vote(
                live, seat, spec.ballot, lambda voter_input: voter_input.remove(reaction)
            )
            if reaction in before.reactions and before.choice != option:
                self._tell_that_the_choice_stands(message, seat, option, before.choice)

    def _tell_that_the_choice_stands(
        self, message: LiveMessage, seat: Seat, option: int, chosen: int | None
    ) -> None:
        """Tapping an older reaction only removes it. That may be tidying, or may be meant as a choice."""
        live, ballot = message.live, message.item.spec.ballot or ""

        def tell_by_dm() -> None:
            if (voter_input := live.voter_input(seat, ballot)) and voter_input.choice == chosen:
                self._tell_once(live, MessageSpec(seat, "vote-stands", ballot=ballot))

        if message.item.user is None:
            asyncio.get_running_loop().call_later(SECOND_TAP_SECONDS, tell_by_dm)
        else:
            message.taken_back = option, chosen
            self._messages.touch(message)

    def _tell_if_closed(self, event: discord.RawReactionActionEvent) -> None:
        option = seats.seat_of(str(event.emoji))
        if option is None or event.event_type != "REACTION_ADD":
            return
        for live in self._engine.tables.tables_of(event.user_id):
            item = next(
                (item for item in reversed(live.outbox.items) if item.message == event.message_id), None
            )
            if item and (seat := live.table.seat_of(event.user_id)):
                self._tell_why_not(live, item, seat, option)

    def _tell_why_not(self, live: LiveTable, item: OutboxItem, seat: Seat, option: int) -> None:
        ballot, is_public = item.spec.ballot, item.user is None
        # The dead are told something else.
        if (
            ballot is None
            or item.spec.topic not in (BALLOT, COUNT)
            or (is_public and live.table.user_at(seat) in live.silenced())
        ):
            return
        choice = live.choice(seat, ballot)
        if ballot not in live.open_ballots():
            self._tell_once(live, MessageSpec(seat, TOO_LATE, ballot=ballot))
        elif choice is None:
            self._tell_once(live, MessageSpec(seat, "vote-not-yours", ballot=ballot))
        elif option in choice.options:
            self._tell_once(live, MessageSpec(seat, "vote-not-here", ballot=ballot))

    def _tell_once(self, live: LiveTable, spec: MessageSpec) -> None:
        # Remembered here too, so that a flood of reactions does not become one of changes.
        if live.playing and spec not in (told := self._told.setdefault(live, set())):
            told.add(spec)
            self._api.tasks.spawn(self._engine.change_until_stored(live, lambda draft: draft.post_once(spec)))

    def _keep_if_early(self, event: discord.RawReactionActionEvent) -> None:
        """A quick player can react before the call that sent the ballot has returned its id."""
        for live in self._engine.tables.tables_of(event.user_id):
            if any(item.stage is Stage.OWED and item.spec.ballot for item in live.outbox.unfinished):
                by_user = self._early.setdefault(live, {})
                by_user.setdefault(event.user_id, deque(maxlen=EARLY_LIMIT)).append(event)

    def replay(self, message: LiveMessage) -> None:
        """Count what came before the message's id was known."""
        for events in self._early.get(message.live, {}).values():
            for event in [event for event in events if event.message_id == message.id]:
                events.remove(event)
                self._count(message, event)

    def _remove_if_from_the_dead(self, live: LiveTable, event: discord.RawReactionActionEvent) -> None:
        """A dead player's reaction is a hint, and so is a gagged one's unless it is a vote."""
        seat = live.table.seat_of(event.user_id)
        public = live.journal.view(None)
        gagged = event.user_id in live.gagged()
        if self._may_be_a_vote(live, event) if gagged else event.user_id not in live.silenced():
            return
        self._seeder.remove_hint(live, Hint(event.message_id, event.emoji, event.user_id))
        if seat is None:
            return
        ballot = next(iter(live.game.open_ballots(public)), None)
        self._tell_once(
            live, MessageSpec(seat, "gagged-keep-silent" if gagged else "dead-keep-quiet", ballot=ballot)
        )

    def _may_be_a_vote(self, live: LiveTable, event: discord.RawReactionActionEvent) -> bool:
        option, message = seats.seat_of(str(event.emoji)), self._messages.by_id.get(event.message_id)
        if message:
            return option in self._messages.options(message)
        # A ballot that is still on its way has no id yet.
        owed = (item.spec for item in live.outbox.unfinished if item.stage is Stage.OWED)
        return option is not None and any(spec[:2] == (None, BALLOT) for spec in owed)


def _may_be_our_removal(message: LiveMessage, user: int, option: int) -> bool:
    """Discord does not say who removed a reaction, and a stalled gateway reports ours late."""
    now = asyncio.get_running_loop().time()
    if (until := message.late_removals.get((user, option), now)) > now:
        message.late_removals[user, option] = min(until, now + BURST_SECONDS)
    return until > now or message.removing == (user, option)
