"""By default nothing public depends on what the mafia do with their time."""

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.turns import night
from tests.secrecy import on_discord, on_rules, table_moves
from tests.secrecy.examples import (
    A_HEALER_DIES,
    ALL_ARE_AWAY,
    CATTANI_DIES,
    ONE_IS_AWAY,
    ONE_IS_SLOW,
    who_can_tell,
    with_chances,
    with_rules,
)

PAIRS = {"one is slow": ONE_IS_SLOW, "one is away": ONE_IS_AWAY, "all are away": ALL_ARE_AWAY}
venues = pytest.mark.parametrize("venue", [on_rules, on_discord], ids=["on_the_rules", "on_discord"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pair", "pointed"),
    [
        ("one is slow", [{2: 1, 1: 44}, {2: 1, 3: 1}]),
        ("one is away", [{2: 1}, {2: 1, 3: 1}]),
        ("all are away", [{}, {2: 1}]),
    ],
)
def test_the_mafia_do_take_different_times(pair, pointed):
    def seconds_by_seat(game):
        began = next(turn.began for turn in game.events(e.TurnBegan) if turn.phase == "mafia")
        votes = [(at, event) for at, event in game.journal.entries if isinstance(event, e.Voted)]
        return {vote.voter: at - began for at, vote in votes if vote.ballot == "kill1"}

    assert [seconds_by_seat(game) for game in on_rules.check(PAIRS[pair])] == pointed


@pytest.mark.matrix
@venues
@pytest.mark.parametrize("pair", PAIRS)
def test_nobody_can_tell(venue, pair):
    venue.check(PAIRS[pair])


@pytest.mark.slow
@pytest.mark.parametrize("night_cover", [False, True])
@pytest.mark.parametrize("pair", PAIRS)
def test_nor_after_a_restart_in_every_turn(pair, night_cover):
    # Turns so short that the clock waits for the ballots to be read again.
    twins = with_rules(PAIRS[pair], cattani_seconds=6, mafia_seconds=8, night_cover=night_cover)
    on_discord.check(with_chances(twins, {table_moves.Restart: 1}))


@pytest.mark.slow
@venues
@pytest.mark.parametrize("pair", PAIRS)
def test_a_planted_turn_that_ends_on_agreement(plant, venue, pair):
    @plant(night, "watch_agreement")
    def _(real, play):
        ballot = play.state.open_ballot(f"kill{play.state.round}")
        play.set_countdown(ballot, play.now + play.state.rules.grace_seconds if ballot.agreed else None)

    assert {"the channel", "seat 4", "seat 5"} <= who_can_tell(venue, PAIRS[pair])


@pytest.mark.slow
@pytest.mark.parametrize("twins", [ONE_IS_SLOW, ONE_IS_AWAY])
def test_the_house_rule_gives_away_what_the_lobby_says(twins):
    assert "the channel" in who_can_tell(on_rules, with_rules(twins, fixed_nights=False))


@pytest.mark.slow
@venues
@pytest.mark.parametrize("twins", [CATTANI_DIES, A_HEALER_DIES], ids=["cattani", "healer"])
def test_the_cover_shows_no_dead_role(venue, twins):
    venue.check(with_rules(twins, night_cover=True))
