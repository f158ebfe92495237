"""All that a message may be built from, and what a game must provide to appear in Discord."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from discord import ButtonStyle

from bot.core.events import NARRATOR, Event, Seat, Viewer
from bot.core.game import Game
from bot.core.gender import gendered
from bot.core.table import NO_SERVER, Evening, Occupant
from bot.discord_ui.views import seats
from bot.discord_ui.views.call_rate import CallRate
from bot.discord_ui.views.cards import Button, Card, Target, address, countdown
from bot.discord_ui.views.setting_menus import SettingForm, SettingMenu
from bot.narration.lines import Deadline, Line, Option, Perspective, Place, Player, Reference
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec, OutboxItem, Stage
from bot.text.catalogue import Translator
from bot.text.plain import COMPUTER_MARK, escape

S = TypeVar("S")

PLAY_NEXT = "play-next"


def label(occupant: Occupant) -> str:
    """For menus and buttons, which show no markup."""
    return (
        f"{occupant.name} {COMPUTER_MARK}" if occupant.user is None or occupant.taken_over else occupant.name
    )


def channel_name(say: Translator, guild: int, channel: int) -> str:
    """Where a table is. A tutorial's DM cannot be mentioned, so it gets a link."""
    return f"[{say('tutorial-title')}]({address(guild, channel)})" if guild == NO_SERVER else f"<#{channel}>"


class ViewContext(Perspective[S]):
    """One table through one viewer's eyes, with the way that Discord shows its names, times and places."""

    def __init__(self, live: LiveTable, viewer: Viewer, entry: int | None = None) -> None:
        super().__init__(live.journal, viewer, entry)
        self.table = live.table
        self.say = live.say
        self.secretive = live.game.secretive
        self.waiting = live.stopped_at is not None
        # Whether the message is one of a busy bot, whose ballots cannot rely on emoji.
        self.busy = False
        self._live = live

    @property
    def evening(self) -> Evening:
        return self.table.evening._replace(first_table=self.table.evening.first_table or self.table.id)

    def seen_by(self, viewer: Viewer, entry: int | None = None) -> "ViewContext[S]":
        """For a narrator, who reads out what the town or one player is told."""
        assert self.viewer == NARRATOR
        return ViewContext(self._live, viewer, entry)

    def word(self, line: Line) -> str:
        return line.worded(self.say, self.show)

    def show(self, reference: Reference) -> str:
        match reference:
            case Player(seat, former):
                return self._former(seat) if former else self.player(seat)
            case Option(number, name):
                return f"{seats.emoji(number)} {self.word(name)}"
            case Deadline(at):
                return countdown(at)
            case Place(ballot):
                return self.link("ballot", ballot) if ballot else self.channel

    def label(self, seat: int) -> str:
        return label(self.table.at(seat))

    def name(self, seat: int) -> str:
        return escape(self.label(seat))

    def player(self, seat: int) -> str:
        """Where people vote on each other, with the seat's emoji, which tells apart two of one name."""
        name = f"{seats.emoji(seat)} {self.name(seat)}" if self.secretive else self.name(seat)
        return gendered(name, self.table.at(seat).gender)

    def _former(self, seat: int) -> str:
        """The person who left the seat, without the mark of the computer that plays on."""
        occupant = next(
            occupant for occupant in reversed(self.table.occupants) if occupant.seat == seat and occupant.left
        )
        return gendered(f"{seats.emoji(seat)} {escape(occupant.name)}", occupant.gender)

    def players(self, several: Iterable[Seat]) -> str:
        return self.say.listing(map(self.player, several))

    @property
    def channel(self) -> str:
        return channel_name(self.say, self.table.guild, self.table.channel)

    def host_line(self) -> str | None:
        seat = self.table.seat_of(self.table.host or 0)
        return self.say("table-host", name=self.player(seat)) if seat else None

    def link(self, topic: str, ballot: str | None = None) -> str:
        """The address of a public message, or of the channel while there is none."""
        item = self.sent(topic, ballot)
        channel = address(self.table.guild, (item and item.channel) or self.table.channel)
        return f"{channel}/{item.message}" if item else channel

    def sent(self, topic: str, ballot: str | None = None) -> OutboxItem | None:
        """The first part of a public message, once it is in Discord."""
        for item in reversed(self._live.outbox.items):
            if item.message and item.spec[:4] == (None, topic, 0, ballot):
                return item
        return None

    def count(self, topic: str) -> int:
        """Of the table's messages, sent or not."""
        return sum(item.spec.topic == topic for item in self._live.outbox.items)

    def owes(self, topic: str) -> bool:
        """Whether a public message of this topic is still on its way."""
        unfinished = self._live.outbox.unfinished
        return any(item.stage is Stage.OWED and item.spec[:2] == (None, topic) for item in unfinished)

    def target(self, action: str, detail: str = "") -> Target:
        return Target(action, self.table.id, detail, self.table.game)

    def panel_button(self) -> Button:
        return Button(
            self.say(f"{self.table.game}-panel"),
            self.target("panel"),
            emoji=self.say(f"{self.table.game}-panel-icon"),
        )

    def controls_button(self) -> Button:
        return Button(self.say("button-controls"), self.target("controls"), emoji="🎛️")

    def rematch_button(self) -> Button:
        return Button(self.say("button-rematch"), self.target("rematch"), ButtonStyle.success, "🔁")

    def play_next_button(self) -> Button | None:
        button = Button(self.say("button-play-next"), self.target(PLAY_NEXT), emoji="🙋")
        return None if self.table.in_dms else button

    def help_button(self) -> Button:
        return Button(self.say("button-help"), self.target("help", self.say.tag))


class Presenter(Protocol):
    game: Game[Any]
    # The pages of its settings.
    setting_menus: Mapping[str, Sequence[SettingMenu]]
    setting_forms: Mapping[str, Sequence[SettingForm]]
    # Offered on the last page. Each sets the same keys, which are also what a server's own presets keep.
    presets: Mapping[str, Mapping[str, Any]]

    def address(self, event: Event, public: Any) -> Iterable[MessageSpec]: ...

    def render(self, context: ViewContext[Any], spec: MessageSpec, event: Any) -> Card | None:
        """None when the message is no longer worth sending."""

    def options(self, view: Any, spec: MessageSpec) -> Sequence[int]:
        """The seats that this message offers as reactions now."""

    def usual_buttons(self, context: ViewContext[Any]) -> tuple[Button, ...]:
        """For a message of a running game that has none of its own."""

    def lobby(self, context: ViewContext[Any]) -> str:
        """What the lobby says of the coming game."""

    def lobby_buttons(self, context: ViewContext[Any]) -> Sequence[Button]:
        """The game's own, beside those of every lobby. There is room for one."""

    def differences(self, say: Translator, settings: Mapping[str, Any]) -> Iterable[str]:
        """Whatever in these settings is not the classic game."""

    def call_rate(self, context: ViewContext[Any]) -> CallRate:
        """About how many rate-limited calls a second the table needs, going by the public view."""

    def panel(self, context: ViewContext[Any]) -> Card: ...

    def status(self, context: ViewContext[Any]) -> Card: ...

    def help(self, say: Translator, settings: Mapping[str, Any]) -> Card: ...


def event_of(live: LiveTable, item: OutboxItem) -> Event | None:
    return None if item.entry is None else live.journal.entries[item.entry].event
