from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.games.ostrov import island, scoring
from bot.games.ostrov.settings import OUTLINE, Rules

POINTS = Rules().points


def brute_force(text):
    """Tries every subset of each landscape's cells, and counts those that are joined and cannot grow."""
    grid = {(x, y): sign for y, line in enumerate(text.split()) for x, sign in enumerate(line) if sign != "~"}

    def touch(a, b):
        return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1

    def falls_apart(cells):
        parts = (set(part) for size in range(1, len(cells)) for part in combinations(cells, size))
        return any(not any(touch(a, b) for a in part for b in set(cells) - part) for part in parts)

    total = 0
    for sign in "FMHW":
        cells = [cell for cell in grid if grid[cell] == sign]
        for subset in (subset for size in range(1, len(cells) + 1) for subset in combinations(cells, size)):
            if any(touch(a, b) for a in subset for b in set(cells) - set(subset)) or falls_apart(subset):
                continue
            inland = all(sum(touch(cell, other) for other in grid) == 4 for cell in subset)
            if sign != "W" or inland:
                total += {1: 0, 2: 2, 3: 4, 4: 6, 5: 9, 6: 12, 7: 16, 8: 20}[len(subset)]
    return total


@pytest.mark.slow
@given(st.randoms(use_true_random=False), st.integers(0, 40))
def test_the_score_agrees_with_a_brute_force_count(rng, swaps):
    """From sorted cards, so that large regions are as common as small ones."""
    signs = list("F" * 8 + "M" * 5 + "W" * 8 + "M" * 3 + "H" * 8 + "." * 5)
    for _ in range(swaps):
        a, b = rng.randrange(37), rng.randrange(37)
        signs[a], signs[b] = signs[b], signs[a]
    text = "".join(signs.pop() if sign == "." else sign for sign in OUTLINE)
    assert scoring.total(island.read(text), POINTS) == brute_force(text)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("F.\n.F", 0),
        ("FFFFFFFF", 20),
        ("....\n.WW.\n....", 2),
        ("....\n.WWW\n....", 0),
        ("~...\n.WW.\n...~", 2),
        (".~..\n.WW.\n....", 0),
    ],
)
def test_corners_join_nothing_and_water_must_not_touch_the_sea(text, total):
    assert scoring.total(island.read(text), POINTS) == total


def test_text_forgives_case_spaces_a_bom_and_crlf():
    assert island.write(island.read("\ufeff\r\n  ~ f F\r\n\th . \r\n\r\n")) == "~FF\nH.~"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("..\n\n.x", "'x' on line 3"),
        ("~~", "no land"),
        ("." * 13, "too large"),
        ("FFFFF\nFFFF", "9 cells of F"),
    ],
)
def test_a_wrong_island_names_the_cause(text, cause):
    with pytest.raises(island.IslandError, match=cause):
        scoring.total(island.read(text), POINTS)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"island": "..F"}, "must be empty"),
        ({"island": "\n".join(["." * 9] * 9)}, "81 cells"),
        ({"points": [0, 2]}, "must list 8"),
        ({"points": [0, 2, 1, 6, 9, 12, 16, 20]}, "no larger region"),
    ],
)
def test_the_outline_and_the_score_table_are_validated(settings, cause):
    with pytest.raises(ValidationError, match=cause):
        Rules(**settings)
