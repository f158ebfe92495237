"""Last wills, a house rule: written in a form, and shown at their writer's death."""

from dataclasses import replace

from bot.core.commands import Refusal
from bot.core.events import Event, Seat
from bot.core.table import Will
from bot.discord_ui.commands.request import Answer, Handler, Prompt, Request
from bot.discord_ui.views.cards import Button, Card, Colour, Field, Row, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import State
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.outbox import MessageSpec
from bot.text.plain import one_line, quoted

TOPIC = WRITE = "will"
SAVE = "save-will"
LIMIT = 1000
MOST_LINES = 20


def _may_write(view: State, seat: Seat | None) -> bool:
    return view.rules.last_wills and seat in view.alive and not view.over


def rows(context: ViewContext[State]) -> tuple[Row, ...]:
    button = Button(context.say("button-will"), context.target(WRITE), emoji="✒️")
    return ((button,),) if _may_write(context.view, context.viewer) else ()


async def write(request: Request) -> Answer:
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    context: ViewContext[State] = ViewContext(request.live, None)
    if not _may_write(context.view, context.table.seat_of(request.user)):
        return Refusal("cannot-write-will")
    text = context.table.will_of(request.user) or ""
    field = Field(request.say("will-label"), LIMIT, text, required=False, long=True)
    return Prompt(request.say("button-will"), context.target(SAVE), (field,))


async def save(request: Request) -> Answer:
    """An empty one withdraws the will."""
    written = [line for line in map(one_line, "".join(request.values)[:LIMIT].splitlines()) if line]
    text = "\n".join([*written[: MOST_LINES - 1], " ".join(written[MOST_LINES - 1 :])]).strip()

    def change(draft: Draft) -> Refusal | None:
        if not draft.playing or not _may_write(draft.journal.view(None), draft.table.seat_of(request.user)):
            return Refusal("cannot-write-will")
        others = tuple(will for will in draft.table.wills if will.user != request.user)
        wills = (*others, Will(request.user, text)) if text else others
        return actions.amend(draft, replace(draft.table, wills=wills))

    refusal = await request.change(change)
    # Whatever came of it, they get their words back.
    news = request.explain(refusal) if refusal else request.say("will-saved" if text else "will-withdrawn")
    return Card(lines(news, quoted(text)), colour=Colour.GOLD)


def render(context: ViewContext[State], spec: MessageSpec, event: Event) -> Card | None:
    """The message's part is the seat. A person who left it alive is not the one who died."""
    occupant = context.table.at(spec.part)
    text = None if occupant.taken_over else context.table.will_of(occupant.user or 0)
    if text is None:
        return None
    heading = context.say("will-of", name=context.player(spec.part))
    return Card(lines(f"✒️ {heading}", quoted(text)), bare=True, silent=True)


BUTTONS: dict[str, Handler] = {WRITE: write, SAVE: save}
