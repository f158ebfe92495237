"""Finds what a person means by a name that they have typed."""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Generic, NamedTuple, TypeVar

from bot.text.likeness import folded

K = TypeVar("K")

# A shorter beginning is too easily a slip of the finger.
SHORTEST_BEGINNING = 2
NEAR_ENOUGH = 0.6


class Found(NamedTuple, Generic[K]):
    best: list[K]
    # Whether there is just one, and it is no guess.
    sure: bool


def find(typed: str, names: Mapping[K, Sequence[str]]) -> Found[K]:
    """Each key's first name is the one that is shown, and wins over another key's other names."""
    word, written = folded(typed), typed.strip().removeprefix("@").casefold()

    def begins(name: str) -> bool:
        return len(word) >= SHORTEST_BEGINNING and any(
            folded(w).startswith(word) for w in (name, *name.split())
        )

    tests: tuple[Callable[[Sequence[str]], bool], ...] = (
        lambda own: typed.strip().startswith("@") and own[-1].casefold() == written,
        lambda own: written in (name.casefold() for name in own[:2]),
        lambda own: bool(word) and word in map(folded, own[:2]),
        lambda own: bool(word) and word in map(folded, own),
        lambda own: any(map(begins, own[:2])),
    )
    for test in tests if written else ():
        if found := [key for key, own in names.items() if test(own)]:
            return Found(found, len(found) == 1)
    likeness = {
        k: max(SequenceMatcher(None, word, folded(n)).ratio() for n in own) for k, own in names.items()
    }
    near = sorted((key for key in names if word and likeness[key] >= NEAR_ENOUGH), key=lambda k: -likeness[k])
    return Found(near, sure=False)


def containing(typed: str, names: Mapping[K, Sequence[str]]) -> list[K]:
    """For suggestions while they type, the likeliest first."""
    inside = [key for key, own in names.items() if any(folded(typed) in folded(name) for name in own)]
    return list(dict.fromkeys([*find(typed, names).best, *inside]))
