"""The picture's words for signs, deaths and roles."""

from bot.core.events import Seat
from bot.core.gender import Gender
from bot.games.mafiani.state import Role, Side, State
from bot.pictures.chart import Chart, Fall
from bot.pictures.signs import Sign
from bot.text.catalogue import Translator


def of_sign(sign: Sign, chart: Chart, say: Translator) -> list[str]:
    """The sign of an effect is explained once for each ability that had the effect in this game."""
    key = f"picture-sign-{sign}"
    if sign not in chart.uses or (key in say.keys and sign is not Sign.SHOT):
        return [say(key)]
    names = (
        say(f"{key}-{role}")
        if f"{key}-{role}" in say.keys and any(each.name == question for each in role.spec.abilities)
        else _uncapitalised(say(f"ability-{question}"))
        for role, question in chart.uses[sign]
    )
    return list(dict.fromkeys(names))


def of_death(fall: Fall, say: Translator) -> str:
    key = f"picture-sign-{fall.fate.cause}"
    if fall.by is None:
        return say(key)
    own = f"{key}-{fall.by}"
    return say(own) if own in say.keys else say("picture-by", role=say(f"role-{fall.by}"))


def of_role(role: Role, side: Side, gender: Gender, say: Translator) -> str:
    name = say(f"role-{role}", holder=gender)
    return name if side is role.side else f"{name}, {say(f'faction-{side}')}"


def of_seat(state: State, seat: Seat, gender: Gender, say: Translator) -> str:
    return of_role(state.roles[seat], state.side(seat), gender, say)


def career(chart: Chart, seat: Seat, gender: Gender, say: Translator) -> list[str]:
    """The role that the seat was dealt, and what it ended as if that is something else."""
    dealt = next((change.then for _, change in chart.changes if change.seat == seat), chart.state)
    roles = dict.fromkeys((dealt.roles[seat], chart.state.roles[seat]))
    names = [
        say("picture-role", role=role, name=say(f"role-{role}", holder=gender), holder=gender)
        for role in roles
    ]
    if seat in chart.state.recruits:
        names.append(say(f"faction-{chart.state.side(seat)}"))
    return names


def _uncapitalised(label: str) -> str:
    return label[:1].lower() + label[1:]
