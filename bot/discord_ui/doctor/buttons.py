"""The way into a rehearsal, and the delivery of its report."""

import logging
from functools import partial

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES, retry
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.request import Answer, Handler, Prompt, Redraw, Request
from bot.discord_ui.doctor import limits, report, runner
from bot.discord_ui.doctor.leftovers import Leftovers
from bot.discord_ui.doctor.run import PROP, Run
from bot.discord_ui.silence.silencer import Silencer
from bot.discord_ui.views import cards
from bot.discord_ui.views.cards import Button, Card, Field, Target
from bot.discord_ui.voice.narrators import Narrators
from bot.runtime.engine import Engine

log = logging.getLogger(__name__)

# On one server: enough to mend a permission and try again, a few times over.
REHEARSALS = 5
REHEARSALS_MINUTES = 5
REPORT_TRIES = 3
FORM_LIMIT = 20


class RehearsalButtons:
    def __init__(self, engine: Engine, api: Api, silencer: Silencer, narrators: Narrators) -> None:
        self._narrators = narrators
        self._engine = engine
        self._api = api
        self._silencer = silencer
        self._leftovers = Leftovers(engine, api)
        self._throttle = Throttle(REHEARSALS, 60 * REHEARSALS_MINUTES, engine.now)
        self._rehearsing: set[int] = set()
        silencer.add(self._leftovers)
        api.trace.on_request_end.append(limits.note_headers)

    def buttons(self) -> dict[str, Handler]:
        return {
            "rehearse": self._rehearse,
            "rehearsal-form": self._open_form,
            "rehearsal-answer": self._form_answered,
            PROP: self._prop_used,
        }

    def button(self, request: Request) -> Button:
        return Button(
            request.say("button-rehearse"), Target("rehearse", detail=request.say.language), emoji="🎭"
        )

    async def _rehearse(self, request: Request) -> Answer:
        interaction, say = request.interaction, request.say_as_clicked
        guild, channel = self._api.client.get_guild(interaction.guild_id or 0), interaction.channel_id
        if not request.manages:
            return Card(say("rehearsal-manager-only"))
        if guild is None or guild.unavailable or channel is None:
            return Card(say("rehearsal-no-server"))
        if (live := self._engine.tables.in_channel(channel)) and live.playing:
            return Card(say("rehearsal-game-on"))
        if guild.id in self._rehearsing:
            return Card(say("rehearsal-under-way"))
        if not self._throttle.allows(guild.id):
            return Card(say("rehearsal-too-many", limit=REHEARSALS, minutes=REHEARSALS_MINUTES))
        run = Run(
            self._engine,
            self._api,
            self._silencer,
            self._narrators,
            self._leftovers,
            say,
            guild,
            channel,
            request.user,
            interaction.id,
        )
        self._rehearsing.add(guild.id)

        def begin(answered: bool) -> None:
            if answered:
                self._api.tasks.spawn(self._perform(run, interaction))
            else:
                self._rehearsing.remove(guild.id)

        request.afterwards = begin
        return Redraw(Card(say("rehearsal-running"), f"🎭 {say('rehearsal-title')}"))

    async def _perform(self, run: Run, interaction: discord.Interaction) -> None:
        try:
            results = await runner.rehearse(run)
        finally:
            self._rehearsing.remove(run.guild.id)
        if self._leftovers.closed:
            # The bot is stopping and took the test messages away, so the results mean nothing.
            return
        first, *rest = report.messages(run, results)
        # A form can only be the first answer to a click, so it gets a click of its own.
        form = Button(run.say("button-rehearsal-form"), Target("rehearsal-form", detail=run.say.language))
        view = cards.arguments(Card("", rows=((form,),)))["view"]
        try:
            edit = partial(interaction.edit_original_response, content=first, embed=None, view=view)
            await retry(edit, REPORT_TRIES)
            for text in rest:
                await retry(partial(interaction.followup.send, text, ephemeral=True), REPORT_TRIES)
        except FAILURES:
            log.warning("A rehearsal's report could not be delivered:\n%s", "\n".join((first, *rest)))

    async def _open_form(self, request: Request) -> Answer:
        def opened(answered: bool) -> None:
            if not answered:
                self._api.tasks.spawn(self._report_form(request, worked=False))

        request.afterwards = opened
        say, target = request.say_as_clicked, Target("rehearsal-answer", detail=request.detail)
        return Prompt(say("rehearsal-title"), target, (Field(say("rehearsal-form-label"), FORM_LIMIT),))

    async def _form_answered(self, request: Request) -> Answer:
        request.afterwards = lambda _: self._api.tasks.spawn(self._report_form(request, worked=True))
        return None

    async def _report_form(self, request: Request, *, worked: bool) -> None:
        interaction, response = request.interaction, request.interaction.response
        if interaction.message is None:
            return
        # A refused form may have been answered with an apology, which the report then replaces.
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        try:
            await edit(
                content=report.with_form(request.say_as_clicked, interaction.message.content, worked=worked),
                embed=None,
            )
        except FAILURES as error:
            log.warning("A rehearsal's report could not be updated (%s)", error)

    async def _prop_used(self, request: Request) -> Answer:
        return Card(request.say("rehearsal-message"))
