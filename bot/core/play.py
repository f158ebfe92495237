"""One decision in the making: the events so far, and the state that they lead to."""

from collections.abc import Callable
from random import Random
from typing import Generic, TypeVar

from bot.core.events import Event

S = TypeVar("S")


class Play(Generic[S]):
    def __init__(self, apply: Callable[[S, Event], S], state: S, now: float, rng: Random) -> None:
        self._apply = apply
        self.state = state
        self.now = now
        self.rng = rng
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._apply(self.state, event)
