"""Names that work like the members of an enum, in a set that a role's file can add to."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pydantic_core import CoreSchema, core_schema

K = TypeVar("K")
LONGEST_KEY_SHOWN = 40


class _Keys(type):
    members: dict[str, Any]

    def __iter__(cls: type[K]) -> Iterator[K]:
        return iter(list(vars(cls)["members"].values()))

    def __len__(cls) -> int:
        return len(cls.members)

    if TYPE_CHECKING:

        def __getattr__(cls: type[K], name: str) -> K: ...


class Key(str, metaclass=_Keys):
    """There is one object for each name, so `is` compares them: `Role("mole")` is `Role.MOLE`."""

    def __init_subclass__(cls) -> None:
        cls.members = {}

    def __new__(cls, name: str) -> Self:
        if name not in cls.members:
            shown = str(name)[:LONGEST_KEY_SHOWN]
            near = get_close_matches(shown.lower(), cls.members, 1)
            hint = f'; did you mean "{near[0]}"?' if near else ""
            raise ValueError(f'there is no {cls.__name__.lower()} "{shown}"{hint}')
        member: Self = cls.members[name]
        return member

    @classmethod
    def define(cls, name: str) -> Self:
        if name not in cls.members:
            cls.members[name] = str.__new__(cls, name)
            setattr(cls, name.upper().replace("-", "_"), cls.members[name])
        return cls(name)

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())
