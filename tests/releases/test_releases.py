"""What any release has stored opens whole in this one."""

import asyncio
import shutil

import pytest

from bot.games.mafiani.game import Mafiani
from bot.games.ostrov.game import Ostrov
from bot.storage.store import SqlStore
from tests.discord_ui.games.mafiani.narrating.phone import Phone
from tests.discord_ui.islands import EIGHTY
from tests.discord_ui.menus import rules_page
from tests.discord_ui.panels import tap
from tests.mishaps import TOLD, query
from tests.releases.evening import cast, finish_island
from tests.releases.frozen import FOLDER, RELEASES
from tests.stage import Table, answered, scenario
from tests.storage.places import InSqlite, opened

pytestmark = pytest.mark.parametrize("release", RELEASES)

# It has no tutorial, guess, suspicion, pronouns or hints.
FIRST = "0.1"
BEFORE_ROOMS = (FIRST, "0.2")
BEFORE_CHARACTERS = (*BEFORE_ROOMS, "0.3")


async def test_every_row_is_kept_and_every_journal_is_read(release, tmp_path):
    place = InSqlite(shutil.copy(FOLDER / f"{release}.sqlite3", tmp_path / "old.db"))
    names = [name for (name,) in place.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]

    def sizes():
        return {name: place.sql(f"SELECT count(*) FROM {name}")[0][0] for name in names}

    before = sizes()
    async with opened(place.database()) as database:
        assert sizes() == before
        place.sql("UPDATE tables SET active = true")
        saved = await SqlStore(database, [Mafiani(), Ostrov()]).load()
    assert len(saved) == before["tables"] == (5 if release == FIRST else 6)
    assert sum(len(table.entries) for table in saved) == before["events"]


@scenario
async def test_its_games_go_on_and_its_settings_and_statistics_show(stage, release):
    people, (town, lobby) = await cast(stage)
    ada, bob, gita = people[0], people[1], people[6]
    await stage.stop_bot()
    for file in stage.database.parent.iterdir():
        file.unlink()
    shutil.copy(FOLDER / f"{release}.sqlite3", stage.database)
    # This Discord has none of the old messages, as if a moderator had deleted them.
    running, island = Table(stage, town, people[:6]), Table(stage, stage.channel, [gita])
    await stage.restart(1000)

    assert "Rating **1,035** after 1 rated game" in (await running.command(bob, "stats")).text
    assert "Gita · 80 points" in (await answered(gita.slash(town, "ostrov bests"))).text
    await running.sees(TOLD, seconds=10)
    ballot = await running.ballot(1)
    assert running.tally(ballot) == {"Ada": ["Bob"]}
    await finish_island(island, gita, EIGHTY[2:])
    await running.vote(ballot, dict.fromkeys(people[2:5], ada))
    ending = await running.sees("The town wins.")
    await asyncio.sleep(15)
    if release != FIRST:
        debrief = "\n".join(message.text for message in stage.world.messages(ending.id))
        assert "Gita**: 🦊 Ada🔪 · 1 of 1" in debrief
        assert "Suspected in secret: **🦊 Ada🔪** (1) ← 🦁 Emil" in debrief
        kept = {user: rest for user, *rest in query(stage, "SELECT user_id, gender, hints FROM people")}
        assert (kept[ada.id][0], kept[people[4].id][1]) == ("she", "role suspicion ")
        lesson = await running.sees("Step 2", gita, seconds=1)
        await tap(gita, lesson, "Luigi 🤖" if release in BEFORE_CHARACTERS else lesson.buttons[0])
        await running.sees("Step 3", gita, seconds=60)
    assert "after 2 rated games" in (await running.command(bob, "stats")).text

    if release not in BEFORE_ROOMS:
        room = await Phone(stage, people[3]).open()
        assert "Nod" in room.text and "Shake your head" in await room.tap("Undo", "Dana")

    assert "with one player so far" in (await answered(ada.slash(lobby, "mafiani status"))).text
    new = await stage.lobby([ada], town)
    assert "Slow pace" in new.lobby.text
    assert "Pátek" in (await rules_page(new, ada)).options
