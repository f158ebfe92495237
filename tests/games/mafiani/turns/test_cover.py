"""Under `night_cover`, nobody stands out by having something to tap."""

from itertools import pairwise

import pytest
from hypothesis import given

from bot.games.mafiani import events as e
from bot.games.mafiani.apply import apply
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import State
from bot.games.mafiani.story import facts, tell
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import games

CAST = ["m", "C", "doctor", "witch", "cupid", "gunman", "."]


def asked(game):
    """The question that each seat sees first."""
    return [game.view(seat).ballots_of(seat)[0].question for seat in game.state.alive]


def test_a_night_role_is_asked_whom_it_suspects_once_its_own_ballot_closes():
    game = Game(CAST, night_cover=True).until("cattani")
    assert asked(game) == ["suspect", "ask", "protect", "suspect", "first-lover", "suspect", "suspect"]
    game.choose({2: 1, 3: 3, 5: 6, 7: 1})
    assert asked(game) == ["suspect", "suspect", "protect", "suspect", "second-lover", "suspect", "suspect"]
    assert asked(game.until("mafia")) == ["kill", *["suspect"] * 6]
    assert asked(game.choose({1: 7}).until("witch")) == [*["suspect"] * 3, "save", *["suspect"] * 3]
    assert [choice.chosen for choice in MAFIANI.choices(game.view(7), 7)] == [1]
    assert [ballot.question for ballot in game.until("day").state.ballots] == ["execute"]


def test_a_suspicion_kills_nobody_and_is_told_as_it_stood_at_dawn():
    game = Game(CAST, night_cover=True).until("cattani").choose({7: 2}).until("mafia").choose({3: 7})
    game.until("witch").choose({7: 1}).until("day")
    assert game.events(e.MorningCame)[0].victims == ()
    polls = [fact for fact in tell(game.journal.entries).chapters[0].facts if isinstance(fact, facts.Poll)]
    assert [poll.question for poll in polls] == ["suspect", "kill"]
    assert [(camp.target, camp.voters) for camp in polls[0].camps] == [(1, (7,)), (7, (3,))]


@pytest.mark.slow
@given(games())
def test_everyone_has_a_ballot_all_night_and_none_is_opened_twice(game):
    state, entries = State(), game.journal.entries
    for entry, following in pairwise(entries):
        state = apply(state, entry.event)
        if state.rules.night_cover and state.is_night and following.at > entry.at:
            assert all(state.ballots_of(seat) for seat in state.alive)
    opened = [event.ballot for event in game.events(e.BallotOpened)]
    assert len(set(opened)) == len(opened)
