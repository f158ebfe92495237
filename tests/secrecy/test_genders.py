"""In Czech, where words agree, no outsider learns the gender of a secret role's holder."""

from dataclasses import replace

import pytest

from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.state import Role
from bot.narration.terms import role_of
from tests.secrecy import on_discord
from tests.secrecy.examples import CATTANI_DIES, FULL_HOUSE, brief, who_can_tell

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("twins", "role"), [(CATTANI_DIES, Role.CATTANI), (FULL_HOUSE, Role.DOCTOR)], ids=["classic", "all-roles"]
)
def test_twins_whose_roles_have_holders_of_other_genders_are_alike(twins, role):
    rooms = on_discord.check(replace(twins, language="cs"))
    genders = [
        room.live.table.at(cast.index(role) + 1).gender for room, cast in zip(rooms, twins.casts, strict=True)
    ]
    assert len(set(genders)) == 2


def test_a_call_that_agrees_with_cattani_is_caught(plant):
    @plant(ViewContext, "word")
    def _(real, context, line):
        if line.key != "cattani-wakes":
            return real(context, line)
        (seat,) = context._live.journal.state.living(Role.CATTANI)
        return real(context, role_of(seat, Role.CATTANI))

    casts = ((Role.CATTANI, Role.CITIZEN), (Role.CITIZEN, Role.CATTANI))
    rest = (Role.CITIZEN, Role.CITIZEN, Role.MAFIOSO, Role.CITIZEN)
    twins = replace(
        CATTANI_DIES,
        casts=tuple(cast + rest for cast in casts),
        language="cs",
        nights=1,
        written=(),
        spared=(),
    )
    assert "the administrator" in who_can_tell(on_discord, brief(twins))
