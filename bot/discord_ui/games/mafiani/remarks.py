"""What computer players say in the debate."""

from bot.discord_ui.views.cards import Button, Card, Colour
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.computer.temperament import temperament
from bot.games.mafiani.remarks import Ground, Point, Remark
from bot.games.mafiani.state import Assertion, State

WORDINGS = 4


def remark(context: ViewContext[State], event: e.Remarked) -> Card | None:
    """Once its ballot has closed, a remark would only keep the verdict waiting."""
    if context.view.open_ballot(event.ballot) is None and not event.claims:
        return None
    text = f"**{context.player(event.remark.speaker)}:** {words(context, event)}"
    if not event.claims:
        return Card(text, silent=True)
    claim = Button(context.say("button-claim"), context.target("claims"), emoji="📣")
    return Card(f"📣 {text}", colour=Colour.BLUE, footer=context.say("claim-unconfirmed"), rows=((claim,),))


def words(context: ViewContext[State], event: e.Remarked) -> str:
    say, said = context.say, event.remark
    earlier = _earlier(context.view, event)
    key = _key(context.view, said)
    # The wordings take turns, so that no two remarks running sound the same.
    turn = sum(_key(context.view, other) == key for other in earlier) + len(context.view.seats)
    parts = [say(key, n=turn % WORDINGS, name=context.player(said.subject))]

    ground, other, times = said.reason
    if ground is not Ground.NONE:
        own = "own-" * (said.point is Point.PLEAD)
        name, about = context.player(said.subject), context.player(other or said.subject)
        turn = sum(before.reason.ground is ground for before in earlier)
        parts.append(say(f"{own}reason-{ground}", name=name, other=about, times=times, n=turn % 2))
    elif said.point is Point.ACCUSE:
        hunches = sum(other.point is Point.ACCUSE and other.reason.ground is ground for other in earlier)
        parts.append(say("reason-hunch", n=hunches % WORDINGS))

    found = {kind: [about for made, about in event.claims if made is kind] for kind in Assertion}
    parts += [say("remark-found-mafia", name=context.player(about)) for about in found[Assertion.MAFIA]]
    if found[Assertion.HONEST]:
        parts.append(say("remark-found-honest", names=context.players(found[Assertion.HONEST])))
    return " ".join(parts)


def _key(view: State, said: Remark) -> str:
    manner = f"-{temperament(view, said.speaker).name}" if said.point is Point.ACCUSE else ""
    return f"remark-{said.point}{manner}"


def _earlier(view: State, event: e.Remarked) -> list[Remark]:
    moments = [(said.ballot, said.at) for said in view.remarks]
    return [said.remark for said in view.remarks[: moments.index((event.ballot, event.seconds_in))]]
