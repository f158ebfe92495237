"""The command `vote`: a vote in the town's ballot, for a name that is picked from a list or typed."""

import re

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.discord_ui.commands.casting import CHOOSE, button_detail, cast
from bot.discord_ui.commands.request import Answer, Command, Request, TextOption
from bot.discord_ui.games.mafiani import ballots, choices
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import Ballot, State
from bot.narration.terms import OPTIONS, candidate
from bot.text import lookup
from bot.text.plain import escape

TYPED_LIMIT = 100
_MENTION = re.compile(r"<@!?(\d+)>")


async def vote(request: Request) -> Answer:
    """A night's move is not made this way, where a vote that came a moment late could spend it."""
    if request.live is None or not request.live.playing:
        return Refusal("no-table" if request.live is None else "not-playing")
    context: ViewContext[State] = ViewContext(request.live, None)
    ballot, seat = next(iter(context.view.ballots), None), context.table.seat_of(request.user)
    if ballot is None:
        # The same for everyone. The button leads to every move that the player has.
        return Card(request.explain(Refusal("no-vote-now")), rows=((choices.move_button(context),),))
    if seat not in ballot.voters:
        return Refusal("not-seated" if seat is None else "no-vote-of-yours")
    typed = request.option("player")
    found = _meant(context, ballot, typed)
    offered = [option for option in found.best if option in ballot.options]
    if found.sure and not offered:
        return Refusal("not-on-the-ballot", {"name": context.show(candidate(found.best[0]))})
    if not found.sure:
        return _ask_again(context, ballot, typed, offered)
    request.detail = button_detail(ballot.id, offered[0])
    if note := await cast(request, request.live):
        return Card(request.say(note))
    own: ViewContext[State] = ViewContext(request.live, seat)
    ballot = own.view.any_ballot(ballot.id) or ballot
    link = own.say("status-ballot", link=own.link("ballot", ballot.id))
    withdraw = ballots.withdraw_button(own, ballot, CHOOSE)
    return Card(lines(f"🗳️ {ballots.your_vote(own, ballot)}", link), colour=Colour.GOLD, rows=((withdraw,),))


def suggest(request: Request, typed: str) -> list[str]:
    """From the public view, so the list is the same for everyone."""
    if request.live is None or not request.live.playing:
        return []
    context: ViewContext[State] = ViewContext(request.live, None)
    ballot = next(iter(context.view.ballots), None)
    if ballot is None:
        return []
    options = lookup.containing(typed, _names(context, ballot)) if typed.strip() else ballot.options
    return [f"{seats.emoji(o)} {choices.option_label(context, o)}" for o in options if o in ballot.options]


def _names(context: ViewContext[State], ballot: Ballot) -> dict[Seat, list[str]]:
    """The dead too, or a vote for a dead Jan would go to a living Jana."""
    occupants = {seat: context.table.at(seat) for seat in context.view.seats}
    names = {seat: [each.name, each.display_name, each.username] for seat, each in occupants.items()}
    return names | {option: [context.say(OPTIONS[option])] for option in ballot.options if option in OPTIONS}


def _meant(context: ViewContext[State], ballot: Ballot, typed: str) -> lookup.Found[Seat]:
    """A suggestion begins with its seat's emoji, which no name may hold."""
    names, mention = _names(context, ballot), _MENTION.fullmatch(typed.strip())
    seat = context.table.seat_of(int(mention[1])) if mention else seats.seat_of(typed.strip()[:1])
    if seat is not None and seat in names:
        return lookup.Found([Seat(seat)], sure=True)
    return lookup.find(typed, names)


def _ask_again(context: ViewContext[State], ballot: Ballot, typed: str, near: list[Seat]) -> Card:
    """Nothing is guessed."""
    shown = (near or list(ballot.options))[: choices.MOST_NAMES]
    targets = {option: context.target(CHOOSE, button_detail(ballot.id, option)) for option in shown}
    buttons = [choices.name_button(context, o, target, chosen=False) for o, target in targets.items()]
    rows = (*choices.in_rows(buttons), (choices.move_button(context),))
    return Card(context.say("vote-unclear", typed=escape(typed)), colour=Colour.GOLD, rows=rows)


COMMAND = Command(vote, (TextOption("player", TYPED_LIMIT, required=True, suggest=suggest),))
