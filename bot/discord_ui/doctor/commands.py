"""Looking after the server: which permissions are missing, and undoing what a game left behind."""

import discord

from bot.core.commands import Refusal
from bot.discord_ui.api import permissions
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.doctor.buttons import RehearsalButtons
from bot.discord_ui.silence.silencer import Silencer
from bot.discord_ui.silence.wanted import voice_state
from bot.discord_ui.views.cards import Card, Colour, lines
from bot.discord_ui.views.lobby_voice import speech_warning
from bot.discord_ui.voice.narrators import Narrators
from bot.runtime.engine import Engine
from bot.speech.problems import Problem

REPAIRS_A_MINUTE = 3


class DoctorCommands:
    def __init__(
        self, engine: Engine, api: Api, silencer: Silencer, narrators: Narrators, settings: Settings
    ) -> None:
        self._narrators = narrators
        self._silencer = silencer
        self._settings = settings
        self._repairs = Throttle(REPAIRS_A_MINUTE, 60, engine.now)
        self._rehearsals = RehearsalButtons(engine, api, silencer, narrators)

    def commands(self) -> dict[str, Handler]:
        return {"doctor": self.doctor, "repair": self.repair}

    def buttons(self) -> dict[str, Handler]:
        return self._rehearsals.buttons()

    async def doctor(self, request: Request) -> Answer:
        interaction, say = request.interaction, request.say
        if interaction.guild_id is None:
            return Refusal("not-in-a-server")
        title = f"🩺 {say('doctor-title')}"
        rows = ((self._rehearsals.button(request),),) if request.manages else ()
        offer = f"\n{say('rehearsal-offer')}" if request.manages else None
        if obstacle := permissions.obstacle(interaction, request.engine.now()):
            return Card(lines(f"❌ {request.explain(obstacle)}", offer), title, Colour.RED, rows=rows)
        held, channel = interaction.app_permissions, interaction.channel
        setup = (
            request.live.table.setup
            if request.live
            else await self._settings.server_setup(interaction.guild_id, request.game)
        )
        guild = interaction.guild
        required = permissions.missing(permissions.REQUIRED, held, channel)
        optional = permissions.missing(permissions.OPTIONAL, held, channel)
        if not setup.voice and guild and guild.me and not guild.me.guild_permissions.mute_members:
            optional.append("mute_members")
        if guild and guild.me and not guild.me.guild_permissions.create_events:
            optional.append("create_events")
        mute_warning = permissions.mute_warning(say, guild, setup.voice)
        no_speech = self._no_speech(request, setup.voice, mute_warned=bool(mute_warning))
        two_factor = guild is not None and self._silencer.two_factor.blocks(guild)
        lacks_nothing = not (optional or mute_warning or no_speech or two_factor)
        also = "doctor-optional" if required else "permissions-optional"
        body = lines(
            f"❌ {say('doctor-required')}\n{permissions.explained(say, required)}"
            if required
            else f"✅ {say('doctor-fine' if lacks_nothing else 'doctor-playable')}",
            "",
            f"⚠️ {say(also)}\n{permissions.explained(say, optional)}" if optional else None,
            f"\n⚠️ {mute_warning}" if mute_warning else None,
            f"\n⚠️ {no_speech}" if no_speech else None,
            f"\n⚠️ {say('two-factor')} {say('two-factor-check')}" if two_factor else None,
            f"\n{say('doctor-thread')}" if isinstance(channel, discord.Thread) else None,
            offer,
        )
        return Card(body, title, Colour.RED if required else Colour.GREEN, rows=rows)

    def _no_speech(self, request: Request, muted_in: int | None, *, mute_warned: bool) -> str | None:
        """About the channel that a game here would be narrated in, or else about the whole server."""
        guild, say = request.interaction.guild, request.say
        if self._narrators.absence is Problem.OFF or guild is None or guild.me is None:
            return None
        state = voice_state(guild, request.user)
        linked = (request.live and request.live.table.spoken_in) or muted_in
        voice = linked or (state and isinstance(state.channel, discord.VoiceChannel) and state.channel.id)
        if self._narrators.absence is Problem.NOT_INSTALLED:
            return say("lobby-narrator-not-installed", channel=f"<#{voice}>") if voice else None
        if not voice:
            lacking = [name for name in ("connect", "speak") if not getattr(guild.me.guild_permissions, name)]
            return (
                say("doctor-cannot-speak", permissions=permissions.named(say, lacking)) if lacking else None
            )
        channel = guild.get_channel(voice)
        if mute_warned and not (channel and permissions.not_granted(["speak"], channel)):
            # That warning has named the cause already.
            return None
        return speech_warning(say, guild, voice)

    async def repair(self, request: Request) -> Answer:
        """Open to everyone: it only undoes our own changes, and none that a running game needs."""
        guild, say = request.interaction.guild_id, request.say
        if guild is None:
            return Refusal("not-in-a-server")
        if not self._repairs.allows(guild):
            return Refusal("too-fast")
        repairs = await self._silencer.repair(guild)
        report = (
            say(f"repair-{name.replace('_', '-')}", count=count)
            for name, count in repairs._asdict().items()
            if count
        )
        server = request.interaction.guild
        if repairs.refused and server and self._silencer.two_factor.blocks(server):
            return Card(lines(*report, "", f"⚠️ {say('two-factor')}"))
        return Card(lines(*report) or say("repair-nothing"))
