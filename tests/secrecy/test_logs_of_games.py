"""The log of a whole game, mishaps included, shows the host no secret at any level."""

import asyncio
import logging
import re
import sys
import threading
from typing import get_args

import pytest

from bot import logs
from bot.config import Config
from bot.demo import fast_time
from bot.discord_ui.games.mafiani import presenter
from bot.games.mafiani.state import Role
from bot.games.mafiani.turns import night
from tests.mishaps import scenario
from tests.secrecy import moves, on_discord
from tests.secrecy.examples import CATTANI_DIES, with_chances
from tests.secrecy.transcript import LeakError, require_same

LEVELS = get_args(type(Config().log).model_fields["level"].annotation)
TWINS = with_chances(CATTANI_DIES, {moves.FailDms: 0.5, moves.CloseDms: 0.15})


@pytest.fixture
def logged(monkeypatch, capsys):
    """Plays a twin, and returns its room and what `mafiani run` would print, on the game's clock."""
    for owner, name in [
        (sys, "excepthook"),
        (sys, "unraisablehook"),
        (threading, "excepthook"),
        (logging, "raiseExceptions"),
    ]:
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.Formatter, "formatTime", lambda *_: f"{fast_time.now():.6f}")
    levels = {logger: logger.level for logger in (logging.root, logging.getLogger("bot"))}

    def broken(context, spec, event):
        raise ValueError(context._live.journal.state)

    monkeypatch.setitem(presenter.CARDS, "mafia", broken)

    def mishaps(room):
        faults, channel = room.stage.local.faults, f"/channels/{room.stage.channel}/messages"
        faults.fail("POST", channel, status=503)
        faults.rate_limit("POST", channel, retry_after=0.25)
        # The stage would fail the game for the exception above.
        logging.root.handlers[:] = logging.root.handlers[:1]

    def play(twin, level):
        logs.configure(level)
        room = on_discord.play(TWINS, twin, mishaps)
        # Each twin has a temporary folder of its own.
        return room, capsys.readouterr().err.replace(str(room.stage.database.parent), "FOLDER")

    yield play
    logging.captureWarnings(False)
    for logger, level in levels.items():
        logger.setLevel(level)


def compare(*texts):
    require_same(*({"the host": text.splitlines()} for text in texts))


@pytest.mark.matrix
@pytest.mark.parametrize("level", LEVELS)
def test_twins_leave_the_same_log_and_it_names_nobody(logged, level):
    games = [logged(twin, level) for twin in (0, 1)]
    for room, text in games:
        dms = tuple(f"/channels/{person.dm}/" for person in room.people.values())
        assert {403, 429, 503} <= {r.status for r in room.stage.local.requests if r.path.startswith(dms)}
        assert "ValueError" in text
        assert ("rate limited" in text) == ("status 503" in text) == (level != "error")
        about_the_channel = [line for line in text.splitlines() if re.search("rate limited|status 503", line)]
        assert all(f" table={room.live.table.id:x}: " in line for line in about_the_channel)

        # The frames of a traceback are the source's own words.
        lines = "\n".join(line for line in text.splitlines() if not line.startswith("    File"))
        people = [word for p in room.people.values() for word in (p.name, p.id, p.dm)]
        for secret in (*Role, *people, room.stage.local.token):
            assert not re.search(rf"(?<!\w){re.escape(str(secret))}(?!\w)", lines, re.IGNORECASE)
    compare(*(text for _, text in games))


@pytest.mark.slow
def test_a_line_that_only_a_living_cattani_causes_is_caught(logged, monkeypatch):
    real = night.chosen

    def answer(*arguments):
        logging.getLogger("bot").debug("Deciding")
        real(*arguments)

    monkeypatch.setattr(night, "chosen", answer)
    with pytest.raises(LeakError, match="Deciding"):
        compare(*(logged(twin, "debug")[1] for twin in (0, 1)))


@pytest.mark.slow
@scenario
async def test_a_reply_that_fails_is_logged_by_day_but_not_at_night(stage, logged, capsys):
    logs.configure("warning")
    table = await stage.game("mC....")

    async def warnings_after_a_click():
        stage.local.faults.fail("POST", "/interactions/*", status=404, code=10062)
        table.people[1].click(table.find("🃏")[0], "My role")
        await asyncio.sleep(1)
        return capsys.readouterr().err.count("could not be answered")

    await table.sees("Cattani wakes")
    assert await warnings_after_a_click() == 0
    await table.night(1, table.people[:1], table.people[5])
    await table.ballot(1)
    assert await warnings_after_a_click() == 1
