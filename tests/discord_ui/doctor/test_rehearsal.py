import asyncio
import re
from fnmatch import fnmatchcase

import discord
import pytest

from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.doctor.steps import STEPS
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.discord_ui.doctor.rehearsing import manager_in_voice, marked, offer, rehearse, report_of, traces
from tests.mishaps import calls, forgive, scenario, take_away, town_wins
from tests.stage import answered

MESSAGE = "/channels/*/messages/*[0-9]"


@scenario
async def test_a_rehearsal_does_everything_and_leaves_nothing(stage, stage_on_both):
    manager, other = manager_in_voice(stage), stage.person()
    other.join_voice(manager.voice_channel)
    own = discord.Permissions(send_messages=True).value, discord.Permissions(attach_files=True).value
    stage.world.set_overwrite(stage.channel, manager.id, *own)
    seen = set()
    stage.local.on_request.append(lambda _: seen.add((manager.muted, manager.can_speak(stage.channel))))
    before = traces(stage)
    report = await rehearse(stage, manager)
    assert len(marked(report, "✅")) == len(STEPS) + 1
    assert "nothing failed" in report
    assert traces(stage) == before
    assert seen == {(False, True), (True, True), (False, False)}
    shown = [seen.message for seen in stage.world.history if seen.message and not seen.message.ephemeral]
    assert {part["type"] for message in shown for part in message.components} >= {2, 3, 8}
    assert len({message.channel_id for message in shown}) == 3, "the channel, a thread and the DM"
    assert any(message.payload["attachments"] for message in shown)
    assert all(message.silent for message in shown)
    assert not [request for request in stage.local.requests if str(other.id) in request.path]
    assert not [request for request in stage.local.requests if request.status >= 400]
    assert "I closed the empty test thread" in report


@pytest.mark.slow
@scenario
async def test_with_manage_threads_not_even_a_closed_thread_is_left(stage):
    stage.world.set_bot_permissions(stage.guild, (INVITE | discord.Permissions(manage_threads=True)).value)
    report = await rehearse(stage, manager_in_voice(stage))
    assert "✅ Write in a new thread" in report
    assert "test thread" not in report
    assert [channel.kind for channel in stage.world.channels(stage.guild)] == ["text", "voice"]


@pytest.mark.slow
@scenario
async def test_the_limits_are_those_of_the_headers(stage):
    manager = manager_in_voice(stage)
    rates = re.findall(r": (\d+ in [\d.]+ s) \((.+)\)", await rehearse(stage, manager))
    assert len(rates) == 7
    assert all(seen == assumed for seen, assumed in rates)
    assert re.search(r"Overwrites: 10 in ≥ \d", await rehearse(stage, manager)), "only a part was left"
    stage.local.limits = False
    assert "Sending: 1,000 in 0 s (5 in 5 s)" in await rehearse(stage, manager)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@scenario
async def test_the_worst_report_fits_and_holds_no_id_name_or_token(stage, language):
    await stage.speak(language)
    manager, faults = manager_in_voice(stage), stage.local.faults
    for method, path, code in (
        ("PATCH", MESSAGE, 50035),
        ("PATCH", MESSAGE, 200000),
        ("PUT", "*/reactions/*", 50001),
        ("GET", MESSAGE, 10008),
        ("DELETE", "*/reactions/*", 60003),
        ("POST", "*/threads", 20016),
        ("POST", f"/channels/{manager.dm}/messages", 50007),
        ("PUT", "*/permissions/*", 99999),
        ("PATCH", "/guilds/*", 40032),
    ):
        faults.fail(method, path, status=400, code=code)
    faults.fail("DELETE", MESSAGE, status=400, code=160005, times=None)
    card = await offer(stage, manager)
    reply = manager.click(card, card.buttons[0])
    report = await report_of(reply)
    assert len(marked(report, "🔧")) == 11
    assert len(reply.messages) == 2
    assert all(message.ephemeral for message in reply.messages)
    assert not re.search(r"\d{7}|<[#@]|Ada|Palermo", report)
    assert stage.local.token not in report
    forgive(stage, "50035")
    assert translator(language)("rehearsal-verdict", failed=11) in report


@pytest.mark.slow
@pytest.mark.parametrize("permission", [name for name, held in INVITE if held and name != "connect"])
@scenario
async def test_each_missing_permission_is_named_and_no_other(stage, permission):
    permission = permission.replace("read_messages", "view_channel")
    manager = manager_in_voice(stage)
    take_away(stage, permission)
    before = traces(stage)
    cures = marked(await rehearse(stage, manager), "🔧")
    name = translator("en")(f"permission-name-{permission.replace('_', '-')}")
    assert {tuple(re.findall(r"\*\*(.+?)\*\*", cure)) for cure in cures} == {(name,)}
    assert traces(stage) == before


@pytest.mark.slow
@scenario
async def test_a_voice_channel_that_the_bot_cannot_connect_to_is_named(stage):
    manager = manager_in_voice(stage)
    denied = discord.Permissions(connect=True).value
    stage.world.set_overwrite(manager.voice_channel, stage.world.bot_id, 0, denied)
    cures = marked(await rehearse(stage, manager), "🔧")
    assert cures == ["Give me **Connect** in the voice channel that you are in."]


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("method", "path", "skip", "code", "step", "cure"),
    [
        ("POST", "/channels/*/messages", 0, 200000, "Send a message", "AutoMod"),
        ("PATCH", MESSAGE, 0, 10008, "Edit it", "deleted meanwhile"),
        ("PATCH", MESSAGE, 1, 50035, "Show each kind of menu", "This is a bug"),
        ("PUT", "*/reactions/*", 0, 50083, "Add a reaction", "archived"),
        ("GET", "*/reactions/*", 0, 50001, "Read reactions back", "permissions look right"),
        ("DELETE", "*/reactions/*", 0, 60003, "Remove reactions", "2FA"),
        ("POST", "/channels/*/messages", 1, 99999, "Attach files", "knows no cure"),
        ("POST", "*/threads", 0, 20016, "Write in a new thread", "Slowmode"),
        ("DELETE", MESSAGE, 0, 160005, "Delete my message", "locked"),
        ("POST", "/channels/*/messages", 3, 50278, "Send you a DM", "Direct Messages"),
        ("PUT", "*/permissions/*", 0, 60003, "Stop you from writing", "2FA"),
        ("PATCH", "/guilds/*", 0, 40032, "Mute you", "left the voice channel"),
    ],
)
@scenario
async def test_each_refused_step_gets_its_cause_and_cure(stage, method, path, skip, code, step, cure):
    manager = manager_in_voice(stage)
    before, passed = traces(stage), []

    def refuse_the_next(request=None):
        if request is None or (request.method == method and fnmatchcase(request.path, path)):
            passed.append(request)
            if len(passed) == skip + 1:
                stage.local.faults.fail(method, path, status=403, code=code)

    refuse_the_next()
    stage.local.on_request.append(refuse_the_next)
    report = await rehearse(stage, manager)
    assert marked(report, "❌") == [f"{step} (HTTP 403, {code})"]
    (advice,) = marked(report, "🔧")
    assert cure in advice
    forgive(stage, "50035")
    assert traces(stage) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "skipped"),
    [("thread", ["Write in a new thread", "Stop you from writing"]), ("voice", ["Write in a new thread"])],
)
@scenario
async def test_it_works_in_a_thread_and_in_the_chat_of_a_voice_channel(stage, place, skipped):
    manager = manager_in_voice(stage)
    channel = manager.voice_channel if place == "voice" else stage.world.add_thread(stage.channel, "side")
    before = traces(stage)
    report = await rehearse(stage, manager, channel)
    assert "nothing failed" in report
    assert [line.partition(":")[0] for line in marked(report, "⏭️")] == skipped
    assert traces(stage) == before


@pytest.mark.slow
@scenario
async def test_nobody_is_muted_who_is_not_in_voice_nor_unmuted_who_was_muted(stage):
    report = await rehearse(stage, stage.person(manager=True))
    assert marked(report, "⏭️") == [
        f"{step}: skipped, you are not in a voice channel."
        for step in ("Mute you", "Play an encrypted sound in voice")
    ]
    manager = manager_in_voice(stage)
    manager.muted = True
    assert marked(await rehearse(stage, manager), "⏭️") == ["Mute you: skipped, you are muted already."]
    assert manager.muted
    assert not calls(stage, "PATCH", "/members/")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("obstacle", "cure"),
    [("timeout", "timed me out"), ("lock", "is locked"), ("closed DMs", "Direct Messages")],
)
@scenario
async def test_what_real_servers_put_in_the_way_is_named(stage, obstacle, cure):
    manager, moderation = manager_in_voice(stage, admin=True), stage.world.moderation
    thread = stage.world.add_thread(stage.channel, "side")
    if obstacle == "timeout":
        moderation.time_out(stage.guild, stage.world.bot_id, 10**9)
    moderation.set_thread(thread, locked=obstacle == "lock")
    manager.dms_open = obstacle != "closed DMs"
    (advice,) = marked(await rehearse(stage, manager, thread), "🔧")
    assert cure in advice


@pytest.mark.slow
@pytest.mark.parametrize("refusal", [None, 50035, 99999])
@scenario
async def test_the_form_is_really_opened_and_joins_the_report(stage, refusal):
    manager, accepted = stage.person(manager=True), refusal is None
    reply = manager.click(await offer(stage, manager), "Rehearse")
    before = await report_of(reply)
    if refusal:
        stage.local.faults.fail("POST", "/interactions/*", status=400, code=refusal)
    form = await answered(manager.click(reply.messages[0], "Try a form"))
    if accepted:
        await answered(manager.submit(form, {"text": "anything"}))
    after = await report_of(reply if accepted else form)
    forgive(stage, "50035")
    assert marked(after, "✅") == marked(before, "✅") + ["Open a form"] * accepted
    assert ("❌ Open a form" in after) == ("1 step failed" in after) == (not accepted)


@pytest.mark.slow
@scenario
async def test_it_is_for_managers_one_at_a_time_and_not_too_often(stage):
    assert (await offer(stage, stage.person())).buttons == []
    manager = stage.person(manager=True)
    cards = [await offer(stage, manager) for _ in range(2)]
    first, second = (manager.click(card, "Rehearse") for card in cards)
    assert "already under way" in (await answered(second)).text
    await report_of(first)
    for _ in range(4):
        await rehearse(stage, manager)
    assert "5 rehearsals in 5 minutes" in (await answered(manager.click(cards[1], "Rehearse"))).text
    await asyncio.sleep(300)
    await rehearse(stage, manager)


@pytest.mark.slow
@scenario
async def test_a_running_game_is_left_alone(stage):
    manager = manager_in_voice(stage)
    table = await stage.game("mC....", people=[stage.person(manager=True) for _ in range(6)])
    await table.night(1, table.people[:1], table.people[5])
    ballot = await table.ballot(1)
    await asyncio.sleep(5)
    refusal = await answered(manager.click(await offer(stage, manager), "Rehearse"))
    assert "would disturb it" in refusal.text
    player, elsewhere = table.people[2], stage.world.add_channel(stage.guild, "elsewhere")
    player.join_voice(manager.voice_channel)
    before = traces(stage)
    skipped = marked(await rehearse(stage, player, elsewhere), "⏭️")
    assert [line.endswith("you are in a running game.") for line in skipped] == [True, True]
    assert not marked(await rehearse(stage, manager, elsewhere), "⏭️")
    assert traces(stage) == before
    await town_wins(table, ballot)


@pytest.mark.slow
@scenario
async def test_a_game_that_begins_meanwhile_ends_the_rehearsal(stage):
    table, manager = await stage.lobby(4), manager_in_voice(stage)
    reply = manager.click(await offer(stage, manager), "Rehearse")
    await table.start()
    assert "Mute you: skipped, a game has begun here." in await report_of(reply)
    assert not table.find("only a test")
