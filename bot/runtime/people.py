"""What is kept about a person for all servers."""

from collections.abc import Collection
from typing import Protocol

from bot.core.gender import Gender

# Stands for every hint, for those who played before there were any.
ALL_HINTS = "all"


class People(Protocol):
    async def gender(self, user: int) -> Gender: ...

    async def save_gender(self, user: int, gender: Gender) -> None: ...

    async def hints(self, users: Collection[int]) -> dict[int, frozenset[str]]:
        """The first-time hints that each of the users has had."""

    async def add_hint(self, users: Collection[int], hint: str) -> None:
        """Note that they have had a hint, whose name has no space."""
