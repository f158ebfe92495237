"""Encodes samples with the libopus that PyAV brings."""

import av
import numpy as np
from numpy.typing import NDArray

from bot.speech.clip import SAMPLE_RATE, Clip

BITS_PER_SECOND = 48_000


def encode(samples: NDArray[np.floating], rate: int) -> Clip:
    """The samples are of one channel, between -1 and 1."""
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[np.newaxis], format="flt", layout="mono")
    frame.sample_rate = rate
    codec = av.CodecContext.create("libopus", "w")
    assert isinstance(codec, av.AudioCodecContext)
    codec.sample_rate, codec.layout, codec.format = SAMPLE_RATE, "stereo", "s16"
    codec.bit_rate = BITS_PER_SECOND
    return tuple(bytes(packet) for packet in (*codec.encode(frame), *codec.encode(None)))
