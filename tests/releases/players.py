"""Scripted people at the engine's tables, on a clock that is moved by hand.

There is no Discord, so it counts as heard from at every deadline.
"""

import contextlib
from dataclasses import replace
from random import Random

from bot.core.commands import Choose
from bot.core.table import Status
from bot.discord_ui.games.mafiani.presenter import MafianiPresenter
from bot.games.mafiani.commands import Act, AskSuspicion, MakeClaim, Reveal, Watch
from bot.games.mafiani.state import Assertion, Role
from bot.runtime.engine import Engine, Hosted
from bot.runtime.outbox import Stage
from bot.runtime.store import Change
from bot.storage.store import SqlStore

MOST_STEPS = 500


class Players:
    def __init__(self, store, now):
        presenter = MafianiPresenter()
        self.now, self.rng = now, Random(1)
        games = {"mafiani": Hosted(presenter.game, presenter.address)}
        self.engine = Engine(games, store, lambda: self.now, self.rng)

    async def do(self, live, action):
        assert await self.engine.change(live, action) is None

    async def play(self, live, until=lambda state: False, move=None):
        """True if it stopped at the wanted moment, and False if the game ended first."""
        for _ in range(MOST_STEPS):
            if live.table.status is Status.OVER:
                return False
            if until(live.journal.state):
                return True
            await self.do(live, move or self.move)
            live.heard_after = live.game.deadline(live.journal.state)
            self.now = max(self.now, live.heard_after or 0)
            await self.do(live, lambda draft: None)
        raise AssertionError("the game does not end")

    def play_out(self, draft):
        """To the end in one change, which is much quicker than a commit for each turn."""
        for _ in range(MOST_STEPS):
            if draft.playing:
                self.move(draft)
                draft.live.heard_after = draft.game.deadline(draft.journal.state)
                draft.now = max(draft.now, draft.live.heard_after or 0)
                draft.catch_up()

    def move(self, draft, share=1):
        """They split between three favourites, which makes for majorities and for ties."""
        state, rng = draft.journal.state, self.rng
        people = [seat for seat in state.seats if seat not in state.computers]
        for seat in people[-2:]:
            draft.decide(AskSuspicion(seat))
        first = draft.journal.state.ballots
        self._vote(draft, first, people, share)
        seconds = {b.question.ability.second for b in first if b.question.ability}
        self._vote(draft, [b for b in draft.journal.state.ballots if b.question in seconds], people, share)
        # The rules refuse whichever of these does not fit the moment.
        for seat in rng.sample(people, min(1, len(people))):
            draft.decide(MakeClaim(seat, rng.choice(list(Assertion)), rng.choice(state.seats)))
            draft.decide(Watch(seat))
        for seat in state.living(Role.MAYOR):
            draft.decide(Reveal(seat))
        for seat in state.living(Role.DUELIST):
            draft.decide(Act(seat, rng.choice(state.alive)))

    def _vote(self, draft, ballots, people, share):
        for ballot in ballots:
            favourites = self.rng.choices(ballot.options, k=3)
            voters = [seat for seat in ballot.voters if seat in people and seat not in ballot.votes]
            for seat in voters[: max(1, int(len(voters) * share))]:
                draft.decide(Choose(seat, ballot.id, self.rng.choice(favourites)))

    async def deliver(self, live):
        """As if Discord had taken every message, and the bot had stopped then."""
        table, shown = live.table, live.game.open_ballots(live.journal.state)
        # Or its alarm would play it on, by a clock that the next games have moved.
        self.engine.tables.remove(live)
        if table.status is Status.OVER:
            await self.engine.store.retire(table)
            return
        outgoing = [
            replace(
                item,
                stage=Stage.LIVE if item.spec.live and item.spec.ballot in shown else Stage.DONE,
                channel=item.user or table.channel,
                message=table.id * 10_000 + item.number,
            )
            for item in live.outbox.items
        ]
        await self.engine.store.commit(Change(table.id, outgoing=outgoing))


@contextlib.asynccontextmanager
async def seated(database, now):
    store = SqlStore(database, [MafianiPresenter().game])
    players = Players(store, now)
    try:
        yield players
    finally:
        await players.engine.close()
        await store.drain()
