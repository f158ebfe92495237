"""Buttons and menus, found by what they do and not by their words."""

import asyncio
from typing import NamedTuple

from bot.discord_ui.views.cards import Target

# Long enough for a panel to open. A reaction waits as long, so that both ways land at the same moment.
REACH_SECONDS = 0.125


class Click(NamedTuple):
    action: str
    #: The first part of what the control carries. With None, whatever it does.
    detail: str | None = None
    #: The option of a menu, or None for a button.
    option: int | None = None

    def control(self, message):
        """Its custom id, if the message has it."""
        for part in message.components:
            target = Target.decode(part.get("custom_id", ""))
            values = [option["value"] for option in part.get("options", ())]
            if (
                target
                and target.action == self.action
                and self.detail in (None, target.detail.partition(":")[0])
                and (not values if self.option is None else str(self.option) in values)
            ):
                return part["custom_id"]
        return None

    def make(self, person, *messages):
        """On the last of the messages that has the control. Returns the reply, or None if none has."""
        for message in reversed(messages):
            if control := self.control(message):
                if self.option is None:
                    return person.click(message, control)
                return person.select(message, str(self.option), custom_id=control)
        return None


async def follow(reply, *clicks):
    """Click on from each reply to the next, for as long as the bot offers the way."""
    for click in clicks:
        await asyncio.sleep(REACH_SECONDS)
        reply = reply and click.make(reply.person, *reply.messages)
