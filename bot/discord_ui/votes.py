"""Starting, stopping and removing a person: at once for whoever may, and by a majority for the others."""

from collections.abc import Callable, Iterator

from bot.core import votes
from bot.core.commands import Refusal
from bot.core.table import Proposal, Status, Vote
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import Button, Card, Menu, Option, Target
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.outbox import Letter

OPTIONS_A_MENU = 25


def is_referee(ask: Ask) -> bool:
    """A server manager with no stake in the game: one who has never sat at this table."""
    assert ask.live is not None
    return ask.manages and all(sitter.user != ask.user for sitter in ask.live.table.sitters)


async def start(ask: Ask) -> Answer:
    if ask.live is None:
        return Refusal("lobby-closed")
    vote = Vote(ask.user, Proposal.START)
    refusal = await ask.change(
        lambda draft: actions.start(draft) if ask.hosts(draft.table) else actions.vote(draft, vote)
    )
    return refusal or _receipt(ask, vote)


async def stop(ask: Ask, propose: Callable[[Draft], Refusal | None] | None = None) -> Answer:
    """`propose` is for a game whose own rules say who may stop it once it runs."""
    if ask.live is None:
        return Refusal("game-over" if ask.clicked else "no-table")
    vote = Vote(ask.user, Proposal.STOP)

    def act(draft: Draft) -> Refusal | None:
        if draft.table.status is Status.OVER:
            return Refusal("game-over")
        if not draft.playing:
            return actions.stop(draft) if ask.hosts(draft.table) else actions.vote(draft, vote)
        # Whoever plays might stop the game to escape a loss.
        if is_referee(ask):
            return actions.stop(draft)
        if propose:
            return propose(draft)
        refusal = actions.vote(draft, vote)
        draft.post_once(Letter(None, "table-stop-proposed"))
        return refusal

    if refusal := await ask.change(act):
        return refusal
    if ask.live.table.status is Status.OVER:
        return Card(ask.say("stopped" if ask.live.table.dealt else "lobby-stopped"))
    return _receipt(ask, vote) or Card(ask.say("stop-proposed"))


async def remove(ask: Ask) -> Answer:
    """The lobby's button opens a menu of its people, and a pick in that menu comes back here."""
    if ask.live is None or ask.live.table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    hosts = ask.hosts(ask.live.table)
    if not hosts and ask.user not in ask.live.table.people:
        return Refusal("seated-only")
    if not ask.values:
        menus = tuple(_people_menus(ask))
        about = ask.say("remove-at-once" if hosts else "remove-by-vote")
        return Card(about, rows=menus) if menus else Refusal("nobody-to-remove")
    vote = Vote(ask.user, Proposal.REMOVE, ask.number)
    refusal = await ask.change(
        lambda draft: (
            actions.remove(draft, ask.number) if ask.hosts(draft.table) else actions.vote(draft, vote)
        )
    )
    return refusal or Redraw(_receipt(ask, vote) or Card(ask.say("done")))


async def withdraw(ask: Ask) -> Answer:
    proposal = next((proposal for proposal in Proposal if proposal == ask.detail), None)
    if ask.live is None or proposal is None:
        return Refusal("too-late-to-withdraw")
    refusal = await ask.change(lambda draft: actions.withdraw(draft, ask.user, proposal))
    return refusal or Redraw(Card(ask.say("vote-withdrawn")))


def _receipt(ask: Ask, vote: Vote) -> Card | None:
    """None unless the vote is waiting for others."""
    assert ask.live is not None
    table = ask.live.table
    if vote not in table.votes:
        return None
    count = len(votes.tally(table)[vote.proposal, vote.target])
    target = Target("withdraw-vote", table.id, vote.proposal, table.game)
    return Card(
        ask.say("vote-counted", count=count, needed=votes.needed(table)),
        rows=((Button(ask.say("button-withdraw"), target),),),
    )


def _people_menus(ask: Ask) -> Iterator[tuple[Menu]]:
    assert ask.live is not None
    table = ask.live.table
    options = [Option(s.name, str(s.user)) for s in table.sitters if s.user not in (None, ask.user)]
    for first in range(0, len(options), OPTIONS_A_MENU):
        target = Target("remove", table.id, str(first), table.game)
        yield (Menu(ask.say("menu-remove"), target, tuple(options[first:][:OPTIONS_A_MENU])),)


BUTTONS: dict[str, Handler] = {"start": start, "stop": stop, "remove": remove, "withdraw-vote": withdraw}
