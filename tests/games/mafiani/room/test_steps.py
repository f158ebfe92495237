"""Rooms of any set-up: every ballot is asked, every piece of news is shown, and undo leaves no trace."""

from random import Random

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.room import steps
from bot.games.mafiani.room.steps import Kind, Mode
from bot.games.mafiani.state import Question
from tests.games.mafiani.room.tapping import any_room, tap

SEEDS = [range(10), pytest.param(range(10, 150), marks=pytest.mark.slow)]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seeds", SEEDS)
def test_every_ballot_is_asked_and_the_living_have_had_their_news_by_each_debate_and_night(seeds, mode):
    for seed in seeds:
        room, rng, shown = any_room(seed, mode), Random(seed), set()
        while (step := room.step).kind is not Kind.END:
            shown |= {(step.seat, at) for at in step.entries}
            entries = room.journal.entries
            if step.kind is Kind.CALL or (step.kind is Kind.VOTE and room.state.turn.phase == "day"):
                # As far as the night's own choices, or the morning's deaths and what a last shot brought.
                marks = (
                    at
                    for at, (_, ev) in enumerate(entries)
                    if isinstance(ev, e.TurnBegan) and ev.phase in ("cattani", "hunter")
                )
                until = (
                    max(marks, default=0)
                    if step.kind is Kind.CALL
                    or room.state.deaths[-1:]
                    and room.state.deaths[-1].cause != "night"
                    or room.state.turn.phase != "day"
                    else len(entries)
                )
                owed = {
                    (s, at) for s in room.state.alive for at in steps.news(room.state, entries[:until], 0, s)
                }
                back = {death.seat for death in room.state.undone}
                missed = {
                    (s, at)
                    for s, at in owed - shown
                    if s not in back and not isinstance(entries[at].event, e.RoleDealt)
                }
                assert (
                    not missed
                    or not room.state.round
                    or (
                        mode is Mode.TAPPED
                        and room.state.rules.first_phase == "day"
                        and room.state.round == 1
                        and step.kind is Kind.VOTE
                    )
                ), (seed, [entries[at].event for _, at in missed])
            tap(room, rng)
        closed = [
            b for b in room.state.closed_ballots if b.phase.is_night and b.question is not Question.SUSPECT
        ]
        assert all(len(ballot.votes) == len(ballot.voters) for ballot in closed), seed
        assert room.state.winner


@pytest.mark.parametrize("seeds", SEEDS)
def test_undo_returns_to_exactly_the_screen_before(seeds):
    undone = 0
    for seed in seeds:
        room, rng = any_room(seed, Mode.TAPPED), Random(seed)
        while room.step.kind is not Kind.END:
            before = room.state, room.progress.now
            tap(room, rng)
            if room.may_undo and rng.random() < 0.2:
                room.undo()
                assert (room.state, room.progress.now) == before
                undone += 1
    assert undone > len(seeds)
