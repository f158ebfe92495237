import asyncio

import pytest

from bot.speech import sounds
from bot.speech.clip import PACKET_SECONDS
from bot.speech.synthesizer import Synthesizer
from tests.discord_ui.voice.narrated import CAST, QUICK, hears, in_voice, narrated, said
from tests.speech import stand_in
from tests.stage import scenario, until

PLAIN = QUICK | {"tone": "plain"}


def sent_at(table, words):
    return next(o.at for o in table.world.history if o.message and words in o.message.text)


@scenario(rules=PLAIN | {"day_seconds": 45, "last_call_seconds": 12})
async def test_a_game_is_narrated_from_the_deal_to_the_ending(stage, caplog):
    table = await narrated(stage, names=["Ada", "Bob", "Cyril", "王伟", "ada"])
    ada, bob, cyril, unsayable, _ = table.people
    await hears(table, "The roles are dealt")
    assert stage.world.simulator.voice_state(stage.guild, stage.world.bot_id)["self_deaf"]
    await table.night(1, [bob], unsayable)
    await hears(table, "Last call")
    await table.day(1, [ada, cyril], bob)
    await until(lambda: stage.world.bot_voice_channel(stage.guild) is None, 30)
    assert said(table) == [
        "The roles are dealt",
        "There is one mafioso among you.",
        "[night]",
        "Palermo falls asleep.",
        "Commissioner Cattani wakes and asks about one of you.",
        "[last-seconds]",
        "Cattani falls asleep.",
        "The mafia wake and choose a victim.",
        "[dawn]",
        "Palermo wakes.",
        "Panda was murdered in the night.",
        "The debate is dragging on.",
        "The town wants a name.",
        "Last call.",
        "4 votes are still missing.",
        "[last-seconds]",
        "Bob was executed.",
        "That was a mafioso.",
        "The town wins.",
        "The last mafioso is gone, and Palermo sleeps in peace.",
    ]
    for spoken, shown in [
        ("[night]", "Night 1. Palermo"),
        ("[dawn]", "Palermo wakes"),
        ("Bob was", "Bob was"),
    ]:
        assert 0 <= await hears(table, spoken) - sent_at(table, shown) < 0.1
    # The voice server keeps real time, years from the scenario's.
    assert "Our time was" not in caplog.text


@scenario(rules=QUICK)
async def test_a_scene_that_is_not_ready_holds_up_no_fact(stage, monkeypatch):
    monkeypatch.setattr(Synthesizer, "prepare", lambda *_: None)
    # Slow enough that the facts are ready in time only if they are made before the scene.
    monkeypatch.setattr(stand_in, "WORK", 0.6)
    table = await narrated(stage)
    night = await hears(table, "[night]")
    call = await hears(table, "Commissioner Cattani wakes")
    assert said(table)[-3:-1] == ["[night]", "Palermo falls asleep."]
    [heard] = [each for each in stage.world.sound.utterances(table.talk, 0.03) if each.end > night]
    assert heard.start == night < call < heard.end


@pytest.mark.slow
@scenario(rules=QUICK)
async def test_the_ending_is_told_with_its_scene_although_more_messages_follow_it(stage):
    table = await narrated(stage)
    ada, bob, cyril, victim, _ = table.people
    await table.night(1, [bob], victim)
    await table.day(1, [ada, cyril], bob)
    ending = await table.sees("The town wins")
    await until(lambda: stage.world.bot_voice_channel(stage.guild) is None, 30)
    _, _, *scene = said(table)[said(table).index("The town wins.") :]
    assert scene and all(sentence[:8] in ending.text for sentence in scene)


@pytest.mark.slow
@scenario(rules=QUICK)
async def test_the_scene_that_is_shown_is_told_without_a_gap_from_what_was_made_ahead(stage):
    table = await narrated(stage)
    morning = await table.night(1, [table.people[1]], table.people[2])
    dawn = await hears(table, "[dawn]")
    await hears(table, "Cyril was murdered")
    _, *scene, _ = said(table)[said(table).index("[dawn]") + 1 :]
    assert scene and all(sentence[:8] in morning.text for sentence in scene)
    assert [each.start for each in stage.world.sound.utterances(table.talk, 0.03) if each.end > dawn] == [
        dawn
    ]
    made_ahead = {sentence for at, _, sentence in stage.worker.given if at < dawn}
    assert made_ahead >= {*scene, *(f"{each.name} was murdered in the night." for each in table.people)}


@pytest.mark.slow
@scenario(rules=QUICK | {"cattani_seconds": 5, "day_seconds": 20})
async def test_what_would_run_into_the_next_turn_is_left_out(stage):
    table = await narrated(stage)
    ada, bob, cyril, dana, emil = table.people
    await table.night(1, [bob], cyril)
    await table.day(1, [ada, bob, dana], emil)
    await hears(table, "The mafia wake", times=2)
    for moment in ("[night]", "Cattani falls asleep."):
        assert said(table).count(moment) == 2
    verdict = said(table).index("Emil was executed.")
    assert said(table)[verdict + 1 : verdict + 5] == [
        "That was an honest citizen.",
        "[night]",
        "Palermo falls asleep.",
        "Cattani falls asleep.",
    ]
    assert await hears(table, "[night]", times=2) - sent_at(table, "Night 2. Palermo") < 0.1


@pytest.mark.slow
@scenario(rules=PLAIN | {"day_seconds": 60})
async def test_the_last_seconds_follow_a_pause_and_added_time(stage):
    table = await narrated(stage)
    host = table.people[0]
    await table.ballot(1)
    await table.control(host, "Pause")
    await asyncio.sleep(100)
    await table.control(host, "Resume")
    await table.control(host, "Add time")
    verdict = await hears(table, "Nobody voted")
    by_day = stand_in.heard(stage.world, table.talk)[said(table).index("[dawn]") :]
    (warning,) = [at for at, words in by_day if words == "[last-seconds]"]
    assert verdict - warning == pytest.approx(10, abs=0.7)
    assert {"The game is paused.", "The game goes on."} <= set(said(table))


@pytest.mark.slow
@scenario(rules=PLAIN, language="cs", speech={"voices": {"cs": "cs_CZ-other-low"}})
async def test_the_narrator_speaks_the_tables_language_with_the_hosts_voice(stage):
    table = await narrated(stage)
    await hears(table, "Katany usíná.")
    assert said(table)[:2] == ["Role jsou rozdané", "Skrývá se mezi vámi jeden mafián."]
    assert {voice for _, voice, _ in stage.worker.given} == {"cs_CZ-other-low"}


@pytest.mark.slow
@scenario(rules=QUICK, speech={"folder": "/no/such/folder"})
async def test_without_a_voice_the_sounds_play_and_the_log_says_why(stage, caplog):
    table = await narrated(stage)
    await hears(table, "[dawn]")
    await asyncio.sleep(5)
    assert said(table) == ["[night]", "[last-seconds]", "[dawn]"]
    dawn = stage.world.sound.utterances(table.talk)[-1]
    assert tuple(dawn.packets) == sounds.sound("dawn")
    assert dawn.end - dawn.start == pytest.approx(len(dawn.packets) * PACKET_SECONDS, abs=0.001)
    assert caplog.text.count("has no readable en_US-john-medium") == 1


@pytest.mark.slow
@scenario(rules=PLAIN)
async def test_names_are_dropped_from_the_cache_with_their_game(stage, monkeypatch):
    caches, prepare = [], Synthesizer.prepare
    monkeypatch.setattr(
        Synthesizer, "prepare", lambda self, *a: caches.append(self._clips) or prepare(self, *a)
    )
    table = await in_voice(stage)
    await table.start(CAST)
    await table.night(1, [table.people[1]], table.people[2])
    assert "Cyril" in str(list(caches[0]))
    await table.day(1, [table.people[0], *table.people[3:]], table.people[1])
    await hears(table, "The town wins.")
    await until(lambda: stage.world.bot_voice_channel(stage.guild) is None, 30)
    await asyncio.sleep(3)
    assert "Palermo wakes." in str(list(caches[0]))
    assert [each.name for each in table.people if each.name in str(list(caches[0]))] == []
