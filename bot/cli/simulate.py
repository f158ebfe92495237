"""`mafiani simulate`."""

import json
import secrets
import sys
from collections import Counter
from enum import StrEnum
from typing import Annotated

import typer

from bot.cli.options import Players, between

commands = typer.Typer()

MOST_GAMES = 1_000_000
MOST_WORKERS = 61  # Windows can wait for no more processes.
_MISFITS = {
    "too-many-mafiosi": "{mafia} mafiosi need {needed} players",
    "too-many-roles": "there are {honest} seats for {roles} roles besides the mafia",
    "no-surprise": "the shipped set-ups are made for {fewest} to {most}",
    "set-up-too-long": "the line is too long once the draws are written out",
}


class Kind(StrEnum):
    RANDOM = "random"
    SIMPLE = "simple"
    BEGINNER = "beginner"
    COMPUTER = "computer"


class Skill(StrEnum):
    EXPERT = "expert"
    BEGINNER = "beginner"


@commands.command()
def simulate(
    games: Annotated[int, typer.Option(callback=between(1, MOST_GAMES), help="How many, 1 to 1,000,000.")],
    players: Players,
    setup: Annotated[
        str, typer.Option(metavar="NAME|LINE", help='A shipped set-up, or a line such as "cattani, 2 mason".')
    ] = "classic",
    town: Annotated[
        Kind, typer.Option(case_sensitive=False, help="How all but the mafia play.")
    ] = Kind.COMPUTER,
    mafiosi: Annotated[Kind, typer.Option(case_sensitive=False, help="How the mafia play.")] = Kind.COMPUTER,
    skill: Annotated[
        Skill, typer.Option(case_sensitive=False, help="The level of `computer`.")
    ] = Skill.EXPERT,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    workers: Annotated[
        int, typer.Option(callback=between(0, MOST_WORKERS), help="Processes to use; 0 is one for each core.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play many games of a set-up between strategies, and report who wins.

    A random side picks any option and claims nothing. A simple town follows Cattani, who announces all that
    he finds, and simple mafiosi vote as a bloc and kill him. Both use extra roles at random.

    The JSON has games, players, setup, town, mafiosi, skill and seed. The number of mafiosi lies between
    mafia and mafia_at_most. Each side has three keys like town_wins, town_rate and town_interval (Wilson's,
    95 %). Those of alone count the games that a player with a goal of their own won, beside a side.
    """
    from rich.console import Console
    from rich.progress import Progress

    from bot.cli.batches import cores, tally_all
    from bot.games.mafiani.settings import Rules
    from bot.games.mafiani.setups import deck
    from bot.games.mafiani.simulation import STRATEGIES, Match, sides
    from bot.games.mafiani.simulation.rates import interval
    from bot.games.mafiani.state import Side

    rules = Rules(setup=_dealable(setup, players), computer_skill=skill.value)
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(players, STRATEGIES[town], STRATEGIES[mafiosi], rules.model_dump(mode="json"))
    wins: Counter[Side] = Counter()
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        bar = progress.add_task("Playing", total=games)
        for played, batch in tally_all(match, seed, games, workers or min(cores(), MOST_WORKERS)):
            wins += batch
            progress.advance(bar, played)

    reported = {side: wins[side] for side in sides(deck.pool(players, rules), wins)}
    counts = [deck.mafia_range(deck.slots(players, each)) for each in deck.candidates(players, rules)]
    fewest, most = min(low for low, _ in counts), max(high for _, high in counts)
    if as_json:
        report: dict[str, object] = {"games": games, "players": players, "mafia": fewest}
        report |= {"mafia_at_most": most, "setup": rules.setup or "classic"}
        report |= {"town": town, "mafiosi": mafiosi, "skill": skill, "seed": seed}
        for side, won in reported.items():
            key = side.replace("-", "_")
            bounds = [round(bound, 4) for bound in interval(won, games)]
            report |= {f"{key}_wins": won, f"{key}_rate": round(won / games, 4), f"{key}_interval": bounds}
        print(json.dumps(report, indent=2))
        return
    mafia = fewest if fewest == most else f"{fewest} to {most}"
    print(f"A {town} town against {mafiosi} mafiosi: {players} players, {mafia} of them mafia")
    if rules.setup:
        print(f"Set-up: {rules.setup}")
    width = max(map(len, reported))
    print(f"Games: {games}, seed: {seed}\n\n{'Side':{width}}     Wins     Rate  95 % interval")
    for side, won in reported.items():
        low, high = interval(won, games)
        figures = f"{won:7}  {100 * won / games:5.1f} %  {100 * low:.1f} to {100 * high:.1f} %"
        print(f"{side.capitalize().replace('-', ' '):{width}}  {figures}")
    if Side.ALONE in reported:
        print("\nAlone: games in which a player with a goal of their own won, beside one of the other sides.")


def _dealable(typed: str, players: int) -> str | None:
    from bot.games.mafiani.settings import Rules, set_up
    from bot.games.mafiani.setups import deck

    try:
        setup = set_up(typed)
    except ValueError as mistake:
        raise typer.BadParameter(str(mistake), param_hint="'--setup'") from None
    if refusal := deck.obstacle(players, Rules(setup=setup)):
        why = _MISFITS.get(refusal.reason, "it has too many roles or mafiosi").format_map(refusal.details)
        raise typer.BadParameter(f"cannot be dealt to {players} players: {why}", param_hint="'--setup'")
    return setup
