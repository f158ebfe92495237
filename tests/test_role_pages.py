"""The manual's lists of roles."""

import pytest

from bot.games.mafiani.state import Role
from tests.role_pages import PAGES, up_to_date


@pytest.mark.parametrize("language", PAGES)
def test_the_page_lists_the_roles_as_they_are(language):
    page = PAGES[language].read_text("utf-8")
    assert page == up_to_date(language), "Run `make docs`."
    assert [role for role in Role if f"| `{role}` |" not in page] == []
