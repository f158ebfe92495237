"""Coming to a table and going from it, the same in every game."""

from dataclasses import replace

from bot.core import company, votes
from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.core.gender import Gender
from bot.core.table import Occupant, Status, Table, TableProposal

# Players and their substitutes together, in one game.
MAX_OCCUPANTS = 200


def with_gender(table: Table, user: int, gender: Gender) -> Table:
    occupants = (replace(each, gender=gender) if each.user == user else each for each in table.occupants)
    return replace(table, occupants=tuple(occupants))


def join(table: Table, user: int, name: str, username: str, capacity: int) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if user == table.narrator:
        return Refusal("narrator-cannot-play")
    if seated := table.occupant(user):
        return Refusal("already-seated") if seated.ready and not seated.tapped_at else confirm(table, user)
    if len(table.occupants) >= capacity:
        # A person is always preferred to a computer.
        freed = remove_computer(table)
        if isinstance(freed, Refusal):
            return Refusal("table-full", {"limit": capacity})
        table = freed
    return _with_host(replace(table, occupants=(*table.occupants, Occupant(user, name, username=username))))


def confirm(table: Table, user: int) -> Table:
    """A person at the table has tapped something. The last answer ends a ready check."""
    occupants = tuple(replace(o, tapped_at=0, asked=False) if o.user == user else o for o in table.occupants)
    return _without_idle_check(replace(table, occupants=occupants))


def _without_idle_check(table: Table) -> Table:
    return table if any(each.asked for each in table.occupants) else replace(table, ready_by=None)


def leave(table: Table, user: int) -> Table | Refusal:
    """Before the deal the place disappears; after it, the seat stays. The host's place passes on."""
    leaver = table.occupant(user)
    if leaver is None or table.status is Status.OVER:
        return Refusal("not-seated")
    if table.status is Status.LOBBY:
        occupants = tuple(occupant for occupant in table.occupants if occupant is not leaver)
    else:
        occupants = tuple(
            replace(occupant, left=True) if occupant is leaver else occupant for occupant in table.occupants
        )
    return _without_idle_check(votes.without_leavers(_with_host(replace(table, occupants=occupants))))


def substitute(table: Table, user: int, name: str, username: str, seat: Seat) -> Table | Refusal:
    """Whoever has sat at this table knows a role, and may not take another."""
    if table.status is not Status.PLAYING:
        return Refusal("game-over")
    if user == table.narrator or any(occupant.user == user for occupant in table.occupants):
        return Refusal("knows-secrets")
    if len(table.occupants) >= MAX_OCCUPANTS or all(occupant.seat != seat for occupant in table.occupants):
        return Refusal("not-on-offer")
    absent = table.user_at(seat)
    earlier = (replace(o, left=True) if o.seat == seat and o.user is None else o for o in table.occupants)
    table = replace(
        table,
        occupants=(*earlier, Occupant(user, name, seat, username=username)),
        latecomers=tuple(each for each in table.latecomers if each.user != user),
    )
    return table if absent is None else leave(table, absent)


def take_over(table: Table, occupant: Occupant) -> Table:
    """A computer plays on in this person's seat, unless somebody else has sat there since."""
    if occupant.seat is None or table.at(occupant.seat) != occupant:
        return table
    gone = replace(occupant, left=True, taken_over=True)
    return _with_host(
        replace(table, occupants=tuple(gone if each == occupant else each for each in table.occupants))
    )


def _with_host(table: Table) -> Table:
    heirs = sorted((each for each in table.occupants if each.is_person), key=lambda each: not each.ready)
    return table if table.host in table.people else replace(table, host=next((o.user for o in heirs), None))


def _as_organiser(table: Table) -> Table:
    occupants = (
        replace(each, organiser=each.is_person and each.user == table.host) for each in table.occupants
    )
    return replace(table, occupants=tuple(occupants))


def hand_over(table: Table, seat: Seat) -> Table | Refusal:
    heir = next(
        (occupant for occupant in table.occupants if occupant.seat == seat and occupant.is_person), None
    )
    return _as_organiser(replace(table, host=heir.user)) if heir else Refusal("not-an-option")


def narrate(table: Table, user: int, name: str) -> Table | Refusal:
    """They give up their place as a player, and the bot's own voice keeps quiet until it is asked for."""
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if table.narrator not in (None, user):
        return Refusal("has-narrator")
    without = leave(table, user)
    table = votes.lapse(table if isinstance(without, Refusal) else without, TableProposal.START)
    return replace(table, narrator=user, narrator_name=name, unspoken=True)


def without_narrator(table: Table) -> Table:
    if table.status is Status.LOBBY:
        return replace(table, narrator=None, narrator_name="", unspoken=False)
    return replace(table, narrator_left=True)


def add_computer(table: Table, capacity: int) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if len(table.occupants) >= capacity:
        return Refusal("table-full", {"limit": capacity})
    return replace(table, occupants=(*table.occupants, company.computer(company.waiting(table)[0])))


def remove_computer(table: Table) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    last = next((occupant for occupant in reversed(table.occupants) if occupant.user is None), None)
    if last is None:
        return Refusal("no-computer")
    return replace(table, occupants=tuple(occupant for occupant in table.occupants if occupant is not last))


def give_out_seats(table: Table, minimum: int) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    table = _with_host(replace(table, occupants=tuple(each for each in table.occupants if each.ready)))
    if len(table.occupants) < minimum:
        return Refusal("too-few", {"minimum": minimum, "missing": minimum - len(table.occupants)})
    if not table.people:
        return Refusal("nobody-to-lead")
    kept = _seats_kept(table)
    others = (occupant for occupant in table.occupants if occupant not in kept.values())
    seats = map(Seat, range(1, len(table.occupants) + 1))
    occupants = tuple(replace(kept.get(seat) or next(others), seat=seat) for seat in seats)
    begun = replace(table, occupants=occupants, status=Status.PLAYING, votes=(), latecomers=(), ready_by=None)
    return _as_organiser(begun)


def _seats_kept(table: Table) -> dict[Seat, Occupant]:
    """Each seat that is still there goes to whoever had it earlier in the evening, in the last game first."""
    kept: dict[Seat, Occupant] = {}
    for score in sorted(table.evening.scores, key=lambda score: not score.expected):
        if score.seat and score.seat <= len(table.occupants) and (occupant := table.occupant(score.user)):
            kept.setdefault(score.seat, occupant)
    return kept
