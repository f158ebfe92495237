"""`/mafiani narrate`: the narrator's seat at this channel's table, or a game in one room."""

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.events import NARRATOR
from bot.discord_ui.commands.joining.opening import Opener
from bot.discord_ui.commands.request import Answer, Command, Handler, Request, TextOption
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.games.mafiani.narrating import panel
from bot.discord_ui.games.mafiani.narrating.room_setup import TYPED_LIMIT
from bot.discord_ui.games.mafiani.narrating.rooms import ROOM, RoomTaps
from bot.discord_ui.views.cards import Button, Card, Colour, Target
from bot.discord_ui.views.context import ViewContext
from bot.runtime import actions
from bot.runtime.draft import Draft

NARRATE, PLAYERS = "narrate", "players"


class Narrating:
    def __init__(self, opener: Opener, settings: Settings) -> None:
        self._opener = opener
        self._settings = settings
        self._rooms = RoomTaps(settings)

    def commands(self) -> dict[str, Handler | Command]:
        return {NARRATE: Command(self.narrate, (TextOption(PLAYERS, TYPED_LIMIT),))}

    def buttons(self) -> dict[str, Handler]:
        return {NARRATE: self.take_seat, ROOM: self._rooms.tapped, **panel.BUTTONS}

    async def narrate(self, request: Request) -> Answer:
        live, typed = request.live, request.option(PLAYERS)
        if typed or request.interaction.guild_id is None:
            return await self._rooms.open(request, typed)
        if live and live.playing and request.user == live.table.led_by:
            return panel.card(ViewContext(live, NARRATOR))
        if live and live.table.narrator and not live.playing and request.hosts(live.table):
            return panel.in_lobby(request, live)
        if running := await self._rooms.running(request):
            return running
        say = await self._settings.say_on_server(request)
        buttons = (
            Button(say("button-narrate-here"), Target(NARRATE, game=request.game), ButtonStyle.primary, "🎬"),
            Button(say("button-narrate-room"), Target(ROOM, game=request.game), ButtonStyle.primary, "🏕️"),
        )
        return Card(say("narrate-about"), f"🎬 {say('narrator-title')}", Colour.GOLD, rows=(buttons,))

    async def take_seat(self, request: Request) -> Answer:
        """In a lobby of their own, or in the one that they host."""
        live = request.engine.tables.in_channel(request.interaction.channel_id or 0)
        if live is None or live.table.game != request.game:
            return await self._opener.new(request, narrates=True)

        def sit_down(draft: Draft) -> Refusal | None:
            if not request.hosts(draft.table):
                return Refusal("host-only")
            return actions.narrate(draft, request.user, request.name)

        request.live = live
        return await request.change(sit_down) or panel.in_lobby(request, live)
