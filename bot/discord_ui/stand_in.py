"""What is shown in place of a message whose content Discord refuses."""

from typing import Any

from bot.discord_ui.cards import Button, Card
from bot.discord_ui.scene import Scene
from bot.runtime.live import LiveTable


def stand_in(live: LiveTable, card: Card) -> Card:
    """It has no word of the refused card, and no name. A running game's panel has all that is needed."""
    scene: Scene[Any] = Scene(live, None)
    if live.playing:
        panel = scene.panel_button()
        text = scene.say("message-refused-in-game", panel=panel.label)
        return Card(text, rows=((panel,),), pings=card.pings, silent=card.silent)
    buttons = tuple(row for row in card.rows if isinstance(row[0], Button))
    return Card(scene.say("message-refused"), rows=buttons or ((scene.help_button(),),), silent=card.silent)
