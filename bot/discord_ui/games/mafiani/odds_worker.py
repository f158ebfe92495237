"""The process in which computers play set-ups out, so that no table waits for them."""

import time
from collections import Counter
from collections.abc import Mapping
from typing import Any

from bot.games.mafiani.simulation import STRATEGIES, Match, wins
from bot.games.mafiani.state import Side
from bot.runtime.background.process import WorkerProcess

# For starting the process and playing one game, on a slow and busy machine.
PATIENCE_SECONDS = 15
# So short a turn lets lobbies share the process, and drops a set-up soon after its lobby has changed.
TURN_SECONDS = 0.2
SEED = 0


class OddsWorker(WorkerProcess):
    async def play(self, players: int, rules: Mapping[str, Any], games: range) -> tuple[int, Counter[Side]]:
        """Play the first of these games for one turn. Returns how many that was, and who won them."""
        return await self.run(PATIENCE_SECONDS, _play, players, rules, games)


def _play(players: int, rules: Mapping[str, Any], games: range) -> tuple[int, Counter[Side]]:
    match = Match(players, STRATEGIES["computer"], STRATEGIES["computer"], rules)
    until, played, won = time.monotonic() + TURN_SECONDS, 0, Counter[Side]()
    while played < len(games) and (not played or time.monotonic() < until):
        won += wins(match, SEED, games[played : played + 1])
        played += 1
    return played, won
