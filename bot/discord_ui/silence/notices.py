"""Tells a table, once, that the bot cannot keep its dead quiet.

Only deaths, nightfall and messages in the channel lead here, and everyone can see those.
"""

from enum import StrEnum

from bot.discord_ui.wire import Wire
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Letter


class Notice(StrEnum):
    """The values are outbox topics."""

    TWO_FACTOR = "cannot-silence-two-factor"
    TEXT = "cannot-silence-text"
    VOICE = "cannot-silence-voice"


def tell(wire: Wire, live: LiveTable, notice: Notice) -> None:
    told = {post.letter.topic for post in live.outbox.posts}
    if notice in told or (notice is Notice.TEXT and Notice.TWO_FACTOR in told):
        return
    letter = Letter(None, notice.value)
    wire.tasks.spawn(wire.engine.insist(live, lambda draft: draft.post_once(letter)))
