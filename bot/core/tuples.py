"""A quicker `_replace` for the named tuples that every event copies."""

from typing import Any


def quicken_replace(kind: Any) -> None:
    """The standard one looks up every field, which for a game's state is most of the cost of an event."""
    places = {name: place for place, name in enumerate(kind._fields)}
    new = tuple.__new__

    def _replace(self: tuple[Any, ...], /, **changes: Any) -> Any:
        values = list(self)
        for name in changes:
            values[places[name]] = changes[name]
        return new(kind, values)

    kind._replace = _replace
