"""A role made of existing effects is one file and its words."""

import subprocess
import sys
from pathlib import Path

import pytest

from bot.games.mafiani.roles import Question, Role
from tests.outside import porter

PROOF = Path(__file__).with_name("with_the_porter.py")


def test_the_bot_has_neither_the_role_nor_its_ability():
    (ability,) = porter.ROLE.abilities
    assert porter.ROLE.key not in Role.members
    assert ability.name not in Question.members
    assert set(ability.effects) not in [set(each.ability.effects) for each in Question if each.ability]


@pytest.mark.slow
def test_the_role_is_dealt_played_told_drawn_listed_and_twin_tested():
    # In a process of its own, since a role cannot be taken out again.
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(PROOF)]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
