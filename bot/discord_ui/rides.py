"""Lets the reply to a click carry the edit of the clicked message, which no rate limit counts."""

from collections.abc import Coroutine
from typing import Any

from bot.discord_ui.asks import Answer, Ask, Redraw
from bot.discord_ui.cards import Card
from bot.discord_ui.wire import Shown, Wire
from bot.runtime.outbox import Stage


async def with_edit(wire: Wire, ask: Ask, change: Coroutine[Any, Any, Answer]) -> Answer:
    """Make the change. If it has nothing else to say, answer with the clicked live message as it is now."""
    clicked = ask.interaction.message
    shown = wire.shown.get(clicked.id) if clicked else None
    if shown is None:
        return await change
    ride = _Ride(wire, shown)
    ask.afterwards = ride.end
    if (answer := await change) is not None:
        ride.end(answered=False)
        return answer
    card = ride.leave()
    return card and Redraw(card, shown.post.key)


class _Ride:
    """Begins before the click changes anything, so that the editor leaves that change to the reply."""

    def __init__(self, wire: Wire, shown: Shown) -> None:
        self._wire = wire
        self._shown = shown
        self._card: Card | None = None
        self._write = 0
        self._boarding = True
        shown.boarding += 1

    def leave(self) -> Card | None:
        """The card for the reply to show. With None, the message is left to the editor."""
        shown = self._shown
        card = None if shown.post.stage is Stage.DONE else self._wire.render(shown.live, shown.post)
        if card is not None and card != shown.card:
            self._card = shown.card = card
            self._write = shown.begin_write()
        self._stop_boarding()
        return self._card

    def end(self, answered: bool) -> None:
        self._stop_boarding()
        if self._card is not None:
            self._shown.end_write(self._write, self._card if answered else None)
        self._wire.touch(self._shown)

    def _stop_boarding(self) -> None:
        self._shown.boarding -= self._boarding
        self._boarding = False
