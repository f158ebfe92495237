"""Games of random set-ups, told, drawn and counted."""

from itertools import combinations

import pytest

from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Role
from bot.games.mafiani.story import tell
from bot.narration.debrief import chapters
from bot.narration.debrief.cast import in_plain_text
from bot.narration.debrief.text import in_full
from bot.pictures.canvas import Fonts
from bot.pictures.chart import read
from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.plain import length
from tests.games.mafiani.any_set_up import played_by_computers
from tests.games.mafiani.role_games import execute, night, table
from tests.pictures.test_game import drawn, overlap, size
from tests.violence import violence

NAMES = {seat: [f"P{seat}"] for seat in range(1, 61)}


@pytest.fixture(scope="module")
def games():
    """As many as it takes to see every role."""
    unseen, played = set(Role), []
    while unseen:
        played.append(played_by_computers(len(played)))
        unseen -= set(played[-1].state.roles.values())
    return played


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_role_is_told_with_each_death_once_and_gently_if_need_be(games, language):
    for game in games:
        story, deaths = tell(game.journal.entries), game.state.deaths + game.state.undone
        cast = in_plain_text(translator(language), story, NAMES)
        lines = [line for chapter in story.chapters for line in chapters.lines(chapter, cast)]
        assert sum(line.startswith(("💀", "⚖️")) for line in lines) == len(deaths)
        assert violence(language, in_full(story, NAMES, translator(language, "gentle"))) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_role_is_drawn_with_no_box_and_no_text_over_another(games, language):
    unseen, fonts = set(Role), Fonts()
    for game in games:
        if unseen.isdisjoint(game.state.roles.values()):
            continue
        unseen -= set(game.state.roles.values())
        picture, texts = drawn(game, NAMES, language)
        width, height = size(picture)
        assert 0 < length(picture.alt) <= 1024
        assert [c for c in {c for text, _ in texts for c in text} if not fonts.has(c)] == []
        assert [text for text, box in texts if min(box) < 0 or box[2] > width or box[3] > height] == []
        assert [(a, b) for (a, one), (b, other) in combinations(texts, 2) if overlap(one, other)] == []


@pytest.mark.slow
def test_every_death_is_in_its_column_and_a_team_wins_or_loses_as_one(games):
    for game in games:
        state, chart = game.state, read(game.journal.entries)
        columns = [(fall.seat, chart.columns[fall.fate.column]) for fall in chart.falls]
        drawn_deaths = [(seat, column.round, column.kind != "night") for seat, column in columns]
        assert sorted(drawn_deaths) == sorted(
            (d.seat, d.round, d.by_day) for d in state.deaths + state.undone
        )
        stints = MAFIANI.result(state, game.journal.entries).stints
        fortunes = {(each.team, each.seat in state.winners) for each in stints if each.team}
        assert len(fortunes) == len(dict(fortunes))


def test_the_legend_and_the_alt_text_name_abilities_sides_and_changes():
    game = table("serial_killer", "jailer", "turncoat")
    night(game, [(3, 6), (4, 7)], kill=5)
    picture, texts = drawn(execute(game, 5), NAMES)
    assert {"jail", "the serial killer", "by the Serial Killer", "Turncoat → Mafioso"} <= {
        t for t, _ in texts
    }
    assert (
        "Also playing, as the serial killer: P3. Night 1: P6 (Citizen), by the Serial Killer. "
        "Night 1: P5 (Turncoat), from then on Mafioso. Day 1: P5 (Mafioso), executed."
    ) in picture.alt
