"""Keeps Python's garbage collector away from what is loaded at the start."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def paused() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextlib.contextmanager
def exempt() -> Iterator[None]:
    """No collection walks what is made meanwhile. It is still freed once nothing refers to it."""
    with paused():
        yield
        gc.freeze()
