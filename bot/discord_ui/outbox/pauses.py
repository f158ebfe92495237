"""Why a table is paused, how long it waits, and what its people are told by DM meanwhile."""

from dataclasses import replace
from enum import StrEnum
from typing import Any

from bot.core.commands import Interruption
from bot.core.game import Conduct
from bot.discord_ui.views.cards import Card, lines
from bot.discord_ui.views.context import ViewContext
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.outbox import OutboxItem

LEAST_PATIENCE_SECONDS = 30 * 60


class PauseCause(StrEnum):
    """The values are topics of the outbox."""

    PERMISSIONS = "table-cut-off"
    TIMED_OUT = "paused-timed-out"
    REFUSED = "paused-refused"
    LOCKED = "paused-locked"
    HIDDEN = "paused-hidden"


_TOPICS = frozenset(PauseCause)
FOR_THE_LOG = {
    PauseCause.PERMISSIONS: (
        "the bot lacks a permission to write in its channel, which a server manager can give"
    ),
    PauseCause.TIMED_OUT: "the bot is timed out on its server, which a moderator can undo",
    PauseCause.REFUSED: "its channel refuses messages",
    PauseCause.LOCKED: "its thread is locked, which a moderator can undo",
    PauseCause.HIDDEN: "its channel is hidden from the players, which a server manager can undo",
}


def patience(conduct: Conduct) -> float:
    """People who take a day over a turn cannot be expected to fetch a moderator within half an hour."""
    return max(LEAST_PATIENCE_SECONDS, conduct.longest_seconds)


def gives_up_at(live: LiveTable) -> float | None:
    """Counted from when the people were told, so that the bot's own downtime before that costs nothing."""
    told = _notices(live)
    began = told[0].created_at if told else live.table.cut_off_at
    return None if began is None else began + patience(live.conduct)


def begin(draft: Draft, cause: PauseCause) -> None:
    """Store when the clock stopped, for a restart to give that time back too, and tell each cause once."""
    if not draft.playing:
        return
    if draft.table.cut_off_at is None:
        draft.table = replace(draft.table, cut_off_at=draft.now)
    if all(item.spec.topic != cause for item in _notices(draft.live)):
        actions.tell_everyone(draft, cause.value)


def give_up(draft: Draft) -> None:
    if draft.playing:
        actions.tell_everyone(draft, "paused-too-long")
    draft.close(Interruption.CHANNEL_LOST)


def notice(live: LiveTable, item: OutboxItem) -> Card | None:
    """The card of an item that tells of a pause, and None for any other item."""
    if item.spec.topic not in _TOPICS:
        return None
    context: ViewContext[Any] = ViewContext(live, None)
    cause = PauseCause(item.spec.topic).name.lower().replace("_", "-")
    until = gives_up_at(live) or item.created_at + patience(live.conduct)
    text = lines(
        context.say(f"paused-{cause}", channel=context.channel, game=live.table.game),
        context.say("paused-until", until=f"<t:{int(until)}:f>"),
    )
    return Card(text, rows=((context.panel_button(),),))


def _notices(live: LiveTable) -> list[OutboxItem]:
    since = live.table.cut_off_at
    if since is None:
        return []
    return [item for item in live.outbox.items if item.spec.topic in _TOPICS and item.created_at >= since]
