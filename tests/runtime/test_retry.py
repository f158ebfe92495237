"""The waits between tries, on virtual time."""

import asyncio

import pytest
import tenacity

from bot.demo import fast_time
from bot.runtime.background.retry import Backoff, retry_storage
from bot.runtime.store import StorageError


class Flaky:
    def __init__(self, *errors):
        self.errors, self.tried_at = list(errors), []

    async def __call__(self):
        self.tried_at.append(asyncio.get_running_loop().time())
        if self.errors:
            raise self.errors.pop(0)
        return "done"


def is_network(error):
    return isinstance(error, OSError)


def test_the_waits_double_up_to_the_longest_and_each_is_reported():
    error, reports = OSError(), []
    flaky = Flaky(*[error] * 5)
    trying = Backoff(0.5, 3).retry(lambda: flaky(), is_network, report=lambda *told: reports.append(told))
    assert fast_time.run(trying) == "done"
    assert flaky.tried_at == [0, 0.5, 1.5, 3.5, 6.5, 9.5]
    assert reports == [(error, seconds) for seconds in (0.5, 1, 2, 3, 3)]


@pytest.mark.parametrize(("error", "tried_at"), [(OSError, [0, 1, 3]), (ValueError, [0])])
def test_the_last_error_and_any_other_kind_are_raised(error, tried_at):
    flaky = Flaky(*[error] * 5)
    with pytest.raises(error):
        fast_time.run(Backoff(1, 30).retry(flaky, is_network, tries=3))
    assert flaky.tried_at == tried_at


def test_the_database_is_tried_each_second_through_a_long_outage():
    flaky = Flaky(*[StorageError] * 1100)
    assert fast_time.run(retry_storage(flaky)) == "done"
    assert flaky.tried_at == list(range(1101))


def test_a_first_try_that_succeeds_sets_nothing_up(monkeypatch):
    monkeypatch.delattr(tenacity, "AsyncRetrying")
    assert fast_time.run(retry_storage(Flaky())) == "done"


def test_a_cancelled_attempt_is_not_tried_again():
    with pytest.raises(TimeoutError):
        fast_time.run(asyncio.wait_for(retry_storage(lambda: asyncio.sleep(5)), 1))
