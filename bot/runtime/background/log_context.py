"""Marks the table that a piece of work is for, so that the log lines it causes can name it."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

current_table: ContextVar[int | None] = ContextVar("current_table", default=None)


@contextlib.contextmanager
def about(table: int | None, *, secret: bool) -> Iterator[None]:
    """Secret work names no table: an error in it would show at which one a night role is alive."""
    outside = current_table.set(None if secret else table)
    try:
        yield
    finally:
        current_table.reset(outside)
