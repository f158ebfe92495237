import asyncio
import re

import pytest

from bot.demo import fast_time
from tests.discord_ui.short_games import voice_game
from tests.stage import scenario, until

RULES = {"deal_seconds": 1, "cattani_seconds": 10, "mafia_seconds": 20}
DAY = 300


async def morning(stage, cast):
    """The last seat is the victim. Returns the table, and when its day was announced."""
    table, _ = await voice_game(stage, cast)
    mafia = [person for person, role in zip(table.people, cast, strict=True) if role == "m"]
    await table.night(1, mafia, table.people[-1])
    return table, fast_time.now()


async def all_can_talk(table):
    await until(lambda: not any(person.muted for person in table.people[:-1]))
    return fast_time.now()


async def day_ends(table):
    await asyncio.sleep(4)
    return int(re.search(r"Voting ends <t:(\d+):R>", table.text())[1])


@pytest.mark.slow
@pytest.mark.parametrize("cast", ["mmmC" + "." * 10, "m" * 6 + "C" + "." * 17], ids=["14", "24"])
@scenario(rules=RULES)
async def test_whoever_is_unmuted_last_still_has_a_whole_day(stage, cast):
    table, dawn = await morning(stage, cast)
    unmuted = await all_can_talk(table)
    assert unmuted - dawn > 7, "the rate limit held some up"
    assert await day_ends(table) - unmuted == pytest.approx(DAY, abs=1.5)
    assert table.people[-1].muted
    assert not table.find("cut off")


@pytest.mark.slow
@scenario(rules=RULES)
async def test_a_table_that_is_unmuted_at_once_gets_no_more_time(stage):
    table, dawn = await morning(stage, "mC....")
    assert await day_ends(table) - dawn == pytest.approx(DAY, abs=1.5)


@pytest.mark.slow
@scenario(rules=RULES)
async def test_votes_count_meanwhile_and_nobody_waits_for_a_player_who_left_voice(stage):
    table, dawn = await morning(stage, "mmmC" + "." * 10)
    ballot = await table.ballot(1)
    await asyncio.sleep(3)
    await table.vote(ballot, {table.people[4]: table.people[0]})
    assert table.tally(ballot) == {"Ada": ["Emil"]}
    muted = [person for person in table.people if person.muted]
    assert len(muted) == 4
    for person in muted:
        person.leave_voice()
    assert await day_ends(table) - dawn < DAY + 7


@pytest.mark.slow
@scenario(rules=RULES)
async def test_the_game_goes_on_if_discord_keeps_failing_to_unmute(stage):
    table, _ = await voice_game(stage)
    await table.sees("The mafia wake")
    stage.local.faults.fail("PATCH", "/guilds/*", status=500, times=None)
    await table.night(1, table.people[:1], table.people[-1])
    dawn = fast_time.now()
    await asyncio.sleep(200)
    assert table.people[0].muted
    assert await day_ends(table) - dawn == pytest.approx(DAY + 72, abs=2)


@pytest.mark.slow
def test_the_order_and_the_times_of_unmuting_do_not_depend_on_the_roles():
    seen = []

    @scenario(rules=RULES)
    async def play(stage, cast):
        table, dawn = await morning(stage, cast)
        unmuted = {}
        while len(unmuted) < len(cast) - 1:
            await asyncio.sleep(0.05)
            for person in table.people:
                if not person.muted:
                    unmuted.setdefault(person.name, round(fast_time.now() - dawn, 2))
        seen.append((unmuted, round(await day_ends(table) - dawn, 2)))

    play(cast="mmmC" + "." * 10)
    play(cast="." * 9 + "Cmmm.")
    assert seen[0] == seen[1]
