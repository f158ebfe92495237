"""`mafiani cards`."""

import secrets
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Players, between, language_option
from bot.core.errors import SetupError
from bot.text.languages import DEFAULT

if TYPE_CHECKING:
    from bot.games.mafiani.state import State

commands = typer.Typer()

LARGEST_SEED = 999_999_999
# Many times the size of the largest file that this command writes.
MOST_BYTES_READ = 5_000_000


class Tone(StrEnum):
    NOIR = "noir"
    GENTLE = "gentle"
    PLAIN = "plain"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def _seed(typed: int | None) -> int | None:
    return None if typed is None else between(0, LARGEST_SEED)(typed)


@commands.command()
def cards(
    players: Players,
    setup: Annotated[
        str, typer.Option(metavar="NAME|LINE", help='A shipped set-up, or a line such as "cattani, 2 mason".')
    ] = "classic",
    language: Annotated[str, language_option("The language of the cards and the sheet.")] = DEFAULT,
    tone: Annotated[Tone, typer.Option(case_sensitive=False, help="Gentle has no violence.")] = Tone.NOIR,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
    seed: Annotated[
        int | None, typer.Option(callback=_seed, help="The same seed gives the same deck, 0 to 999,999,999.")
    ] = None,
    output: Annotated[
        Path, typer.Option(metavar="OUT.pdf", help="Only a file that this command made is ever replaced.")
    ] = Path("mafiani-cards.pdf"),
) -> None:
    """Make a PDF of role cards and a night sheet, to play in a circle."""
    from bot.games.mafiani.settings import wording
    from bot.pictures.paper.document import MAKER, document
    from bot.text.catalogue import translator

    seed = secrets.randbelow(LARGEST_SEED + 1) if seed is None else seed
    printed = document(_dealt(setup, players, seed), translator(language, wording(tone.value)), paper, seed)
    try:
        replaces = output.exists()
        if replaces and not _holds(output, f"/Creator ({MAKER})".encode()):
            raise SetupError(f"{output} exists, and mafiani cards did not make it. Name another --output.")
        output.write_bytes(printed.pdf)
    except OSError as error:
        raise SetupError(f"Cannot write {output}: {error.strerror}.") from None
    print(f"{'Replaced' if replaces else 'Wrote'} {output}: {players} cards, seed {seed}.")
    print(f"Print it one-sided. From page {printed.card_pages + 1} on, it is for the narrator's eyes only.")


def _dealt(typed: str, players: int, seed: int) -> "State":
    from bot.core.commands import Refusal
    from bot.core.events import Entry
    from bot.core.journal import Journal
    from bot.games.mafiani.game import MAFIANI
    from bot.games.mafiani.settings import set_up
    from bot.text.catalogue import translator

    try:
        settings = {"setup": set_up(typed)}
    except ValueError as mistake:
        raise typer.BadParameter(str(mistake), param_hint="'--setup'") from None
    events = MAFIANI.begin(settings, players, (), 0, Random(seed))
    if isinstance(events, Refusal):
        why = translator(DEFAULT)(f"refused-{events.reason}", **events.details)
        # A sentence with markup names a button of the lobby.
        why = ". ".join(part for part in why.removesuffix(".").split(". ") if "**" not in part)
        raise typer.BadParameter(f"cannot be dealt to {players} players. {why}", param_hint="'--setup'")
    return Journal(MAFIANI, [Entry(0, event) for event in events]).state


def _holds(file: Path, mark: bytes) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        start = opened.read(MOST_BYTES_READ)
    return start.startswith(b"%PDF") and mark in start
