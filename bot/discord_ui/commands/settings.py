"""Menus for a lobby's settings and for a server's defaults."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.table import Setup, Status
from bot.discord_ui.commands.presets import NAME_LIMIT, Presets, key_of
from bot.discord_ui.commands.request import Answer, Handler, Prompt, Redraw, Request
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Button, Card, Colour, Field, Row, Target, VoiceMenu, lines
from bot.discord_ui.views.context import Presenter
from bot.discord_ui.views.lobby_card import differences
from bot.discord_ui.views.setting_menus import SettingForm, SettingMenu, language_menu
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.text.catalogue import Translator, translator
from bot.text.languages import for_reader, languages
from bot.text.plain import escape


class Settings:
    def __init__(self, engine: Engine, renderer: Renderer, defaults: Mapping[str, Mapping[str, Any]]) -> None:
        """`defaults` holds each game's settings from the config file."""
        self._renderer = renderer
        self._store = engine.store
        self._defaults = defaults
        # Two quick picks must not both start from the same stored defaults.
        self._saving = asyncio.Lock()

    def commands(self) -> dict[str, Handler]:
        return {"settings": self.command}

    def buttons(self) -> dict[str, Handler]:
        return {"settings": self.of_lobby, "server-settings": self.of_server}

    async def server_setup(self, guild: int, game: str) -> Setup:
        stored = await self._store.server_setup(guild, game)
        return stored._replace(settings={**self._defaults[game], **stored.settings})

    async def say_on_server(self, request: Request) -> Translator:
        """In the words of the table at hand, or else in those of the server's defaults."""
        if request.live:
            return request.say
        return self._say(request, await self.server_setup(request.interaction.guild_id or 0, request.game))

    def _say(self, request: Request, setup: Setup) -> Translator:
        language = request.say.language if request.live else for_reader(request.say.language, setup.language)
        return translator(language, self._presenter(request).game.conduct(setup.settings).wording)

    async def command(self, request: Request) -> Answer:
        hosting = (
            request.live is not None
            and request.live.table.status is Status.LOBBY
            and request.live.table.host == request.user
        )
        return await (self.of_lobby(request) if hosting and not request.manages else self.of_server(request))

    async def of_lobby(self, request: Request) -> Answer:
        live = request.live
        if live is None or live.table.status is not Status.LOBBY:
            return Refusal("lobby-closed")

        presets = await self._presets(request, live.table.guild)
        of_server = await self.server_setup(live.table.guild, request.game)

        def change(draft: Draft) -> Refusal | None:
            if not request.hosts(draft.table):
                return Refusal("host-only")
            setup = self._changed(request, draft.table.setup, presets, of_server)
            if isinstance(setup, Refusal):
                return setup
            # It closes the channel to the whole server, so not just anyone who opens a lobby may ask for it.
            closes = [
                live.game.conduct(each.settings).quiet_nights
                for each in (setup, draft.table.setup, of_server)
            ]
            if closes == [True, False, False] and not (
                request.manages or request.interaction.permissions.manage_channels
            ):
                return Refusal("may-not-close-channel")
            return actions.set_up(draft, setup)

        target = Target("settings", live.table.id, game=request.game)
        return await request.change(change) or await self._answer(request, live.table.setup, target, presets)

    async def of_server(self, request: Request) -> Answer:
        guild = request.interaction.guild_id
        if guild is None or not request.manages:
            return Refusal("manager-only")
        async with self._saving:
            presets = await self._presets(request, guild)
            before = await self.server_setup(guild, request.game)
            setup = self._changed(request, before, presets, Setup(None, self._defaults[request.game]))
            if isinstance(setup, Refusal):
                return setup
            if setup != before:
                # Only what differs is kept, so that the rest goes on following the config file.
                own = {
                    key: value
                    for key, value in setup.settings.items()
                    if self._defaults[request.game].get(key) != value
                }
                await self._store.save_server_setup(guild, request.game, setup._replace(settings=own))
        return await self._answer(request, setup, Target("server-settings", game=request.game), presets)

    def _presenter(self, request: Request) -> Presenter:
        return self._renderer.presenters[request.game]

    async def _presets(self, request: Request, guild: int) -> Presets:
        return await Presets(self._store, guild, request.game, self._presenter(request).presets).read()

    def _has_presets(self, request: Request, page: str) -> bool:
        presenter = self._presenter(request)
        return bool(presenter.presets) and page == _pages_under("", presenter)[-1]

    def _setting_menus(self, request: Request, page: str, presets: Presets) -> tuple[SettingMenu, ...]:
        pages = self._presenter(request).setting_menus
        return (presets.setting_menu,) * self._has_presets(request, page) + tuple(pages.get(page, ()))

    def _forms(self, request: Request, page: str) -> Sequence[SettingForm]:
        return self._presenter(request).setting_forms.get(page, ())

    async def _answer(self, request: Request, setup: Setup, target: Target, presets: Presets) -> Answer:
        page, _, menu = request.detail.partition(":")
        menu, _, preset = menu.partition(":")
        if menu in ("name", "save", "replace", "delete") and not request.manages:
            return Refusal("manager-only")
        if menu == "name":
            saving = target._replace(detail=f"{page}:save")
            name_field = Field(request.say("preset-name"), NAME_LIMIT)
            return Prompt(request.say("button-save-preset"), saving, (name_field,))
        for form in self._forms(request, page) if menu == "form" else ():
            if form.key == preset:
                say, filled = self._say(request, setup), target._replace(detail=f"{page}:{form.key}")
                return Prompt(say(f"form-{form.key}"), filled, form.fields(say, setup.settings))
        if menu == "save" and (name := presets.clashing_name("".join(request.values), setup.settings)):
            replacing = target._replace(detail=f"{page}:replace:{key_of(name)}")
            buttons = (
                Button(request.say("button-replace-preset"), replacing, ButtonStyle.danger),
                Button(request.say("button-rename-preset"), target._replace(detail=f"{page}:name")),
                Button(request.say("button-keep-preset"), target._replace(detail=f"{page}:")),
            )
            return Redraw(Card(request.say("preset-exists", name=escape(name)), rows=(buttons,)))
        if menu == "replace" and (refusal := await presets.replace(preset, setup.settings)):
            return refusal
        if menu == "save" and (refusal := await presets.save("".join(request.values), setup.settings)):
            return refusal
        if menu == "delete":
            await presets.delete(setup.settings)
        return self._form(request, setup, target, presets)

    def _changed(self, request: Request, setup: Setup, presets: Presets, default: Setup) -> Setup | Refusal:
        """The detail is `page:menu`. With no menu it only turns the page."""
        page, _, menu = request.detail.partition(":")
        if menu == "language":
            return setup._replace(
                language=next((value for value in request.values if value in languages()), None)
            )
        if menu == "voice":
            return setup._replace(
                voice=next((int(value) for value in request.values if value.isdecimal()), None)
            )
        if menu == "reset":
            return default
        for form in self._forms(request, page):
            if form.key == menu:
                typed = form.apply(self._say(request, setup), setup.settings, request.values)
                return typed if isinstance(typed, Refusal) else setup._replace(settings=typed)
        for setting_menu in self._setting_menus(request, page, presets):
            if setting_menu.key == menu:
                settings = setting_menu.apply(
                    setup.settings, [value for value in request.values if value in setting_menu.values]
                )
                return settings if isinstance(settings, Refusal) else setup._replace(settings=settings)
        return setup

    def _form(self, request: Request, setup: Setup, target: Target, presets: Presets) -> Answer:
        say, presenter = self._say(request, setup), self._presenter(request)
        pages = list(presenter.setting_menus)
        page = next((name for name in pages if name == request.detail.partition(":")[0]), pages[0])

        def to(menu: str) -> Target:
            return target._replace(detail=f"{page}:{menu}")

        rows: list[Row] = [
            (setting_menu.menu(say, setup.settings, to(setting_menu.key)),)
            for setting_menu in self._setting_menus(request, page, presets)
        ]
        if page == pages[0]:
            rows.insert(0, (language_menu(say, setup.language, to("language")),))
            if presenter.game.secretive:
                rows.append((VoiceMenu(say("menu-voice"), to("voice"), setup.voice),))

        def turning_to(name: str) -> Button:
            return Button(say(f"page-{name.replace('/', '-')}"), target._replace(detail=f"{name}:"))

        above = page.rpartition("/")[0]
        others = [turning_to(name) for name in _pages_under(above, presenter) if name != page]
        buttons = [Button(say(f"form-{f.key}"), to(f"form:{f.key}")) for f in self._forms(request, page)]
        if below := _pages_under(page, presenter):
            rows.append((*map(turning_to, below), *buttons))
            buttons = []
        last = turning_to(above) if above else Button(say("button-reset"), to("reset"))
        buttons = [*others, *buttons, last]
        if self._has_presets(request, page) and request.manages:
            buttons.append(Button(say("button-save-preset"), to("name")))
            if presets.own_name(setup.settings):
                buttons.append(Button(say("button-delete-preset"), to("delete")))
        rows.append(tuple(buttons))
        scope = "lobby" if target.table else "server"
        changed = differences(say, presenter, setup, request.interaction.guild)
        body = lines(say(f"settings-{scope}-about"), "", changed or say("settings-classic"))
        card = Card(body, f"⚙️ {say(f'settings-{scope}')}", Colour.GOLD, rows=tuple(rows))
        return Redraw(card) if request.detail else card


def _pages_under(above: str, presenter: Presenter) -> list[str]:
    """The page "rules/town" is reached from "rules", and those under "" from each other."""
    return [page for page in presenter.setting_menus if page.rpartition("/")[0] == above]
