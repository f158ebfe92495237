import asyncio

import pytest

from tests.discord_ui.doctor.rehearsing import marked, offer, rehearse
from tests.discord_ui.short_games import voice_game
from tests.mishaps import scenario, take_away


def refuse(stage, code, *paths):
    with stage.local.faults.any_of():
        for method, path in paths or (("PUT", "*/permissions/*"), ("DELETE", "/channels/*/messages/*")):
            stage.local.faults.fail(method, path, status=403, code=code, times=None)


async def dead_man_talks(table, times=2):
    for _ in range(times):
        table.people[5].say(table.channel, "It was Ada!")
        await asyncio.sleep(3)


@pytest.mark.matrix
@pytest.mark.parametrize("in_thread", [False, True])
@scenario
async def test_the_table_is_told_of_2fa_once_and_the_doctor_names_it(stage, in_thread):
    refuse(stage, 60003)
    table = await stage.game("mC....", stage.world.add_thread(stage.channel, "side") if in_thread else None)
    await table.night(1, table.people[:1], table.people[5])
    await asyncio.sleep(3)
    assert bool(table.find("2FA")) != in_thread
    await dead_man_talks(table)
    doctor = (await offer(stage, table.people[1])).text
    assert "2FA" in doctor
    assert "everything a game needs" not in doctor
    await stage.restart()
    await dead_man_talks(table)
    assert len(table.find("⚠️")) == len(table.find("2FA")) == 1


@pytest.mark.slow
@scenario
async def test_a_rehearsal_tells_the_doctor_whether_2fa_is_still_in_the_way(stage):
    manager = stage.person(manager=True)
    refuse(stage, 60003, ("PUT", "*/permissions/*"), ("DELETE", "*/reactions/*"))
    await rehearse(stage, manager)
    assert "2FA" in (await offer(stage, manager)).text
    stage.local.faults.clear()
    await rehearse(stage, manager)
    assert "2FA" not in (await offer(stage, manager)).text


@pytest.mark.slow
@pytest.mark.parametrize(("case", "told"), [("refused", 1), ("no permissions", 1), ("deleting works", 0)])
@scenario
async def test_the_table_is_told_once_if_the_words_of_the_dead_stay_for_any_other_reason(stage, case, told):
    if case == "no permissions":
        take_away(stage, "manage_roles", "manage_messages")
    else:
        refuse(stage, 50013, *([] if case == "refused" else [("PUT", "*/permissions/*")]))
    table = await stage.game("mC....")
    await table.night(1, table.people[:1], table.people[5])
    await dead_man_talks(table)
    assert len(table.find("It was Ada!")) == 2 * told
    assert len(table.find("I cannot delete")) == told


@pytest.mark.slow
@pytest.mark.parametrize("case", ["refused", "permission taken", "channel deleted", "all well"])
@scenario
async def test_the_table_is_told_once_if_nobody_can_be_muted(stage, case):
    table, voice = await voice_game(stage)
    if case == "refused":
        refuse(stage, 50013, ("PATCH", "/guilds/*/members/*"))
    elif case == "permission taken":
        take_away(stage, "mute_members")
    elif case == "channel deleted":
        stage.world.delete_channel(voice)
    await table.night(1, table.people[:1], table.people[5])
    await asyncio.sleep(15)
    assert len(table.find("I cannot mute players")) == (case != "all well")


@pytest.mark.slow
@scenario(rules={"quiet_nights": True})
async def test_a_lock_that_2fa_keeps_in_place_is_not_blamed_on_a_permission(stage):
    table = await stage.game("mC....")
    await table.sees("The mafia wake")
    refuse(stage, 60003, ("DELETE", "*/permissions/*"))
    await table.night(1, table.people[:1], table.people[5])
    assert "2FA" in (await table.sees("not allowed to lift")).text


@pytest.mark.slow
@pytest.mark.parametrize("code", [60003, 50013])
def test_the_telling_is_the_same_whoever_holds_which_role(code):
    seen = []

    @scenario(rules={"quiet_nights": True})
    async def play(stage, cast):
        refuse(stage, code)
        table = await stage.game(cast)
        night = await table.sees("Cattani wakes")
        await asyncio.sleep(2)
        table.people[3].say(table.channel, "Goodnight")
        notice = await table.sees("⚠️")
        seen.append((notice.text, round(notice.at - night.at, 2)))

    for cast in ("mC....", "...Cm.", "C..m.."):
        play(cast=cast)
    assert len(set(seen)) == 1


@pytest.mark.slow
@scenario
async def test_the_doctor_names_2fa_before_anything_is_refused_and_until_the_owner_has_it(stage):
    manager, moderation = stage.person(manager=True), stage.world.moderation
    moderation.require_two_factor(stage.guild)
    assert "2FA" in (await offer(stage, manager)).text
    failed = marked(await rehearse(stage, manager), "❌")
    assert failed == ["Remove reactions (HTTP 403, 60003)", "Stop you from writing (HTTP 403, 60003)"]
    moderation.set_owner_two_factor(True)
    assert "nothing failed" in await rehearse(stage, manager)
    assert "2FA" not in (await offer(stage, manager)).text
