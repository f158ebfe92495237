"""Ostrov 70's messages behind the protocol that delivery speaks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from bot.core.game import Game
from bot.discord_ui.asks import Handler
from bot.discord_ui.cards import Card, Colour, lines
from bot.discord_ui.knobs import Knob, Values, one_of
from bot.discord_ui.ostrov import channel, moves, words
from bot.discord_ui.ostrov.panel import panel
from bot.discord_ui.scene import Scene
from bot.games.ostrov import island
from bot.games.ostrov.game import OSTROV
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.state import State
from bot.runtime.outbox import Letter
from bot.text.catalogue import Say

TOPICS: dict[str, Callable[[Scene[State], Letter, Any], Card]] = {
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
    commands: Mapping[str, Handler] = {}
    buttons: Mapping[str, Handler] = moves.BUTTONS
    knobs: Mapping[str, Sequence[Knob]] = {"island": (VARIANT, ROUND)}
    presets: Mapping[str, Values] = {}

    address = staticmethod(channel.address)

    def render(self, scene: Scene[State], letter: Letter, event: Any) -> Card:
        return TOPICS[letter.topic](scene, letter, event)

    def options(self, view: State, letter: Letter) -> Sequence[int]:
        return ()

    def lobby(self, scene: Scene[State]) -> str:
        return scene.say("ostrov-lobby")

    def differences(self, say: Say, settings: Values) -> Iterator[str]:
        rules, classic = Rules.model_validate(settings), Rules()
        if rules.variant != classic.variant:
            (name,) = VARIANT.chosen(settings)
            yield f"{say(f'knob-variant-{name}')}: {say(f'knob-variant-{name}-about')}"
        if rules.round_seconds != classic.round_seconds:
            yield say("ostrov-own-round", time=say.duration(rules.round_seconds))
        if rules.island != classic.island:
            yield say("ostrov-own-island", cells=len(island.read(rules.island)))
        if rules.points != classic.points:
            yield words.points(say, rules)

    def call_rate(self, scene: Scene[State]) -> float:
        """A message for each step, and an edit as each player finishes. Steps take about half their time."""
        seconds = scene.table.settings["round_seconds"] / 2
        return float(min(1, (2 + len(scene.table.sitters)) / seconds))

    def panel(self, scene: Scene[State]) -> Card:
        return self.status(scene) if scene.view.on_paper else panel(scene)

    def status(self, scene: Scene[State]) -> Card:
        view, say = scene.view, scene.say
        body = lines(
            words.pieces(say, view.step),
            "",
            channel.deck(scene),
            "",
            say("step-paper") if view.on_paper else channel.progress(scene),
        )
        return Card(body, words.step_title(say, view.step), Colour.GREEN, rows=((scene.panel_button(),),))

    def help(self, say: Say, settings: Values) -> Card:
        body = lines(say("ostrov-help"), "", words.points(say, Rules.model_validate(settings)))
        return Card(body, say("ostrov-title"), Colour.GREEN, footer=say("ostrov-credit"))
