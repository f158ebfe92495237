"""`mafiani ostrov`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigFile, language_option
from bot.core.errors import SetupError
from bot.text.languages import DEFAULT

commands = typer.Typer()
ostrov = typer.Typer(rich_markup_mode=None, help="Score an island of Ostrov 70, or print its sheet.")
commands.add_typer(ostrov, name="ostrov")

SIZE_LIMIT = 16 * 1024


@ostrov.command()
def score(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The island as text: ~ . F M H W.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    config: ConfigFile = None,
) -> None:
    """Score an island given as text.

    Write a line for each row, with ~ for sea, a dot for empty land, and F, M, H and W for forest, meadow,
    mountains and water. Beyond the text is sea. Case, spaces and empty lines do not matter, so indenting is
    no substitute for ~. An island has at most 12 by 12 cells, and 8 of each landscape. Land that differs from
    the configured outline is scored with a warning.

    The JSON has total and regions, each with its landscape, cells and points.
    """
    from bot.config.loading import read
    from bot.games.ostrov import island, scoring
    from bot.textfile import read_text

    rules = read(config).ostrov
    try:
        drawn = island.read(read_text(file, SIZE_LIMIT, "an island"))
        regions = scoring.regions(drawn, rules.points)
    except island.IslandError as error:
        raise SetupError(f"{file} {error}.") from None
    if differing := drawn.keys() ^ island.read(rules.island).keys():
        print(
            f"Warning: the land in {file} differs from the configured outline, "
            f"first at {min(differing).name}. Spaces are skipped, so write the sea as ~.",
            file=sys.stderr,
        )
    total = sum(region.points for region in regions)
    listed = [
        {
            "landscape": r.landscape.name.lower(),
            "cells": [cell.name for cell in sorted(r.cells)],
            "points": r.points,
        }
        for r in regions
    ]
    if as_json:
        print(json.dumps({"total": total, "regions": listed}))
        return
    for region in regions:
        cells = " ".join(cell.name for cell in sorted(region.cells))
        note = " (touches the sea)" if region.drained else ""
        print(f"{region.points:>3}  {region.landscape.name.lower():<9}  {cells}{note}")
    print(f"{total:>3}  in total")


@ostrov.command()
def sheet(
    out: Annotated[Path, typer.Argument(metavar="[OUT]", help="A .pdf or .png file.")] = Path("ostrov70.pdf"),
    language: Annotated[str, language_option("The sheet's language.")] = DEFAULT,
    config: ConfigFile = None,
) -> None:
    """Write a printable A4 sheet for playing on paper."""
    from bot.config.loading import read
    from bot.games.ostrov import island
    from bot.pictures import ostrov as pictures
    from bot.text.catalogue import translator

    rules, suffix = read(config).ostrov, out.suffix.lower()
    if suffix not in (".pdf", ".png"):
        raise SetupError(f"{out} must end in .pdf or .png.")
    page = pictures.sheet(island.read(rules.island), rules.points, translator(language), pdf=suffix == ".pdf")
    try:
        out.write_bytes(page)
    except OSError as error:
        raise SetupError(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {out}")
