"""What computer players say in the debate."""

from collections.abc import Iterator

from bot.games.mafiani import events as e
from bot.games.mafiani.computer.temperament import temperament
from bot.games.mafiani.remarks import Ground, Point, Remark
from bot.games.mafiani.state import Assertion, State
from bot.narration.lines import Line, Player
from bot.narration.terms import players

WORDINGS = 4


def lines(event: e.Remarked, view: State) -> Iterator[Line]:
    said, earlier = event.remark, _earlier(view, event)
    key, name = _key(view, said), Player(said.subject)
    # The wordings take turns, so that no two remarks running sound the same.
    turn = sum(_key(view, other) == key for other in earlier) + len(view.seats)
    yield Line(key, n=turn % WORDINGS, name=name)

    ground, other, times = said.reason
    if ground is not Ground.NONE:
        own, about = "own-" * (said.point is Point.PLEAD), Player(other or said.subject)
        turn = sum(before.reason.ground is ground for before in earlier)
        yield Line(
            f"{own}reason-{ground}",
            name=name,
            other=about,
            holder=Player(said.speaker),
            times=times,
            n=turn % 2,
        )
    elif said.point is Point.ACCUSE:
        hunches = sum(other.point is Point.ACCUSE and other.reason.ground is ground for other in earlier)
        yield Line("reason-hunch", n=hunches % WORDINGS)

    found = {kind: players(about for made, about in event.claims if made is kind) for kind in Assertion}
    yield from (Line("remark-found-mafia", name=mafioso) for mafioso in found[Assertion.MAFIA])
    if found[Assertion.HONEST]:
        yield Line("remark-found-honest", names=found[Assertion.HONEST])


def _key(view: State, said: Remark) -> str:
    manner = f"-{temperament(view, said.speaker).name}" if said.point is Point.ACCUSE else ""
    return f"remark-{said.point}{manner}"


def _earlier(view: State, event: e.Remarked) -> list[Remark]:
    moments = [(said.ballot, said.at) for said in view.remarks]
    return [said.remark for said in view.remarks[: moments.index((event.ballot, event.seconds_in))]]
