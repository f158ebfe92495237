"""Ends an evening with its podium: when asked, or once the channel has stopped playing."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

import discord

from bot.core.commands import Refusal
from bot.core.table import Status, Table
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import is_refusal
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.evening.appointments import LONGEST_WAIT_SECONDS, Appointments
from bot.discord_ui.outbox.once import send_once
from bot.discord_ui.views.cards import Card, Colour, File, lines
from bot.pictures import standings
from bot.runtime.calendar import Podium
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.text.catalogue import translator
from bot.text.lists import shortened
from bot.text.plain import escape

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
ROWS_DRAWN = 20
# After a longer outage, everybody has gone home.
LATEST_SECONDS = 12 * 3600


class Podiums:
    def __init__(self, engine: Engine, api: Api, heard: Collection[int]) -> None:
        self._engine, self._api = engine, api
        self._calendar = engine.store.calendar
        self.appointments = Appointments(engine, api, heard, self._step)
        # The tables whose podium has been asked for.
        self._asked: set[int] = set()
        engine.listeners.append(self._changed)

    def start(self) -> None:
        async def channels() -> list[int]:
            return [podium.channel for podium in await self._calendar.podiums()]

        self.appointments.start(channels)

    def commands(self) -> dict[str, Handler]:
        return {}

    def buttons(self) -> dict[str, Handler]:
        return {"end-evening": self.end}

    async def end(self, request: Request) -> Answer:
        channel, say = request.interaction.channel_id or 0, request.say_as_clicked
        podium = next(iter(await self._calendar.podiums(channel)), None)
        ended = await self._engine.store.ending(podium.table_id) if podium else None
        if podium is None or ended is None:
            return Card(say("evening-already-over"))
        if self._engine.tables.in_channel(channel):
            return Card(say("evening-goes-on"))
        if not request.manages and all(score.user != request.user for score in ended[0].evening.scores):
            return Refusal("seated-only")
        self._asked.add(podium.table_id)
        self.appointments.wake(channel)
        return None

    def _changed(self, live: LiveTable) -> None:
        if live.table.status is Status.OVER and not live.table.in_dms:
            self.appointments.wake(live.table.channel)

    async def _step(self, channel: int) -> float | None:
        podium = next(iter(await self._calendar.podiums(channel)), None)
        if podium is None:
            return None
        now = self._engine.now()
        if now < podium.due and podium.table_id not in self._asked:
            return podium.due
        if self._engine.tables.in_channel(channel):
            return now + LONGEST_WAIT_SECONDS
        if self.appointments.server(podium.guild) and now < podium.due + LATEST_SECONDS:
            await self._post(podium)
        await self._calendar.drop_podium(podium)
        self._asked.discard(podium.table_id)
        return None

    async def _post(self, podium: Podium) -> None:
        if (ended := await self._engine.store.ending(podium.table_id)) is None:
            return
        table, place = ended[0], self._api.cached_channel(podium.guild, podium.channel)
        may_attach = place is not None and place.permissions_for(place.guild.me).attach_files
        card = await asyncio.to_thread(_card, table, may_attach=may_attach)
        try:
            await send_once(self._api, podium.channel, card, f"podium {table.id}", table.ended_at)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise


def _card(table: Table, *, may_attach: bool) -> Card:
    say, scores = translator(table.language), sorted(table.evening.scores, key=lambda score: -score.wins)
    totals = sorted({score.wins for score in scores}, reverse=True)
    rows = [standings.Standing(totals.index(score.wins) + 1, score.name, [score.wins]) for score in scores]
    title, games = say("podium-title"), say("evening", games=sum(table.evening.outcomes.values()))
    steps = [
        f"{MEDALS[place]} {shortened(say, [escape(row.name) for row in rows if row.place == place])} · "
        + say("podium-wins", count=wins)
        for place, wins in zip(MEDALS, totals, strict=False)
        if wins
    ]
    card = Card(lines(f"**{title}**", games, "", *steps), colour=Colour.GOLD, bare=True)
    if not may_attach:
        return card
    png = standings.draw(say(f"{table.game}-title"), title, games, [say("column-wins")], rows[:ROWS_DRAWN])
    return replace(card, files=(File("podium.png", png, f"{title}. {games}."),))
