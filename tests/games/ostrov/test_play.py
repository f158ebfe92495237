from functools import reduce
from itertools import combinations, permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.commands import Leave, Refusal, Tick
from bot.core.events import Entry
from bot.core.journal import Journal
from bot.games.ostrov import commands as c
from bot.games.ostrov import deck, island, sketch
from bot.games.ostrov.decide import CHANGES_A_STEP
from bot.games.ostrov.game import OSTROV
from bot.games.ostrov.island import Cell, cell_named
from bot.games.ostrov.sketch import Stroke
from bot.storage import rows
from tests.games.ostrov.piles import BONUSES_LAST, cards


class Stacked(Random):
    def __init__(self, text):
        super().__init__(0)
        self.text = text

    def shuffle(self, pile):
        assert sorted(pile) == sorted(cards(self.text))
        pile[:] = cards(self.text)


class Game:
    def __init__(self, players=1, pile=BONUSES_LAST, rng=None, **settings):
        self.journal = Journal(OSTROV)
        self._record(OSTROV.begin(settings, players, (), 0, rng or Stacked(pile)))

    @property
    def state(self):
        return self.journal.state

    def do(self, command, now=0):
        outcome = OSTROV.decide(self.state, command, now, Random(0))
        if isinstance(outcome, Refusal):
            return outcome.reason
        return self._record(outcome)

    def place(self, names, piece=0, seat=1):
        return self.do(c.Place(seat, self.state.number, piece, tuple(map(cell_named, names.split()))))

    def done(self, seat=1):
        return self.do(c.Done(seat, self.state.number))

    def time_up(self):
        self.do(Tick(), self.state.deadline)

    def _record(self, events):
        for event in events:
            self.journal.append(Entry(0, event))


def told(text, quick=False):
    return [
        (
            step.round,
            ["".join(p.cards).lower() if p.bonus else "".join(p.cards) for p in step.pieces],
            "".join(step.so_far),
        )
        for step in deck.steps(cards(text), quick_bonus=quick)
    ]


SEVERAL = "FfFmhFF" + "FFFM" + "MMMM" + "MMHH" + "HHHH" + "HWWWWWWWw"


def test_several_bonuses_in_a_round_each_stop_the_draw_with_only_the_cards_so_far():
    assert told(SEVERAL)[:5] == [
        (1, ["f"], "F"),
        (1, ["m"], "FF"),
        (1, ["h"], "FF"),
        (1, ["FFFF"], ""),
        (2, ["FFFM"], ""),
    ]


def test_a_bonus_as_the_last_card_still_comes_before_the_last_two_shapes():
    assert told(SEVERAL)[-2:] == [(6, ["w"], "HWWWWWWW"), (6, ["HWWW", "WWWW"], "")]


def test_a_bonus_after_a_rounds_fourth_card_belongs_to_the_next_round():
    assert told("FFFFf" + "FFFMMMMMMMHHHHHHHWWWWWWWmhw")[:2] == [(1, ["FFFF"], ""), (2, ["f"], "")]


def test_quick_bonuses_come_with_their_rounds_cards():
    steps = told(SEVERAL, quick=True)
    assert (len(steps), steps[0], steps[-1]) == (
        6,
        (1, ["FFFF", "f", "m", "h"], ""),
        (6, ["HWWW", "WWWW", "w"], ""),
    )


def test_exactly_the_nineteen_tetrominoes_are_legal():
    square = [Cell(row, column) for row, column in product(range(4), repeat=2)]
    legal = set()
    for cells in combinations(square, 4):
        if Game(island="....\n" * 4).place(" ".join(cell.name for cell in cells)) is None:
            top, left = min(cell.row for cell in cells), min(cell.column for cell in cells)
            legal.add(frozenset((row - top, column - left) for row, column in cells))

    def turned(shape):
        for _ in range(4):
            shape = [(column, -row) for row, column in shape]
            for image in (shape, [(row, -column) for row, column in shape]):
                top, left = map(min, zip(*image, strict=True))
                yield frozenset((row - top, column - left) for row, column in image)

    free = ("A1 A2 A3 A4", "A1 A2 B1 B2", "A1 A2 A3 B3", "A1 A2 A3 B2", "A1 A2 B2 B3")
    assert legal == {image for shape in free for image in turned(map(cell_named, shape.split()))}
    assert len(legal) == 19


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ("A1 B1 B2 C2", "cell-sea"),
        ("Z9", "cell-sea"),
        ("C1 C2 C3 C4", "cell-taken"),
        ("E4 E4 E5 E6", "cell-taken"),
        ("A4 B4 C5 D5", "not-joined"),
        ("A4 B4 C4", "too-few-cells"),
        ("A4 B4 C4 D4 E4", "too-many-cells"),
    ],
)
def test_an_illegal_placement_is_refused_with_its_reason_and_changes_nothing(cells, reason):
    game = Game()
    game.place("C1 D1 E1 E2")
    game.done()
    game.place("A3 B3 C3 D3")
    before = game.state
    assert (game.place(cells), game.state) == (reason, before)


def test_eighty_can_be_reached_on_the_default_island():
    path = "C1 D1 E1 E2|F2 F3 G3 G4|G5 F5 F6 E6|E7 D7 D6 C6|B6 B5 A5 A4|D2|C7|B4|D5"
    game = Game()
    for cells in path.split("|"):
        assert (game.place(cells), game.done()) == (None, None)
    assert (game.place("E3 E4 D4 C4", piece=1), game.place("A3 B3 C3 D3"), game.done()) == (None, None, None)
    assert game.state.totals == {1: 80}


def test_when_no_four_cells_fit_the_largest_shape_must_be_drawn():
    game = Game(island="...~..")
    assert (game.place("E1 F1"), game.place("A1 B1 C1"), game.done()) == ("too-few-cells", None, None)
    assert (game.place("E1 F1"), game.done(), game.done()) == (None, None, None)
    assert game.state.step.round == 4


def test_the_last_two_shapes_may_be_cut_to_cards_of_ones_choice_but_not_left_out():
    game = Game(2, "fmhw" + BONUSES_LAST[:28])
    while len(game.state.step.pieces) < 2:
        game.time_up()
    assert (game.place("- D4 D5"), game.done(), game.place("A3", piece=1)) == (None, "too-few-cells", None)
    game.time_up()
    assert island.write(game.state.islands[1]).split()[2:5] == ["W......", "...W...", "...W..."]


def test_even_after_done_a_player_can_redo_until_the_last_has_placed():
    game = Game(2)
    game.place("C1 D1 E1 E2")
    game.done()
    game.do(c.Redo(1, 1))
    game.place("A3 B3 C3 D3", seat=2)
    game.done(seat=2)
    assert game.state.drawing == (1,)
    game.place("A4 B4 C4 D4")
    game.done()
    assert game.do(c.Redo(1, 1)) == "step-closed"
    assert [cell.name for cell, drawn in game.state.islands[1].items() if drawn] == ["A4", "B4", "C4", "D4"]


def test_at_the_deadline_a_legal_placement_stands_and_anything_else_is_forfeited():
    game = Game(2)
    game.place("C1 D1 E1 E2")
    game.do(c.Put(2, 1, Stroke(0, 0, Cell(3, 3))))
    assert game.state.deadline == 120
    game.time_up()
    assert [sum(map(bool, game.state.islands[seat].values())) for seat in (1, 2)] == [4, 0]
    assert game.state.forfeited == {2}


def test_alone_there_is_no_clock_and_a_leaver_is_not_waited_for():
    game = Game(2)
    game.place("C1 D1 E1 E2")
    game.done()
    game.do(Leave(2))
    assert (game.state.number, game.state.timed) == (2, False)


def test_equal_totals_share_the_place():
    game = Game(3)
    for seat in (1, 3):
        game.place("C1 D1 E1 E2", seat=seat)
    while not game.state.over:
        game.time_up()
    assert game.state.ranking() == [(1, 1), (1, 3), (3, 2)]


def test_the_deck_and_the_islands_are_private_until_the_end():
    one, other = Game(2), Game(2, BONUSES_LAST[:8] + BONUSES_LAST[8:][::-1])
    for game, cells in ((one, "C1 D1 E1 E2"), (other, "A3 B3 C3 D3")):
        game.place(cells)
        game.time_up()
    assert [one.journal.view(seat) == other.journal.view(seat) for seat in (None, 2, 1)] == [
        True,
        True,
        False,
    ]


def test_a_flood_of_changes_is_refused():
    game = Game()
    outcomes = [game.place(("C1 D1 E1 E2", "A3 B3 C3 D3")[n % 2]) for n in range(CHANGES_A_STEP + 1)]
    assert (outcomes.index("too-many-changes"), game.done()) == (CHANGES_A_STEP, None)


@pytest.mark.slow
@given(
    st.integers(0, 2**32),
    st.sampled_from(["classic", "quick_bonus"]),
    st.sampled_from(["", "...~..\n.~~~..", "....\n" * 5]),
)
def test_the_offered_cells_always_lead_to_a_legal_placement_and_the_journal_keeps_the_game(
    seed, variant, outline
):
    rng = Random(seed)
    game = Game(rng=rng, variant=variant, **({"island": outline} if outline else {}))
    while not game.state.over:
        pieces = game.state.step.pieces
        for piece in rng.sample(range(len(pieces)), len(pieces)):
            for card in range(len(pieces[piece].cards)):
                if cells := sketch.next_cells(game.state.island(1), pieces, game.state.sketch(1), piece):
                    assert (
                        game.do(c.Put(1, game.state.number, Stroke(piece, card, rng.choice(cells)))) is None
                    )
        assert game.done() is None
    kinds = {kind.__name__: kind for kind in OSTROV.events}
    stored = (type("Row", (), rows.entry_row(1, n, entry)) for n, entry in enumerate(game.journal.entries))
    assert (
        reduce(OSTROV.apply, (rows.entry_from(row, kinds).event for row in stored), OSTROV.initial)
        == game.state
    )


@pytest.mark.parametrize("cells", list(permutations(["A3", "B3", "C3", "C4"])))
def test_undoing_typed_cells_never_splits_the_shape(cells):
    game = Game()
    game.place(" ".join(cells))
    for left in (3, 2, 1):
        game.do(c.Undo(1, 1))
        assert [len(group) for group in island.groups(sketch.cells_of(game.state.sketch(1), 0))] == [left]


def test_past_the_limit_of_changes_taps_can_still_finish_the_shape():
    game = Game()
    for _ in range(CHANGES_A_STEP // 2):
        game.place("C1 D1 E1 E2")
        game.do(c.Redo(1, 1))
    for card in range(4):
        assert game.do(c.Put(1, 1, Stroke(0, card, Cell(3, card)))) is None
    assert game.done() is None


def test_a_game_in_which_nobody_drew_has_no_winner():
    game = Game(2)
    while not game.state.over:
        game.time_up()
    assert OSTROV.result(game.state, game.journal.entries) is None
