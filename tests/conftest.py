"""What holds for every test: repeatable examples, no real settings, what is slow, and on request no skips."""

import contextlib
import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.app import OBJECTS_BETWEEN_COLLECTIONS
from bot.text import catalogue
from tests import openapi, postgres
from tests.speech import real_voice

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


class NoSkips:
    """Fails a run in which anything was skipped. xdist relays its workers' reports to these same hooks."""

    def __init__(self) -> None:
        self.skipped: set[str] = set()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.skipped and not hasattr(report, "wasxfail"):
            self.skipped.add(report.nodeid)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped:
            self.skipped.add(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.skipped and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for name in sorted(self.skipped):
            terminalreporter.write_line(f"NO_SKIPS=1 forbids skipping {name}", red=True)


@pytest.fixture(scope="session", autouse=True)
def away_from_the_checkout(tmp_path_factory):
    """The bot reads .env, config.toml and its database from the current folder. A developer's are real."""
    with contextlib.chdir(tmp_path_factory.mktemp("current")):
        yield


@pytest.fixture(scope="session", autouse=True)
def no_fallback_hides_a_mistake():
    """The bot logs a missing or broken message and goes on. A test fails. Gives the bot's own way."""

    def fail(self, key):
        raise AssertionError(f"The message {key} is missing or broken in the language {self.language}")

    report = catalogue._Catalogue.report
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue._Catalogue, "report", fail)
        yield report


@pytest.fixture(scope="session")
def postgres_server():
    if reason := postgres.missing():
        pytest.skip(reason)
    with postgres.Server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """Of an empty database."""
    return postgres_server.new_database()


@pytest.fixture
def stage_on_postgres(postgres_url, monkeypatch):
    # The server counts the lease in real time, which a busy machine may spend between two virtual pings.
    monkeypatch.setattr("tests.stage.Stage.storage", {"url": postgres_url, "lease_seconds": 120})
    postgres.on_virtual_time(monkeypatch)


@pytest.fixture(params=["sqlite", "postgres"])
def stage_on_both(request):
    if request.param == "postgres":
        request.getfixturevalue("stage_on_postgres")


# Before pytest's own hook, which deselects by marker.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    """Whatever needs PostgreSQL is slow, and so is every case of a matrix but its first."""
    sampled = set()
    for item in items:
        if _needs_postgres(item):
            item.add_marker("slow")
        elif item.get_closest_marker("matrix"):
            if item.function in sampled:
                item.add_marker("slow")
            sampled.add(item.function)


def _needs_postgres(item: pytest.Function) -> bool:
    case = item.callspec.params if hasattr(item, "callspec") else {}
    return "postgres_server" in item.fixturenames or "postgres" in (
        case.get("place"),
        case.get("stage_on_both"),
    )


def pytest_collection_finish() -> None:
    # As in the bot itself: the modules stay for good, so the collector need not walk them again and again.
    gc.freeze()


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if not openapi.SPEC.exists():
        terminalreporter.write_line(
            f"SKIPPED in every scenario: the check of requests against {openapi.SPEC}, which is absent.",
            yellow=True,
        )


def pytest_configure(config: pytest.Config) -> None:
    # Here and not in a fixture, so that fixtures of every scope and their subprocesses are covered.
    for name in list(os.environ):
        if name.upper() == "DISCORD_TOKEN" or name.upper().startswith("MAFIANI_"):
            del os.environ[name]
    # No process of a test fetches a voice or finds one, unless it is given `real_voice.ENVIRONMENT`.
    os.environ |= real_voice.OUT_OF_REACH
    # Subprocesses do not start in the checkout either.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(config.rootpath), os.getenv("PYTHONPATH")]))
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if os.environ.get("NO_SKIPS") == "1":
        if not openapi.SPEC.exists():
            raise pytest.UsageError(f"NO_SKIPS=1 forbids skipping the check against {openapi.SPEC}")
        config.pluginmanager.register(NoSkips())
