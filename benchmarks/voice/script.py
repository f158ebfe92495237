"""Reads from the bot's database what the narrator should have said, and from which moment."""

from dataclasses import replace
from typing import Any, NamedTuple

import discord
import sqlalchemy as sa

from benchmarks.speed.rig import Rig
from bot.core.journal import Journal
from bot.core.table import Evening
from bot.games.mafiani.game import MAFIANI
from bot.speech.script import Script
from bot.storage import schema
from bot.storage.rows import entry_from, table_from
from bot.text.catalogue import translator


class Line(NamedTuple):
    """A sentence, or the name of a sound."""

    text: str
    is_sound: bool = False
    is_scene: bool = False
    names_a_player: bool = False


class Announcement(NamedTuple):
    # When Discord had the message.
    at: float
    lines: list[Line]


def read(rig: Rig, guild: int) -> list[Announcement]:
    """Of the server's one game, which has ended."""
    engine = sa.create_engine(f"sqlite:///{rig.database}", poolclass=sa.NullPool)
    with engine.connect() as sql:

        def rows(of: sa.Table) -> Any:
            return sql.execute(of.select().where(of.c.table_id == row.id).order_by(*of.primary_key)).all()

        row = sql.execute(schema.tables.select().where(schema.tables.c.guild == guild)).one()
        ended = table_from(row, rows(schema.occupants), (), ())
        kinds = {kind.__name__: kind for kind in MAFIANI.events}
        entries = [entry_from(event, kinds) for event in rows(schema.events)]
        posts = sql.execute(
            sa.text(
                "SELECT min(message), entry FROM (SELECT * FROM posts UNION ALL SELECT * FROM old_posts) "
                "WHERE table_id = :id AND user_id IS NULL AND entry IS NOT NULL "
                "AND message IS NOT NULL GROUP BY entry ORDER BY 1"
            ),
            {"id": row.id},
        ).all()
    announcements, say = [], translator(ended.language)
    for message, entry in posts:
        at = discord.utils.snowflake_time(message).timestamp()
        journal = Journal(MAFIANI, (each for each in entries if each.at <= entries[entry].at))
        table = ended if journal.state.over else replace(ended, evening=Evening())
        if cue := Script(journal, table, say, entry).cue(entries[entry].event):
            lines = [Line(cue.sound, is_sound=True)] if cue.sound else []
            lines += [
                Line(sentence.text, is_scene=passage.is_scene, names_a_player=sentence.table is not None)
                for passage in cue.passages
                for sentence in passage.sentences
            ]
            announcements.append(Announcement(at, lines))
    return [announcement for announcement in announcements if announcement.lines]
