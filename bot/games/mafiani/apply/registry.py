"""Pairs each kind of event with its effect."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.core.events import Event
from bot.games.mafiani.state import State

F = TypeVar("F", bound=Callable[[State, Any], State])

_EFFECTS: dict[type[Event], Callable[[State, Any], State]] = {}


def apply(state: State, event: Event) -> State:
    return _EFFECTS[type(event)](state, event)


def on(*kinds: type[Event]) -> Callable[[F], F]:
    def register(effect: F) -> F:
        _EFFECTS.update(dict.fromkeys(kinds, effect))
        return effect

    return register
