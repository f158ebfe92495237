"""Each day's votes in the order in which they were cast, as anyone may see them."""

from collections.abc import Iterator

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import ballots
from bot.discord_ui.views.cards import BODY_LIMIT, Button, Card, Colour, Menu, Option, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Ballot, State
from bot.narration.terms import candidate
from bot.text.lists import pages

HISTORY = "vote-history"
DAYS_A_MENU = 25
MOST_MENUS = 4


def buttons(context: ViewContext[State]) -> tuple[Button, ...]:
    button = Button(context.say("button-vote-history"), context.target(HISTORY), emoji="🧾")
    return (button,) if _public_ballots(context.view) else ()


async def show(request: Request) -> Answer:
    """The detail is `day:page`, and a menu's value is a day."""
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    context: ViewContext[State] = ViewContext(request.live, None)
    days = sorted({ballot.round for ballot in _public_ballots(context.view)})
    if not days:
        return Refusal("no-vote-now")
    day, _, page = (request.values[0] if request.values else request.detail).partition(":")
    card = _card(context, days, next((d for d in days if str(d) == day), days[-1]), page)
    return Redraw(card) if request.detail else card


def _public_ballots(view: State) -> list[Ballot]:
    return [ballot for ballot in (*view.closed_ballots, *view.ballots) if ballot.audience.public]


def _card(context: ViewContext[State], days: list[int], day: int, wanted: str) -> Card:
    say, that_day = context.say, (b for b in _public_ballots(context.view) if b.round == day)
    texts = pages((line for ballot in that_day for line in _history(context, ballot)), BODY_LIMIT)
    page = next((number for number in range(len(texts)) if str(number) == wanted), 0)
    rows: list[Row] = []
    for first in range(0, len(days), DAYS_A_MENU)[-MOST_MENUS:] if len(days) > 1 else ():
        names = {
            each: say("fate", when="day", round=each).capitalize() for each in days[first:][:DAYS_A_MENU]
        }
        options = tuple(Option(name, str(each), chosen=each == day) for each, name in names.items())
        rows.append((Menu(say("menu-vote-history"), context.target(HISTORY, f"menu{first}"), options),))
    turns = tuple(
        Button(say(label), context.target(HISTORY, f"{day}:{other}"))
        for label, other in (("button-known-back", page - 1), ("button-known-on", page + 1))
        if 0 <= other < len(texts)
    )
    footer = say("known-page", page=page + 1, pages=len(texts)) if turns else None
    title = f"🧾 {say('button-vote-history')}"
    return Card(texts[page], title, Colour.GOLD, footer=footer, rows=(*rows, *[turns] * bool(turns)))


def _history(context: ViewContext[State], ballot: Ballot) -> Iterator[str]:
    def name(option: Seat) -> str:
        return context.show(candidate(option))

    yield f"\n**{ballots.title(context, ballot)}**"
    for seat, votes in ballot.tally().most_common():
        yield f"{name(seat)} · **{context.say('votes', count=votes)}**"
    cast = [(at, v) for at, v in context.told() if isinstance(v, e.Voted) and v.ballot == ballot.id]
    if context.view.rules.secret_votes:
        yield context.say("votes-are-secret")
    elif not cast:
        yield context.say("history-no-votes")
    for at, vote in cast:
        choice = name(vote.target) if vote.target else context.say("history-withdrawn")
        yield f"<t:{int(at)}:t> {context.player(vote.voter)} → {choice}"


BUTTONS: dict[str, Handler] = {HISTORY: show}
