"""Registers the slash commands, and hands each command or click to its handler."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.core.commands import Refusal
from bot.discord_ui.api import permissions
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.internals import cycles
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.api.throttle import Seen, Throttle
from bot.discord_ui.commands.declaring import CommandTranslator, SlashCommand, declared, localised
from bot.discord_ui.commands.double_clicks import DoubleClicks
from bot.discord_ui.commands.groups import CommandGroup, GameUi
from bot.discord_ui.commands.panel_clocks import PanelClocks
from bot.discord_ui.commands.request import Answer, Command, Handler, Redraw, Request, answer
from bot.discord_ui.outbox.hints import Hints
from bot.discord_ui.views.cards import Card, Target
from bot.discord_ui.views.context import channel_name
from bot.runtime.engine import Engine
from bot.text.catalogue import translator
from bot.text.languages import AUTOMATIC, for_discord_locale, languages

# Enough for a host who adds 59 computers as fast as they can click.
REQUESTS = 80
REQUESTS_SECONDS = 10
# The refusals of a command that found no table of its own game.
_OF_NO_GAME = ("no-table", "not-playing", "not-seated")


class Router:
    def __init__(
        self,
        engine: Engine,
        api: Api,
        hints: Hints,
        games: Mapping[str, GameUi],
        groups: Sequence[CommandGroup],
        language: str,
    ) -> None:
        self._engine = engine
        self._api = api
        self._hints = hints
        self._games = games
        self._tables = engine.tables
        self._language = language
        commands = {name: handler for group in groups for name, handler in group.commands().items()}
        self._buttons = {name: handler for group in groups for name, handler in group.buttons().items()}
        self._throttle = Throttle(REQUESTS, REQUESTS_SECONDS, engine.now)
        self._seen = Seen()
        self._panel_clocks = PanelClocks(engine)
        self._double_clicks = DoubleClicks(engine.now)
        self._tree = app_commands.CommandTree(
            self._api.client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        # Reading a catalogue takes a while, and logs what it lacks. Neither should happen during a game.
        for code in languages():
            translator(code)
        optional = {name for ui in games.values() for name in ui.shared_commands}
        for game, ui in games.items():
            group = app_commands.Group(name=game, description=localised(f"{game}-command"))
            unused = optional.difference(ui.shared_commands)
            for name, handler in {**commands, **ui.commands}.items():
                if name not in unused:
                    group.add_command(self._command(game, name, handler))
            self._tree.add_command(group)

    async def register(self) -> None:
        await self._tree.set_translator(CommandTranslator())
        await self._api.limiter.call(Priority.ANNOUNCEMENT, self._tree.sync)

    async def clicked(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        target = Target.decode(data.get("custom_id", "")) or Target("")
        live = self._tables.get(target.table)
        named = target.game if target.game in self._games else next(iter(self._games))
        game = live.table.game if live else named
        request = Request(interaction, self._engine, game, live, self._language_of(interaction))
        request.table_id, request.detail, request.values = target.table, target.detail, _values(data)
        handler = self._games[game].buttons.get(target.action) or self._buttons.get(target.action)
        await self._answer(
            request, self._double_clicks.guard(target.action, handler or _refusing("game-over"))
        )

    def _command(self, game: str, name: str, command: Handler | Command) -> SlashCommand:
        def request(interaction: discord.Interaction) -> Request:
            if interaction.guild_id is None:
                theirs = self._tables.tables_of(interaction.user.id)
                live = self._tables.table_of(interaction.user.id, game) or next(iter(theirs), None)
            else:
                live = self._tables.in_channel(interaction.channel_id or 0)
            # Whichever game's command asks for the status, it is that of the game being played here.
            if live and live.table.game != game and name != "status":
                live = None
            return Request(interaction, self._engine, game, live, self._language_of(interaction))

        handler, options = command if isinstance(command, Command) else (command, ())
        return declared(name, options, request, lambda made: self._answer(made, handler))

    async def _answer(self, request: Request, handler: Handler) -> None:
        if not self._seen.first_time(request.interaction.id):
            return

        async def handle(request: Request) -> Answer:
            guild = request.interaction.guild_id
            # Only the process of its shard knows a server, and `leave` may come from another.
            is_ours = guild is not None and self._engine.store.shards.owns(guild)
            if is_ours and self._api.client.get_guild(guild or 0) is None:
                # Add App can install the commands without the bot.
                return Refusal(
                    "not-invited", {"link": permissions.invite_link(request.interaction.application_id)}
                )
            result = await self._with_hint(request, await handler(request))
            return self._naming_the_game(request, result) if isinstance(result, Refusal) else result

        await answer(request, handle if self._throttle.allows(request.user) else _refusing("too-fast"))
        self._panel_clocks.answered(request)
        cycles.cut_interaction(request.interaction)

    async def _with_hint(self, request: Request, result: Answer) -> Answer:
        if request.live and isinstance(result, Card):
            return await self._hints.in_answer(request.live, request.user, result)
        # One with a key is a live message, which the renderer has dealt with.
        if request.live and isinstance(result, Redraw) and result.key is None:
            return Redraw(await self._hints.in_answer(request.live, request.user, result.card))
        return result

    def _naming_the_game(self, request: Request, refusal: Refusal) -> Refusal:
        """To whoever typed the other game's command, "there is a game" or "there is none" is no help."""
        live = here = self._tables.in_channel(request.interaction.channel_id or 0)
        if refusal.reason == "channel-taken":
            reason = "channel-has"
        elif refusal.reason in _OF_NO_GAME and request.live is None and not request.clicked:
            means_their_own = refusal.reason == "not-seated" or request.interaction.guild_id is None
            own = self._tables.tables_of(request.user) if means_their_own else []
            reason, live = (
                "other-game",
                next((t for t in (*own, here) if t and t.table.game != request.game), None),
            )
        else:
            return refusal
        if live is None:
            # A DM is no game's channel, though the game that they mean may well be running.
            return Refusal("no-seat") if request.interaction.guild_id is None else refusal
        game, channel = live.table.game, channel_name(request.say, live.table.guild, live.table.channel)
        return Refusal(reason, {"title": request.say(f"{game}-title"), "other": game, "channel": channel})

    def _language_of(self, interaction: discord.Interaction) -> str:
        return for_discord_locale(interaction.locale.value) if self._language == AUTOMATIC else self._language


def _refusing(reason: str) -> Handler:
    async def refuse(request: Request) -> Answer:
        return Refusal(reason)

    return refuse


def _values(data: Mapping[str, Any]) -> tuple[str, ...]:
    """What was picked in a menu, or typed into a form."""
    fields = (
        field for row in data.get("components", ()) for field in row.get("components") or [row["component"]]
    )
    return (*data.get("values", ()), *(field.get("value", "") for field in fields))
