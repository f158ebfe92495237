"""Puts what computer players say into words, none of which an evening hears twice.

A character has lines of its own, `CHARACTER-KIND-NUMBER` in the catalogues. When those of a kind are spent it
draws on the stock that all share, `KIND-NUMBER`, and after that it says the bare `KIND`. As with scenes, an
evening shuffles every pool once and deals from the top, so it need only remember counts.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from bot.core.company import CHARACTERS
from bot.games.mafiani import events as e
from bot.games.mafiani.state import State
from bot.games.mafiani.story.phrases import ANYONE, STAND_IN, Spoken, count_key, phrases
from bot.narration.lines import Line, Perspective, Player
from bot.narration.terms import players
from bot.text.catalogue import translator
from bot.text.languages import DEFAULT

VOICES = (*CHARACTERS, STAND_IN, ANYONE)


def lines(event: e.Remarked | e.Whispered, known: Perspective[State]) -> Iterator[Line]:
    """Whispers have kinds of their own, so they never change what the town reads."""
    spoken, used = Spoken(known.told_earlier()), Counter(known.evening.occasions)
    if known.view.over:
        # A game is added to its evening as it ends.
        used -= Spoken(entry.event for entry in known.told()).counts
    used += spoken.counts
    for kind, said, about in phrases(event):
        voice = spoken.voice(said.speaker)
        yield Line(
            _draw(voice, kind, used, known.evening.first_table),
            name=Player(about[0]),
            names=players(about),
            other=Player(said.reason.other or said.subject),
            holder=Player(said.speaker),
            times=said.reason.times,
        )
        used[count_key(voice, kind)] += 1


def pool(kind: str, voice: str | None = None) -> tuple[str, ...]:
    """Every language has the same keys, so one is as good as another."""
    return translator(DEFAULT).numbered(f"{voice}-{kind}" if voice else kind)


def _draw(voice: str, kind: str, used: Counter[str], seed: int | None) -> str:
    keys, place = list(pool(kind, voice)), used[count_key(voice, kind)]
    if place >= len(keys):
        keys = list(pool(kind))
        place = sum(max(0, used[count_key(each, kind)] - len(pool(kind, each))) for each in VOICES)
    if place >= len(keys):
        return kind
    Random(f"{seed} {keys[0]}").shuffle(keys)
    return keys[place]
