"""The kinds of sentence that computers' remarks are made of, and how many of each a game has used up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.remarks import Ground, Point, Remark
from bot.games.mafiani.state import Assertion

# The voice of a computer that plays on under a person's name, and of one that was dealt no character.
STAND_IN = "stand-in"
ANYONE = "anyone"


class Phrase(NamedTuple):
    """One sentence or two of a remark, about these seats."""

    kind: str
    remark: Remark
    about: tuple[Seat, ...]


def phrases(event: Event) -> Iterator[Phrase]:
    if isinstance(event, e.Whispered):
        yield from (Phrase(f"remark-{said.point}", said, (said.subject,)) for said in event.remarks)
    elif isinstance(event, e.Remarked) and event.remark.point is not Point.MAYOR:
        said = event.remark
        yield from (Phrase(kind, said, (said.subject,)) for kind in _kinds(said))
        found = {kind: tuple(about for made, about in event.claims if made is kind) for kind in Assertion}
        yield from (Phrase("remark-found-mafia", said, (mafioso,)) for mafioso in found[Assertion.MAFIA])
        if found[Assertion.HONEST]:
            yield Phrase("remark-found-honest", said, found[Assertion.HONEST])


def _kinds(said: Remark) -> tuple[str, ...]:
    point, ground = Point.ACCUSE if said.point is Point.SUSPECT else said.point, said.reason.ground
    if ground is not Ground.NONE:
        return f"remark-{point}", f"{'own-' * (point is Point.PLEAD)}reason-{ground}"
    if point is Point.ACCUSE:
        return "remark-accuse", "reason-hunch"
    return ("remark-explain-hunch" if point is Point.EXPLAIN else f"remark-{point}",)


def count_key(voice: str, kind: str) -> str:
    """It is stored with the evening."""
    return f"{voice}/{kind}"


class Spoken:
    """Who speaks in which voice after these events, and how often each voice has used each kind."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.counts: Counter[str] = Counter()
        self._voices: dict[Seat, str] = {}
        for event in events:
            match event:
                case e.GameBegan():
                    self._voices = dict.fromkeys(event.computers, ANYONE)
                case e.CharactersCast():
                    self._voices.update(event.characters)
                case e.SeatTaken():
                    self._voices.pop(event.seat, None)
                case e.Remarked() | e.Whispered():
                    self.counts.update(
                        count_key(self.voice(p.remark.speaker), p.kind) for p in phrases(event)
                    )

    def voice(self, seat: Seat) -> str:
        return self._voices.get(seat, STAND_IN)
