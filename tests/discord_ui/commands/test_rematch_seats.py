"""A player's emoji stays theirs through an evening."""

import asyncio

import pytest

from bot.core import lobby
from bot.core.table import Evening, Occupant, Score, Table
from tests.discord_ui.short_games import town_win
from tests.stage import Table as Channel
from tests.stage import answered, scenario


@pytest.mark.slow
@scenario(rules={"deal_seconds": 1, "cattani_seconds": 1, "mafia_seconds": 4, "debate_seconds": 0})
async def test_a_rematch_keeps_the_emoji_whoever_comes_first_and_across_a_restart(stage):
    first = await town_win(stage)
    again = Channel(stage, stage.channel, first.people[::-1])
    for person in again.people:
        await answered(person.click(first.fresh(first.ending), "Rematch"))
        await asyncio.sleep(1)
    await stage.restart()
    again.lobby = await again.sees("Players: 4")
    again.people = first.people
    await again.start()
    assert "🦊 Ada · 🐻 Bob · 🐸 Cyril · 🐼 Dana" in again.text()


def test_only_a_seat_that_is_gone_or_taken_changes_hands():
    earlier = {1: (1, False), 2: (1, True), 3: (3, True), 4: (6, True), 5: (2, False)}
    scores = tuple(Score(user, "", 0, expected, seat) for user, (seat, expected) in earlier.items())
    people = tuple(Occupant(user, str(user)) for user in (1, 4, 3, 2, 5))
    table = Table(1, "mafiani", 1, 1, "en", {}, 1, people, 0, 0, evening=Evening({}, scores))
    seated = lobby.give_out_seats(table, 4).occupants
    assert [(each.seat, each.user) for each in seated] == [(1, 2), (2, 5), (3, 3), (4, 1), (5, 4)]
