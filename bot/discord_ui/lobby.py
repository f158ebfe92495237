"""Coming to a table: opening a lobby or a rematch, the lobby's buttons, and taking a free seat."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace

from bot.core import lobby
from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.core.table import Evening, Setup, Sitter, Status, Table
from bot.discord_ui import load, permissions, seats
from bot.discord_ui.asks import Answer, Ask, Handler
from bot.discord_ui.cards import Card, lines
from bot.discord_ui.consent import Consent, Dms
from bot.discord_ui.rides import with_edit
from bot.discord_ui.settings import Settings
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.wire import Wire
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.engine import busy_in
from bot.runtime.live import LiveTable
from bot.runtime.names import told_apart
from bot.runtime.outbox import Stage
from bot.text.catalogue import LANGUAGES
from bot.text.plain import clean_name

LOBBIES_A_MINUTE = 5
# A rematch later than this, or than the lobby may wait if that is longer, starts a new score.
EVENING_SECONDS = 12 * 3600
POSTING_SECONDS = 10
# Seats' emoji and the story's marks for a mafioso and a lover, unless they are part of another emoji.
_MARKS = re.compile(rf"(?<!\u200d)[{seats.EMOJI}🔪💘](?!\ufe0f?\u200d)\ufe0f?")


class Lobbies:
    def __init__(self, wire: Wire, settings: Settings) -> None:
        self._wire = wire
        self._engine = wire.engine
        self._exchange = wire.exchange
        self._settings = settings
        self._consent = Consent(wire)
        self._openings = Throttle(LOBBIES_A_MINUTE, 60, self._engine.now)

    def buttons(self) -> dict[str, Handler]:
        return {
            "join": self.join,
            "rematch": self.rematch,
            "substitute": self.substitute,
            "add-computer": _for_host(lambda draft, ask: actions.add_computer(draft)),
            "remove-computer": _for_host(lambda draft, ask: actions.remove_computer(draft)),
            "language": _for_host(_switch_language),
        }

    async def open(self, ask: Ask) -> Answer:
        guild = ask.interaction.guild_id
        if guild is None:
            return Refusal("not-in-a-server")
        return await self._open(ask, await self._settings.server_setup(guild, ask.game), Evening(), ())

    async def rematch(self, ask: Ask) -> Answer:
        """The first to press opens a lobby that follows the channel's last game, and the others join it."""
        tables, channel = self._engine.tables, ask.interaction.channel_id or 0
        last = await self._engine.store.latest(ask.table_id)
        if last is not None and not tables.in_channel(channel):
            ask.game, ask.live, ask.default_language = last.game, None, last.language
            idle = self._engine.now() - (last.ended_at or 0)
            evening = (
                last.evening if idle < max(EVENING_SECONDS, last.settings["lobby_seconds"]) else Evening()
            )
            computers = tuple(replace(sitter, seat=None) for sitter in last.sitters if sitter.user is None)
            return await self._open(ask, last.setup, evening, computers)
        ask.live = tables.in_channel(channel)
        if ask.live is None:
            return Refusal("game-over")
        return (
            await self.join(ask)
            if (ask.live.table.game, ask.live.table.status) == (ask.game, Status.LOBBY)
            else Refusal("channel-taken")
        )

    async def join(self, ask: Ask) -> Answer:
        live = ask.live
        if live is None:
            return Refusal("lobby-closed")
        names = self._names(ask)
        return (
            await self._refusal(ask, lobby.join(live.table, ask.user, *names, live.game.max_players))
            or await self._consent.obstacle(ask, live, "join")
            or await with_edit(
                self._wire, ask, ask.change(lambda draft: actions.join(draft, ask.user, *names))
            )
        )

    async def substitute(self, ask: Ask) -> Answer:
        live, number = ask.live, ask.detail.partition(":")[0]
        if live is None or not number.isdecimal():
            return Refusal("game-over")
        seat, names = Seat(int(number)), self._names(ask)
        obstacle = (
            await self._refusal(ask, lobby.substitute(live.table, ask.user, *names, seat))
            or await self._consent.obstacle(ask, live, "substitute", number)
            or await ask.change(lambda draft: actions.substitute(draft, ask.user, *names, seat))
        )
        if obstacle:
            return obstacle
        for choice in live.game.choices(live.journal.view(seat), seat):
            # The seat's vote stands, but the reactions behind it were somebody else's.
            self._engine.gesture(live, seat, choice.ballot, lambda hand: hand._replace(marks=()))
        return Card(ask.say("substitute-seated"))

    def _names(self, ask: Ask) -> tuple[str, str]:
        """The person's display name, with nothing in it that could pass for a seat, and their username."""
        marked = self._engine.games[ask.game].game.secretive
        return clean_name(_MARKS.sub(" ", ask.name)) if marked else ask.name, ask.interaction.user.name

    async def _refusal(self, ask: Ask, seated: Table | Refusal) -> Refusal | None:
        """Asked before the DM test, so that a refused person gets no DM that welcomes them."""
        if isinstance(seated, Refusal):
            return seated
        for place in (await self._exchange.places([ask.user]))[ask.user] if self._exchange else ():
            if place.busy and place.game == seated.game and place.table != seated.id:
                return busy_in(place.channel)
        return self._engine.busy_elsewhere({ask.user}, seated)

    async def _open(self, ask: Ask, setup: Setup, evening: Evening, computers: tuple[Sitter, ...]) -> Answer:
        interaction = ask.interaction
        assert interaction.guild_id is not None and interaction.channel_id is not None
        held, channel = interaction.app_permissions, interaction.channel
        if obstacle := permissions.obstacle(interaction, self._engine.now()):
            return obstacle
        if lacking := permissions.missing(permissions.REQUIRED, held, channel):
            return Refusal("permissions", {"list": permissions.explained(ask.say, lacking)})
        if self._engine.tables.in_channel(interaction.channel_id):
            return Refusal("channel-taken")
        if not load.has_room(self._wire):
            return Refusal("too-many-tables")
        if not self._openings.allows(ask.user):
            return Refusal("too-many-lobbies", {"limit": LOBBIES_A_MINUTE})
        now, (name, username) = self._engine.now(), self._names(ask)
        table = Table(
            id=self._engine.rng.getrandbits(62) + 1,
            game=ask.game,
            guild=interaction.guild_id,
            channel=interaction.channel_id,
            language=setup.language or ask.default_language,
            settings=setup.settings,
            host=ask.user,
            sitters=(Sitter(ask.user, name, username=username), *computers),
            opened_at=now,
            expires_at=now + setup.settings["lobby_seconds"],
            voice=setup.voice,
            evening=evening,
        )
        live = await self._engine.open(told_apart(table))
        if isinstance(live, Refusal):
            return live
        ask.live = live
        say, dms = ask.say, await self._consent.test(ask, live)
        if not await _posted(live):
            return Refusal("lobby-not-sent")
        optional = permissions.missing(permissions.OPTIONAL, held, channel) if live.game.secretive else []
        no_muting = permissions.mute_warning(say, interaction.guild, setup.voice)
        return Card(
            lines(
                say("lobby-opened"),
                None if dms is Dms.OPEN else f"\n{say('dms-' + dms)}\n{say('dms-host-stays')}",
                f"\n{say('permissions-optional')}\n{permissions.explained(say, optional)}"
                if optional
                else None,
                no_muting and f"\n⚠️ {no_muting}",
            )
        )


async def _posted(live: LiveTable) -> bool:
    """False if Discord refused the lobby's message. One that is merely slow will still come."""
    post = live.outbox.posts[0]
    for _ in range(POSTING_SECONDS * 10):
        if post.stage is not Stage.OWED:
            return post.message is not None
        await asyncio.sleep(0.1)
    return True


def _switch_language(draft: Draft, ask: Ask) -> Refusal | None:
    language = ask.detail if ask.detail in LANGUAGES else None
    return actions.set_up(draft, draft.table.setup._replace(language=language))


def _for_host(action: Callable[[Draft, Ask], Refusal | None]) -> Handler:
    async def handle(ask: Ask) -> Answer:
        if ask.live is None:
            return Refusal("lobby-closed")
        return await ask.change(
            lambda draft: action(draft, ask) if ask.hosts(draft.table) else Refusal("host-only")
        )

    return handle
