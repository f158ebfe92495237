"""Why a table is paused, how long it waits, and what its people are told by DM meanwhile."""

from dataclasses import replace
from enum import StrEnum
from typing import Any

from bot.core.commands import Interruption
from bot.core.table import Table
from bot.discord_ui.cards import Card, lines
from bot.discord_ui.scene import Scene
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Post

LEAST_PATIENCE_SECONDS = 30 * 60


class Cause(StrEnum):
    """The values are topics of the outbox."""

    PERMISSIONS = "table-cut-off"
    TIMED_OUT = "paused-timed-out"
    REFUSED = "paused-refused"
    LOCKED = "paused-locked"
    HIDDEN = "paused-hidden"


_TOPICS = frozenset(Cause)
FOR_THE_LOG = {
    Cause.PERMISSIONS: "the bot lacks a permission to write in its channel, which a server manager can give",
    Cause.TIMED_OUT: "the bot is timed out on its server, which a moderator can undo",
    Cause.REFUSED: "its channel refuses messages",
    Cause.LOCKED: "its thread is locked, which a moderator can undo",
    Cause.HIDDEN: "its channel is hidden from the players, which a server manager can undo",
}


def patience(table: Table) -> float:
    """People who take a day over a turn cannot be expected to fetch a moderator within half an hour."""
    times = (value for key, value in table.settings.items() if key.endswith("_seconds"))
    return float(max([LEAST_PATIENCE_SECONDS, *times]))


def gives_up_at(live: LiveTable) -> float | None:
    """Counted from when the people were told, so that the bot's own downtime before that costs nothing."""
    told = _notices(live)
    began = told[0].created_at if told else live.table.cut_off_at
    return None if began is None else began + patience(live.table)


def begin(draft: Draft, cause: Cause) -> None:
    """Store when the clock stopped, for a restart to give that time back too, and tell each cause once."""
    if not draft.playing:
        return
    if draft.table.cut_off_at is None:
        draft.table = replace(draft.table, cut_off_at=draft.now)
    if all(post.letter.topic != cause for post in _notices(draft.live)):
        actions.tell_everyone(draft, cause.value)


def give_up(draft: Draft) -> None:
    if draft.playing:
        actions.tell_everyone(draft, "paused-too-long")
    draft.close(Interruption.CHANNEL_LOST)


def notice(live: LiveTable, post: Post) -> Card | None:
    """The card of a post that tells of a pause, and None for any other post."""
    if post.letter.topic not in _TOPICS:
        return None
    scene: Scene[Any] = Scene(live, None)
    cause = Cause(post.letter.topic).name.lower().replace("_", "-")
    until = gives_up_at(live) or post.created_at + patience(live.table)
    text = lines(
        scene.say(f"paused-{cause}", channel=scene.channel, game=live.table.game),
        scene.say("paused-until", until=f"<t:{int(until)}:f>"),
    )
    return Card(text, rows=((scene.panel_button(),),))


def _notices(live: LiveTable) -> list[Post]:
    since = live.table.cut_off_at
    if since is None:
        return []
    return [post for post in live.outbox.posts if post.letter.topic in _TOPICS and post.created_at >= since]
