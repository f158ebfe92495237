import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from bot.speech import worker


def before_the_first_sentence():
    return os.environ.get("ORT_DISABLE_TELEMETRY"), "onnxruntime" in sys.modules


@pytest.mark.slow
def test_the_worker_turns_telemetry_off_before_it_loads_onnx_runtime(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker._settle_in) as pool:
        assert pool.submit(before_the_first_sentence).result() == ("1", False)
