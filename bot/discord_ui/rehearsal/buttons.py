"""The way into a rehearsal, and the delivery of its report."""

import logging
from functools import partial

import discord

from bot.discord_ui import cards
from bot.discord_ui.asks import Answer, Ask, Handler, Prompt, Redraw
from bot.discord_ui.cards import Button, Card, Target
from bot.discord_ui.failures import FAILURES, persist
from bot.discord_ui.rehearsal import limits, report, runner
from bot.discord_ui.rehearsal.leftovers import Leftovers
from bot.discord_ui.rehearsal.run import PROP, Run
from bot.discord_ui.silence.keeper import Keeper
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.wire import Wire
from bot.text.catalogue import LANGUAGES, Say, voice

log = logging.getLogger(__name__)

# On one server: enough to mend a permission and try again, a few times over.
REHEARSALS = 5
REHEARSALS_MINUTES = 5
REPORT_TRIES = 3
FORM_LIMIT = 20


class RehearsalButtons:
    def __init__(self, wire: Wire, keeper: Keeper) -> None:
        self._wire = wire
        self._keeper = keeper
        self._leftovers = Leftovers(wire)
        self._throttle = Throttle(REHEARSALS, 60 * REHEARSALS_MINUTES, wire.engine.now)
        self._rehearsing: set[int] = set()
        keeper.add(self._leftovers)
        wire.trace.on_request_end.append(limits.note_headers)

    def buttons(self) -> dict[str, Handler]:
        return {
            "rehearse": self._rehearse,
            "rehearsal-form": self._open_form,
            "rehearsal-answer": self._form_answered,
            PROP: self._prop_used,
        }

    def button(self, ask: Ask) -> Button:
        return Button(ask.say("button-rehearse"), Target("rehearse", detail=ask.say.language), emoji="🎭")

    async def _rehearse(self, ask: Ask) -> Answer:
        interaction, say = ask.interaction, _say(ask)
        guild, channel = self._wire.client.get_guild(interaction.guild_id or 0), interaction.channel_id
        if not ask.manages:
            return Card(say("rehearsal-manager-only"))
        if guild is None or guild.unavailable or channel is None:
            return Card(say("rehearsal-no-server"))
        if (live := self._wire.engine.tables.in_channel(channel)) and live.playing:
            return Card(say("rehearsal-game-on"))
        if guild.id in self._rehearsing:
            return Card(say("rehearsal-under-way"))
        if not self._throttle.allows(guild.id):
            return Card(say("rehearsal-too-many", limit=REHEARSALS, minutes=REHEARSALS_MINUTES))
        run = Run(self._wire, self._keeper, self._leftovers, say, guild, channel, ask.user, interaction.id)
        self._rehearsing.add(guild.id)

        def begin(answered: bool) -> None:
            if answered:
                self._wire.tasks.spawn(self._perform(run, interaction))
            else:
                self._rehearsing.remove(guild.id)

        ask.afterwards = begin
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
            await persist(edit, REPORT_TRIES)
            for text in rest:
                await persist(partial(interaction.followup.send, text, ephemeral=True), REPORT_TRIES)
        except FAILURES:
            log.warning("A rehearsal's report could not be delivered:\n%s", "\n".join((first, *rest)))

    async def _open_form(self, ask: Ask) -> Answer:
        def opened(answered: bool) -> None:
            if not answered:
                self._wire.tasks.spawn(self._mark_form(ask, worked=False))

        ask.afterwards = opened
        say, target = _say(ask), Target("rehearsal-answer", detail=ask.detail)
        return Prompt(say("rehearsal-title"), say("rehearsal-form-label"), FORM_LIMIT, target)

    async def _form_answered(self, ask: Ask) -> Answer:
        ask.afterwards = lambda _: self._wire.tasks.spawn(self._mark_form(ask, worked=True))
        return None

    async def _mark_form(self, ask: Ask, *, worked: bool) -> None:
        interaction, response = ask.interaction, ask.interaction.response
        if interaction.message is None:
            return
        # A refused form may have been answered with an apology, which the report then replaces.
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        try:
            await edit(
                content=report.with_form(_say(ask), interaction.message.content, worked=worked), embed=None
            )
        except FAILURES as error:
            log.warning("A rehearsal's report could not be updated (%s)", error)

    async def _prop_used(self, ask: Ask) -> Answer:
        return Card(ask.say("rehearsal-message"))


def _say(ask: Ask) -> Say:
    """In the language of the message that was clicked."""
    return voice(ask.detail) if ask.detail in LANGUAGES else ask.say
