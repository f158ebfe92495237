"""A move made on an open ballot before its shown deadline counts, or its player can make it again.

`PROMISE_GAMES=200` plays more games, and `make soak` plays some on the real clock.
"""

import asyncio
import json
import os
from collections import Counter
from random import Random
from types import SimpleNamespace
from unittest import mock

import pytest
from discord import backoff

from bot.demo import fast_time
from bot.discord_ui.gateway.hearing import Hearing
from bot.discord_ui.voting import reread
from bot.games.mafiani.table import motions
from bot.games.mafiani.turns import flow
from bot.runtime import draft, voter_input
from tests.mishaps import forgive, query, repeats
from tests.promise import game
from tests.promise.game import LostMoveError, UnluckyGame
from tests.stage import staged

pytestmark = pytest.mark.slow

GAMES = int(os.environ.get("PROMISE_GAMES", "4"))
GAMES_TO_CATCH = 15


class Bot:
    def __init__(self, stage):
        self._stage, self.stop, self.start = stage, stage.stop_bot, stage.start_bot

    def journal(self):
        rows = query(self._stage, "SELECT at, kind, data FROM events ORDER BY number")
        return [(at, kind, json.loads(data)) for at, kind, data in rows]


class Seeded(Random):
    def seed(self, *given):
        if given:
            super().seed(*given)


def play(seed, kinds=None, mishaps=20):
    async def run():
        async with staged() as stage:
            unlucky = UnluckyGame(
                stage.local, Bot(stage), seed, size=5 + seed % 3, mishaps=mishaps, kinds=kinds
            )
            checked = await unlucky.play()
            forgive(stage, "Attempting a reconnect")
            assert repeats(stage) == []
            failed_reads = sum(
                r.method == "GET" and r.status in (403, 502, 503) for r in stage.local.requests
            )
            assert failed_reads or not unlucky.happened["failing_reads"]
            return checked, unlucky.happened

    # discord.py draws its waits between connections from the system, which would make each run another game.
    with mock.patch.object(backoff, "random", SimpleNamespace(Random=lambda: Seeded(seed))):
        return fast_time.run(run(), sqlite_inline=True)


@pytest.mark.timeout(60 * GAMES)
def test_no_move_is_lost():
    games = [play(seed) for seed in range(GAMES)]
    assert sum(checked for checked, _ in games) > 20 * GAMES
    assert set(sum((happened for _, happened in games), Counter())) == {
        each.__name__ for each in game.MISHAPS
    }


def deadlines_do_not_wait_for_discord(monkeypatch):
    monkeypatch.setattr(Hearing, "after", lambda self, seconds_ago: asyncio.sleep(0))
    monkeypatch.setattr(Hearing, "_send_heartbeat", lambda self, now: setattr(self, "_sent_at", now))


def secret_ballots_get_three_seconds_to_be_read(monkeypatch):
    table = reread.Rereader.table

    def public_only(self, live, *, only_dms):
        outcomes = table(self, live, only_dms=only_dms)
        return [] if live.night else outcomes

    monkeypatch.setattr(reread.Rereader, "table", public_only)
    monkeypatch.setattr(draft, "SECONDS_TO_READ", 0)
    monkeypatch.setattr(draft, "SECONDS_TO_REPEAT", 0)


def a_failed_reading_is_given_up_in_silence(monkeypatch):
    monkeypatch.setattr(reread.ReadingResult, "give_up", lambda self: self.known.set())


def slowed_votes_are_not_taken_at_the_end(monkeypatch):
    due = voter_input.VoterInputs.due
    monkeypatch.setattr(
        voter_input.VoterInputs, "due", lambda self, now, *, closing: due(self, now, closing=False)
    )


def a_motion_closes_the_ballot_at_once(monkeypatch):
    order = motions.order

    def at_once(play, motion, target):
        refusal = order(play, motion, target)
        if play.state.turn.cut_short:
            flow.end_turn(play)
        return refusal

    monkeypatch.setattr(motions, "order", at_once)


PLANTED = [
    (deadlines_do_not_wait_for_discord, game.dead_network),
    (deadlines_do_not_wait_for_discord, game.stall),
    (secret_ballots_get_three_seconds_to_be_read, game.failing_reads),
    (a_failed_reading_is_given_up_in_silence, game.failing_reads),
    (slowed_votes_are_not_taken_at_the_end, game.flood),
    (a_motion_closes_the_ballot_at_once, game.end_debate),
]


@pytest.mark.parametrize(("plant", "mishap"), PLANTED)
def test_a_planted_fault_is_caught(monkeypatch, plant, mishap):
    plant(monkeypatch)
    with pytest.raises(LostMoveError):
        for seed in range(GAMES_TO_CATCH):
            play(seed, [mishap])
