"""Log lines that give nothing away, because whoever hosts the bot often plays too."""

import json
import logging
import os
import re
import ssl
import sys
import threading
import traceback
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from bot.discord_ui.api.secret_logging import in_secret_call
from bot.runtime.background.log_context import current_table

_SECRETS = (
    (re.compile(r"(?<![\w-])[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}"), "***"),  # a bot token
    (re.compile(r"(?<=://)[^\s/]*:\S*@|(?<=://)[^\s/@]+@"), "***@"),  # a login inside a URL
    (re.compile(r'(?<=password=)[^&\s"]+'), "***"),
)
_PLACEHOLDER = re.compile(r"%%|%(?:\([^)]*\))?[-#0 +]*\d*(?:\.\d+)?[a-zA-Z]")
_FIRST_WORDS = re.compile(r"[A-Za-z ,.'-]*")


def printable(text: str) -> str:
    """The text on one line, with tokens and passwords masked and control characters escaped."""
    for pattern, mask in _SECRETS:
        text = pattern.sub(mask, text)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def configure(level: str, *, as_json: bool = False) -> None:
    """Send the bot's own lines from `level` up to stderr, and the libraries' from warnings up."""
    threshold = logging.getLevelNamesMapping()[level.upper()]
    handler = logging.StreamHandler(sys.stderr)
    handler.addFilter(_is_wanted)
    handler.setFormatter(_Json() if as_json else _Text())
    logging.basicConfig(level=max(threshold, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(threshold)
    logging.captureWarnings(True)
    # A record that fails to format would otherwise be dumped together with its arguments.
    logging.raiseExceptions = False
    # Python's own reports of an uncaught exception print its message.
    sys.excepthook = lambda kind, error, trace: _log_uncaught(error)
    sys.unraisablehook = lambda report: _log_uncaught(report.exc_value)
    threading.excepthook = lambda report: _log_uncaught(report.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    logging.getLogger("bot").error("Unexpected error", exc_info=error)


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == "bot"


def _is_wanted(record: logging.LogRecord) -> bool:
    if in_secret_call.get() and record.levelno < logging.ERROR:
        return False
    if _is_ours(record):
        return True
    # Below a warning, libraries print payloads and SQL parameters, and some set their own level.
    return record.levelno >= logging.WARNING and "voice will NOT be supported" not in str(record.msg)


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        source = f"{record.name} table={table}" if (table := _table(record)) else record.name
        head = f"{time} {record.levelname:<7} {source}: {_message(record)}"
        return "\n  ".join([head, *_trace(record)])


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="seconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "table": _table(record),
            "message": _message(record),
            "traceback": "\n".join(_trace(record)),
        }
        return json.dumps({name: value for name, value in fields.items() if value})


def _table(record: logging.LogRecord) -> str | None:
    """The table that the line names in its `extra`, or else the one whose public work caused it."""
    table = getattr(record, "table", None if in_secret_call.get() else current_table.get())
    return f"{table:x}" if isinstance(table, int) else None


def _message(record: logging.LogRecord) -> str:
    return printable(_our_message(record) if _is_ours(record) else _library_message(record))


def _trace(record: logging.LogRecord) -> list[str]:
    error = record.exc_info[1] if record.exc_info else None
    return [] if error is None else [printable(line) for line in _traceback(error, set())]


def _our_message(record: logging.LogRecord) -> str:
    if not record.args or isinstance(record.args, Mapping):
        return record.getMessage()
    return str(record.msg) % tuple(
        _summary(argument) if isinstance(argument, BaseException) else argument for argument in record.args
    )


def _library_message(record: logging.LogRecord) -> str:
    """The library's own words, without what it filled in.

    A rate-limited URL names a DM channel and an emoji, which shows who is called at night, and the repr of a
    task or a button can hold a role.
    """
    if record.name == "py.warnings":
        # The place and the category; the text after them often quotes an object.
        return ": ".join(record.getMessage().partition("\n")[0].split(": ")[:2])
    if not record.args:
        # Already filled in, as asyncio's are: keep what comes before the first repr, path or number.
        return "".join(_FIRST_WORDS.findall(str(record.msg))[:1]).strip()
    arguments = iter(() if isinstance(record.args, Mapping) else record.args)

    def fill(placeholder: re.Match[str]) -> str:
        if placeholder[0] == "%%":
            return "%"
        argument = next(arguments, None)
        # Waiting times and latencies are the only floats, and are what makes such a warning useful.
        return f"{argument:.2f}" if isinstance(argument, float) else "_"

    return _PLACEHOLDER.sub(fill, str(record.msg).partition("\n")[0])


def _traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Frames and types only: an exception's message may quote a role or the parameters of a query."""
    if id(error) in seen:
        return
    seen.add(id(error))
    yield _summary(error)
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}'
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from (f"  | {line}" for line in _traceback(member, seen))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause is not None and id(cause) not in seen:
        yield "caused by"
        yield from _traceback(cause, seen)


def _summary(error: BaseException) -> str:
    kind = type(error)
    facts = [f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")]
    # An SSLError's number is OpenSSL's, not the system's.
    if isinstance(error, OSError) and isinstance(error.errno, int) and not isinstance(error, ssl.SSLError):
        # Not its strerror, which is whatever the raiser chose to put there.
        facts.append(f"errno {error.errno}" + (f" ({os.strerror(error.errno)})" if error.errno > 0 else ""))
    # Read from the instance: aiohttp's `code` is a deprecated property that warns.
    attributes = vars(error)
    facts += (f"{key} {attributes[key]}" for key in ("status", "code") if type(attributes.get(key)) is int)
    if "sqlite_errorname" in attributes:
        facts.append(attributes["sqlite_errorname"])
    return ", ".join(facts)
