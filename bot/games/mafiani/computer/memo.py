"""One move asks the same things of one view many times over."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from bot.games.mafiani.state import State

P = ParamSpec("P")
T = TypeVar("T")


def for_the_last_view(work: Callable[Concatenate[State, P], T]) -> Callable[Concatenate[State, P], T]:
    """A view holds dictionaries, so `lru_cache` cannot be keyed on it."""
    last: tuple[State, object, T] | None = None

    @wraps(work)
    def remembering(view: State, /, *args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal last
        known = last
        if known is None or known[0] is not view or known[1] != (args, kwargs):
            known = last = view, (args, kwargs), work(view, *args, **kwargs)
        return known[2]

    return remembering
