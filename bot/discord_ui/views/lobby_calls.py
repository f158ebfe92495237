"""The messages that call people to a lobby, and the lobby's buttons for them."""

from collections.abc import Callable
from typing import Any

import discord

from bot.core.table import Status, Table
from bot.discord_ui.views.cards import Button, Card, Colour, Target, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.runtime.outbox import CALL, LOBBY, READY_CHECK, MessageSpec
from bot.text.lists import shortened
from bot.text.plain import escape

NOTIFY = "notify"


def to_invite(table: Table, guild: discord.Guild | None) -> list[discord.Member]:
    """The people in the lobby's voice channel, or in its host's, who have no seat and can see the lobby."""
    if guild is None or guild.unavailable:
        return []
    linked, place = table.voice or table.found_voice, guild.get_channel_or_thread(table.channel)
    talk = next(
        (c for c in guild.voice_channels if c.id == linked or (not linked and table.host in c.voice_states)),
        None,
    )
    if talk is None or place is None or (isinstance(place, discord.Thread) and place.is_private()):
        return []
    others = (member for member in talk.members if not member.bot and member.id not in table.people)
    return [member for member in others if place.permissions_for(member).view_channel]


def buttons(context: ViewContext[Any], guild: discord.Guild | None) -> tuple[Button, ...]:
    table, say = context.table, context.say
    invite = Button(say("button-invite-voice"), context.target("invite-voice"), emoji="📣")
    notify = Button(say("button-notify"), Target(NOTIFY, 0, say.tag, table.game), emoji="🔔")
    may_check = len(table.people) > 1 and table.ready_by is None
    return (*[invite] * bool(to_invite(table, guild)), *[check_button(context)] * may_check, notify)


def check_button(context: ViewContext[Any]) -> Button:
    return Button(context.say("button-ready-check"), context.target("ready-check"), emoji="✅")


def _answers(context: ViewContext[Any]) -> tuple[tuple[Button, ...]]:
    here = Button(context.say("button-here"), context.target("here"), discord.ButtonStyle.success)
    return ((here, Button(context.say("button-leave"), context.target("leave"))),)


def _call(context: ViewContext[Any], spec: MessageSpec) -> Card | None:
    table, say = context.table, context.say
    waited = {each.user for each in table.latecomers}
    called = [o.user for o in table.occupants if o.user and (o.tapped_at is None or o.user in waited)]
    if table.status is not Status.LOBBY or not called:
        return None
    consent = say("lobby-consent") if context.secretive else None
    body = say("lobby-call", link=context.link(LOBBY))
    return Card(body, colour=Colour.GOLD, footer=consent, rows=_answers(context), pings=tuple(called))


def _ready_check(context: ViewContext[Any], spec: MessageSpec) -> Card:
    table, say = context.table, context.say
    if (
        table.status is not Status.LOBBY
        or table.ready_by is None
        or spec.part < context.count(READY_CHECK) - 1
    ):
        over = say("ready-check-over", link=context.link(LOBBY))
        return Card(f"✅ {over}", rows=((context.help_button(),),), final=True)
    asked = [each for each in table.occupants if each.asked]
    body = lines(
        f"✅ {say('ready-check', time=countdown(table.ready_by))}",
        say("ready-check-awaited", names=shortened(say, [escape(each.name) for each in asked])),
    )
    pings = tuple(each.user for each in asked if each.user)
    return Card(body, colour=Colour.GOLD, rows=_answers(context), pings=pings)


CARDS: dict[str, Callable[[ViewContext[Any], MessageSpec], Card | None]] = {
    CALL: _call,
    READY_CHECK: _ready_check,
}
