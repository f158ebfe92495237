"""Reads from the bot's database when each announcement was due, and from its id when Discord had it."""

from collections import defaultdict
from types import SimpleNamespace
from typing import NamedTuple

import discord

from benchmarks.speed.rig import Rig
from bot.discord_ui.games.mafiani.debrief import HIGHLIGHTS
from bot.games.mafiani.events import TimeGivenBack
from bot.games.mafiani.game import MAFIANI
from bot.runtime.outbox import Stage
from bot.storage.rows import entry_from

_COLUMNS = "table_id, created_at, message, user_id, topic, stage"
# What follows a game's ending. No clock runs on it.
_RETELLING = (HIGHLIGHTS, "story", "record")


class Punctuality(NamedTuple):
    # Seconds late, for announcements, DMs that a living player waits for, stories and deadlines.
    announcements: list[float]
    dms: list[float]
    stories: list[float]
    deadlines: list[float]
    # How often a table's clock had to be stopped and the time given back.
    stalls: int
    unsent: int


def keep_outbox(rig: Rig) -> None:
    """The bot drops a finished table's outbox, which has the endings in it."""
    with rig.sql() as sql:
        sql.execute("CREATE TABLE old_posts AS SELECT * FROM posts WHERE FALSE")
        sql.execute(
            "CREATE TRIGGER keep_posts BEFORE DELETE ON posts BEGIN INSERT INTO old_posts "
            "SELECT * FROM posts WHERE table_id = old.table_id AND number = old.number; END"
        )


def read(rig: Rig, since: float, until: float) -> Punctuality:
    kinds = {kind.__name__: kind for kind in MAFIANI.events}
    with rig.sql() as sql:
        events = sql.execute(
            "SELECT table_id, at, kind, version, data FROM events ORDER BY table_id, number"
        ).fetchall()
        items = sql.execute(
            f"SELECT {_COLUMNS} FROM posts UNION ALL SELECT {_COLUMNS} FROM old_posts"
        ).fetchall()
    states = defaultdict(lambda: MAFIANI.initial)
    # By table and the moment at which the bot acted on it.
    deadlines: dict[tuple[int, float], float] = {}
    stalls = 0
    for table, at, kind, version, data in events:
        event = entry_from(SimpleNamespace(at=at, kind=kind, version=version, data=data), kinds).event
        # In the middle of the deal there is no turn yet.
        due = MAFIANI.deadline(states[table]) if states[table].turn.deadline else None
        if since <= at <= until:
            if isinstance(event, TimeGivenBack):
                stalls += 1
            elif due is not None and due <= at:
                deadlines.setdefault((table, at), due)
        states[table] = MAFIANI.apply(states[table], event)
    # A game that stands still never acts on its deadline, which is so at least this late.
    waiting = (MAFIANI.deadline(state) for state in states.values() if state.turn.deadline)
    overdue = [until - due for due in waiting if due is not None and due < until]
    announcements, dms, stories = list[float](), list[float](), list[float]()
    unsent = 0
    for table, created, message, user, topic, stage in items:
        unsent += user is None and stage == Stage.OWED and since <= created <= until
        if message and since <= created <= until and (user is None or topic in ("role", "ballot", "answer")):
            late = discord.utils.snowflake_time(message).timestamp() - deadlines.get(
                (table, created), created
            )
            (dms if user else stories if topic in _RETELLING else announcements).append(late)
    acted = [at - due for (_, at), due in deadlines.items()]
    return Punctuality(announcements, dms, stories, acted + overdue, stalls, unsent)
