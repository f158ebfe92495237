"""The command `plan`: making a plan, signing up for it, and listing, changing and cancelling it."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime

from discord import ButtonStyle, Locale, Member, Thread

from bot.core.commands import Refusal
from bot.core.table import Occupant
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.joining.opening import channel_obstacle
from bot.discord_ui.commands.joining.sitting_down import names_of
from bot.discord_ui.commands.request import Answer, Command, Handler, Prompt, Redraw, Request, TextOption
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.evening import plan_cards
from bot.discord_ui.evening.plan_cards import MANAGE, SIGN_UP, WITHDRAW
from bot.discord_ui.evening.planner import Planner, first_stage
from bot.discord_ui.views.cards import (
    Button,
    Card,
    Colour,
    Field,
    Menu,
    Option,
    Row,
    Target,
    countdown,
    lines,
)
from bot.runtime.calendar import Plan, PlanStage
from bot.runtime.engine import Engine
from bot.text import when, zones
from bot.text.catalogue import Translator
from bot.text.plain import escape

TYPED_LIMIT = 100
PLANS_A_SERVER = 20
# Unless they manage the server.
PLANS_A_PERSON = 3
DAYS_AHEAD = 366
# Each may ping those who have signed up.
CHANGES, CHANGES_SECONDS = 10, 3600
ASK, READ, SAVE, CANCEL = "ask-when", "read-when", "save-plan", "cancel-plan"
_STAMP = "%Y%m%d%H%M"


class Plans:
    def __init__(self, engine: Engine, planner: Planner, settings: Settings) -> None:
        self._engine, self._planner, self._settings = engine, planner, settings
        self._calendar = engine.store.calendar
        self._changes = Throttle(CHANGES, CHANGES_SECONDS, engine.now)
        self._reading, self._adding = asyncio.Lock(), asyncio.Lock()

    def commands(self) -> dict[str, Handler | Command]:
        return {"plan": Command(self.command, (TextOption("when", TYPED_LIMIT),))}

    def buttons(self) -> dict[str, Handler]:
        return {
            ASK: self.ask,
            READ: self.read,
            SAVE: self.save,
            SIGN_UP: self._of_plan(self.sign_up),
            WITHDRAW: self._of_plan(self.withdraw),
            MANAGE: self._of_plan(self.show),
            CANCEL: self._of_plan(self.cancel),
        }

    async def command(self, request: Request) -> Answer:
        if request.interaction.guild_id is None:
            return Refusal("not-in-a-server")
        # The channel's table has no part in it, and the hints of its game must not join the answer.
        request.live, request.values = None, (request.option("when"),)
        return await (self.read(request) if request.values[0] else self._list(request))

    async def ask(self, request: Request) -> Answer:
        say = await self._settings.say_on_server(request)
        field = Field(say("field-when"), TYPED_LIMIT, example=say("when-example"))
        return Prompt(say("button-new-plan"), Target(READ, request.table_id, game=request.game), (field,))

    async def read(self, request: Request) -> Answer:
        """Shows what was understood. Its buttons carry that, so nothing is stored yet."""
        say, zone, typed = (
            await self._settings.say_on_server(request),
            await self._zone(request),
            "".join(request.values),
        )
        american = request.interaction.locale is Locale.american_english
        async with self._reading:
            found = await asyncio.to_thread(
                when.parse, typed, self._engine.now(), zones.zone(zone), month_first=american
            )
        again = Button(say("button-other-time"), Target(ASK, request.table_id, game=request.game))
        if found is None:
            return Card(
                say("when-unclear", typed=escape(typed), example=say("when-example")), rows=((again,),)
            )
        at, shown = (
            when.moment(found.local, zones.zone(zone)),
            f"{plan_cards.wall_time(say, found.local)} ({escape(zone)})",
        )
        if not self._is_in_reach(at):
            return Card(say("when-out-of-reach", time=shown), rows=((again,),))
        earlier = await self._calendar.plan(request.table_id)
        weekly = found.weekly or bool(earlier and earlier.weekly)
        saves = tuple(
            Button(
                say("button-weekly" if repeats else "button-once"),
                Target(SAVE, request.table_id, f"{found.local:{_STAMP}}:{repeats:d}:{zone}", request.game),
                ButtonStyle.success if repeats == weekly else ButtonStyle.secondary,
            )
            for repeats in (weekly, not weekly)
        )
        body = say("when-understood", time=shown, own=f"<t:{int(at)}:f>", countdown=countdown(at))
        return Card(
            body,
            f"📅 {say('button-new-plan')}",
            Colour.GOLD,
            footer=say("when-zone"),
            rows=((*saves, again),),
        )

    async def save(self, request: Request) -> Answer:
        stamp, weekly, zone = request.detail.split(":", 2)
        say, local, now = (
            await self._settings.say_on_server(request),
            datetime.strptime(stamp, _STAMP),
            self._engine.now(),
        )
        at = when.moment(local, zones.zone(zone))
        if not self._is_in_reach(at):
            return Redraw(Card(say("when-out-of-reach", time=plan_cards.wall_time(say, local))))
        if not self._changes.allows(request.user):
            return Refusal("too-many-plan-changes", {"limit": CHANGES})
        guild, channel = request.interaction.guild_id or 0, request.interaction.channel_id or 0
        setup = await self._settings.server_setup(guild, request.game)
        plan = Plan(
            id=request.table_id or self._engine.rng.getrandbits(62) + 1,
            guild=guild,
            channel=channel,
            game=request.game,
            language=setup.language or request.default_language,
            organiser=request.user,
            time_zone=zone,
            local_time=local.isoformat(),
            starts_at=at,
            weekly=weekly == "1",
            announce_at=now,
            told=at,
            stage=first_stage(at, now),
        )
        if refusal := await (self._move(request, plan) if request.table_id else self._add(request, plan)):
            return refusal
        self._planner.appointments.wake(plan.id)
        return Redraw(Card(lines(say("plan-saved"), plan_cards.when(say, plan)), colour=Colour.GREEN))

    async def sign_up(self, request: Request, plan: Plan) -> Answer:
        people, most = await self._calendar.sign_ups(plan.id), self._engine.games[plan.game].game.max_players
        if len(people) >= most and all(person.user != request.user for person in people):
            return Refusal("table-full", {"limit": most})
        await self._calendar.sign_up(plan.id, _person(request), self._engine.now())
        self._planner.appointments.wake(plan.id)
        return Card(lines(request.say("signed-up"), plan_cards.when(request.say, plan)))

    async def withdraw(self, request: Request, plan: Plan) -> Answer:
        await self._calendar.withdraw(plan.id, request.user)
        self._planner.appointments.wake(plan.id)
        return Card(request.say("not-signed-up"))

    async def show(self, request: Request, plan: Plan) -> Answer:
        say, rows = request.say, list[Row]()
        rows.append(plan_cards.answers(say, plan))
        if _may_change(request, plan):
            cancels = (
                {"button-cancel-plan": "all"}
                if not plan.weekly
                else {"button-skip-week": "", "button-end-plan": "all"}
            )
            change = Button(say("button-other-time"), plan_cards.target(plan, ASK))
            rows.append(
                (
                    change,
                    *(
                        Button(
                            say(k),
                            plan_cards.target(plan, CANCEL, f"{int(plan.starts_at)}:{d}"),
                            ButtonStyle.danger,
                        )
                        for k, d in cancels.items()
                    ),
                )
            )
        note = None if _may_change(request, plan) else say("refused-organiser-only")
        return Card(lines(await self._line(request, plan), note), colour=Colour.GOLD, rows=tuple(rows))

    async def cancel(self, request: Request, plan: Plan) -> Answer:
        """The detail names the evening, so that a second click does not cancel the next one too."""
        if not _may_change(request, plan):
            return Refusal("organiser-only")
        start, _, every = request.detail.partition(":")
        if not every and start != str(int(plan.starts_at)):
            return Refusal("plan-gone")
        await self._calendar.update(plan.id, stage=PlanStage.CANCELLED, weekly=plan.weekly and not every)
        self._planner.appointments.wake(plan.id)
        return Redraw(Card(request.say("plan-over", stage=PlanStage.CANCELLED)))

    def _of_plan(self, handler: Callable[[Request, Plan], Awaitable[Answer]]) -> Handler:
        async def handle(request: Request) -> Answer:
            plan_id = request.table_id or request.number
            async with self._planner.lock(plan_id):
                plan = await self._calendar.plan(plan_id)
                if plan is None or plan.stage.is_over or plan.guild != request.interaction.guild_id:
                    return Refusal("plan-gone")
                request.default_language = plan.language
                return await handler(request, plan)

        return handle

    async def _list(self, request: Request) -> Card:
        say = await self._settings.say_on_server(request)
        every = await self._calendar.plans(request.interaction.guild_id or 0)
        plans = [plan for plan in every if not plan.stage.is_over and _can_see(request, plan)]
        options = tuple(
            Option(plan_cards.wall_time(say, datetime.fromisoformat(plan.local_time)), str(plan.id))
            for plan in plans
        )
        menu: tuple[Row, ...] = (
            (Menu(say("menu-plan"), Target(MANAGE, game=request.game), options),),
        ) * bool(plans)
        new = Button(say("button-new-plan"), Target(ASK, game=request.game), ButtonStyle.primary)
        body = lines(*[await self._line(request, plan, say) for plan in plans]) or say("no-plans")
        return Card(body, f"📅 {say('plans-title')}", Colour.GOLD, rows=(*menu, (new,)))

    async def _line(self, request: Request, plan: Plan, say: Translator | None = None) -> str:
        say, count = say or request.say, len(await self._calendar.sign_ups(plan.id))
        return f"{plan_cards.when(say, plan)} · <#{plan.channel}> · {say('plan-signed-up', count=count)}"

    async def _add(self, request: Request, plan: Plan) -> Refusal | None:
        async with self._adding:
            others = [
                each
                for each in await self._calendar.plans(plan.guild)
                if each.weekly or not each.stage.is_over
            ]
            if any((each.channel, each.starts_at) == (plan.channel, plan.starts_at) for each in others):
                return Refusal("plan-exists")
            if len(others) >= PLANS_A_SERVER:
                return Refusal("too-many-plans", {"limit": PLANS_A_SERVER})
            if (
                sum(each.organiser == request.user for each in others) >= PLANS_A_PERSON
                and not request.manages
            ):
                return Refusal("too-many-own-plans", {"limit": PLANS_A_PERSON})
            if not (refusal := channel_obstacle(request)):
                await self._calendar.add(plan, _person(request))
            return refusal

    async def _move(self, request: Request, to: Plan) -> Refusal | None:
        async with self._planner.lock(to.id):
            plan = await self._calendar.plan(to.id)
            if plan is None or plan.stage.is_over or plan.guild != to.guild:
                return Refusal("plan-gone")
            if not _may_change(request, plan):
                return Refusal("organiser-only")
            moved = {
                key: getattr(to, key) for key in ("time_zone", "local_time", "starts_at", "weekly", "stage")
            }
            unannounced = {} if plan.message else {"announce_at": to.announce_at, "told": to.told}
            await self._calendar.update(plan.id, revision=plan.revision + 1, **moved, **unannounced)
            return None

    async def _zone(self, request: Request) -> str:
        setup = await self._settings.server_setup(request.interaction.guild_id or 0, request.game)
        return self._engine.games[request.game].game.conduct(setup.settings).time_zone

    def _is_in_reach(self, at: float) -> bool:
        return 0 < at - self._engine.now() <= DAYS_AHEAD * 24 * 3600


def _person(request: Request) -> Occupant:
    name, username = names_of(request)
    return Occupant(request.user, name, username=username)


def _may_change(request: Request, plan: Plan) -> bool:
    return request.manages or request.user == plan.organiser


def _can_see(request: Request, plan: Plan) -> bool:
    """A plan in a channel that is closed to them is none of their business."""
    guild, member = request.interaction.guild, request.interaction.user
    channel = guild.get_channel_or_thread(plan.channel) if guild else None
    if _may_change(request, plan) or plan.channel == request.interaction.channel_id:
        return True
    private = isinstance(channel, Thread) and channel.is_private()
    return (
        channel is not None
        and isinstance(member, Member)
        and not private
        and channel.permissions_for(member).view_channel
    )
