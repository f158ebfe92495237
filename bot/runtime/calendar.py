"""What is due at a set time and belongs to no open table: planned evenings, and the podiums that end them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from bot.core.table import Occupant


class PlanStage(StrEnum):
    """Of the plan's next evening. After one of the last four, a weekly plan goes on to the week after."""

    AHEAD = "ahead"
    REMINDED = "reminded"
    # For a game in the channel to end.
    WAITING = "waiting"
    OPENED = "opened"
    EMPTY = "empty"
    MISSED = "missed"
    CANCELLED = "cancelled"

    @property
    def is_over(self) -> bool:
        return self not in (PlanStage.AHEAD, PlanStage.REMINDED, PlanStage.WAITING)


@dataclass(frozen=True, slots=True)
class Plan:
    id: int
    guild: int
    channel: int
    game: str
    language: str
    # None once they have been forgotten.
    organiser: int | None
    time_zone: str
    # In ISO form, as that zone's clocks show it. A week later is the same hour by those clocks.
    local_time: str
    starts_at: float
    weekly: bool
    announce_at: float
    # The start that those who have signed up, and the server's event, were last told.
    told: float
    stage: PlanStage = PlanStage.AHEAD
    message: int | None = None
    # Zero where the server's scheduled event could not be made.
    event: int | None = None
    # Every change counts, and the message is edited until it shows the last.
    revision: int = 0
    shown: int = 0


class Podium(NamedTuple):
    channel: int
    guild: int
    # The last game of the evening.
    table_id: int
    due: float


class Calendar(Protocol):
    async def plan_ids(self) -> Sequence[int]:
        """Those of this process's shards."""

    async def plans(self, guild: int) -> Sequence[Plan]:
        """The soonest first."""

    async def plan(self, plan: int) -> Plan | None: ...

    async def add(self, plan: Plan, first: Occupant) -> None: ...

    async def update(self, plan: int, **values: Any) -> None: ...

    async def advance(self, plan: Plan) -> None:
        """Replace it by its next evening, for which nobody but its organiser stays signed up."""

    async def drop(self, plan: int) -> None: ...

    async def sign_ups(self, plan: int) -> list[Occupant]:
        """In the order in which they came, and not yet ready."""

    async def sign_up(self, plan: int, person: Occupant, at: float) -> None: ...

    async def withdraw(self, plan: int, user: int) -> None: ...

    async def podiums(self, channel: int | None = None) -> Sequence[Podium]:
        """That channel's, or all those of this process's shards."""

    async def drop_podium(self, podium: Podium) -> None: ...
