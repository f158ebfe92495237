"""Menus for a lobby's settings and for a server's defaults."""

import asyncio
from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.table import Setup, Status
from bot.discord_ui.asks import Answer, Ask, Handler, Prompt, Redraw
from bot.discord_ui.cards import Button, Card, Colour, Menu, Option, Row, Target, VoiceMenu, lines
from bot.discord_ui.knobs import Knob
from bot.discord_ui.lobby_card import differences
from bot.discord_ui.presets import NAME_LIMIT, Presets, key_of
from bot.discord_ui.scene import Presenter
from bot.discord_ui.wire import Wire
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.text.catalogue import LANGUAGES
from bot.text.plain import escape

LANGUAGE_NAMES = {"cs": "Čeština", "en": "English"}
AUTOMATIC = "auto"


class Settings:
    def __init__(self, wire: Wire, defaults: Mapping[str, Mapping[str, Any]]) -> None:
        """`defaults` holds each game's settings from the config file."""
        self._wire = wire
        self._store = wire.engine.store
        self._defaults = defaults
        # Two quick picks must not both start from the same stored defaults.
        self._saving = asyncio.Lock()

    def buttons(self) -> dict[str, Handler]:
        return {"settings": self.of_lobby, "server-settings": self.of_server}

    async def server_setup(self, guild: int, game: str) -> Setup:
        stored = await self._store.server_setup(guild, game)
        return stored._replace(settings={**self._defaults[game], **stored.settings})

    async def command(self, ask: Ask) -> Answer:
        hosting = (
            ask.live is not None and ask.live.table.status is Status.LOBBY and ask.live.table.host == ask.user
        )
        return await (self.of_lobby(ask) if hosting and not ask.manages else self.of_server(ask))

    async def of_lobby(self, ask: Ask) -> Answer:
        live = ask.live
        if live is None or live.table.status is not Status.LOBBY:
            return Refusal("lobby-closed")

        presets = await self._presets(ask, live.table.guild)
        servers = await self.server_setup(live.table.guild, ask.game)

        def change(draft: Draft) -> Refusal | None:
            if not ask.hosts(draft.table):
                return Refusal("host-only")
            setup = self._changed(ask, draft.table.setup, presets, servers)
            if isinstance(setup, Refusal):
                return setup
            # It closes the channel to the whole server, so not just anyone who opens a lobby may ask for it.
            closes = [bool(each.settings.get("quiet_nights")) for each in (setup, draft.table.setup, servers)]
            if closes == [True, False, False] and not (
                ask.manages or ask.interaction.permissions.manage_channels
            ):
                return Refusal("may-not-close-channel")
            return actions.set_up(draft, setup)

        target = Target("settings", live.table.id, game=ask.game)
        return await ask.change(change) or await self._answer(ask, live.table.setup, target, presets)

    async def of_server(self, ask: Ask) -> Answer:
        guild = ask.interaction.guild_id
        if guild is None or not ask.manages:
            return Refusal("manager-only")
        async with self._saving:
            presets = await self._presets(ask, guild)
            before = await self.server_setup(guild, ask.game)
            setup = self._changed(ask, before, presets, Setup(None, self._defaults[ask.game]))
            if isinstance(setup, Refusal):
                return setup
            if setup != before:
                # Only what differs is kept, so that the rest goes on following the config file.
                own = {
                    key: value
                    for key, value in setup.settings.items()
                    if self._defaults[ask.game].get(key) != value
                }
                await self._store.save_server_setup(guild, ask.game, setup._replace(settings=own))
        return await self._answer(ask, setup, Target("server-settings", game=ask.game), presets)

    def _presenter(self, ask: Ask) -> Presenter:
        return self._wire.presenters[ask.game]

    async def _presets(self, ask: Ask, guild: int) -> Presets:
        return await Presets(self._store, guild, ask.game, self._presenter(ask).presets).read()

    def _has_presets(self, ask: Ask, page: str) -> bool:
        presenter = self._presenter(ask)
        return bool(presenter.presets) and page == list(presenter.knobs)[-1]

    def _knobs(self, ask: Ask, page: str, presets: Presets) -> tuple[Knob, ...]:
        pages = self._presenter(ask).knobs
        return (presets.knob,) * self._has_presets(ask, page) + tuple(pages.get(page, ()))

    async def _answer(self, ask: Ask, setup: Setup, target: Target, presets: Presets) -> Answer:
        page, _, menu = ask.detail.partition(":")
        menu, _, preset = menu.partition(":")
        if menu in ("name", "save", "replace", "delete") and not ask.manages:
            return Refusal("manager-only")
        if menu == "name":
            saving = target._replace(detail=f"{page}:save")
            return Prompt(ask.say("button-save-preset"), ask.say("preset-name"), NAME_LIMIT, saving)
        if menu == "save" and (name := presets.in_the_way("".join(ask.values), setup.settings)):
            replacing = target._replace(detail=f"{page}:replace:{key_of(name)}")
            buttons = (
                Button(ask.say("button-replace-preset"), replacing, ButtonStyle.danger),
                Button(ask.say("button-rename-preset"), target._replace(detail=f"{page}:name")),
                Button(ask.say("button-keep-preset"), target._replace(detail=f"{page}:")),
            )
            return Redraw(Card(ask.say("preset-exists", name=escape(name)), rows=(buttons,)))
        if menu == "replace" and (refusal := await presets.replace(preset, setup.settings)):
            return refusal
        if menu == "save" and (refusal := await presets.save("".join(ask.values), setup.settings)):
            return refusal
        if menu == "delete":
            await presets.delete(setup.settings)
        return self._form(ask, setup, target, presets)

    def _changed(self, ask: Ask, setup: Setup, presets: Presets, default: Setup) -> Setup | Refusal:
        """The detail is `page:menu`. With no menu it only turns the page."""
        page, _, menu = ask.detail.partition(":")
        if menu == "language":
            return setup._replace(language=next((value for value in ask.values if value in LANGUAGES), None))
        if menu == "voice":
            return setup._replace(voice=next((int(value) for value in ask.values if value.isdecimal()), None))
        if menu == "reset":
            return default
        for knob in self._knobs(ask, page, presets):
            if knob.key == menu:
                settings = knob.turn(setup.settings, [value for value in ask.values if value in knob.values])
                return settings if isinstance(settings, Refusal) else setup._replace(settings=settings)
        return setup

    def _form(self, ask: Ask, setup: Setup, target: Target, presets: Presets) -> Answer:
        say, presenter = ask.say, self._presenter(ask)
        pages = list(presenter.knobs)
        page = next((name for name in pages if name == ask.detail.partition(":")[0]), pages[0])

        def to(menu: str) -> Target:
            return target._replace(detail=f"{page}:{menu}")

        rows: list[Row] = [
            (knob.menu(say, setup.settings, to(knob.key)),) for knob in self._knobs(ask, page, presets)
        ]
        if page == pages[0]:
            names = LANGUAGE_NAMES if target.table else {AUTOMATIC: say("language-auto"), **LANGUAGE_NAMES}
            chosen = setup.language or AUTOMATIC
            options = tuple(Option(name, key, "🌐", key == chosen) for key, name in names.items())
            rows = [(Menu(say("menu-language"), to("language"), options),), *rows]
            if presenter.game.secretive:
                rows.append((VoiceMenu(say("menu-voice"), to("voice"), setup.voice),))
        others = (
            Button(say(f"page-{name}"), target._replace(detail=f"{name}:")) for name in pages if name != page
        )
        buttons = [*others, Button(say("button-reset"), to("reset"))]
        if self._has_presets(ask, page) and ask.manages:
            buttons.append(Button(say("button-save-preset"), to("name")))
            if presets.own_name(setup.settings):
                buttons.append(Button(say("button-delete-preset"), to("delete")))
        rows.append(tuple(buttons))
        scope = "lobby" if target.table else "server"
        changed = differences(say, presenter, setup, ask.interaction.guild)
        body = lines(say(f"settings-{scope}-about"), "", changed or say("settings-classic"))
        card = Card(body, f"⚙️ {say(f'settings-{scope}')}", Colour.GOLD, rows=tuple(rows))
        return Redraw(card) if ask.detail else card
