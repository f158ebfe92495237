"""Ostrov 70's messages behind the protocol that the outbox and the commands use."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from bot.core.game import Game
from bot.discord_ui.commands.request import Command, Handler
from bot.discord_ui.games.ostrov import channel, words
from bot.discord_ui.games.ostrov.moves import Moves
from bot.discord_ui.games.ostrov.panel import panel
from bot.discord_ui.views.call_rate import CallRate
from bot.discord_ui.views.cards import Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.setting_menus import SettingForm, SettingMenu, Values, one_of
from bot.games.ostrov import island
from bot.games.ostrov.game import OSTROV
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.state import State
from bot.runtime.outbox import MessageSpec
from bot.text.catalogue import Translator

TOPICS: dict[str, Callable[[ViewContext[State], MessageSpec, Any], Card]] = {
    "sheet": channel.sheet,
    "step": channel.step,
    "seat-left": channel.seat_left,
    "time-back": channel.time_back,
    "winner": channel.winner,
    "ranking": channel.ranking,
}

VARIANT = one_of(
    "variant", {name.replace("_", "-"): {"variant": name} for name in ("classic", "quick_bonus", "paper")}
)
ROUND = one_of(
    "round", {str(seconds): {"round_seconds": seconds} for seconds in (60, 120, 180, 300, 86400)}
)._replace(words=lambda say, seconds: (say("ostrov-own-round", time=say.duration(int(seconds))), None))


class OstrovPresenter:
    game: Game[Any] = OSTROV
    shared_commands: Sequence[str] = ("bests",)
    commands: Mapping[str, Handler | Command] = {}
    setting_forms: Mapping[str, Sequence[SettingForm]] = {}
    setting_menus: Mapping[str, Sequence[SettingMenu]] = {"island": (VARIANT, ROUND)}
    presets: Mapping[str, Values] = {}

    address = staticmethod(channel.address)

    def __init__(self) -> None:
        self.buttons: Mapping[str, Handler] = Moves().buttons()

    def render(self, context: ViewContext[State], spec: MessageSpec, event: Any) -> Card:
        return TOPICS[spec.topic](context, spec, event)

    def options(self, view: State, spec: MessageSpec) -> Sequence[int]:
        return ()

    def usual_buttons(self, context: ViewContext[State]) -> tuple[Button, ...]:
        return (context.panel_button(),)

    def lobby_buttons(self, context: ViewContext[State]) -> tuple[()]:
        return ()

    def lobby(self, context: ViewContext[State]) -> str:
        return context.say("ostrov-lobby")

    def differences(self, say: Translator, settings: Values) -> Iterator[str]:
        rules, classic = Rules.model_validate(settings), Rules()
        if rules.variant != classic.variant:
            (name,) = VARIANT.chosen(settings)
            yield f"{say(f'setting-variant-{name}')}: {say(f'setting-variant-{name}-about')}"
        if rules.round_seconds != classic.round_seconds:
            yield say("ostrov-own-round", time=say.duration(rules.round_seconds))
        if rules.island != classic.island:
            yield say("ostrov-own-island", cells=len(island.read(rules.island)))
        if rules.points != classic.points:
            yield words.points(say, rules)

    def call_rate(self, context: ViewContext[State]) -> CallRate:
        """A message for each step, and an edit as each player finishes. Steps take about half their time."""
        seconds = context.table.settings["round_seconds"] / 2
        return CallRate(min(1, (2 + len(context.table.occupants)) / seconds))

    def panel(self, context: ViewContext[State]) -> Card:
        return self.status(context) if context.view.on_paper else panel(context)

    status = staticmethod(channel.status)

    def help(self, say: Translator, settings: Values) -> Card:
        body = lines(say("ostrov-help"), "", words.points(say, Rules.model_validate(settings)))
        return Card(body, say("ostrov-title"), Colour.GREEN, footer=say("ostrov-credit"))
