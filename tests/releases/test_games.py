"""Every game, setting and record of a release reads as it did in that release, and games play on."""

import pytest

from bot.core.journal import Journal
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.record import reading, replay
from bot.games.mafiani.story import tell
from bot.narration.debrief.text import in_full
from bot.pictures.game import draw
from bot.runtime.live import Hold
from bot.runtime.uptime import Uptime
from bot.storage.statistics import SqlStatistics
from bot.text.catalogue import translator
from tests.releases import frozen, readings
from tests.releases.games import named_values
from tests.releases.players import seated
from tests.storage.places import InSqlite, opened

every_release = pytest.mark.parametrize("release", frozen.RELEASES)

# Settings for games still to be dealt that a migration changes on purpose. See test_safe_nights.py.
MIGRATED = {"0.1": ("fixed_nights", "mafia_seconds")}


@pytest.fixture
def place(release, tmp_path):
    (tmp_path / "old.db").write_bytes(frozen.unpacked(release, frozen.DATABASE))
    return InSqlite(tmp_path / "old.db")


@pytest.fixture
def held(release):
    return frozen.expected(release, frozen.GAMES)


def as_far_as(found, expected):
    """Without the keys that a later version has added."""
    if isinstance(found, dict) and isinstance(expected, dict) and expected:
        return {key: as_far_as(found[key], expected[key]) for key in expected if key in found}
    return found


def unmigrated(release, reading):
    changed = MIGRATED.get(release, ())
    return reading | {"settings": {k: v for k, v in reading["settings"].items() if k not in changed}}


@every_release
async def test_every_table_and_server_reads_the_same(release, place, held):
    async with opened(place.database()) as database, seated(database, held["now"]) as players:
        place.sql("UPDATE tables SET active = true")
        store = players.engine.store
        saved = {each.table.id: each for each in await store.load()}
        assert len(saved) == len(held["tables"])
        for name, expected in held["tables"].items():
            each = saved[expected.pop("id")]
            found = readings.of_table(each.table, Journal(MAFIANI, each.entries))
            assert unmigrated(release, as_far_as(found, expected)) == unmigrated(release, expected), name
        for name, expected in held["servers"].items():
            found = await readings.of_server(store, SqlStatistics(database), expected.pop("id"))
            assert unmigrated(release, found) == unmigrated(release, expected), name


@every_release
async def test_no_row_is_lost_and_no_journal_or_result_is_changed(place):
    names = [name for (name,) in place.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    columns = {
        name: ", ".join(f'"{row[1]}"' for row in place.sql(f"PRAGMA table_info({name})"))
        for name in ("events", "results", "performances", "ratings", "posts")
    }

    def contents():
        sizes = {name: place.sql(f"SELECT count(*) FROM {name}") for name in names}
        return sizes, {name: set(place.sql(f"SELECT {each} FROM {name}")) for name, each in columns.items()}

    before = contents()
    async with opened(place.database()):
        assert contents() == before


@pytest.mark.slow
@every_release
async def test_running_games_keep_their_rules_and_play_on_to_an_end(place, held):
    running = {name: table for name, table in held["tables"].items() if table["status"] == "playing"}
    async with opened(place.database()) as database, seated(database, held["now"]) as players:
        engine = players.engine
        await Uptime(engine).recover()
        # Or the heartbeat would take the moved clock for a frozen process.
        engine.check_clock = lambda: None
        await engine.tasks.close()
        for name, expected in running.items():
            live = engine.tables.get(expected["id"])
            live.holds.remove(Hold.GATEWAY)
            await players.do(live, lambda draft: None)
            state = live.journal.state
            assert (state.round, state.turn.phase) == (expected["round"], expected["turn"]), name
            await players.do(live, players.play_out)
            found = readings.course(live.journal.state)
            assert found["winner"], name
            assert as_far_as(found["rules"], expected["rules"]) == expected["rules"], name
            assert found["deaths"][: len(expected["deaths"])] == expected["deaths"], name
    finished = {table for (table,) in place.sql("SELECT table_id FROM results WHERE outcome IS NOT NULL")}
    assert finished >= {table["id"] for table in running.values() if not table.get("tutorial")}


@pytest.mark.slow
@every_release
def test_records_replay_the_same(release, held, tmp_path):
    for name, expected in frozen.expected(release, frozen.RECORDS).items():
        found = readings.of_record(expected.pop("text"), tmp_path)
        assert as_far_as(found, expected) == expected, name
        game = held["tables"][name]
        assert found["json"] == {
            "out": [seat for seat, _, _ in game["deaths"]],
            "refused": 0,
            "winner": game["winner"],
        }


def test_a_record_of_format_1_that_names_no_rule_is_played_by_the_first_releases(tmp_path):
    text = next(
        r["text"] for r in frozen.expected("0.1", frozen.RECORDS).values() if '"rules"' not in r["text"]
    )
    assert readings.of_record(text, tmp_path)["rules"] == {
        "lobby_seconds": 1800,
        "deal_seconds": 15,
        "cattani_seconds": 30,
        "mafia_seconds": 90,
        "day_seconds": 300,
        "debate_seconds": 60,
        "runoff_seconds": 45,
        "grace_seconds": 10,
        "last_call_seconds": 30,
        "standoff_seconds": 60,
        "day_ends_at": None,
        "night_ends_at": None,
        "time_zone": "Europe/Prague",
        "shared_night": False,
        "mafia_talk_by_day": False,
        "last_wills": False,
        "graveyard": "sees_all",
        "quiet_nights": False,
        "fixed_nights": False,
        "night_cover": False,
        "computer_skill": "expert",
        "tone": "noir",
        "mafia": "quarter",
        "ending": "extinction",
        "first_phase": "night",
        "first_night_kill": True,
        "tie": "runoff",
        "mafia_must_agree": False,
        "may_spare": False,
        "reveal": "side",
        "trial": False,
        "last_words_seconds": 0,
        "ballot": "reactions",
        "secret_votes": False,
        "setup": None,
        "roles": [],
    }


@pytest.mark.parametrize("status", ["playing", "over"])
def test_the_newest_release_has_games_with_each_first_role_and_every_value_of_its_rules(status):
    tables = frozen.expected(frozen.RELEASES[-1], frozen.GAMES)["tables"].values()
    played = [table["rules"] for table in tables if table["status"] == status]
    for key, value in named_values():
        assert key not in played[0] or any(rules[key] == value for rules in played), (key, value)


def test_an_old_record_in_which_only_the_jester_won_is_told_and_drawn_so():
    text = frozen.expected("0.1", frozen.RECORDS)["102: won by nobody"]["text"]
    game = replay.replay(reading.read(text.encode()))
    assert in_full(tell(game.entries), game.occupants, translator("en")).endswith("\nThe jester wins.\n")
    assert ". The jester wins. " in draw(game.entries, game.occupants, "en").alt
