"""Short pairs of twins, written out, for tests that need a known game."""

from dataclasses import replace

import pytest

from bot.games.mafiani.state import Question, Role
from tests.games.mafiani.first_roles import FIRST_ROLES
from tests.secrecy import moves
from tests.secrecy.repertoire import MOVES, PLOTTED_ROLES, SETTINGS
from tests.secrecy.transcript import LeakError
from tests.secrecy.twins import Twins
from tests.stage import roles_of

KILL, PROTECT, SAVE, SHOOT, HEX = Question.KILL, Question.PROTECT, Question.SAVE, Question.SHOOT, Question.HEX
PLAIN = {key: values[0] for key, values in SETTINGS.items()}
STILL = dict.fromkeys(MOVES, 0) | {moves.Inspect: 1}


def casts(*strings):
    """Each has a letter for each seat, or words."""
    return tuple(tuple(map(Role, roles_of(cast.split() if " " in cast else cast))) for cast in strings)


def with_chances(twins, chances):
    return replace(twins, chances={**twins.chances, **chances})


def with_rules(twins, **rules):
    return replace(twins, rules={**twins.rules, **rules})


def brief(twins):
    """With no emoji to put up, no votes by day and no inspection, for a leak that needs none of them."""
    return replace(
        with_rules(with_chances(twins, {moves.Inspect: 0}), ballot="menu"), absent=tuple(twins.seats)
    )


def who_can_tell(venue, twins):
    with pytest.raises(LeakError) as caught:
        venue.check(twins)
    return caught.value.outsiders


# The first victim is Cattani in one twin and a citizen in the other. The last seat is a computer's.
CATTANI_DIES = Twins(
    casts(".C.m...m", "..C.m.m."),
    varied=frozenset({Role.CATTANI, Role.MAFIOSO}),
    rules=PLAIN,
    computers=1,
    seed=1,
    nights=2,
    written=(({KILL: 2}, {KILL: 2}),),
    spared=(1, 3),
    chances=STILL,
)

# The first victim is the witch in one twin and the doctor in the other. Whichever is left saves the next.
A_HEALER_DIES = Twins(
    casts(". witch doctor m C", ". doctor witch m C"),
    varied=frozenset({Role.WITCH, Role.DOCTOR}),
    rules=PLAIN | {"roles": ["doctor", "witch"], "ballot": "menu"},
    nights=2,
    written=(({KILL: 2}, {KILL: 2}), ({KILL: 1, PROTECT: 1}, {KILL: 1, SAVE: 1})),
    spared=(1, 3, 4, 5),
    chances=STILL,
)

A_SLOW_NIGHT = with_rules(A_HEALER_DIES, shared_night=True, mafia_seconds=600)

# The default rules, to the second. Whatever keeps the first seat at night, it is mafia in one twin only.
ONE_IS_AWAY = Twins(
    casts("mm.C.....", ".mmC....."),
    varied=frozenset({Role.MAFIOSO}),
    rules={},
    nights=1,
    written=(({KILL: 9}, {KILL: 9}),),
    tempos={1: "away"},
    chances=STILL,
)
ONE_IS_SLOW = replace(ONE_IS_AWAY, tempos={1: "slow"})

# Nobody dies: in one twin the only mafioso is away, and in the other a prompt one's victim is saved.
ALL_ARE_AWAY = replace(
    ONE_IS_AWAY,
    casts=casts("m . doctor C .", ". m doctor C ."),
    rules={"roles": ["doctor"]},
    written=(({PROTECT: 5}, {KILL: 5, PROTECT: 5}),),
)

# In the first night the mafia's victim is the survivor in one twin, and is saved in the other.
# In the second the mafia and the gunman trade victims: one is the hunter, and the other has a lover.
FULL_HOUSE = Twins(
    casts(
        ". hunter mayor C doctor witch cupid seeress survivor gunman jester m godfather",
        ". hunter mayor doctor witch cupid C seeress jester m survivor godfather gunman",
    ),
    varied=PLOTTED_ROLES - {Role.CITIZEN, Role.HUNTER, Role.MAYOR, Role.SEERESS},
    rules=PLAIN | {"roles": list(FIRST_ROLES), "mafia": 2, "ballot": "menu"},
    nights=2,
    written=(
        (
            {KILL: 9, HEX: 4, Question.FIRST_LOVER: 4, Question.SECOND_LOVER: 5},
            {KILL: 9, HEX: 4, Question.FIRST_LOVER: 5, Question.SECOND_LOVER: 4, SAVE: 9},
        ),
        ({KILL: 2, SHOOT: 4}, {KILL: 4, SHOOT: 2}),
    ),
    seed=2,
    absent=tuple(range(1, 14)),
    spared=(1, 3),
    chances=STILL | {moves.Reveal: 1, moves.Claim: 1},
)
