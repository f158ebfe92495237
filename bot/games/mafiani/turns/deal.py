"""The set-up of a table, and the dealing of its roles."""

from collections.abc import Sequence

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani import odds
from bot.games.mafiani.play import Play
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Phase, Role

MIN_PLAYERS = 4
MAX_PLAYERS = 60

CLASSIC = Rules()


def mafia_count(players: int, rules: Rules = CLASSIC) -> int:
    if rules.mafia == "quarter":
        return max(1, (players + 1) // 4)
    if rules.mafia == "balanced":
        return odds.balanced(players, rules.ending, rules.first_phase, rules.first_night_kill)
    return rules.mafia


def obstacle(players: int, rules: Rules) -> Refusal | None:
    """Why this set-up cannot be dealt to so many."""
    mafia = mafia_count(players, rules)
    if mafia not in odds.legal_counts(players):
        return Refusal("too-many-mafiosi", {"mafia": mafia, "needed": 2 * mafia + 1})
    special = 1 + sum(not Role(key).is_mafia for key in rules.roles)
    if special > players - mafia:
        return Refusal("too-many-roles", {"roles": special, "honest": players - mafia})
    return None


def deck(players: int, rules: Rules = CLASSIC) -> list[Role]:
    extra = [Role(key) for key in rules.roles]
    mafiosi = mafia_count(players, rules) - sum(role.is_mafia for role in extra)
    special = [Role.CATTANI, *[Role.MAFIOSO] * mafiosi, *extra]
    return special + [Role.CITIZEN] * (players - len(special))


def deal(
    play: Play, rules: Rules, roles: Sequence[Role], computers: Sequence[Seat], *, tutorial: bool = False
) -> None:
    """Give out the roles in seat order. They define the set-up, whatever the rules asked for."""
    rules = rules.settled().model_copy(
        update={"roles": tuple(role.value for role in Role if role.is_extra and role in roles)}
    )
    mafia = sum(role.is_mafia for role in roles)
    play.emit(e.GameBegan(EVERYONE, rules, len(roles), tuple(computers), mafia, tutorial))
    play.begin_turn(Phase.DEAL, rules.deal_seconds)
    for seat, role in zip(play.state.seats, roles, strict=True):
        play.emit(e.RoleDealt(only(seat), seat, role))
    if rules.shared_night:
        introduce_mafia(play)


def introduce_mafia(play: Play) -> None:
    state = play.state
    play.emit(e.MafiaMet(only(*state.living_mafia), {s: state.roles[s] for s in state.living_mafia}))
