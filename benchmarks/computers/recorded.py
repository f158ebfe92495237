"""Computers in people's games

An expert takes the seat of each honest voter in 17 games from Niv Eckhaus's LLMafia, which had no Cattani.
It sees the earlier ballots and deaths, but not the talk. Nothing was tuned on these games.

Suspects who tie share the hit. The margin is a 95 % interval from drawing the games again at random.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks import page
from bot.core.events import Seat
from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.computer import belief
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from bot.games.mafiani.state import Question, State

FOLDER = Path("../shared/data/recorded-games")
DRAWS = 2000


class Hits(NamedTuple):
    """How much of one vote went to a mafioso."""

    day: int
    computer: float
    chance: float
    person: float


def hits(record: bytes) -> Iterator[Hits]:
    journal = Journal(MAFIANI)
    for entry in replay(read(record)).entries:
        state = journal.state
        if isinstance(entry.event, e.BallotClosed) and state.ballots[0].question is Question.EXECUTE:
            mafia = set(state.living_mafia)
            for voter, target in state.ballots[0].votes.items():
                if voter not in mafia:
                    caught = fmean(seat in mafia for seat in _first_suspects(journal.view(voter), voter))
                    yield Hits(state.round, caught, len(mafia) / (len(state.alive) - 1), target in mafia)
        journal.append(entry)


def _first_suspects(view: State, seat: Seat) -> list[Seat]:
    chance = belief.own(view, seat).mafia
    rounded = {other: round(chance[other], 9) for other in view.alive if other != seat}
    return [other for other, each in rounded.items() if each == max(rounded.values())]


def first_suspects(files: Sequence[Path]) -> list[page.Part]:
    games = [list(hits(file.read_bytes())) for file in files]
    later = [[vote for vote in game if vote.day > 1] for game in games]
    header = ["First suspect is mafia", "Votes", "Computer", "Chance", "People", "Lead over chance"]
    return [page.Table(header, [_row("All days", games), _row("After the first", later)])]


def _row(name: str, games: list[list[Hits]]) -> list[str]:
    sums = np.array([[len(game), *np.sum([vote[1:] for vote in game], axis=0)] for game in games if game])
    votes, *totals = sums.sum(axis=0)
    drawn = np.random.default_rng(0).choice(sums, (DRAWS, len(sums))).sum(axis=1)
    low, high = np.percentile(100 * (drawn[:, 1] - drawn[:, 2]) / drawn[:, 0], [2.5, 97.5])
    return [name, f"{votes:.0f}", *(f"{100 * n / votes:.1f} %" for n in totals), f"{low:+.0f} to {high:+.0f}"]
