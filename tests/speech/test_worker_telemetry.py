import os
import sys

import pytest

from bot.speech import worker


def before_the_first_sentence():
    return os.environ.get("ORT_DISABLE_TELEMETRY"), "onnxruntime" in sys.modules


@pytest.mark.slow
async def test_the_worker_turns_telemetry_off_before_it_loads_onnx_runtime(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    process = worker.Worker()
    try:
        assert await process.run(60, before_the_first_sentence) == ("1", False)
    finally:
        process.stop()
