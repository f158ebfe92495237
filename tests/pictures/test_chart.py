"""What the picture says of a game, before anything is drawn."""

from hypothesis import given, settings

from bot.core.commands import Leave, Substitute
from bot.games.mafiani.commands import Reveal
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Cause, Phase
from bot.pictures.chart import read
from bot.pictures.signs import Cell, Sign
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import games
from tests.games.mafiani.role_games import execute, night, table

CAUSES = {
    Cause.NIGHT: {Sign.MURDERED, Sign.SHOT},
    Cause.EXECUTION: {Sign.EXECUTED},
    Cause.HUNTER: {Sign.HUNTED},
    Cause.HEARTBREAK: {Sign.HEARTBREAK},
}


def chart(game):
    return read(game.journal.entries)


def with_roles(*extra, **rules):
    """Cattani, a mafioso, the extra roles from seat 3 on, and citizens up to seat 7."""
    return Game(["C", "m", *extra, *"." * (5 - len(extra))], roles=list(extra), **rules)


def test_a_night_shows_the_answer_that_cattani_got_and_the_mafias_choice():
    game = Game(["C", "godfather", *"....."], roles=["godfather"])
    game.until(Phase.CATTANI).choose({1: 2}).until(Phase.MAFIA).choose({2: 4}).until(Phase.DAY)
    column = chart(game).columns[0]
    assert column.moves == {1: Cell(2, (Sign.CLEARED,)), 2: Cell(4)}
    assert column.outcome == Cell(4)
    assert chart(game).fates == {4: (0, Sign.MURDERED)}


def test_a_tie_leads_to_a_run_off_and_then_to_the_lot():
    game = Game("Cm.....").until(Phase.DAY).choose({1: 5}).choose({1: 3, 2: 4})
    game.until(Phase.RUNOFF).choose({5: 3, 6: 4}).until(Phase.DUSK)
    _, day, runoff = chart(game).columns
    assert (day.moves, day.score, day.outcome.signs) == ({1: Cell(3), 2: Cell(4)}, (1, 1), (Sign.TIE,))
    assert (runoff.kind, runoff.outcome) == (Sign.RUNOFF, Cell(game.state.deaths[0].seat, (Sign.LOT,)))


def test_a_trial_on_the_first_day_with_a_mayor_and_votes_for_nobody():
    game = with_roles("mayor", trial=True, may_spare=True, first_phase="day").until(Phase.DAY)
    game.do(Reveal(3))
    game.choose({3: 2, 2: NOBODY}).until(Phase.TRIAL).choose({1: GUILTY, 3: INNOCENT}).until(Phase.DUSK)
    day, trial = chart(game).columns
    assert day.moves == {3: Cell(2, (Sign.DOUBLE,)), 2: Cell(None, (Sign.NOBODY,))}
    assert (day.outcome, day.score) == (Cell(2), (2, 1))
    assert (trial.outcome.signs, trial.score) == ((Sign.INNOCENT,), (1, 2))


def test_the_doctors_patient_survives_the_attack():
    game = with_roles("doctor").until(Phase.CATTANI).choose({3: 5})
    game.until(Phase.MAFIA).choose({2: 5}).until(Phase.DAY)
    moves = chart(game).columns[0].moves
    assert (moves[3], moves[5]) == (Cell(5, (Sign.PROTECTED,)), Cell(None, (Sign.SURVIVED,)))


def test_the_shield_is_on_tokens_that_name_the_one_attacked():
    game = with_roles("doctor").until(Phase.CATTANI).choose({1: 4, 3: 1})
    game.until(Phase.MAFIA).choose({2: 1}).until(Phase.DAY)
    column = chart(game).columns[0]
    assert column.moves[1] == Cell(4, (Sign.CLEARED,))
    assert column.moves[2] == column.outcome == Cell(1, (Sign.SURVIVED,))


def test_a_mafioso_who_survives_a_shot_does_not_shield_his_own_victim():
    game = with_roles("gunman", "doctor").until(Phase.DAY).choose({1: 7})
    game.until(Phase.CATTANI).choose({3: 2, 4: 2}).until(Phase.MAFIA).choose({2: 5}).until(Phase.DAY)
    column = chart(game).columns[2]
    assert column.moves[3] == Cell(2, (Sign.SHOT, Sign.SURVIVED))
    assert column.moves[2] == column.outcome == Cell(5)


def test_cupids_lovers_die_in_the_same_column():
    game = with_roles("cupid").until(Phase.CATTANI).choose({3: 4}).choose({3: 5})
    game.until(Phase.MAFIA).choose({2: 5}).until(Phase.DAY)
    assert chart(game).columns[0].moves[3] == Cell(None, (Sign.LOVE,))
    assert chart(game).fates == {5: (0, Sign.MURDERED), 4: (0, Sign.HEARTBREAK)}


def test_a_survivor_attacked_twice_falls_to_the_gunman():
    game = with_roles("gunman", "survivor").until(Phase.DAY).choose({1: 7})
    game.until(Phase.CATTANI).choose({3: 4}).until(Phase.MAFIA).choose({2: 4}).until(Phase.DAY)
    assert chart(game).fates[4] == (2, Sign.SHOT)


def test_a_move_shows_whom_it_reached_and_what_stopped_it():
    game = table("mage", "courtesan", "tracker")
    night(game, [(3, 6), (3, 7), (4, 5), (5, 1), (2, 6)], kill=7)
    column = chart(game).columns[0]
    assert column.moves[3].parts == (Cell(6, (Sign.SWAP,)), Cell(7, (Sign.SWAP,)))
    assert column.moves[2] == Cell(7, (Sign.CLEARED, Sign.DIVERTED))
    assert column.moves[5] == Cell(1, (Sign.TRACK, Sign.STOPPED))
    assert (column.moves[1], column.outcome) == (Cell(7), Cell(6, (Sign.DIVERTED,)))


def test_a_mafioso_with_an_ability_has_both_moves():
    game = table("framer").until(Phase.CATTANI).choose({3: 4})
    game.until(Phase.MAFIA).choose({3: 5}).until(Phase.DAY)
    assert chart(game).columns[0].moves[3].parts == (Cell(4, (Sign.FRAME,)), Cell(5))


def test_a_seat_can_fall_twice():
    game = table("angel")
    night(game, kill=4)
    night(game, [(3, 4)])
    found = chart(execute(game, 4))
    assert [(fall.fate, fall.undone) for fall in found.falls] == [
        ((0, Sign.MURDERED), 2),
        ((3, Sign.EXECUTED), None),
    ]
    assert found.columns[2].moves[4] == Cell(None, (Sign.RETURNED,))


@settings(max_examples=25)
@given(games())
def test_every_death_and_every_vote_is_in_its_column(game):
    _, columns, fates, *_ = chart(game)
    assert list(fates) == [death.seat for death in game.state.deaths]
    for death in game.state.deaths:
        index, cause = fates[death.seat]
        assert (columns[index].round, columns[index].kind is not Sign.NIGHT) == (death.round, death.by_day)
        assert cause in CAUSES[death.cause]
        assert all(death.seat not in later.moves for later in columns[index + 1 :])

    days = [column for column in columns if column.kind is not Sign.NIGHT]
    ballots = [ballot for ballot in game.state.closed_ballots if ballot.audience.public]
    for column, ballot in zip(days, ballots, strict=True):
        drawn = {seat: cell.target for seat, cell in column.moves.items() if cell.target}
        assert drawn == {seat: target for seat, target in ballot.votes.items() if target < NOBODY}


def test_a_move_stays_with_the_holder_who_made_it():
    game = Game("Cm......").until(Phase.MAFIA).choose({2: 8}).until(Phase.DAY).choose({3: 7, 4: 7})
    for seat in (2, 3, 4):
        game.do(Leave(seat))
        game.do(Substitute(seat))
    game.choose({4: 1, 1: 7, 2: 7}).until(Phase.DUSK)
    game.do(Leave(5))
    game.do(Leave(7))
    first_moves = {each.seat: (each.sign, each.column, each.first_move) for each in chart(game).handovers}
    assert first_moves == {
        2: (Sign.SUBSTITUTE, 1, 1),
        3: (Sign.SUBSTITUTE, 1, 2),
        4: (Sign.SUBSTITUTE, 1, 1),
        5: (Sign.COMPUTER, 1, 2),
    }
