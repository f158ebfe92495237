"""The one way to try something again. It adds no jitter, so a seeded game takes the same time on each run."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import tenacity

from bot.runtime.store import StorageError

T = TypeVar("T")

STORAGE_RETRY_SECONDS = 1


class Backoff(NamedTuple):
    """Waits that double from the first to the longest, in seconds."""

    first: float
    longest: float

    async def retry(
        self,
        attempt: Callable[[], Awaitable[T]],
        when: Callable[[BaseException], bool],
        *,
        tries: int | None = None,
        report: Callable[[object, float], None] = lambda error, seconds: None,
    ) -> T:
        """Any error that `when` does not accept is raised, as is the last. `report` hears of each wait."""
        # Setting tenacity up costs a third of a call to Discord, and nearly every first try succeeds.
        try:
            return await attempt()
        except Exception as error:
            first_failure = [error]

        async def awaited() -> T:
            if first_failure:
                raise first_failure.pop()
            # tenacity would take a lambda for a plain function, and not await its result.
            return await attempt()

        return await tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(when),
            wait=tenacity.wait_exponential(self.first, self.longest),
            stop=tenacity.stop_after_attempt(tries) if tries else tenacity.stop_never,
            before_sleep=lambda last: report(last.outcome and last.outcome.exception(), last.upcoming_sleep),
            reraise=True,
        )(awaited)


async def retry_storage(attempt: Callable[[], Awaitable[T]]) -> T:
    """Wait for the database, for as long as it takes."""
    steady = Backoff(STORAGE_RETRY_SECONDS, STORAGE_RETRY_SECONDS)
    return await steady.retry(attempt, lambda error: isinstance(error, StorageError))
