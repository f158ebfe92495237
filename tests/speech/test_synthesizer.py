import asyncio
import logging

import pytest

from bot.demo.fast_time import run
from bot.runtime.background.process import WorkerError
from bot.runtime.background.tasks import Tasks
from bot.speech import synthesizer as module
from bot.speech.problems import Problem
from bot.speech.sentences import Sentence
from bot.speech.synthesizer import Synthesizer


class SlowWorker:
    """Takes a second a sentence, after raising each of `errors` once."""

    def __init__(self, *errors):
        self.errors, self.said = list(errors), []

    async def synthesize(self, model, sentence):
        await asyncio.sleep(1)
        if self.errors:
            raise self.errors.pop(0)
        self.said.append(sentence)
        return (sentence.encode(),)


def put_voice(folder):
    for name in ("john.onnx", "john.onnx.json"):
        (folder / name).touch()


async def ready(folder, *errors):
    put_voice(folder)
    speech = Synthesizer({"en": "john"}, folder, Tasks())
    speech.worker = SlowWorker(*errors)
    assert speech.problem("en") is Problem.FETCHING
    await asyncio.sleep(1)
    assert speech.problem("en") is None
    return speech


def test_a_sentence_that_is_due_overtakes_those_being_prepared_and_each_is_made_once(tmp_path):
    async def scenario():
        speech = await ready(tmp_path)
        speech.prepare("en", map(Sentence, "abc"))
        await asyncio.sleep(0.5)
        impatient = speech.clip("en", Sentence("c"), due=9)
        clips = asyncio.gather(
            speech.clip("en", Sentence("c"), due=9), speech.clip("en", Sentence("d"), due=5)
        )
        impatient.cancel()
        assert await clips == [(b"c",), (b"d",)]
        await asyncio.sleep(10)
        assert speech.clip("en", Sentence("a"), due=0).result() == (b"a",)
        assert speech.worker.said == ["a", "d", "c", "b"]

    run(scenario())


def test_the_cache_drops_what_was_said_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "CACHE_BYTES", 2 * (1 + module.PACKET_OVERHEAD))

    async def scenario():
        speech = await ready(tmp_path)
        for sentence in "abacab":
            await speech.clip("en", Sentence(sentence), due=0)
        assert speech.worker.said == list("abcb")

    run(scenario())


def test_a_forgotten_table_leaves_no_name_kept_or_made(tmp_path):
    async def scenario():
        speech = await ready(tmp_path)
        wins, loses, sleeps = (Sentence(f"Ada {verb}.", table=1) for verb in ("wins", "loses", "sleeps"))
        elsewhere = Sentence("Ada waits.", table=2)
        await speech.clip("en", wins, due=0)
        speech.prepare("en", [loses, sleeps, elsewhere])
        await asyncio.sleep(0.5)
        speech.forget(1)
        await asyncio.sleep(10)
        assert sleeps.text not in speech.worker.said
        assert [speech.clip("en", each, 0).done() for each in (wins, loses, elsewhere)] == [
            False,
            False,
            True,
        ]

    run(scenario())


def test_tables_take_turns_in_what_is_prepared(tmp_path):
    async def scenario():
        speech = await ready(tmp_path)
        speech.prepare("en", map(Sentence, "abc"))
        speech.prepare("en", map(Sentence, "xyz"))
        await asyncio.sleep(10)
        assert speech.worker.said == list("axbycz")

    run(scenario())


def test_one_death_of_the_worker_loses_no_sentence(tmp_path):
    async def scenario():
        speech = await ready(tmp_path, WorkerError())
        assert await speech.clip("en", Sentence("a"), due=0) == (b"a",)
        assert speech.worker.errors == []

    run(scenario())


@pytest.mark.parametrize("errors", [[WorkerError()] * 3, [ValueError("Ada")]], ids=["deaths", "damaged"])
def test_a_voice_that_does_not_work_is_given_up_and_tried_again_later(tmp_path, caplog, errors):
    async def scenario():
        speech = await ready(tmp_path, *errors)
        assert await asyncio.gather(
            speech.clip("en", Sentence("Ada"), 0), speech.clip("en", Sentence("b"), 1)
        ) == [None, None]
        assert speech.problem("en") is Problem.BROKEN
        await asyncio.sleep(module.RETRY_SECONDS)
        speech.problem("en")
        await asyncio.sleep(1)
        assert await speech.clip("en", Sentence("b"), due=0) == (b"b",)

    run(scenario())
    assert "has only sounds" in caplog.text
    assert "Ada" not in caplog.text


def test_a_missing_voice_is_logged_once_and_found_when_it_comes(tmp_path, caplog):
    async def scenario():
        speech, seen = Synthesizer({"en": "john"}, tmp_path, Tasks()), []
        speech.on_change = lambda language: seen.append(speech.problem(language))
        assert speech.problem("cs") is Problem.NO_VOICE
        for attempt in range(3):
            if attempt == 2:
                put_voice(tmp_path)
            assert await speech.clip("en", Sentence("a"), due=0) is None
            await asyncio.sleep(module.RETRY_SECONDS + 1)
        assert seen == [Problem.UNAVAILABLE, None]

    with caplog.at_level(logging.WARNING):
        run(scenario())
    assert caplog.text.count("has no readable john.onnx.json or john.onnx") == 1
