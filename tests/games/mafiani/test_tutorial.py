"""The tutorial's rules, with the computers playing as they do in the bot."""

from random import Random

import pytest

from bot.core.commands import Choose, Interruption
from bot.core.journal import Journal
from bot.core.table import NO_SERVER, Occupant, Table
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Question, Side
from bot.games.mafiani.tutorial import PUPIL
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.runtime.live import LiveTable
from bot.runtime.outbox import Outbox
from bot.runtime.voter_input import VoterInputs

SEEDS = range(12)


def played(seed, choose):
    """`choose` gives the pupil's answer to a ballot from their own view, or None."""
    table = Table(
        1, "mafiani", NO_SERVER, 1, "en", MAFIANI.complete_settings({}), 1, (Occupant(1, "A"),), 0, 9
    )
    live = LiveTable(table, Journal(MAFIANI), Outbox(), VoterInputs({}))
    draft = Draft(live, lambda event, public: (), 0, Random(seed))
    actions.start_tutorial(draft)
    while draft.playing:
        view = draft.journal.view(PUPIL)
        for ballot in view.ballots_of(PUPIL):
            if target := choose(view, ballot):
                assert draft.decide(Choose(PUPIL, ballot.id, target)) is None
        draft.now = live.heard_after = draft.next_wake()
        draft.catch_up()
    return draft.journal.state


def by_the_answer(side):
    def choose(view, ballot):
        if ballot.question is Question.ASK:
            return ballot.options[0]
        ((asked, found),) = view.findings.items()
        (other,) = set(ballot.options) - {asked}
        return asked if found is side else other

    return choose


@pytest.mark.parametrize("seed", SEEDS)
def test_the_answer_always_shows_the_mafioso_and_the_pupils_vote_decides(seed):
    assert played(seed, by_the_answer(Side.MAFIA)).winner is Side.TOWN
    assert played(seed, by_the_answer(Side.TOWN)).winner is Side.MAFIA


@pytest.mark.parametrize("skipped", [Question.ASK, Question.EXECUTE])
@pytest.mark.parametrize("seed", SEEDS[:3])
def test_it_never_goes_on_past_a_move_that_the_pupil_has_not_tried(seed, skipped):
    end = played(seed, lambda view, ballot: None if ballot.question is skipped else ballot.options[0])
    assert end.interruption is Interruption.ABANDONED
    assert end.closed_ballots[-1].question is skipped
    assert PUPIL in end.alive
