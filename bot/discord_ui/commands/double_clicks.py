"""A double click on a button that does something once gets one answer."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from bot.core.commands import Refusal
from bot.discord_ui.commands.request import Answer, Handler, Request

SECONDS_APART = 1
# The buttons whose second press can only be refused, or be answered as the first was.
ONE_OFF = frozenset(
    (
        "join",
        "leave",
        "start",
        "stop",
        "rematch",
        "substitute",
        "seat-computer",
        "back",
        "watch",
        "reveal",
        "here",
        "invite-voice",
        "ready-check",
        "save-plan",
        "cancel-plan",
        "end-evening",
    )
)


class _Click(NamedTuple):
    what: tuple[str, int, str]
    at: float
    answer: asyncio.Future[Answer]


class DoubleClicks:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        # Each person's last, the oldest first.
        self._last: dict[int, _Click] = {}

    def guard(self, action: str, handler: Handler) -> Handler:
        async def handle(request: Request) -> Answer:
            click = _Click((action, request.table_id, request.detail), self._now(), asyncio.Future())
            first, answer = self._note(request.user, click), None
            try:
                # The second waits, or both would test the person's DMs.
                earlier = await asyncio.shield(first.answer) if first else None
                answer = await handler(request)
            finally:
                click.answer.set_result(answer)
            if first is None or isinstance(earlier, Refusal):
                return answer
            return None if isinstance(answer, Refusal) or answer == earlier else answer

        return handle if action in ONE_OFF else handler

    def _note(self, user: int, click: _Click) -> _Click | None:
        """Returns the click that this one repeats."""
        while self._last and self._last[oldest := next(iter(self._last))].at < click.at - SECONDS_APART:
            del self._last[oldest]
        last = self._last.pop(user, None)
        repeated = last if last and last.what == click.what else None
        self._last[user] = repeated._replace(at=click.at) if repeated else click
        return repeated
