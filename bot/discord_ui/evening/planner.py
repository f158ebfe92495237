"""Carries plans out. Each step is stored once it is done, and can be repeated if a crash comes between."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.core.commands import Refusal
from bot.core.table import Occupant
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import Code, is_refusal
from bot.discord_ui.api.rate_limiter import Priority
from bot.discord_ui.commands.joining.opening import Opener
from bot.discord_ui.evening import plan_cards, server_events
from bot.discord_ui.evening.appointments import LONGEST_WAIT_SECONDS, RETRY_SECONDS, Appointments
from bot.discord_ui.outbox.once import TRIES, send_once
from bot.discord_ui.views import cards
from bot.runtime import actions
from bot.runtime.calendar import Plan, PlanStage
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.text import when, zones

REMINDER_SECONDS = 30 * 60
# Later than this, a lobby would open for people who have given up.
LATEST_SECONDS = 2 * 3600
# A game that has just ended has this long for its rematch, which keeps the evening's score.
REMATCH_SECONDS = 120
# How long before its start the next evening of a weekly plan is announced.
NOTICE_SECONDS = 3 * 24 * 3600


class Planner:
    def __init__(self, engine: Engine, api: Api, opener: Opener, heard: Collection[int]) -> None:
        self._engine, self._api, self._opener = engine, api, opener
        self._calendar = engine.store.calendar
        self.appointments = Appointments(engine, api, heard, self._step)
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    def start(self) -> None:
        self.appointments.start(self._calendar.plan_ids)

    def lock(self, plan: int) -> asyncio.Lock:
        """Held while it is changed, or carried out."""
        return self._locks.setdefault(plan, asyncio.Lock())

    async def _step(self, plan_id: int) -> float | None:
        async with self.lock(plan_id):
            plan = await self._calendar.plan(plan_id)
            if plan is None:
                return None
            if (guild := self.appointments.server(plan.guild)) is None:
                return self._engine.now() + LONGEST_WAIT_SECONDS
            people = await self._calendar.sign_ups(plan.id)
            if not plan.stage.is_over and plan.starts_at <= self._engine.now():
                plan = await self._begin(plan, people)
            try:
                return await (
                    self._close(plan, people) if plan.stage.is_over else self._keep_up(guild, plan, people)
                )
            except discord.NotFound as error:
                if error.code != Code.UNKNOWN_CHANNEL:
                    raise
                await server_events.remove(self._api, plan)
                await self._calendar.drop(plan.id)
                return None

    async def _begin(self, plan: Plan, people: list[Occupant]) -> Plan:
        """The lobby is stored together with the plan's new stage."""
        if not people or self._engine.now() > plan.starts_at + LATEST_SECONDS:
            return await self._note(plan, stage=PlanStage.MISSED if people else PlanStage.EMPTY)
        people = sorted(people, key=lambda person: person.user != plan.organiser)

        def join(draft: Draft) -> Refusal | None:
            draft.plan = plan.id
            return actions.hold_seats(draft, people)

        if (live := self._engine.tables.in_channel(plan.channel)) and live.playing:
            if plan.stage is not PlanStage.WAITING:
                others = [person for person in people if person.user not in live.table.people]
                await self._tell(plan, others, "waits", plan.starts_at)
            return await self._note(plan, stage=PlanStage.WAITING)
        since = self._engine.now() - REMATCH_SECONDS
        if live:
            done = live.table.game == plan.game and not await self._engine.change(live, join)
        elif await self._engine.store.latest_in(plan.guild, plan.channel, plan.game, since):
            done = False
        elif done := self._opener.has_room():
            table = await self._opener.fresh(plan.guild, plan.channel, plan.game, plan.language, people)
            done = not isinstance(await self._opener.open(table, plan.id), Refusal)
        return replace(plan, stage=PlanStage.OPENED) if done else plan

    async def _keep_up(self, guild: discord.Guild, plan: Plan, people: list[Occupant]) -> float:
        now, reminder_at = self._engine.now(), plan.starts_at - REMINDER_SECONDS
        if now < plan.announce_at:
            return plan.announce_at
        if now >= plan.starts_at:
            return now + RETRY_SECONDS
        if plan.message and plan.shown != plan.revision:
            plan = await self._redraw(plan, people)
        if plan.message is None:
            name, card = f"plan {plan.id} {plan.announce_at}", plan_cards.announcement(plan, people)
            # It may be an earlier try's, and is then drawn again with the next change.
            plan = await self._note(plan, message=await self._send(plan, card, name, plan.announce_at))
        if plan.message and (plan.event is None or plan.told != plan.starts_at):
            plan = await self._note(plan, event=await server_events.mirror(self._api, guild, plan) or 0)
        if plan.told != plan.starts_at:
            await self._tell(plan, people, "moved", now - LATEST_SECONDS)
            plan = await self._note(plan, told=plan.starts_at)
        if plan.stage is PlanStage.AHEAD and now >= reminder_at:
            await self._tell(plan, people, "reminder", reminder_at)
            plan = await self._note(plan, stage=PlanStage.REMINDED)
        return reminder_at if plan.stage is PlanStage.AHEAD else plan.starts_at

    async def _close(self, plan: Plan, people: list[Occupant]) -> float | None:
        now = self._engine.now()
        if plan.message:
            await self._redraw(plan, people)
        awaited = plan.message or any(person.user != plan.organiser for person in people)
        if plan_cards.is_called_off(plan) and awaited:
            await self._tell(plan, people, plan.stage, min(now - LATEST_SECONDS, plan.starts_at))
        if plan.stage is not PlanStage.OPENED:
            await server_events.remove(self._api, plan)
        if not plan.weekly:
            await self._calendar.drop(plan.id)
            return None
        following = week_after(plan, now)
        await self._calendar.advance(following)
        return following.announce_at

    async def _redraw(self, plan: Plan, people: list[Occupant]) -> Plan:
        """A message that somebody has deleted is posted again."""
        message, card = (
            self._api.message(plan.channel, plan.message or 0),
            plan_cards.announcement(plan, people),
        )
        try:
            await self._api.call(Priority.EDIT, lambda: message.edit(**cards.arguments(card)), tries=TRIES)
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_MESSAGE:
                return await self._note(
                    plan, message=None, announce_at=self._engine.now(), shown=plan.revision
                )
            if not is_refusal(error) or error.code == Code.UNKNOWN_CHANNEL:
                raise
        return await self._note(plan, shown=plan.revision)

    async def _tell(self, plan: Plan, people: Sequence[Occupant], news: str, since: float) -> None:
        if people:
            name = f"{news} {plan.id} {plan.starts_at} {plan.told} {plan.announce_at}"
            await self._send(plan, plan_cards.notice(plan, people, news), name, since)

    async def _send(self, plan: Plan, card: cards.Card, name: str, since: float) -> int | None:
        """None if the channel refuses it, which the log explains. The plan goes on."""
        try:
            return await send_once(self._api, plan.channel, card, name, since)
        except discord.HTTPException as error:
            if not is_refusal(error) or error.code == Code.UNKNOWN_CHANNEL:
                raise
            return None

    async def _note(self, plan: Plan, **values: Any) -> Plan:
        await self._calendar.update(plan.id, **values)
        return replace(plan, **values)


def first_stage(starts_at: float, now: float) -> PlanStage:
    """Nobody is reminded of what they have only just been told."""
    return PlanStage.AHEAD if starts_at - now > 2 * REMINDER_SECONDS else PlanStage.REMINDED


def week_after(plan: Plan, now: float) -> Plan:
    zone, local = zones.zone(plan.time_zone), datetime.fromisoformat(plan.local_time) + timedelta(weeks=1)
    while when.moment(local, zone) <= now:
        local += timedelta(weeks=1)
    starts_at = when.moment(local, zone)
    return replace(
        plan,
        local_time=local.isoformat(),
        starts_at=starts_at,
        told=starts_at,
        announce_at=max(now, starts_at - NOTICE_SECONDS),
        stage=PlanStage.AHEAD,
        message=None,
        event=None,
        shown=plan.revision,
    )
