"""`mafiani odds`."""

import json
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple

import typer

from bot.cli.options import Players

commands = typer.Typer()


class Ending(StrEnum):
    EXTINCTION = "extinction"
    PARITY = "parity"


class FirstPhase(StrEnum):
    NIGHT = "night"
    DAY = "day"


class Row(NamedTuple):
    mafia: int
    random_play: Fraction
    with_cattani: Fraction


@commands.command()
def odds(
    players: Players,
    mafia: Annotated[
        int | None, typer.Option(help="How many are mafiosi. Without it, a table of every legal count.")
    ] = None,
    ending: Annotated[
        Ending, typer.Option(case_sensitive=False, help="With parity, the mafia win on equalling the rest.")
    ] = Ending.EXTINCTION,
    first_phase: Annotated[
        FirstPhase, typer.Option(case_sensitive=False, help="What the game begins with.")
    ] = FirstPhase.NIGHT,
    first_night_kill: Annotated[bool, typer.Option(help="Whether the mafia kill on the first night.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with exact fractions.")] = False,
) -> None:
    """Work out the town's exact chance of winning a set-up.

    It knows the classic roles, and no house rules but those in the options.

    The JSON repeats the set-up as players, mafia (by default the traditional count), ending, first_phase and
    first_night_kill. The town's chance is in random_play and with_cattani as a string such as "8/35" or "0",
    and in random_play_percent and with_cattani_percent as a number. Of the counts of mafiosi, traditional is
    max(1, (players + 1) // 4), and balanced brings with_cattani nearest to one half. Without --mafia, table
    has mafia and the four chances for every count.
    """
    from bot.games.mafiani.odds import balanced, legal_counts, random_play, with_cattani
    from bot.games.mafiani.setups.deck import mafia_count

    legal = legal_counts(players)
    if mafia is not None and mafia not in legal:
        allowed = f"from 1 to {legal[-1]}" if len(legal) > 1 else "1"
        raise typer.BadParameter(
            f"must be {allowed}, fewer than half of {players} players", param_hint="'--mafia'"
        )

    rules = (ending.value, first_phase.value, first_night_kill)
    rows = {
        count: Row(count, random_play(players, count, *rules), with_cattani(players, count, *rules))
        for count in (legal if mafia is None else [mafia])
    }
    counts = {"traditional": mafia_count(players), "balanced": balanced(players, *rules)}

    if as_json:
        set_up = {
            "players": players,
            "ending": ending,
            "first_phase": first_phase,
            "first_night_kill": first_night_kill,
        }
        table = {"table": [_fields(row) for row in rows.values()]} if mafia is None else {}
        print(json.dumps(set_up | _fields(rows[mafia or counts["traditional"]]) | counts | table, indent=2))
    else:
        quiet = "" if first_night_kill else ", no murder on the first night"
        print(f"The town's chance with {players} players, {first_phase} first{quiet}, ending by {ending}\n")
        print(*_table(list(rows.values()), counts), sep="\n")
        print("\nMafiosi: {traditional} by tradition, {balanced} for the most even game.".format_map(counts))


def _fields(row: Row) -> dict[str, object]:
    return {
        "mafia": row.mafia,
        "random_play": str(row.random_play),
        "random_play_percent": _percent(row.random_play),
        "with_cattani": str(row.with_cattani),
        "with_cattani_percent": _percent(row.with_cattani),
    }


def _table(rows: Sequence[Row], counts: dict[str, int]) -> list[str]:
    width = max(len(str(row.random_play)) for row in rows)
    lines = ["Mafia  With Cattani  Random play"]
    for row in rows:
        names = ", ".join(name for name, count in counts.items() if count == row.mafia)
        figures = f"{_percent(row.with_cattani):10.2f} %  {_percent(row.random_play):5.2f} %"
        lines.append(f"{row.mafia:5}  {figures} = {row.random_play!s:{width}}  {names}".rstrip())
    return lines


def _percent(chance: Fraction) -> float:
    return float(round(100 * chance, 2))
