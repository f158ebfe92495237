"""The characters that computers play, and which of them comes to a table next."""

from collections.abc import Mapping
from random import Random

from bot.core.events import Seat
from bot.core.gender import Gender
from bot.core.table import Occupant, Table

# A man's and a woman's in turn. The first are the characters, and the rest take after them in the same order.
NAMES = """
    Luigi Rosa Enzo Carla Vito Gina Bruno Lucia Marco Elena Paolo Sofia Aldo Bianca Dario Chiara Fabio Flora
    Guido Ilaria Leone Livia Nino Nora Oreste Paola Renzo Rita Sandro Silvia Tullio Teresa Ugo Viola Alfio
    Adele Beppe Bice Carlo Clelia Dino Delia Ettore Elsa Franco Fulvia Gino Gemma Italo Irma Lino Lidia Mauro
    Marta Nello Noemi Piero Pia Rocco Renata
""".split()  # noqa: SIM905
CHARACTERS = tuple(name.lower() for name in NAMES[:16])
_CHARACTER = {name: CHARACTERS[place % len(CHARACTERS)] for place, name in enumerate(NAMES)}
# Bruno speaks of himself by name, so nobody can take after him.
_CHARACTER |= {name: "vito" for name in NAMES[len(CHARACTERS) :] if _CHARACTER[name] == "bruno"}
# Among an evening's counts: the number of the last game in which a character played.
_LAST_PLAYED = "played-"


def computer(name: str) -> Occupant:
    return Occupant(None, name, gender=Gender.SHE if name in NAMES[1::2] else Gender.HE)


def character(occupant: Occupant) -> str | None:
    return _CHARACTER.get(occupant.name) if occupant.user is None else None


def cast(table: Table) -> tuple[tuple[Seat, str], ...]:
    return tuple((each.seat, played) for each in table.occupants if each.seat and (played := character(each)))


def waiting(table: Table) -> list[str]:
    """The names that are not at the table. Those who have sat out longest this evening come first."""
    names, counts = NAMES.copy(), table.evening.occasions
    # A table's id is drawn at random before any role is, so the company tells nothing.
    Random(f"{table.id} company").shuffle(names)
    names.sort(
        key=lambda name: (
            NAMES.index(name) // len(CHARACTERS),
            counts.get(_LAST_PLAYED + _CHARACTER[name], 0),
        )
    )
    seated = {each.name for each in table.occupants if each.user is None}
    return [name for name in names if name not in seated]


def played(table: Table) -> Mapping[str, int]:
    """What the evening keeps of this table's company."""
    earlier = (table.evening.occasions.get(_LAST_PLAYED + each, 0) for each in CHARACTERS)
    return dict.fromkeys((_LAST_PLAYED + each for _, each in cast(table)), max(earlier) + 1)
