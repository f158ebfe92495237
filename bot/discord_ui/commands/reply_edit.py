"""Lets the reply to a click carry the edit of the clicked message, which no rate limit counts."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from bot.discord_ui.commands.request import TOKEN_SECONDS, Answer, Redraw, Request
from bot.discord_ui.outbox.live_messages import ClickToken, LiveMessage, LiveMessages
from bot.discord_ui.outbox.renderer import Renderer
from bot.discord_ui.views.cards import Card
from bot.runtime.outbox import Stage


async def with_edit(
    messages: LiveMessages, renderer: Renderer, request: Request, change: Coroutine[Any, Any, Answer]
) -> Answer:
    """Make the change. If it has nothing else to say, answer with the clicked live message as it is now."""
    clicked = request.interaction.message
    message = messages.by_id.get(clicked.id) if clicked else None
    if message is None:
        return await change
    edit = _ReplyEdit(messages, renderer, message)
    request.afterwards = edit.end
    if (answer := await change) is not None:
        edit.end(answered=False)
        return answer
    # Only now is it sure that the token stands for the clicked message, and not for a private answer.
    until = asyncio.get_running_loop().time() + TOKEN_SECONDS
    edit.token = ClickToken(request.interaction.edit_original_response, until)
    card = edit.take_card()
    return card and Redraw(card, message.item.key)


class _ReplyEdit:
    """Begins before the click changes anything, so that the editor leaves that change to the reply."""

    def __init__(self, messages: LiveMessages, renderer: Renderer, message: LiveMessage) -> None:
        self._messages = messages
        self._renderer = renderer
        self._message = message
        self._card: Card | None = None
        self._write = 0
        self._pending = True
        self.token: ClickToken | None = None
        message.pending_replies += 1

    def take_card(self) -> Card | None:
        """The card for the reply to show. With None, the message is left to the editor."""
        message = self._message
        card = None if message.item.stage is Stage.DONE else self._renderer.render(message.live, message.item)
        if card is not None and card != message.card:
            self._card = message.card = card
            self._write = message.begin_write()
        self._stop_pending()
        return self._card

    def end(self, answered: bool) -> None:
        self._stop_pending()
        if self._card is not None:
            self._message.end_write(self._write, self._card if answered else None)
        if answered and self.token:
            self._message.token = self.token
        self._messages.touch(self._message)

    def _stop_pending(self) -> None:
        self._message.pending_replies -= self._pending
        self._pending = False
