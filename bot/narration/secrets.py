"""What abilities tell a seat. A message and the seat's panel say it in the same lines."""

from collections.abc import Iterator, Mapping

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import held
from bot.games.mafiani.roles.spec import NO_LIMITS, Effect, Limits, Trait
from bot.games.mafiani.state import Question, Report, Role, State, Status
from bot.narration.lines import Line, Player
from bot.narration.terms import modifiers, named_ability, players, role_of, side_of, with_role

# The statuses that a message tells of. The rest come with an event of their own, or stay unknown.
TOLD = (Status.VEST, Status.GUN, Status.QUESTION, Status.CHARMED, Status.GRUDGE, Status.TO_AVENGE)


def news(event: Event) -> Line | None:
    match event:
        case e.Told(report=report):
            return Line("report", found=_found(report), **named_ability(report.question))
        case e.Spotted(seat=seat, role=role):
            return Line("spotted", name=with_role(seat, role))
        case e.StatusSet(seat=seat, status=status, other=other) if status in TOLD:
            return Line(f"mark-{status}", name=Player(other or seat))
        case e.Recruited(side=side):
            return Line("recruited", side=Line(f"faction-{side}"))
    return None


def _found(report: Report) -> Line:
    about, seen, ability = players(report.about), players(report.seats), report.question.ability
    assert ability is not None
    if report.blocked:
        return Line("report-none")
    if report.role:
        return Line("report-role", name=about, role=role_of(report.about[0], report.role))
    if Effect.COMPARE in ability.effects:
        return Line("report-same" if report.number else "report-different", names=about)
    if Effect.COUNT_NEIGHBOURS in ability.effects and about:
        return Line("report-neighbours", names=about, count=report.number or 0)
    if Effect.TRACK in ability.effects:
        return Line("report-trail", name=about, names=seen, count=len(seen))
    if Effect.WATCH in ability.effects:
        return Line("report-callers", name=about, names=seen, count=len(seen))
    return Line("report-glimpse", names=seen) if seen else Line("report-none")


def limits(of: Limits) -> Line | None:
    return Line("role-limits", limits=modifiers(of)) if of != NO_LIMITS else None


def fellows(roles: Mapping[Seat, Role], reader: Seat | None) -> list[Line]:
    """A plain role goes without saying."""
    return [
        with_role(seat, role) if role.is_extra and not role.spec.circle else Line("just", name=Player(seat))
        for seat, role in roles.items()
        if seat != reader
    ]


def circle(name: str, roles: Mapping[Seat, Role], reader: Seat) -> Line:
    others = fellows(roles, reader)
    return Line("circle-members", circle=Line(f"circle-{name}"), names=others, count=len(others))


def beloved(view: State, lover: Seat) -> dict[Seat, Line]:
    ties = (mark for mark in view.marks if mark.status is Status.LOVER and mark.seat == lover)
    return {
        other: Line(
            "love",
            name=Player(other),
            side=side_of(other, side),
            pair="same" if side is view.lovers[lover] else "mixed",
        )
        for _, _, other, side in ties
        if other and side
    }


def survival(view: State, seat: Seat) -> Line:
    if seat not in view.bearers(Status.VEST):
        return Line("survived")
    return Line("survived-again" if view.has(seat, Trait.SPARE_LIFE) else "survived-by-vest")


def lives(view: State, seat: Seat) -> Line | None:
    """For whoever has been given a vest."""
    vests = view.bearers(Status.VEST).count(seat)
    left = view.has(seat, Trait.SPARE_LIFE) + vests - view.bearers(Status.SURVIVED).count(seat)
    return Line("lives-left", count=max(0, left)) if vests else None


def standing(view: State, seat: Seat) -> Iterator[Line]:
    """What holds for the seat now."""
    if seat in view.recruits:
        yield Line("recruited", side=Line(f"faction-{view.recruits[seat]}"))
    yield from (Line("mark-grudge", name=Player(other)) for other in view.ties(seat, Status.GRUDGE))
    if seat not in view.alive:
        return
    if seat in view.silenced:
        yield Line("you-are-silenced")
    if seat in view.bearers(Status.CHARMED):
        yield Line("mark-charmed", name=Player(seat))
    yield from filter(None, [lives(view, seat)])
    for ability in held.abilities(view, seat):
        if (left := held.uses_left(view, seat, ability)) is not None:
            yield Line("charges", count=left, **named_ability(Question(ability.name)))
