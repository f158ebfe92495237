"""Starting, stopping and removing a person: at once for whoever may, and by a majority for the others."""

from collections.abc import Callable, Iterator

from bot.core import votes
from bot.core.commands import Refusal
from bot.core.table import Status, TableProposal, TableVote
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.views import lobby_calls
from bot.discord_ui.views.cards import Button, Card, Menu, Option, Target
from bot.discord_ui.views.context import ViewContext
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.outbox import MessageSpec
from bot.text.lists import shortened
from bot.text.plain import escape

OPTIONS_A_MENU = 25
ANYWAY = "anyway"


def is_referee(request: Request) -> bool:
    """The narrator, or a server manager with no stake in the game: one who has never sat at this table."""
    assert request.live is not None
    if request.user == request.live.table.narrator:
        return not request.live.table.narrator_left
    return request.manages and all(occupant.user != request.user for occupant in request.live.table.occupants)


async def start(request: Request) -> Answer:
    if request.live is None:
        return Refusal("lobby-closed")
    vote = TableVote(request.user, TableProposal.START)

    def start_or_vote(draft: Draft) -> Refusal | None:
        if not request.hosts(draft.table):
            return actions.vote(draft, vote)
        if refusal := actions.confirm(draft, request.user):
            return refusal
        return None if draft.table.unready and request.detail != ANYWAY else actions.start(draft)

    if refusal := await request.change(start_or_vote):
        return refusal
    if request.live.table.status is Status.LOBBY and request.hosts(request.live.table):
        return _about_the_unready(ViewContext(request.live, None))
    return Redraw(Card(request.say("done"))) if request.detail == ANYWAY else _receipt(request, vote)


def _about_the_unready(context: ViewContext[object]) -> Card:
    say, table = context.say, context.table
    names = shortened(say, [escape(each.name) for each in table.unready])
    anyway = Button(say("button-start-without"), context.target("start", ANYWAY))
    check = (lobby_calls.check_button(context),) if table.ready_by is None else ()
    return Card(say("start-unready", names=names), rows=((*check, anyway),))


async def stop(request: Request, propose: Callable[[Draft], Refusal | None] | None = None) -> Answer:
    """`propose` is for a game whose own rules say who may stop it once it runs."""
    if request.live is None:
        return Refusal("game-over" if request.clicked else "no-table")
    vote = TableVote(request.user, TableProposal.STOP)

    def stop_or_propose(draft: Draft) -> Refusal | None:
        if draft.table.status is Status.OVER:
            return Refusal("game-over")
        if not draft.playing:
            return actions.stop(draft) if request.hosts(draft.table) else actions.vote(draft, vote)
        # Whoever plays might stop the game to escape a loss.
        if is_referee(request):
            return actions.stop(draft)
        if propose:
            return propose(draft)
        refusal = actions.vote(draft, vote)
        draft.post_once(MessageSpec(None, "table-stop-proposed"))
        return refusal

    if refusal := await request.change(stop_or_propose):
        return refusal
    if request.live.table.status is Status.OVER:
        return Card(request.say("stopped" if request.live.table.dealt else "lobby-stopped"))
    return _receipt(request, vote) or Card(request.say("stop-proposed"))


async def remove(request: Request) -> Answer:
    """The lobby's button opens a menu of its people, and a pick in that menu comes back here."""
    if request.live is None or request.live.table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    hosts = request.hosts(request.live.table)
    if not hosts and request.user not in request.live.table.people:
        return Refusal("seated-only")
    if not request.values:
        menus = tuple(_people_menus(request))
        about = request.say("remove-at-once" if hosts else "remove-by-vote")
        return Card(about, rows=menus) if menus else Refusal("nobody-to-remove")
    vote = TableVote(request.user, TableProposal.REMOVE, request.number)
    refusal = await request.change(
        lambda draft: (
            actions.remove(draft, request.number) if request.hosts(draft.table) else actions.vote(draft, vote)
        )
    )
    return refusal or Redraw(_receipt(request, vote) or Card(request.say("done")))


async def withdraw(request: Request) -> Answer:
    proposal = next((proposal for proposal in TableProposal if proposal == request.detail), None)
    if request.live is None or proposal is None:
        return Refusal("too-late-to-withdraw")
    refusal = await request.change(lambda draft: actions.withdraw(draft, request.user, proposal))
    return refusal or Redraw(Card(request.say("vote-withdrawn")))


def _receipt(request: Request, vote: TableVote) -> Card | None:
    """None unless the vote is waiting for others."""
    assert request.live is not None
    table = request.live.table
    if vote not in table.votes:
        return None
    count = len(votes.tally(table)[vote.proposal, vote.target])
    target = Target("withdraw-vote", table.id, vote.proposal, table.game)
    held = table.unready and table.ready_by is None
    check = (lobby_calls.check_button(ViewContext(request.live, None)),) if held else ()
    return Card(
        request.say("vote-counted", count=count, needed=votes.needed(table)),
        rows=((Button(request.say("button-withdraw"), target), *check),),
    )


def _people_menus(request: Request) -> Iterator[tuple[Menu]]:
    assert request.live is not None
    table = request.live.table
    options = [Option(o.name, str(o.user)) for o in table.occupants if o.user not in (None, request.user)]
    for first in range(0, len(options), OPTIONS_A_MENU):
        target = Target("remove", table.id, str(first), table.game)
        yield (Menu(request.say("menu-remove"), target, tuple(options[first:][:OPTIONS_A_MENU])),)


BUTTONS: dict[str, Handler] = {"start": start, "stop": stop, "remove": remove, "withdraw-vote": withdraw}
