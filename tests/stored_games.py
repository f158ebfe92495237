"""Starts a scenario in the middle of a game, which the rules alone have played and the bot finds stored.

Nothing from before that moment is in Discord: no lobby, no role cards and no earlier ballots. The open
ballot is posted a few seconds before its clock starts. A test that depends on either plays from the lobby.
"""

import asyncio

from bot.core import table as tables
from bot.core.commands import Choose
from bot.core.journal import Journal
from bot.demo import fast_time
from bot.discord_ui.games.mafiani.addressing import address
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.runtime import actions, outbox
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.voter_input import VoterInputs
from bot.storage.sqlite.database import Database
from bot.storage.store import SqlStore
from tests.stage import Table, roles_of

# About how long the bot takes to connect. The game is dated that far ahead, or it would report an outage.
STARTING_SECONDS = 2


async def stored_game(stage, cast, *, until, moves=None):
    """The bot takes the game up as the ballot with the id `until` opens.

    `moves` maps the ids of earlier ballots to their votes, as `{voter's seat: target's seat}`.
    """
    table = Table(stage, stage.channel, [stage.person() for _ in cast])
    await stage.stop_bot()
    # Waiting for Discord's next identify would count as an outage.
    await asyncio.sleep(5)
    stage.rng.roles = roles_of(cast)
    seconds = _played(table, 0, until, moves or {}).now
    draft = _played(table, fast_time.now() + STARTING_SECONDS - seconds, until, moves or {})
    for item in draft.outgoing:
        if not (item.spec.live and draft.journal.state.open_ballot(item.spec.ballot)):
            item.stage = outbox.Stage.DONE
    await _store(table, draft)
    await stage.start_bot()
    return table


def _played(table, began, until, moves):
    stage = table.stage
    lobby = tables.Table(
        id=table.channel,
        game=MAFIANI.key,
        guild=stage.guild,
        channel=table.channel,
        language="en",
        settings=Rules(**stage.config.get("rules", {})).model_dump(mode="json"),
        host=table.people[0].id,
        occupants=tuple(tables.Occupant(person.id, person.name) for person in table.people),
        opened_at=began,
        expires_at=began + 1,
    )
    live = LiveTable(lobby, Journal(MAFIANI), outbox.Outbox(), VoterInputs({}))
    draft = Draft(live, address, began, stage.rng)
    assert actions.start(draft) is None
    while not draft.journal.state.open_ballot(until):
        assert draft.playing, f"the game ended before {until}"
        for ballot in draft.journal.state.ballots:
            for voter, target in moves.get(ballot.id, {}).items():
                assert draft.decide(Choose(voter, ballot.id, target)) is None
        draft.now = draft.wall_time = live.heard_after = MAFIANI.deadline(draft.journal.state)
        draft.catch_up()
    return draft


async def _store(table, draft):
    stage = table.stage
    assert not stage.storage, "only a stage on SQLite starts from a stored game"
    database = Database(stage.database)
    await database.open()
    try:
        store = SqlStore(database, [MAFIANI])
        await asyncio.gather(
            *(store.save_dm_channel(person.id, person.dm) for person in table.people),
            store.commit(draft.change()),
            store.beat({0: draft.now}),
        )
    finally:
        await database.close()
