"""The way in: one event and one viewer's knowledge make a narration."""

from bot.core.events import Event, Viewer
from bot.games.mafiani.state import State
from bot.narration import announcements, notices, private
from bot.narration.lines import Narration, Perspective


def narrate(event: Event, known: Perspective[State], to: Viewer = None) -> Narration | None:
    """What the town is told of the event, or what one seat is told in private.

    None if that is nothing, or if the game has moved on so far that it is not worth saying. A person who has
    left the seat can still be told of a public event, from the town's perspective.
    """
    if not event.audience.includes(known.viewer):
        return None
    if to is not None:
        return private.narrate(event, known, to)
    assert known.viewer is None, "The town is told only what the town knows"
    return announcements.narrate(event, known) or notices.narrate(event, known.view)
