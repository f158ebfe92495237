"""Speaks a sentence with Piper. Only the worker process imports this, as a voice takes over 100 MB."""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from bot.speech import opus
from bot.speech.clip import Clip

VOICES_IN_MEMORY = 3
BREATH_SECONDS = 0.2
# Opus overshoots a little, and would clip at full scale.
_SYNTHESIS = SynthesisConfig(volume=0.85)


@lru_cache(VOICES_IN_MEMORY)
def _voice(model: Path) -> PiperVoice:
    """`PiperVoice.load` would take every core, and keep the memory of its longest sentence."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]), config)


def synthesize(model: Path, sentence: str) -> Clip:
    voice = _voice(model)
    rate = voice.config.sample_rate
    chunks = [chunk.audio_float_array for chunk in voice.synthesize(sentence, _SYNTHESIS)]
    return opus.encode(np.concatenate([*chunks, np.zeros(round(rate * BREATH_SECONDS))]), rate)
