"""`mafiani simulate`."""

import json
import secrets
import sys
from enum import StrEnum
from typing import Annotated

import typer

from bot.cli.options import Players, between

commands = typer.Typer()

MOST_GAMES = 1_000_000
MOST_WORKERS = 61  # Windows can wait for no more processes.


class Kind(StrEnum):
    RANDOM = "random"
    SIMPLE = "simple"
    COMPUTER = "computer"


class Skill(StrEnum):
    EXPERT = "expert"
    BEGINNER = "beginner"


@commands.command()
def simulate(
    games: Annotated[int, typer.Option(callback=between(1, MOST_GAMES), help="How many, 1 to 1,000,000.")],
    players: Players,
    town: Annotated[Kind, typer.Option(case_sensitive=False, help="How the honest play.")] = Kind.COMPUTER,
    mafiosi: Annotated[Kind, typer.Option(case_sensitive=False, help="How the mafia play.")] = Kind.COMPUTER,
    skill: Annotated[Skill, typer.Option(case_sensitive=False, help="The computers' level.")] = Skill.EXPERT,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    workers: Annotated[
        int, typer.Option(callback=between(0, MOST_WORKERS), help="Processes to use; 0 is one for each core.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play many classic games between strategies, and report who wins."""
    from rich.console import Console
    from rich.progress import Progress

    from bot.cli.batches import cores, play_all
    from bot.games.mafiani.setups.deck import mafia_count
    from bot.games.mafiani.simulation import STRATEGIES, Match
    from bot.games.mafiani.simulation.rates import interval

    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(players, STRATEGIES[town], STRATEGIES[mafiosi], {"computer_skill": skill.value})
    wins = 0
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        bar = progress.add_task("Playing", total=games)
        for played, won in play_all(match, seed, games, workers or min(cores(), MOST_WORKERS)):
            wins += won
            progress.advance(bar, played)

    sides = {"town": wins, "mafia": games - wins}
    if as_json:
        report: dict[str, object] = {"games": games, "players": players, "mafia": mafia_count(players)}
        report |= {"town": town, "mafiosi": mafiosi, "skill": skill, "seed": seed}
        for side, won in sides.items():
            bounds = [round(bound, 4) for bound in interval(won, games)]
            report |= {f"{side}_wins": won, f"{side}_rate": round(won / games, 4), f"{side}_interval": bounds}
        print(json.dumps(report, indent=2))
        return
    print(f"A {town} town against {mafiosi} mafiosi: {players} players, {mafia_count(players)} of them mafia")
    print(f"Games: {games}, seed: {seed}\n\nSide      Wins     Rate  95 % interval")
    for side, won in sides.items():
        low, high = interval(won, games)
        print(f"{side.title():5}  {won:7}  {100 * won / games:5.1f} %  {100 * low:.1f} to {100 * high:.1f} %")
