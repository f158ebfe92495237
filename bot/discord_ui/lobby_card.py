"""The lobby's message, the same for every game."""

from typing import Any

from discord import ButtonStyle

from bot.core.table import Status
from bot.discord_ui.cards import Button, Card, Colour, countdown, lines
from bot.discord_ui.scene import Presenter, Scene, label
from bot.text.plain import COMPUTER_MARK, escape

OTHER_LANGUAGE = {"cs": ("English", "en"), "en": ("Čeština", "cs")}


def lobby_card(scene: Scene[Any], presenter: Presenter) -> Card:
    table, say = scene.table, scene.say
    title = say(f"{table.game}-title")
    if table.status is not Status.LOBBY:
        reason = "started" if table.dealt else str(table.interruption)
        text = say("lobby-over", reason=reason, game=table.game)
        return Card(text, title, rows=((scene.help_button(),),), final=True)

    names = [
        f"- {escape(label(sitter))}"
        + (" 👑" if sitter.user is not None and sitter.user == table.host else "")
        for sitter in table.sitters
    ]
    missing = presenter.game.min_players - len(table.sitters)
    body = lines(
        say(f"{table.game}-pitch"),
        "",
        f"**{say('lobby-players', count=len(table.sitters))}**",
        *names,
        "",
        say("lobby-missing", count=missing) if missing > 0 else presenter.lobby(scene),
        say("lobby-expires", time=countdown(table.expires_at)),
    )
    language_name, language = OTHER_LANGUAGE[table.language]
    rows = (
        (
            Button(say("button-join"), scene.target("join"), ButtonStyle.success),
            Button(say("button-leave"), scene.target("leave")),
            Button(say("button-start"), scene.target("start"), ButtonStyle.primary),
            scene.help_button(),
        ),
        (
            Button(say("button-add-computer"), scene.target("add-computer"), emoji=COMPUTER_MARK),
            Button(say("button-remove-computer"), scene.target("remove-computer")),
            Button(language_name, scene.target("language", language), emoji="🌐"),
        ),
    )
    return Card(body, title, Colour.GOLD, footer=say("lobby-consent"), rows=rows)
