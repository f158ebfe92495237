"""A server's defaults, presets and restraints come back as they were stored, on both databases."""

from bot.core.table import Setup
from bot.games.mafiani.game import MAFIANI
from bot.runtime.restraints import Before, Restraint, RestraintKind
from bot.storage.store import SqlStore
from tests.storage.places import opened


async def test_sound_rows_come_back_beside_a_damaged_one(place, caplog):
    setup, before = Setup("cs", {"trial": True, "roles": ["witch"]}, 2**60 + 1), Before(2**40, 0)
    restraints = {Restraint(1, kind, 2**60 + 1, 3): before for kind in RestraintKind}
    async with opened(place.database()) as database:
        store = SqlStore(database, [MAFIANI])
        await store.save_server_setup(1, "mafiani", setup)
        for name, settings in (("Šprým", setup.settings), ("Broken", {"tie": "duel"}), ("A", {})):
            await store.save_preset(1, "mafiani", name, settings)
        for restraint in restraints:
            await store.save_restraint(restraint, before)
        assert await store.server_setup(1, "mafiani") == setup
        assert await store.server_setup(2, "mafiani") == Setup(None, {})
        assert list((await store.presets(1, "mafiani")).items()) == [("A", {}), ("Šprým", setup.settings)]
        assert await store.restraints() == restraints
    assert caplog.text.count("is damaged") == 1
