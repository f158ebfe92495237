"""Wins alone by being executed, or as a mafioso's lover. The game goes on for the rest."""

from bot.core.events import Seat
from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Cause, Role, Side, State


class Jester(Part):
    role = Role.JESTER

    def wins(self, state: State, seat: Seat, winner: Side) -> bool:
        return any(death.seat == seat and death.cause is Cause.EXECUTION for death in state.deaths)
