"""How the local Discord says no to a person."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.demo.simulator import ApiError


class Refused(Exception):
    """Discord would not let a person do this. The text says why."""


@contextmanager
def refusing(act: str) -> Iterator[None]:
    """Turn an API error into a refusal that names what was tried."""
    try:
        yield
    except ApiError as error:
        raise Refused(f"Cannot {act}: {error.message}") from error
