"""The short sounds, made from sine waves."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.speech import opus
from bot.speech.clip import SAMPLE_RATE, Clip

# Each is the multiple of the pitch, and its share of the loudness.
BELL = ((0.5, 0.5), (1, 1), (1.19, 0.5), (1.5, 0.25), (2, 0.6), (3, 0.15))
CHIME = ((1, 1), (2, 0.3), (4, 0.08))
WOOD = ((1, 1), (2.7, 0.4))
# Well under the voice, since people talk over the sounds.
PEAK = 0.35
# A wave that starts or stops at once makes a click.
RAMP_SECONDS = 0.005


class Note(NamedTuple):
    start: float
    hertz: float
    seconds: float
    partials: tuple[tuple[float, float], ...]


NOTES = {
    "night": [Note(0, 294, 1.1, BELL), Note(0.45, 220, 1.15, BELL)],
    "dawn": [Note(0.16 * step, hertz, 0.9, CHIME) for step, hertz in enumerate((523, 659, 784, 1047))],
    "last-seconds": [Note(0.4 * step, hertz, 0.12, WOOD) for step, hertz in enumerate((880, 660, 880, 660))],
}


@cache
def sound(name: str) -> Clip:
    notes = NOTES[name]
    time = np.arange(round(SAMPLE_RATE * max(note.start + note.seconds for note in notes))) / SAMPLE_RATE
    samples = np.zeros_like(time)
    for note in notes:
        age = np.clip(time - note.start, 0, note.seconds)
        ramps = np.minimum(np.minimum(age, note.seconds - age) / RAMP_SECONDS, 1)
        wave = sum(
            share * np.sin(2 * np.pi * note.hertz * multiple * age) for multiple, share in note.partials
        )
        samples += ramps * np.exp(-4 * age / note.seconds) * wave
    return opus.encode(samples * PEAK / np.abs(samples).max(), SAMPLE_RATE)
