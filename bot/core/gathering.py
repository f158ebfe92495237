"""Seats people who have not pressed Join: from a plan, a voice channel or the last game."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core import lobby
from bot.core.commands import Refusal
from bot.core.table import FORGOTTEN, Latecomer, Occupant, Status, Table

# A tap shows for this long that somebody has come to play.
TAP_SECONDS = 6 * 3600
MOST_LATECOMERS = 60


def seat(table: Table, people: Iterable[Occupant], capacity: int) -> Table:
    """As many as there is room for. Somebody who may never come takes no computer's place."""
    for person in people:
        if len(table.occupants) >= capacity and person.ready:
            table = _with_one_computer_fewer(table)
        if person.user not in (*table.people, table.narrator or 0) and len(table.occupants) < capacity:
            table = replace(table, occupants=(*table.occupants, person))
    return table


def regulars(last: Table, now: float) -> list[Occupant]:
    """Those who stayed to the end of the last game, its organiser first."""
    stayed = [each for each in last.occupants if each.is_person and each.user != FORGOTTEN.user]
    return [
        Occupant(
            each.user,
            each.display_name,
            username=each.username,
            gender=each.gender,
            tapped_at=_if_recent(each.tapped_at or last.opened_at, now),
        )
        for each in sorted(stayed, key=lambda each: (not each.organiser, each.user != last.host))
    ]


def with_latecomers(table: Table, latecomers: Iterable[Latecomer], now: float, capacity: int) -> Table:
    """Each takes a computer's place, since those only filled the table up."""
    for each in latecomers:
        person = Occupant(
            each.user, each.name, username=each.username, tapped_at=_if_recent(each.tapped_at, now)
        )
        if each.user not in table.people:
            table = seat(_with_one_computer_fewer(table) if person.ready else table, [person], capacity)
            table = replace(table, latecomers=(*table.latecomers, each))
    return table


def wait(table: Table, latecomer: Latecomer) -> Table | Refusal:
    """For the game after this one."""
    others = stop_waiting(table, latecomer.user).latecomers
    if table.status is not Status.PLAYING:
        return Refusal("game-over")
    if latecomer.user in table.people:
        return Refusal("plays-next-anyway")
    if len(others) >= MOST_LATECOMERS:
        return Refusal("too-many-waiting", {"limit": MOST_LATECOMERS})
    return replace(table, latecomers=(*others, latecomer))


def stop_waiting(table: Table, user: int) -> Table:
    return replace(table, latecomers=tuple(each for each in table.latecomers if each.user != user))


def begin_check(table: Table, by: int, ends_at: float) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if table.ready_by is not None:
        return Refusal("check-running")
    asked = tuple(replace(each, asked=each.is_person) for each in table.occupants)
    return lobby.confirm(replace(table, occupants=asked, ready_by=ends_at), by)


def end_check(table: Table) -> Table:
    """Whoever has not answered loses their place."""
    for user in [each.user for each in table.occupants if each.asked and each.user]:
        if isinstance(smaller := lobby.leave(table, user), Table):
            table = smaller
    return replace(table, ready_by=None)


def _if_recent(tapped_at: float | None, now: float) -> float | None:
    return tapped_at if tapped_at and now - tapped_at < TAP_SECONDS else None


def _with_one_computer_fewer(table: Table) -> Table:
    return smaller if isinstance(smaller := lobby.remove_computer(table), Table) else table
