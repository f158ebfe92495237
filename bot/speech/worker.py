"""The process in which sentences are synthesised, so that no game waits for one or dies of one."""

import ctypes
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bot.runtime.background.process import WorkerProcess
from bot.speech.clip import Clip

# For loading a voice and saying one sentence, on a slow and busy machine.
PATIENCE_SECONDS = 60


class Worker(WorkerProcess):
    # ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
    environment: Mapping[str, str] = {"ORT_DISABLE_TELEMETRY": "1"}

    async def synthesize(self, model: Path, sentence: str) -> Clip:
        return await self.run(PATIENCE_SECONDS, _synthesize, model, sentence)


def _synthesize(model: Path, sentence: str) -> Clip:
    from bot.speech import piper

    clip = piper.synthesize(model, sentence)
    # glibc would keep hundreds of megabytes that long sentences have used. Other systems lack the call.
    with suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
    return clip
