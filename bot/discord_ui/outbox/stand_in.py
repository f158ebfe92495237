"""What is shown in place of a message whose content Discord refuses."""

from typing import Any

from bot.discord_ui.views.cards import Button, Card
from bot.discord_ui.views.context import ViewContext
from bot.runtime.live import LiveTable


def stand_in(live: LiveTable, card: Card) -> Card:
    """It has no word of the refused card, and no name. A running game's panel has all that is needed."""
    context: ViewContext[Any] = ViewContext(live, None)
    if live.playing:
        panel = context.panel_button()
        text = context.say("message-refused-in-game", panel=panel.label)
        return Card(text, rows=((panel,),), pings=card.pings, silent=card.silent)
    buttons = tuple(row for row in card.rows if isinstance(row[0], Button))
    return Card(
        context.say("message-refused"), rows=buttons or ((context.help_button(),),), silent=card.silent
    )
