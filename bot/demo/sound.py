"""What the people in the voice channels have heard from the bot."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

PACKET_SECONDS = 0.02
#: What a client sends a few of when it stops speaking.
SILENCE = b"\xf8\xff\xfe"


class Packet(NamedTuple):
    at: float
    opus: bytes


@dataclass
class Utterance:
    start: float
    end: float
    packets: list[bytes]


class Sound:
    def __init__(self) -> None:
        #: Called with a channel's id and each packet that is heard there.
        self.listeners: list[Callable[[int, Packet], None]] = []
        self._heard: defaultdict[int, list[Packet]] = defaultdict(list)

    def hear(self, channel: int, packet: Packet) -> None:
        self._heard[channel].append(packet)
        for listener in tuple(self.listeners):
            listener(channel, packet)

    def packets(self, channel: int) -> list[Packet]:
        return list(self._heard[channel])

    def utterances(self, channel: int, pause: float = 0.1) -> list[Utterance]:
        """The stretches of sound that are more than `pause` seconds apart. `SILENCE` is no sound."""
        found: list[Utterance] = []
        for at, opus in self._heard[channel]:
            if opus == SILENCE:
                continue
            if not found or at - found[-1].end > pause:
                found.append(Utterance(at, at, []))
            found[-1].end = at + PACKET_SECONDS
            found[-1].packets.append(opus)
        return found
