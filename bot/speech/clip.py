"""Sound in the form that Discord takes."""

from typing import TypeAlias

SAMPLE_RATE = 48_000
PACKET_SECONDS = 0.02
SILENCE = b"\xf8\xff\xfe"

# Opus packets, in stereo.
Clip: TypeAlias = tuple[bytes, ...]


def seconds(clip: Clip) -> float:
    return len(clip) * PACKET_SECONDS
