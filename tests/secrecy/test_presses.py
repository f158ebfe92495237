"""Pressing Your move, suspecting and guessing show in nothing that the channel sees."""

from dataclasses import replace
from math import inf

import pytest

from bot.games.mafiani.state import Question
from tests.secrecy import moves, on_discord, on_rules
from tests.secrecy.examples import CATTANI_DIES, with_chances
from tests.secrecy.transcript import require_same

PRESSING = with_chances(CATTANI_DIES, {moves.Suspect: 1, moves.Guess: 1})


def suspicions(state):
    return [ballot for ballot in state.closed_ballots if ballot.question is Question.SUSPECT and ballot.votes]


def test_on_the_rules_suspicions_leave_every_public_event_and_its_time_as_they_were():
    busy, idle = (on_rules.check(twins)[0] for twins in (PRESSING, CATTANI_DIES))
    assert suspicions(busy.state)
    assert not suspicions(idle.state)
    public = [[each for each in game.journal.entries if each.event.audience.public] for game in (busy, idle)]
    assert public[0] == public[1]


@pytest.mark.slow
def test_who_is_asked_for_a_suspicion_and_who_may_guess_give_no_role_away():
    first, second = on_discord.check(PRESSING)
    assert suspicions(first.live.journal.state) != suspicions(second.live.journal.state)
    # The first victim has had an answer as Cattani in one twin, and is a citizen in the other.
    assert [bool(room.live.table.guess_of(room.people[2].id)) for room in (first, second)] == [False, True]


@pytest.mark.slow
def test_the_channel_gets_the_same_calls_at_the_same_times_whether_anyone_presses_or_not():
    busy, idle = (on_discord.play(replace(twins, computers=0), 1) for twins in (PRESSING, CATTANI_DIES))
    assert suspicions(busy.live.journal.state)
    assert busy.live.table.guesses
    assert not suspicions(idle.live.journal.state)
    seen = [room.onlookers.transcripts({None: inf}, room.live.table.ended_at) for room in (busy, idle)]
    require_same(*({"the channel": each["the channel"]} for each in seen))
