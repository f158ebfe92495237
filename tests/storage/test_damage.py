"""Whichever of a game's rows is damaged, that game closes with its data kept, and the others go on."""

import logging
from dataclasses import replace
from random import Random

import pytest

from bot.core.errors import SetupError
from bot.core.journal import Journal
from bot.core.table import Evening, Guess, Occupant, Score, Status, Table, TableProposal, TableVote
from bot.discord_ui.games.mafiani.addressing import address
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY, MessageSpec, Outbox
from bot.runtime.store import Reservation
from bot.runtime.voter_input import Reaction, VoterInputs
from bot.storage import transfer
from bot.storage.eraser import SqlEraser
from bot.storage.store import SqlStore
from tests.storage.places import InPostgres, only_sqlite, opened

RUNNING, WAITING, SOUND = 1, 2, 3
PARTS = ("sitters", "scores", "votes", "guesses", "events", "posts", "marks")
GUESS = Guess(77, "Eva", (2,), (1, 2, 3))


def change(number, *, running):
    occupants = tuple(Occupant(10 * number + n, f"P{n}", username=f"p{n}") for n in range(4))
    table = Table(
        number, "mafiani", 7, 100 + number, "cs", Rules().model_dump(mode="json"), None, occupants, 5, 9
    )
    evening = Evening({"town": 1}, (Score(occupants[0].user, "P0", 1, True),))
    votes = (TableVote(occupants[1].user, TableProposal.REMOVE, occupants[2].user),)
    table = replace(table, host=occupants[0].user, evening=evening, votes=votes)
    draft = Draft(LiveTable(table, Journal(MAFIANI), Outbox(), VoterInputs({})), address, 5, Random(1))
    draft.post(MessageSpec(None, LOBBY, live=True))
    if running:
        actions.start(draft)
        draft.table = replace(draft.table, guesses=(GUESS,))
    made = draft.change()
    made.reactions = {("b", 1): (Reaction(2),)} if running else {}
    return made


async def filled(database):
    store = SqlStore(database, [MAFIANI])
    for number in (RUNNING, WAITING, SOUND):
        made = change(number, running=number != WAITING)
        if database.shared:
            made.reservation = Reservation(number, "mafiani", set(made.table.people), set(made.table.people))
        await store.commit(made)
    return store


def kept(place, number):
    """SQLite's `quote` also gives text that is no UTF-8."""
    found = {}
    for name in ("tables", *PARTS):
        if place.path:
            columns = [row[1] for row in place.sql(f"PRAGMA table_info({name})") if row[1] != "active"]
            what = ", ".join(f'hex(quote("{column}"))' for column in columns)
        else:
            what = f"CAST(to_jsonb({name}) - 'active' AS text)"
        found[name] = place.sql(
            f"SELECT {what} FROM {name} WHERE {'table_' * (name != 'tables')}id = {number}"
        )
    return found


async def closes_alone(place, caplog, number, damage):
    async with opened(place.database()) as database:
        store = await filled(database)
        owner = "id" if "tables" in damage else "table_id"
        place.sql(f"{damage} {'AND' if 'WHERE' in damage else 'WHERE'} {owner} = {number}")
        before = kept(place, number)
        for _ in range(2):
            saved = await store.load()
            (notice,) = (each for each in saved if each.table.status is Status.OVER)
            assert {each.table.id for each in saved} == {RUNNING, WAITING, SOUND, notice.table.id} - {number}
            assert {item.spec.topic for item in notice.outgoing} == {"table-fault"}
        await store.retire(notice.table)
        assert kept(place, number) == before
        assert place.sql(f"SELECT * FROM claims WHERE table_id = {number}") == []
        assert [record.levelno for record in caplog.records if "damaged" in record.message] == [logging.ERROR]

        eraser = SqlEraser(database)
        assert await eraser.note_servers([7, 0], 0) == {}
        assert await eraser.request(10 * number + 2) == []
        await eraser.sweep()
        assert str(10 * number + 2) not in str(place.sql("SELECT user_id, target FROM votes"))
        assert place.sql(f"SELECT * FROM sitters WHERE table_id = {number} AND username = 'p2'") == []
    return notice


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("number", "damage"),
    [
        (RUNNING, "UPDATE tables SET status = 'nonsense'"),
        (RUNNING, "UPDATE tables SET status = 'lobby'"),
        (RUNNING, "UPDATE tables SET status = 'over'"),
        (WAITING, "UPDATE tables SET status = 'playing'"),
        (RUNNING, "UPDATE tables SET interruption = 'nonsense'"),
        (RUNNING, "UPDATE tables SET settings = '[]'"),
        (WAITING, """UPDATE tables SET settings = '{"day_seconds": -1}'"""),
        (WAITING, """UPDATE tables SET outcomes = '{"town": "many"}'"""),
        (WAITING, """UPDATE tables SET outcomes = '{"aliens": 1}'"""),
        (WAITING, "UPDATE tables SET host = 999"),
        (WAITING, "DELETE FROM sitters"),
        (RUNNING, "DELETE FROM sitters WHERE position = 1"),
        (RUNNING, "DELETE FROM sitters WHERE position = 3"),
        (RUNNING, "UPDATE sitters SET seat = 1 WHERE position = 3"),
        (RUNNING, "UPDATE sitters SET seat = 77 WHERE position = 3"),
        (WAITING, "UPDATE votes SET proposal = 'nonsense'"),
        (WAITING, "UPDATE votes SET user_id = 999"),
        (RUNNING, "UPDATE guesses SET named = '[99]'"),
        (RUNNING, "DELETE FROM events"),
        (RUNNING, "DELETE FROM events WHERE number > 2"),
        (RUNNING, "DELETE FROM posts WHERE number = 1"),
        (WAITING, "DELETE FROM posts"),
        (RUNNING, "UPDATE posts SET stage = 'nonsense'"),
        (RUNNING, "UPDATE posts SET entry = 999 WHERE number = 2"),
        (RUNNING, "UPDATE posts SET user_id = NULL WHERE topic = 'role'"),
        (RUNNING, "UPDATE posts SET seat = 1, user_id = 10 WHERE topic = 'role'"),
        (RUNNING, "UPDATE marks SET standing = '[[]]'"),
    ],
)
async def test_rows_that_make_no_sense(place, caplog, number, damage):
    notice = await closes_alone(place, caplog, number, damage)
    assert (notice.table.channel, notice.table.language) == (100 + number, "cs")


@pytest.mark.matrix
@only_sqlite
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET settings = '{'",
        "UPDATE tables SET outcomes = x'ff'",
        "UPDATE tables SET guild = 'x'",
        "UPDATE tables SET opened_at = 'x'",
        "UPDATE tables SET expires_at = 9e999",
        "UPDATE tables SET game = CAST(x'ff' AS TEXT)",
        "UPDATE sitters SET name = CAST(x'ff' AS TEXT)",
        "UPDATE sitters SET has_left = 'x'",
        "UPDATE scores SET wins = 1.5",
        "UPDATE posts SET part = 'x'",
        "UPDATE marks SET standing = '['",
    ],
)
async def test_values_of_the_wrong_type(place, caplog, damage):
    await closes_alone(place, caplog, RUNNING, damage)


@only_sqlite
async def test_with_no_channel_to_tell_the_people_are_told(place, caplog):
    notice = await closes_alone(place, caplog, WAITING, "UPDATE tables SET channel = 'x'")
    assert [item.user for item in notice.outgoing] == [20, 21, 22, 23]


async def test_sound_games_come_back_as_they_were_stored(place):
    async with opened(place.database()) as database:
        saved = await (await filled(database)).load()
    made = [change(number, running=number != WAITING) for number in (RUNNING, WAITING, SOUND)]
    assert sorted((s.table.id, s.table, s.entries, s.reactions) for s in saved) == [
        (c.table_id, c.table, c.entries, c.reactions) for c in made
    ]


@only_sqlite
async def test_votes_and_usernames_move_to_postgresql_and_broken_json_is_named(place, postgres_url):
    async with opened(place.database()) as source, opened(InPostgres(postgres_url).database()) as target:
        saved = await (await filled(source)).load()
        place.sql("UPDATE marks SET standing = '['")
        with pytest.raises(SetupError, match="A row of marks"):
            await transfer.copy(source, target)
        place.sql("DELETE FROM marks")
        assert (await transfer.copy(source, target))["votes"] == 1
        moved = await SqlStore(target, [MAFIANI]).load()
    assert {s.table.id: s.table for s in moved} == {s.table.id: s.table for s in saved}


async def test_a_guess_is_read_back_and_can_be_erased_from_a_damaged_game(place):
    async with opened(place.database()) as database:
        store = await filled(database)
        assert [each.table.guesses for each in await store.load()].count((GUESS,)) == 2
        place.sql("UPDATE guesses SET named = '[99]'")
        await store.load()
        eraser = SqlEraser(database)
        assert await eraser.request(GUESS.user) == []
        await eraser.sweep()
        assert place.sql("SELECT * FROM guesses") == []
