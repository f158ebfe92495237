"""Coming to a table and going from it, the same in every game."""

from dataclasses import replace

from bot.core import votes
from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.core.table import Sitter, Status, Table

# Players and their substitutes together, in one game.
MAX_SITTERS = 200

COMPUTER_NAMES = """
    Luigi Rosa Enzo Carla Vito Gina Bruno Lucia Marco Elena Paolo Sofia Aldo Bianca Dario Chiara Fabio Flora
    Guido Ilaria Leone Livia Nino Nora Oreste Paola Renzo Rita Sandro Silvia Tullio Teresa Ugo Viola Alfio
    Adele Beppe Bice Carlo Clelia Dino Delia Ettore Elsa Franco Fulvia Gino Gemma Italo Irma Lino Lidia Mauro
    Marta Nello Noemi Piero Pia Rocco Renata
""".split()  # noqa: SIM905


def join(table: Table, user: int, name: str, username: str, capacity: int) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if table.sitter(user):
        return Refusal("already-seated")
    if len(table.sitters) >= capacity:
        # A person is always preferred to a computer.
        freed = remove_computer(table)
        if isinstance(freed, Refusal):
            return Refusal("table-full", {"limit": capacity})
        table = freed
    return replace(table, sitters=(*table.sitters, Sitter(user, name, username=username)))


def leave(table: Table, user: int) -> Table | Refusal:
    """Before the deal the place disappears; after it, the seat stays. The host's place passes on."""
    leaver = table.sitter(user)
    if leaver is None or table.status is Status.OVER:
        return Refusal("not-seated")
    if table.status is Status.LOBBY:
        sitters = tuple(sitter for sitter in table.sitters if sitter is not leaver)
    else:
        sitters = tuple(
            replace(sitter, left=True) if sitter is leaver else sitter for sitter in table.sitters
        )
    return votes.without_leavers(_with_host(replace(table, sitters=sitters)))


def substitute(table: Table, user: int, name: str, username: str, seat: Seat) -> Table | Refusal:
    """Whoever has sat at this table knows a role, and may not take another."""
    if table.status is not Status.PLAYING:
        return Refusal("game-over")
    if any(sitter.user == user for sitter in table.sitters):
        return Refusal("knows-secrets")
    if len(table.sitters) >= MAX_SITTERS or all(sitter.seat != seat for sitter in table.sitters):
        return Refusal("not-on-offer")
    absent = table.user_at(seat)
    table = replace(table, sitters=(*table.sitters, Sitter(user, name, seat, username=username)))
    return table if absent is None else leave(table, absent)


def take_over(table: Table, sitter: Sitter) -> Table:
    """A computer plays on in this person's seat, unless somebody else has sat there since."""
    if sitter.seat is None or table.at(sitter.seat) != sitter:
        return table
    gone = replace(sitter, left=True, taken_over=True)
    return _with_host(
        replace(table, sitters=tuple(gone if each == sitter else each for each in table.sitters))
    )


def _with_host(table: Table) -> Table:
    return table if table.host in table.people else replace(table, host=next(iter(table.people), None))


def hand_over(table: Table, seat: Seat) -> Table | Refusal:
    heir = next((sitter for sitter in table.sitters if sitter.seat == seat and sitter.is_person), None)
    return replace(table, host=heir.user) if heir else Refusal("not-an-option")


def add_computer(table: Table, capacity: int) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if len(table.sitters) >= capacity:
        return Refusal("table-full", {"limit": capacity})
    taken = {sitter.name for sitter in table.sitters if sitter.user is None}
    name = next(name for name in COMPUTER_NAMES if name not in taken)
    return replace(table, sitters=(*table.sitters, Sitter(None, name)))


def remove_computer(table: Table) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    last = next((sitter for sitter in reversed(table.sitters) if sitter.user is None), None)
    if last is None:
        return Refusal("no-computer")
    return replace(table, sitters=tuple(sitter for sitter in table.sitters if sitter is not last))


def give_out_seats(table: Table, minimum: int) -> Table | Refusal:
    if table.status is not Status.LOBBY:
        return Refusal("lobby-closed")
    if len(table.sitters) < minimum:
        return Refusal("too-few", {"minimum": minimum, "missing": minimum - len(table.sitters)})
    sitters = tuple(replace(sitter, seat=Seat(number)) for number, sitter in enumerate(table.sitters, 1))
    return replace(table, sitters=sitters, status=Status.PLAYING, votes=())
