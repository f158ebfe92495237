"""Whether the manner of a computer's talk gives its side away."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from bot.games.mafiani import computer
from bot.games.mafiani.remarks import CLAIMS, Point, Said
from bot.games.mafiani.simulation import Match, play
from bot.games.mafiani.state import Assertion, State

POINTS = [point for point in Point if point not in CLAIMS]


class Talk(NamedTuple):
    """One game's. A row is a computer that is alive on some day, with all that it has said by dusk."""

    rows: list[list[float]]
    days: list[int]
    mafia: list[bool]
    # By kind of remark, and whether a mafioso made it. A second claim to be Cattani is a kind of its own.
    kinds: Counter[tuple[str, bool]]


def listen(players: int, seed: int, games: int, workers: int) -> list[Talk]:
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(partial(_among_experts, players, seed), range(games), chunksize=20))


def _among_experts(players: int, seed: int, game: int) -> Talk:
    return talk(play(Match(players, computer.move, computer.move), seed, game).state)


def talk(game: State) -> Talk:
    found = Talk([], [], [], Counter())
    remarks = [said for said in game.remarks if said.remark.point not in CLAIMS]
    debates = {ballot.round: ballot.voters for ballot in game.closed_ballots[::-1] if ballot.audience.public}
    for day, voters in debates.items():
        for seat in voters:
            own = [said for said in remarks if said.remark.speaker == seat and said.round <= day]
            found.rows.append([*_manner([said for said in own if said.round == day], 1), *_manner(own, day)])
            found.days.append(day)
            found.mafia.append(game.roles[seat].is_mafia)
    found.kinds.update((said.remark.point, game.roles[said.remark.speaker].is_mafia) for said in remarks)
    claimants = [claim.by for claim in game.claims if claim.assertion is Assertion.CATTANI]
    found.kinds.update(("counter-claim", game.roles[seat].is_mafia) for seat in claimants[1:])
    return found


def _manner(remarks: list[Said], days: int) -> list[float]:
    points, times = Counter(said.remark.point for said in remarks), [said.at for said in remarks] or [0]
    return [
        *(points[point] / days for point in POINTS),
        len(remarks) / days,
        min(times),
        fmean(times),
        max(times),
    ]


def auc(games: list[Talk]) -> float:
    """That of the better of two classifiers, trained on half of the games and tried on the rest.

    Players are compared with those of the same day. The mafia are a larger share of the living on later days,
    and to know the day is not to know anybody's side.
    """
    (rows, days, mafia), (tried, on_day, truth) = _arrays(games[::2]), _arrays(games[1::2])
    results = []
    for model in (
        make_pipeline(StandardScaler(), LogisticRegression(max_iter=500)),
        HistGradientBoostingClassifier(max_iter=100, max_depth=4, random_state=0),
    ):
        model.fit(np.column_stack([rows, days]), mafia)
        guesses = model.predict_proba(np.column_stack([tried, on_day]))[:, 1]
        mixed = [on_day == day for day in set(on_day) if len(set(truth[on_day == day])) == 2]
        scores = [roc_auc_score(truth[each], guesses[each]) for each in mixed]
        results.append(float(np.average(scores, weights=[each.sum() for each in mixed])))
    return max(results)


def _arrays(games: list[Talk]) -> list[np.ndarray]:
    return [np.array([value for game in games for value in game[field]]) for field in range(3)]


def mafias_shares(games: list[Talk]) -> dict[str, float]:
    """Of all remarks, and of each kind."""
    kinds = sum((game.kinds for game in games), Counter())
    shares = {kind: kinds[kind, True] / (kinds[kind, True] + kinds[kind, False]) for kind, _ in sorted(kinds)}
    return {"all": sum(n for (_, mafia), n in kinds.items() if mafia) / kinds.total()} | shares
