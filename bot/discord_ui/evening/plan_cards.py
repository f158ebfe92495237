"""How a planned evening looks: its own message, and the notices about it."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_date
from discord import ButtonStyle

from bot.core.table import Occupant
from bot.discord_ui.views.cards import Button, Card, Colour, Target, address, countdown, lines
from bot.runtime import names
from bot.runtime.calendar import Plan, PlanStage
from bot.text.catalogue import Translator, translator
from bot.text.plain import escape

SIGN_UP, WITHDRAW, MANAGE = "sign-up", "cannot-come", "manage-plan"


def target(plan: Plan, action: str, detail: str = "") -> Target:
    """The plan's id stands where a table's would."""
    return Target(action, plan.id, detail, plan.game)


def wall_time(say: Translator, local: datetime) -> str:
    return f"{format_date(local, 'full', say.locale)}, {local:%H:%M}"


def when(say: Translator, plan: Plan) -> str:
    """In each reader's own time zone."""
    weekly = f" · 🔁 {say('plan-weekly')}" * plan.weekly
    return f"**<t:{int(plan.starts_at)}:F>** ({countdown(plan.starts_at)}){weekly}"


def link(plan: Plan) -> str:
    return address(plan.guild, plan.channel) + (f"/{plan.message}" if plan.message else "")


def answers(say: Translator, plan: Plan) -> tuple[Button, ...]:
    return (
        Button(say("button-sign-up"), target(plan, SIGN_UP), ButtonStyle.success),
        Button(say("button-cannot-come"), target(plan, WITHDRAW)),
    )


def announcement(plan: Plan, people: Sequence[Occupant]) -> Card:
    say = translator(plan.language)
    title = f"📅 {say('plan-title', game=say(f'{plan.game}-title'))}"
    if plan.stage.is_over:
        return Card(lines(f"<t:{int(plan.starts_at)}:F>", say("plan-over", stage=plan.stage)), title)
    listed = (f"• {escape(person.name)}" for person in names.distinct(people))
    body = lines(
        when(say, plan), say("plan-about"), "", f"**{say('plan-signed-up', count=len(people))}**", *listed
    )
    manage = Button(say("button-manage-plan"), target(plan, MANAGE))
    return Card(body, title, Colour.GOLD, rows=((*answers(say, plan), manage),), plain=say("link-previews"))


def notice(plan: Plan, people: Sequence[Occupant], news: str) -> Card:
    """`news` ends the key of its words. It pings those who have signed up."""
    say, at = translator(plan.language), int(plan.starts_at)
    text = say(f"plan-{news}", time=countdown(at), date=f"<t:{at}:F>", link=link(plan))
    rows = () if plan.stage.is_over else (answers(say, plan),)
    pings = tuple(person.user for person in people if person.user)
    return Card(f"📅 {text}", colour=Colour.GOLD, rows=rows, pings=pings, bare=not rows)


def is_called_off(plan: Plan) -> bool:
    return plan.stage in (PlanStage.CANCELLED, PlanStage.MISSED)
