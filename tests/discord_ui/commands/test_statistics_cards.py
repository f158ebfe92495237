"""The cards of somebody who has played everything."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.discord_ui.commands.statistics import StatisticsCommands
from bot.discord_ui.views.cards import BODY_LIMIT
from bot.games.mafiani.state import Role, Side
from bot.runtime.archive import PastGame, RoleTotals, Standing
from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.plain import length


async def body(command, say, **answers):
    statistics = SimpleNamespace(**{name: AsyncMock(return_value=each) for name, each in answers.items()})
    commands = StatisticsCommands(statistics, SimpleNamespace(say_on_server=AsyncMock(return_value=say)))
    interaction = SimpleNamespace(namespace=SimpleNamespace(player=None))
    request = SimpleNamespace(user=1, name="*" * 32, game="mafiani", interaction=interaction)
    return (await getattr(commands, command)(request, 1)).body


def totals(times):
    roles = [RoleTotals(str(role), 9999, 9999, 9999, 9999) for role in Role] * times
    return {"roles": roles, "standing": Standing(1, "", 1000, 25, 99999, 99999)}


@pytest.mark.parametrize("language", languages())
async def test_the_record_names_every_role_and_fits_a_card(language):
    say = translator(language)
    text = await body("stats", say, **totals(1))
    assert length(text) <= BODY_LIMIT
    assert [role for role in Role if f"• {say(f'role-{role}')}: " not in text] == []


async def test_roles_that_do_not_fit_are_counted():
    text = await body("stats", translator("en"), **totals(3))
    assert length(text) <= BODY_LIMIT
    assert text.endswith(translator("en")("list-more", count=3 * len(list(Role)) - text.count("•")))


@pytest.mark.parametrize("language", languages())
async def test_the_history_has_a_name_for_every_outcome(language):
    games = [PastGame(0, 60, str(side), "peeker", True, 1.5) for side in Side]
    text = await body("history", translator(language), history=games)
    assert len(set(text.split("**")[1::2])) == len(Side)
