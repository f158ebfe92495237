"""What a table is expected to ask of the rate limit."""

from typing import NamedTuple


class CallRate(NamedTuple):
    """Calls a second, going by the public view alone."""

    public: float
    secret: float = 0
    # The emoji of secret ballots, which a busy bot leaves out.
    secret_emoji: float = 0
