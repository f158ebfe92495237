"""A host who reads the log learns nothing about a running game."""

import asyncio
import errno
import gc
import json
import logging
import sys
import threading
import warnings
from collections.abc import Iterator
from types import SimpleNamespace

import discord
import pytest
import sqlalchemy
from sqlalchemy.ext.asyncio import create_async_engine

from bot import logs
from bot.discord_ui.api.secret_logging import in_secret_call
from bot.discord_ui.commands.request import Request, answer
from bot.runtime.background.log_context import about

TOKEN = ".".join(["Zm9vYmFyZm9vYmFyZm9vYmFyZm9v", "Gxyzab", "s3cr3t" * 6])
ROLE = "mafioso"

log = logging.getLogger("bot.example")


@pytest.fixture(autouse=True)
def process_restored(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    for owner, name in [
        (sys, "excepthook"),
        (sys, "unraisablehook"),
        (threading, "excepthook"),
        (logging, "raiseExceptions"),
    ]:
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {logger: logger.level for logger in (logging.root, logging.getLogger("bot"))}
    yield
    logging.captureWarnings(False)
    for logger, level in levels.items():
        logger.setLevel(level)


def leak() -> None:
    raise ValueError(ROLE)


def test_our_lines_follow_the_level_and_come_once(capsys):
    logs.configure("debug")
    logs.configure("info")
    log.debug("Detail")
    log.info("Resumed %d games in %s", 3, "time")
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith("INFO    bot.example: Resumed 3 games in time")


def test_json_is_one_object_a_line_and_hides_what_text_does(capsys):
    logs.configure("info", as_json=True)
    log.info('Žofie "%s"\nforged', TOKEN, extra={"table": 0xAB})
    try:
        leak()
    except ValueError:
        logging.getLogger("discord").exception("Sending %s failed", ROLE)
    shown = capsys.readouterr().err
    first, second = map(json.loads, shown.splitlines())
    assert first.pop("time").endswith("+00:00")
    assert first == {
        "level": "info",
        "logger": "bot.example",
        "table": "ab",
        "message": 'Žofie "***"\\nforged',
    }
    assert second["message"] == "Sending _ failed"
    assert second["traceback"].startswith("ValueError\n  File")
    assert "table" not in second
    assert ROLE not in shown


def test_only_public_work_names_its_table(capsys):
    logs.configure("info")
    with about(0xAB, secret=False):
        logging.getLogger("discord").warning("Public")
        with about(0xAB, secret=True):
            log.error("Secret work")
        outside = in_secret_call.set(True)
        log.error("A secret call")
        in_secret_call.reset(outside)
    log.info("Afterwards")
    assert [" table=ab: " in line for line in capsys.readouterr().err.splitlines()] == [
        True,
        False,
        False,
        False,
    ]


async def test_a_failed_query_shows_no_parameters_even_at_debug(capsys):
    logs.configure("debug")
    engine = create_async_engine("sqlite+aiosqlite://")
    try:
        async with engine.connect() as connection:
            await connection.execute(sqlalchemy.text("select :role from nowhere"), {"role": ROLE})
    except sqlalchemy.exc.OperationalError:
        log.exception("Could not save")
    finally:
        await engine.dispose()
    shown = capsys.readouterr().err
    assert "sqlite3.OperationalError, SQLITE_ERROR" in shown
    assert ROLE not in shown


def test_a_library_that_lowers_its_own_level_stays_quiet(capsys):
    logs.configure("debug")
    chatty = logging.getLogger("chatty")
    chatty.setLevel(logging.DEBUG)
    chatty.info("Payload")
    assert not capsys.readouterr().err


def test_a_rate_limit_does_not_show_who_was_called(capsys):
    logs.configure("info")
    logging.getLogger("discord.http").warning(
        "We are being rate limited. %s %s responded with 429. Retrying in %.2f seconds.",
        "PUT",
        "http://127.0.0.1/api/v10/channels/777000777/messages/1/reactions/%F0%9F%87%A6/@me",
        1.5,
    )
    assert capsys.readouterr().err.endswith(
        "We are being rate limited. _ _ responded with 429. Retrying in 1.50 seconds.\n"
    )


def test_a_client_starts_without_voice_warnings(capsys, monkeypatch):
    monkeypatch.setattr(discord.VoiceClient, "warn_nacl", True)
    monkeypatch.setattr(discord.VoiceClient, "warn_dave", True)
    logs.configure("debug")
    discord.Client(intents=discord.Intents.default())
    assert not capsys.readouterr().err


def test_a_traceback_keeps_frames_causes_and_members_but_no_messages(capsys):
    logs.configure("info")
    try:
        try:
            leak()
        except ValueError as cause:
            raise ExceptionGroup(ROLE, [KeyError(ROLE)]) from cause
    except ExceptionGroup:
        log.exception("Failed")
    shown = capsys.readouterr().err
    assert all(fact in shown for fact in ("ExceptionGroup", "KeyError", "caused by", "ValueError", "in leak"))
    assert ROLE not in shown


@pytest.mark.parametrize(
    ("error", "fact"),
    [
        (OSError(errno.ENOSPC, ROLE, ROLE), "No space left on device"),
        (
            discord.Forbidden(SimpleNamespace(status=403, reason=ROLE), {"code": 50007, "message": ROLE}),
            "Forbidden, status 403, code 50007",
        ),
    ],
)
def test_an_error_given_as_an_argument_keeps_only_its_numbers(capsys, error, fact):
    logs.configure("info")
    log.warning("Could not send: %s", error)
    shown = capsys.readouterr().err
    assert fact in shown
    assert ROLE not in shown


async def test_a_forgotten_task_is_reported_without_its_repr(capsys):
    async def fail() -> None:
        leak()

    logs.configure("info")
    await asyncio.wait([asyncio.create_task(fail(), name=ROLE)])
    await asyncio.sleep(0)
    gc.collect()
    shown = capsys.readouterr().err
    assert "asyncio: Task exception was never retrieved\n" in shown
    assert ROLE not in shown


def test_uncaught_errors_lose_their_messages_too(capsys):
    logs.configure("error")
    sys.excepthook(KeyError, KeyError(ROLE), None)
    thread = threading.Thread(target=leak)
    thread.start()
    thread.join()
    shown = capsys.readouterr().err
    assert "KeyError" in shown
    assert "ValueError" in shown
    assert ROLE not in shown


def test_a_warning_keeps_its_place_and_category(capsys):
    logs.configure("info")
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.warn(ROLE, RuntimeWarning, stacklevel=1)
    line = capsys.readouterr().err
    assert "test_logs.py" in line
    assert line.endswith(": RuntimeWarning\n")


def test_a_faulty_log_call_does_not_dump_its_arguments(capsys):
    logs.configure("info")
    log.info("Seat %d", ROLE)
    assert ROLE not in capsys.readouterr().err


def test_a_name_cannot_forge_a_line_or_drive_the_terminal(capsys):
    logs.configure("info")
    log.info("Joined %s", "Věž\nERROR\x1b[2J\u202e")
    assert capsys.readouterr().err.endswith("Joined Věž\\nERROR\\x1b[2J\\u202e\n")


def test_tokens_and_passwords_are_masked(capsys):
    logs.configure("info")
    log.info("Using %s at %s", TOKEN, "http://me:s3cr3t@127.0.0.1/api")
    assert capsys.readouterr().err.endswith("Using *** at http://***@127.0.0.1/api\n")


async def test_a_request_in_a_dm_logs_no_warning_of_its_own(capsys):
    async def handler(request):
        log.warning("Somebody is awake")

    logs.configure("info")
    for guild, lines in ((None, 0), (1, 1)):
        response = SimpleNamespace(is_done=lambda: True)
        click = SimpleNamespace(guild_id=guild, response=response, type=discord.InteractionType.component)
        await answer(Request(click, None, "mafiani", None, "en"), handler)
        assert capsys.readouterr().err.count("Somebody is awake") == lines
