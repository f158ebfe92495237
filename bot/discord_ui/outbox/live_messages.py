"""The messages that are kept up to date after they are sent: lobbies, ballots, clocks and proposals."""

from collections.abc import Callable, Collection, Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.core.events import Seat
from bot.discord_ui.outbox.load import Load
from bot.discord_ui.views.cards import Card
from bot.discord_ui.views.context import Presenter
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import BALLOT, OutboxItem


class ClickToken(NamedTuple):
    """A click lets the bot edit the clicked message for some minutes, outside the global limit."""

    edit: Callable[..., Coroutine[Any, Any, object]]
    # By the event loop.
    until: float


@dataclass(eq=False, slots=True, weakref_slot=True)
class LiveMessage:
    """A live message in Discord. After a restart, its card and its emoji are unknown until it is read."""

    live: LiveTable
    item: OutboxItem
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
    pending_replies: int = 0
    # Edits under way, those begun so far, and the last that began while another was under way.
    writing: int = 0
    writes: int = 0
    crossed: int = 0
    # For a count: until when, by the event loop, a change of its figures waits.
    resting_until: float = 0
    # Whether the bot was busy when it came. It stays so, or a ballot's controls would come and go.
    busy: bool = False
    token: ClickToken | None = None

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


class LiveMessages:
    def __init__(self, engine: Engine, presenters: Mapping[str, Presenter], load: Load) -> None:
        self.load = load
        self._engine = engine
        self._presenters = presenters
        self.by_id: dict[int, LiveMessage] = {}
        self._by_channel: dict[int, dict[int, LiveMessage]] = {}
        # Called with each live message as it becomes known.
        self.watchers: list[Callable[[LiveMessage], None]] = []
        # Called with each message that has reached a table's channel, and never with a DM.
        self.announced: list[Callable[[OutboxItem], None]] = []
        # Called with a live message that may be out of date.
        self.touch: Callable[[LiveMessage], None] = lambda message: None

    def add(self, message: LiveMessage) -> None:
        message.busy = self.load.busy
        self.by_id[message.id] = self._by_channel.setdefault(message.channel, {})[message.id] = message
        for watcher in self.watchers:
            watcher(message)

    def remove(self, message: LiveMessage) -> None:
        if self.by_id.pop(message.id, None):
            del self._by_channel[message.channel][message.id]
            if not self._by_channel[message.channel]:
                del self._by_channel[message.channel]

    def at_table(self, live: LiveTable) -> list[LiveMessage]:
        return [self.by_id[item.message] for item in live.outbox.unfinished if item.message in self.by_id]

    def in_channel(self, channel: int) -> list[LiveMessage]:
        return list(self._by_channel.get(channel, {}).values())

    def options(self, message: LiveMessage) -> tuple[int, ...]:
        live, spec = message.live, message.item.spec
        if spec.topic != BALLOT or not live.playing:
            return ()
        return tuple(self._presenters[live.table.game].options(live.journal.view(spec.to), spec))

    def voters(self, message: LiveMessage) -> list[Seat]:
        """The seats whose people react on this message."""
        to = message.item.spec.to
        occupants = message.live.table.occupants
        return [s.seat for s in occupants if s.seat is not None and s.is_person and to in (None, s.seat)]

    def wipe(self, message: LiveMessage, options: Collection[int]) -> None:
        """These reactions were taken away from everyone. The votes stand."""
        if ballot := message.item.spec.ballot:
            for seat in self.voters(message):
                self._engine.change_vote(
                    message.live, seat, ballot, lambda voter_input: voter_input.wiped(options)
                )
