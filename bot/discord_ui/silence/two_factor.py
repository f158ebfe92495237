"""Which servers refuse the bot's Manage Messages and Manage Roles because its owner has no 2FA."""

import discord

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import Code
from bot.discord_ui.outbox.live_messages import LiveMessages
from bot.discord_ui.silence.notices import Notice
from bot.runtime.engine import Engine
from bot.runtime.outbox import OutboxItem


def wants_two_factor(error: BaseException | None) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == Code.TWO_FACTOR_REQUIRED


class TwoFactor:
    def __init__(self, engine: Engine, api: Api, messages: LiveMessages) -> None:
        self._engine = engine
        self._api = api
        self._refusing: set[int] = set()
        # Discord says at the login whether the owner has it, and they may have turned it on since.
        self._turned_on = False
        messages.announced.append(self._announced)

    def blocks(self, guild: discord.Guild) -> bool:
        # A bot's own flag stands for its owner's.
        user = self._api.client.user
        has_it = self._turned_on or (user is not None and user.mfa_enabled)
        return guild.id in self._refusing or (_requires_it(guild) and not has_it)

    def refused(self, guild: int) -> None:
        self._refusing.add(guild)

    def allowed(self, guild: discord.Guild) -> None:
        self._refusing.discard(guild.id)
        self._turned_on |= _requires_it(guild)

    def _announced(self, item: OutboxItem) -> None:
        if item.spec.topic == Notice.TWO_FACTOR and (live := self._engine.tables.get(item.table)):
            self.refused(live.table.guild)


def _requires_it(guild: discord.Guild) -> bool:
    return guild.mfa_level is discord.MFALevel.require_2fa
