"""A short pair of twins, written out, for tests that need a known game."""

from dataclasses import replace

from bot.games.mafiani.state import Role
from tests.secrecy import moves
from tests.secrecy.repertoire import MOVES, SETTINGS
from tests.secrecy.twins import Twins
from tests.stage import roles_of


def casts(*strings):
    return tuple(tuple(map(Role, roles_of(cast))) for cast in strings)


# The first victim is Cattani in one twin and a citizen in the other. The last seat is a computer's.
CATTANI_DIES = Twins(
    casts(".C.m...m", "..C.m.m."),
    varied=frozenset({Role.CATTANI, Role.MAFIOSO}),
    rules={key: values[0] for key, values in SETTINGS.items()},
    computers=1,
    seed=1,
    nights=2,
    victims=(2,),
    spared=(1, 3),
    chances=dict.fromkeys(MOVES, 0) | {moves.Inspect: 1},
)


def with_chances(twins, chances):
    return replace(twins, chances={**twins.chances, **chances})
