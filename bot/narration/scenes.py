"""Picks the scene that goes with an announcement.

Each occasion has a pool of scenes, `scene-OCCASION-NUMBER` in the catalogues. An evening shuffles every pool
once and tells it from the top, so all that it must remember is how often each occasion has come up.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random

from bot.core.table import Table
from bot.games.mafiani.state import State
from bot.games.mafiani.story.occasions import Occasion, count, occasions
from bot.narration.lines import Line, Perspective
from bot.text.catalogue import SCENE, Translator

# A special occasion whose pool is spent draws on this one. Any other pool starts again in the same order.
GENERAL = {
    Occasion.FIRST_NIGHT: Occasion.NIGHTFALL,
    Occasion.LATE_NIGHT: Occasion.NIGHTFALL,
    Occasion.SEVERAL_MURDERS: Occasion.MURDER,
    Occasion.THIRD_INNOCENT: Occasion.HONEST_EXECUTED,
    Occasion.UNANIMOUS: Occasion.EXECUTION,
    Occasion.BY_ONE_VOTE: Occasion.EXECUTION,
    Occasion.BY_LOT: Occasion.EXECUTION,
}
# A scene leads up to these moments. After a verdict or an ending, it tells what followed.
LEADING = ("nightfall", "murder", "quiet-morning", "hurry", "last-call")


def scene(known: Perspective[State], table: Table, say: Translator) -> Line | None:
    """For the event that is being told to the town, if it has one."""
    view = known.view
    if known.viewer is not None or view.rules.tone == "plain":
        return None
    *earlier, occasion = (*occasions(view, known.public_past()),) or (None,)
    if occasion is None:
        return None
    before = Counter(table.evening.occasions)
    if view.over:
        # A game is added to its evening as it ends.
        before -= count(view, (entry.event for entry in known.told()))
    before.update(filter(None, earlier))
    # A table's id is on all its buttons, so the order gives nothing away.
    return _draw(occasion, before, table.evening.first_table or table.id, say)


def upcoming(
    known: Perspective[State], table: Table, say: Translator, wanted: Iterable[Occasion]
) -> list[Line]:
    """The scene that each of these occasions would get if it came next in a running game."""
    if known.view.rules.tone == "plain":
        return []
    before = Counter(table.evening.occasions) + count(known.view, (entry.event for entry in known.told()))
    return [_draw(occasion, before, table.evening.first_table or table.id, say) for occasion in wanted]


def pool(say: Translator, occasion: Occasion) -> tuple[str, ...]:
    return say.numbered(f"{SCENE}{occasion}")


def _draw(occasion: Occasion, before: Counter[str], seed: int, say: Translator) -> Line:
    def overflow(special: Occasion) -> int:
        return before[special] - len(pool(say, special))

    if occasion in GENERAL and overflow(occasion) >= 0:
        occasion = GENERAL[occasion]
    borrowed = sum(max(0, overflow(special)) for special, general in GENERAL.items() if general is occasion)
    keys = list(pool(say, occasion))
    Random(f"{seed} {occasion}").shuffle(keys)
    return Line(keys[(before[occasion] + borrowed) % len(keys)])
