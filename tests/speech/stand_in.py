"""Takes the place of the voices and the worker. A clip's first packet spells out its sentence."""

import asyncio
import contextlib
from pathlib import Path
from unittest import mock

from bot.demo import fast_time
from bot.runtime.background.process import WorkerError
from bot.speech import synthesizer, voices
from bot.speech.clip import PACKET_SECONDS

SECONDS_A_LETTER = 0.06
# Of a clip's length, as with the real voice.
WORK = 0.25
_FIRST, _FURTHER = b"says:", b"goes on"


class Worker:
    def __init__(self):
        # When each sentence was asked for, with its voice.
        self.given = []
        self.dead = False
        self.stopped = False

    async def synthesize(self, model, sentence):
        self.given.append((fast_time.now(), model.name, sentence))
        seconds = len(sentence) * SECONDS_A_LETTER
        await asyncio.sleep(seconds * WORK)
        if self.dead:
            raise WorkerError
        return (_FIRST + sentence.encode(), *[_FURTHER] * round(seconds / PACKET_SECONDS))

    def stop(self):
        self.stopped = True


@contextlib.contextmanager
def installed():
    find = voices.find

    async def find_without_the_hub(name, folder):
        return await find(name, folder) if folder else Path(name)

    worker = Worker()
    with (
        mock.patch.object(synthesizer, "Worker", lambda: worker),
        mock.patch.object(voices, "find", find_without_the_hub),
    ):
        yield worker


def heard(world, channel):
    """When each sentence began in the channel, and each sound, whose name is in brackets."""
    from bot.speech import sounds

    # Two sounds may well begin with the same silent packet.
    openings = {sounds.sound(name)[:3]: f"[{name}]" for name in sounds.NOTES}
    packets, found = world.sound.packets(channel), []
    for index, (at, opus) in enumerate(packets):
        if opus.startswith(_FIRST):
            found.append((at, opus.removeprefix(_FIRST).decode()))
        elif name := openings.get(tuple(packet.opus for packet in packets[index : index + 3])):
            found.append((at, name))
    return found
