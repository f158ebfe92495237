"""What a benchmark reports."""

import math
from collections.abc import Sequence
from typing import NamedTuple

NOTHING = "none came up"


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    # None for a figure that has no target.
    met: bool | None = None
    # Printed after the value, and left off the page.
    detail: str = ""
    # Printed, and left off the page unless it is missed.
    minor: bool = False

    def __str__(self) -> str:
        verdict = "" if self.met is None else f"  [{'met' if self.met else 'MISSED'}: {self.target}]"
        return f"  {self.name}: {self.value}{f' ({self.detail})' if self.detail else ''}{verdict}"


def percentile(samples: Sequence[float], rank: float) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(samples)[math.ceil(len(samples) * rank / 100) - 1]


def spread(seconds: Sequence[float], rank: float) -> str:
    if not seconds:
        return NOTHING
    median, tail, worst = (1000 * percentile(seconds, each) for each in (50, rank, 100))
    return f"p{rank} {tail:.0f} ms, median {median:.0f} ms, worst {worst:.0f} ms, of {len(seconds)}"


def waits(
    name: str, seconds: Sequence[float], rank: float, under: float | None = None, *, minor: bool = False
) -> Figure:
    """One percentile of some waits, where 50 is the median and 100 the worst. `under` is its target."""
    target = "" if under is None else f"under {_duration(under)}"
    if not seconds:
        return Figure(name, NOTHING, target, None if under is None else False, minor=minor)
    value, which = percentile(seconds, rank), {50: "median", 100: "worst"}.get(rank, f"p{rank}")
    detail = spread(seconds, 95 if rank in (50, 100) else rank)
    met = None if under is None else value < under
    return Figure(name, f"{which} {_duration(value)}", target, met, detail, minor)


def _duration(seconds: float) -> str:
    if math.isinf(seconds):
        return "never"
    return f"{1000 * seconds:.0f} ms" if seconds < 1 else f"{round(seconds, 2):g} s"
