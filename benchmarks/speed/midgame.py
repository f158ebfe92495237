"""Fills a database with games already under way, so that a measurement need not wait for them."""

import asyncio
import heapq
from collections.abc import Callable, Iterable
from random import Random

from benchmarks.speed import habits
from benchmarks.speed.rig import Rig
from benchmarks.speed.room import Room
from bot.core.commands import Choose
from bot.core.events import Seat
from bot.core.journal import Journal
from bot.core.table import Occupant, Table
from bot.discord_ui.games.mafiani.addressing import address
from bot.discord_ui.views import seats
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Ballot
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Outbox, OutboxItem, Stage
from bot.runtime.voter_input import Reaction, Voter, VoterInputs
from bot.storage.sqlite.database import Database
from bot.storage.store import SqlStore

# No game of twelve lasts longer, at the default times and with a death each night and day.
LONGEST_GAME_SECONDS = 3600


async def store_games(
    rig: Rig,
    playing: Iterable[Room],
    known: Iterable[Room],
    age: Callable[[Random], float],
    *,
    posted: bool = False,
) -> None:
    """Everyone in the `known` rooms has played before, so their DM channel is stored.

    The bot has yet to send the open ballots, unless they are `posted`, with their emoji and votes.
    """
    # Not the bot's seed, or it would give a new table the id of one of these.
    rng, now = Random(2), rig.now()
    database = Database(rig.database)
    await database.open()
    try:
        store = SqlStore(database, [MAFIANI])
        writes = [store.save_dm_channel(person.id, person.dm) for room in known for person in room.people]
        for room in playing:
            # Drawing again when the game is already over leaves the ages of an evening in full swing.
            while not (draft := _played(rig, room, now - age(rng), now, rng)).playing:
                pass
            reactions: dict[Voter, tuple[Reaction, ...]] = {}
            for item in draft.outgoing:
                ballot = draft.journal.state.open_ballot(item.spec.ballot) if item.spec.live else None
                if ballot is None:
                    item.stage = Stage.DONE
                elif posted:
                    reactions |= _put_up(room, item, ballot)
            change = draft.change()
            assert change is not None
            change.reactions = reactions
            writes.append(store.commit(change))
        await asyncio.gather(*writes, store.beat({0: now}))
    finally:
        await database.close()


def _put_up(room: Room, item: OutboxItem, ballot: Ballot) -> dict[Voter, tuple[Reaction, ...]]:
    """Returns the voters' reactions. The words do not matter: after a start, the bot edits every ballot."""
    reader, world = item.spec.to, room.world
    channel = room.channel if reader is None else room.people[reader - 1].dm
    path, body = f"/channels/{channel}/messages", {"embeds": [{"title": "Ballot"}]}
    message = int(world.simulator.request("POST", path, {}, body, (), None, ())["id"])
    for seat in ballot.options:
        world.reactions.add(channel, message, seats.emoji(seat), world.bot_id)
    votes = {voter: target for voter, target in ballot.votes.items() if reader in (None, voter)}
    for voter, target in votes.items():
        world.reactions.add(channel, message, seats.emoji(target), room.people[voter - 1].id)
    item.stage, item.channel, item.message = Stage.LIVE, channel, message
    return {(ballot.id, voter): (Reaction(target),) for voter, target in votes.items()}


def _played(rig: Rig, room: Room, began: float, until: float, rng: Random) -> Draft:
    table = Table(
        id=rng.getrandbits(62) + 1,
        game=MAFIANI.key,
        guild=room.guild,
        channel=room.channel,
        language="en",
        settings=Rules(**rig.rules).model_dump(mode="json"),
        host=room.people[0].id,
        occupants=tuple(Occupant(person.id, person.name) for person in room.people),
        opened_at=began,
        expires_at=until,
    )
    draft = Draft(LiveTable(table, Journal(MAFIANI), Outbox(), VoterInputs({})), address, began, rng)
    actions.start(draft)
    planned: set[str] = set()
    moves: list[tuple[float, int, str, int]] = []
    while (wake := MAFIANI.deadline(draft.journal.state)) is not None:
        for ballot in draft.journal.state.ballots:
            if ballot.id not in planned:
                planned.add(ballot.id)
                occasion, seconds = f"{table.id}{ballot.id}", draft.journal.state.turn.deadline - draft.now
                for vote in habits.votes(
                    ballot.question, ballot.voters, ballot.options, seconds, occasion, rng
                ):
                    heapq.heappush(moves, (draft.now + vote.after, vote.voter, ballot.id, vote.target))
        draft.now = min(wake, moves[0][0]) if moves else wake
        if draft.now > until:
            break
        if draft.now < wake:
            _, voter, ballot_id, target = heapq.heappop(moves)
            draft.decide(Choose(Seat(voter), ballot_id, target))
        else:
            # A deadline waits until Discord has been heard from after it.
            draft.live.heard_after = draft.passed_deadline()
            draft.catch_up()
    return draft
