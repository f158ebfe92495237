"""The set-up of a table, and the dealing of its roles."""

from collections.abc import Sequence

from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Phase, Role

MIN_PLAYERS = 4
MAX_PLAYERS = 60


def mafia_count(players: int) -> int:
    return max(1, (players + 1) // 4)


def deck(players: int) -> list[Role]:
    special = [Role.CATTANI] + [Role.MAFIOSO] * mafia_count(players)
    return special + [Role.CITIZEN] * (players - len(special))


def deal(play: Play, rules: Rules, roles: Sequence[Role], computers: Sequence[Seat]) -> None:
    """Give out the roles in seat order."""
    play.emit(e.GameBegan(EVERYONE, rules, len(roles), tuple(computers), sum(r.is_mafia for r in roles)))
    play.begin_turn(Phase.DEAL, rules.deal_seconds)
    for seat, role in zip(play.state.seats, roles, strict=True):
        play.emit(e.RoleDealt(only(seat), seat, role))
