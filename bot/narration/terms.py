"""The names of things that many lines mention."""

from collections.abc import Iterable

from bot.core.events import Seat
from bot.games.mafiani.roles.spec import Effect, Limits, Nights, Targets
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Death, Question, Role, Side
from bot.narration.lines import Argument, Icon, Line, Option, Player

OPTIONS = {NOBODY: "option-nobody", GUILTY: "option-guilty", INNOCENT: "option-innocent"}


def players(seats: Iterable[Seat]) -> list[Player]:
    return [Player(seat) for seat in seats]


def candidate(seat: Seat) -> Player | Option:
    return Option(seat, Line(OPTIONS[seat])) if seat in OPTIONS else Player(seat)


def choice(question: Question, chooser: Seat | None, option: Seat) -> Player | Option:
    """On some ballots the chooser's own seat means an act, and not a player."""
    ability = question.ability
    yes_or_no = ability is not None and ability.targets is Targets.SELF
    if ability and option == chooser and (yes_or_no or Effect.DOUSE in ability.effects):
        return Option(option, Line(f"option-self-{question}"))
    return Option(option, Line("option-not-tonight")) if yes_or_no else candidate(option)


def named_ability(question: Question) -> dict[str, Argument]:
    """The arguments of a line that can speak of any ability."""
    if question.ability is None:
        return {"icon": "", "ability": ""}
    return {"icon": Icon(question.ability.icon), "ability": Line(f"ability-{question}")}


def modifiers(limits: Limits) -> list[Line]:
    lines = (
        Line("modifier-uses", count=limits.uses) if limits.uses else None,
        Line(f"modifier-{limits.nights}") if limits.nights is not Nights.ALL else None,
        Line("modifier-no-repeat") if limits.no_repeat else None,
    )
    return list(filter(None, lines))


def is_third(side: Side | None) -> bool:
    return side not in (None, Side.TOWN, Side.MAFIA)


def side_of(seat: Seat, side: Side) -> Line:
    return Line(f"faction-{side}") if is_third(side) else Line("side", side=side, holder=Player(seat))


def role_name(role: Role | str) -> Line:
    return Line(f"role-{role}")


def role_of(seat: Seat, role: Role) -> Line:
    """Only for readers who know that the seat has the role, since the word agrees with its holder."""
    return Line(f"role-{role}", holder=Player(seat))


def with_role(seat: Seat, role: Role) -> Line:
    return Line("with-detail", name=Player(seat), detail=role_of(seat, role))


def time_of(death: Death) -> Line:
    if not death.round:
        return Line("fate-at-the-deal")
    return Line("fate", when="day" if death.by_day else "night", round=death.round)
