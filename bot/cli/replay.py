"""`mafiani replay`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import language_option
from bot.core.errors import SetupError
from bot.text.languages import DEFAULT

if TYPE_CHECKING:
    from bot.games.mafiani.record.replay import Replayed

commands = typer.Typer()

REFUSALS_SHOWN = 10


@commands.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The .json file from the end of a game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print just the result, as JSON.")] = False,
    picture: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Draw the game into this file instead.")
    ] = None,
    language: Annotated[str, language_option("The language of the story or picture.")] = DEFAULT,
) -> None:
    """Play a game record through the rules, and tell its story.

    The JSON has out (the seats in the order in which they died), refused (how many moves the rules refused)
    and winner: town, mafia, serial-killer, arsonist, sect, piper, lovers or nobody, or null if the game was
    stopped or the record breaks off. Without --json, the first ten refused moves are named on stderr.
    """
    from bot.games.mafiani.settings import wording
    from bot.games.mafiani.story import tell
    from bot.narration.debrief.text import blocks
    from bot.text.catalogue import translator

    game = _played(file)
    say = translator(language, wording(game.state.rules.tone))
    if picture:
        _draw(game, picture, language, file)
    if as_json:
        out = [death.seat for death in game.state.deaths]
        print(json.dumps({"out": out, "refused": len(game.refused), "winner": game.state.winner}))
        return
    if not picture:
        for number, block in enumerate(blocks(tell(game.entries), game.occupants, say)):
            print(f"\n{block}" if number else block)
    for place, reason in game.refused[:REFUSALS_SHOWN]:
        print(f"The rules refused {place} ({reason}).", file=sys.stderr)
    if len(game.refused) > REFUSALS_SHOWN:
        print(f"They refused {len(game.refused)} moves in all.", file=sys.stderr)


def _played(file: Path) -> "Replayed":
    from bot.games.mafiani.record import model, reading, replay
    from bot.textfile import read_text

    try:
        return replay.replay(reading.read(read_text(file, model.MAX_BYTES, "a game record")))
    except model.RecordError as error:
        raise SetupError(f"{file}: {error}" + "." * (not str(error).endswith("?"))) from None


def _draw(game: "Replayed", out: Path, language: str, record: Path) -> None:
    from bot.pictures.game import draw

    try:
        if out.exists() and out.samefile(record):
            raise SetupError(f"The picture would overwrite the record {record}. Name another file.")
        out.write_bytes(draw(game.entries, game.occupants, language).png)
    except OSError as error:
        raise SetupError(f"Cannot write {out}: {error.strerror}.") from None
