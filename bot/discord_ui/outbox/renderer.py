"""Turns an item of the outbox into a card, through the eyes of its reader."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import discord

from bot.core.table import Status
from bot.discord_ui.outbox.hints import Hints
from bot.discord_ui.outbox.live_messages import LiveMessage, LiveMessages
from bot.discord_ui.views import lobby_calls, seats
from bot.discord_ui.views.cards import BODY_LIMIT, Card, lines
from bot.discord_ui.views.context import Presenter, ViewContext, event_of
from bot.discord_ui.views.lobby_card import lobby_card
from bot.runtime.live import LiveTable
from bot.runtime.outbox import LOBBY, NEW_HOST, OutboxItem, Stage
from bot.speech.problems import Problem
from bot.text.plain import length


class Renderer:
    def __init__(
        self,
        client: discord.Client,
        presenters: Mapping[str, Presenter],
        messages: LiveMessages,
        hints: Hints,
    ) -> None:
        self._client = client
        self._messages = messages
        self.presenters = presenters
        self.hints = hints
        self.load = messages.load
        self.speech_problem: Callable[[LiveTable], Problem | None] = lambda live: None

    def presenter(self, live: LiveTable) -> Presenter:
        return self.presenters[live.table.game]

    def render(self, live: LiveTable, item: OutboxItem) -> Card | None:
        spec = item.spec
        event, viewer = event_of(live, item), spec.to
        if viewer is not None and live.table.user_at(viewer) != item.user:
            # They have left the seat, and its secrets with it.
            if event is not None and not event.audience.public:
                if spec.ballot and item.stage is Stage.LIVE:
                    return Card(ViewContext(live, None).say("seat-left-ballot"), final=True)
                return None
            viewer = None
        context: ViewContext[Any] = ViewContext(live, viewer, item.entry)
        message = self._messages.by_id.get(item.message or 0)
        context.busy = message.busy if message else self.load.busy
        if spec.topic == LOBBY:
            card: Card | None = lobby_card(
                context,
                self.presenter(live),
                self._client.get_guild(live.table.guild),
                self.speech_problem(live),
            )
        elif spec.topic in lobby_calls.CARDS:
            card = lobby_calls.CARDS[spec.topic](context, spec)
        elif spec.topic == NEW_HOST:
            card = self._new_host(live, item, context.host_line())
        elif event is None:
            # A notice from the runtime. In a DM it may come at night, so it makes no sound.
            card = Card(context.say(spec.topic, channel=context.channel), silent=bool(item.user))
        else:
            card = self.presenter(live).render(context, spec, event)
            card = card and self.hints.in_message(live, item, card)
            if card and _names_new_host(live, item):
                body = lines(card.body, "", context.host_line())
                card = replace(card, body=body) if length(body) <= BODY_LIMIT else card
        if card and not card.final and message and message.taken_back:
            card = replace(card, body=lines(card.body, _choice_stands(context, message)))
        if card is None or card.rows or card.bare:
            return card
        # Every other message gets a button, which also carries its key.
        if live.playing:
            return replace(card, rows=(self.presenter(live).usual_buttons(context),))
        over = live.table.status is Status.OVER and not spec.ballot
        return replace(card, rows=((context.help_button() if over else context.panel_button(),),))

    def _new_host(self, live: LiveTable, notice: OutboxItem, line: str | None) -> Card | None:
        """It needs no message of its own if the news of the last host's death has said it."""
        news = _news_before(live, notice)
        told = self.render(live, news) if news and news.message else None
        return Card(line) if line and not (told and line in told.body) else None


def _news_before(live: LiveTable, notice: OutboxItem) -> OutboxItem | None:
    """The first announcement of the same step, unless it is one that gets edited."""
    step = (item for item in live.outbox.items if item.created_at == notice.created_at)
    first = next(item for item in step if item.is_announcement)
    return None if first.spec.live or first.entry is None or first.spec.topic == NEW_HOST else first


def _names_new_host(live: LiveTable, item: OutboxItem) -> bool:
    notices = (each for each in live.outbox.unfinished if each.spec.topic == NEW_HOST)
    return any(_news_before(live, notice) is item for notice in notices)


def _choice_stands(context: ViewContext[Any], message: LiveMessage) -> str | None:
    seat, ballot = context.table.seat_of(message.item.user or 0), message.item.spec.ballot
    assert message.taken_back is not None and seat is not None
    (removed, chosen), choice = message.taken_back, message.live.choice(seat, ballot or "")
    if choice is None or choice.chosen != chosen:
        return None
    if chosen is None:
        return f"\n⚠️ {context.say('no-choice-stands')}"
    return f"\n⚠️ {context.say('choice-stands', removed=seats.emoji(removed), chosen=seats.emoji(chosen))}"
