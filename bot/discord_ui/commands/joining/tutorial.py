"""Starts the tutorial. It is played in its pupil's DMs, so it takes no channel and disturbs no game."""

from bot.core.commands import Refusal
from bot.core.table import NO_SERVER, Occupant, Table
from bot.discord_ui.api.api import Api
from bot.discord_ui.commands.joining import load
from bot.discord_ui.commands.joining.consent import Consent, Dms
from bot.discord_ui.commands.joining.sitting_down import busy_elsewhere, names_of
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Card, Colour, address, lines
from bot.runtime import actions
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import Engine
from bot.text.catalogue import translator

TUTORIAL = "tutorial"


class Tutorials:
    def __init__(
        self, engine: Engine, api: Api, renderer: Renderer, bus: ClusterBus | None, settings: Settings
    ) -> None:
        self._engine = engine
        self._api = api
        self._renderer = renderer
        self._bus = bus
        self._settings = settings
        self._consent = Consent(engine, api, renderer.load)

    def commands(self) -> dict[str, Handler]:
        return {TUTORIAL: self.begin}

    def buttons(self) -> dict[str, Handler]:
        return {}

    async def begin(self, request: Request) -> Answer:
        # It has nothing to do with a game in the channel where it was typed.
        request.live, engine = None, self._engine
        setup = await self._settings.server_setup(request.interaction.guild_id or NO_SERVER, request.game)
        conduct = engine.games[request.game].game.conduct(setup.settings)
        say = translator(setup.language or request.default_language, conduct.wording)
        if refusal := await busy_elsewhere(request, self._bus):
            return refusal
        if not load.has_room(self._renderer.load):
            return Refusal("too-many-tables")
        welcome = Card(
            say("tutorial-welcome"), f"🎓 {say('tutorial-title')}", Colour.GOLD, plain=say("link-previews")
        )
        if (dms := await self._consent.send(request, welcome)) is not Dms.OPEN:
            return Card(lines(say(f"dms-{dms}"), "", say("tutorial-needs-dms")))
        gender, (name, username) = await engine.store.people.gender(request.user), names_of(request)
        channel = await self._api.dms.channel(request.user)
        table = Table(
            id=engine.rng.getrandbits(62) + 1,
            game=request.game,
            guild=NO_SERVER,
            channel=channel,
            language=say.language,
            settings=setup.settings,
            host=request.user,
            occupants=(Occupant(request.user, name, username=username, gender=gender),),
            opened_at=engine.now(),
            expires_at=engine.now() + conduct.lobby_seconds,
        )
        opened = await engine.open(table, actions.start_tutorial)
        if isinstance(opened, Refusal):
            return opened
        return Card(say("tutorial-begun", link=address(NO_SERVER, channel)), colour=Colour.GOLD)
