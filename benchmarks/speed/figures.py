"""What a benchmark reports."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    # None for a figure that has no target.
    met: bool | None = None

    def __str__(self) -> str:
        verdict = "" if self.met is None else f"  [{'met' if self.met else 'MISSED'}: {self.target}]"
        return f"  {self.name}: {self.value}{verdict}"


def percentile(samples: Sequence[float], rank: float) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(samples)[math.ceil(len(samples) * rank / 100) - 1]


def spread(seconds: Sequence[float], rank: float) -> str:
    if not seconds:
        return "none came up"
    median, tail, worst = (1000 * percentile(seconds, each) for each in (50, rank, 100))
    return f"p{rank} {tail:.0f} ms, median {median:.0f} ms, worst {worst:.0f} ms, of {len(seconds)}"
