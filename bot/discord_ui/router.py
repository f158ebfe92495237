"""Registers the slash commands, and hands each command or click to its handler."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from bot.core.commands import Refusal
from bot.discord_ui import permissions
from bot.discord_ui.asks import Answer, Ask, Handler, answer
from bot.discord_ui.cards import Target
from bot.discord_ui.gate import Priority
from bot.discord_ui.lobby import Lobbies
from bot.discord_ui.privacy import Privacy
from bot.discord_ui.server_asks import ServerAsks
from bot.discord_ui.settings import Settings
from bot.discord_ui.silence.keeper import Keeper
from bot.discord_ui.statistics import ABOUT_A_PLAYER, StatisticsAsks
from bot.discord_ui.table_asks import TableAsks
from bot.discord_ui.throttle import Seen, Throttle
from bot.discord_ui.wire import Wire
from bot.text.catalogue import voice

# Enough for a host who adds 59 computers as fast as they can click.
ASKS = 80
ASKS_SECONDS = 10
# The refusals of a command that found no table of its own game.
_OF_NO_GAME = ("no-table", "not-playing", "not-seated")


class _Czech(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        key = string.extras.get("key")
        return voice("cs")(key) if key and locale is discord.Locale.czech else None


def _localised(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(voice("en")(key), key=key)


class Router:
    def __init__(
        self,
        wire: Wire,
        keeper: Keeper,
        language: str,
        defaults: Mapping[str, Mapping[str, Any]],
        statistics: StatisticsAsks,
        privacy: Privacy,
    ) -> None:
        self._wire = wire
        self._tables = wire.engine.tables
        self._language = language
        settings = Settings(wire, defaults)
        table_asks = TableAsks(wire, settings)
        lobbies, server_asks = Lobbies(wire, settings), ServerAsks(wire, keeper, settings)
        commands = {
            "new": lobbies.open,
            **table_asks.commands(),
            "settings": settings.command,
            **server_asks.commands(),
            **statistics.commands(),
            **privacy.commands(),
        }
        self._buttons = {
            **lobbies.buttons(),
            **table_asks.buttons(),
            **settings.buttons(),
            **server_asks.buttons(),
            **privacy.buttons(),
        }
        self._throttle = Throttle(ASKS, ASKS_SECONDS, wire.engine.now)
        self._seen = Seen()
        self._tree = app_commands.CommandTree(
            self._wire.client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        optional = {name for presenter in wire.presenters.values() for name in presenter.shared_commands}
        for game, presenter in wire.presenters.items():
            group = app_commands.Group(name=game, description=_localised(f"{game}-command"))
            unused = optional.difference(presenter.shared_commands)
            for name, handler in {**commands, **presenter.commands}.items():
                if name not in unused:
                    group.add_command(self._command(game, name, handler))
            self._tree.add_command(group)

    async def register(self) -> None:
        await self._tree.set_translator(_Czech())
        await self._wire.gate.call(Priority.ANNOUNCEMENT, self._tree.sync)

    async def clicked(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        target = Target.decode(data.get("custom_id", "")) or Target("")
        live = self._tables.get(target.table)
        presenters = self._wire.presenters
        game = (
            live.table.game if live else target.game if target.game in presenters else next(iter(presenters))
        )
        ask = Ask(interaction, self._wire.engine, game, live, self._language_of(interaction))
        ask.table_id, ask.detail, ask.values = target.table, target.detail, _values(data)
        handler = presenters[game].buttons.get(target.action) or self._buttons.get(target.action)
        await self._answer(ask, handler or _refusing("game-over"))

    def _command(self, game: str, name: str, handler: Handler) -> app_commands.Command[Any, ..., None]:
        async def callback(interaction: discord.Interaction) -> None:
            if interaction.guild_id is None:
                theirs = self._tables.tables_of(interaction.user.id)
                live = self._tables.table_of(interaction.user.id, game) or next(iter(theirs), None)
            else:
                live = self._tables.in_channel(interaction.channel_id or 0)
            # Whichever game's command asks for the status, it is that of the game being played here.
            if live and live.table.game != game and name != "status":
                live = None
            await self._answer(
                Ask(interaction, self._wire.engine, game, live, self._language_of(interaction)), handler
            )

        @app_commands.rename(player=_localised("option-player"))
        @app_commands.describe(player=_localised("option-player-about"))
        async def with_player(interaction: discord.Interaction, player: discord.User | None = None) -> None:
            await callback(interaction)

        return app_commands.Command(
            name=_localised(f"command-{name}"),
            description=_localised(f"command-{name}-about"),
            callback=with_player if name in ABOUT_A_PLAYER else callback,
        )

    async def _answer(self, ask: Ask, handler: Handler) -> None:
        if not self._seen.first_time(ask.interaction.id):
            return

        async def handle(ask: Ask) -> Answer:
            guild = ask.interaction.guild_id
            # Only the process of its shard knows a server, and `leave` may come from another.
            is_ours = guild is not None and self._wire.engine.store.shards.owns(guild)
            if is_ours and self._wire.client.get_guild(guild or 0) is None:
                # Add App can install the commands without the bot.
                return Refusal(
                    "not-invited", {"link": permissions.invite_link(ask.interaction.application_id)}
                )
            result = await handler(ask)
            return self._naming_the_game(ask, result) if isinstance(result, Refusal) else result

        await answer(ask, handle if self._throttle.allows(ask.user) else _refusing("too-fast"))

    def _naming_the_game(self, ask: Ask, refusal: Refusal) -> Refusal:
        """To whoever typed the other game's command, "there is a game" or "there is none" is no help."""
        live = here = self._tables.in_channel(ask.interaction.channel_id or 0)
        if refusal.reason == "channel-taken":
            reason = "channel-has"
        elif refusal.reason in _OF_NO_GAME and ask.live is None and not ask.clicked:
            means_their_own = refusal.reason == "not-seated" or ask.interaction.guild_id is None
            own = self._tables.tables_of(ask.user) if means_their_own else []
            reason, live = (
                "other-game",
                next((t for t in (*own, here) if t and t.table.game != ask.game), None),
            )
        else:
            return refusal
        if live is None:
            return refusal
        table = live.table
        return Refusal(
            reason,
            {"title": ask.say(f"{table.game}-title"), "other": table.game, "channel": f"<#{table.channel}>"},
        )

    def _language_of(self, interaction: discord.Interaction) -> str:
        if self._language != "auto":
            return self._language
        return "cs" if interaction.locale is discord.Locale.czech else "en"


def _refusing(reason: str) -> Handler:
    async def refuse(ask: Ask) -> Answer:
        return Refusal(reason)

    return refuse


def _values(data: Mapping[str, Any]) -> tuple[str, ...]:
    """What was picked in a menu, or typed into a form."""
    fields = (
        field for row in data.get("components", ()) for field in row.get("components") or [row["component"]]
    )
    return (*data.get("values", ()), *(field.get("value", "") for field in fields))
