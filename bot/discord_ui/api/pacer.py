"""A token bucket. Libraries such as aiolimiter wait for a turn, but do not tell beforehand when it comes."""

import math


class Pacer:
    """Allows a burst at once, and then one in each spacing."""

    def __init__(self, burst: int, spacing_seconds: float, *, empty_at: float = -math.inf) -> None:
        self._spacing = spacing_seconds
        self._head_start = (burst - 1) * spacing_seconds
        self.next_turn = empty_at

    def take(self, now: float) -> float:
        """Reserve the next turn. Returns the seconds until it comes."""
        turn = max(self.next_turn, now - self._head_start)
        self.next_turn = turn + self._spacing
        return max(0, turn - now)
