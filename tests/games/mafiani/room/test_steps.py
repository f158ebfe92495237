"""Rooms of any set-up: every ballot is asked, every piece of news is shown, and undo leaves no trace."""

from random import Random

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.room import steps
from bot.games.mafiani.room.steps import Kind, Mode
from bot.games.mafiani.state import Question
from tests.games.mafiani.room.tapping import any_room, tap

SEEDS = [range(10), pytest.param(range(10, 150), marks=pytest.mark.slow)]


def owed(room):
    """The news that the living have had by the time that they move at night: all from before it fell."""
    entries, state = room.journal.entries, room.state
    fell = max(
        at
        for at, (_, each) in enumerate(entries)
        if isinstance(each, e.TurnBegan) and each.phase == "cattani"
    )
    never_dead = set(state.alive) - {death.seat for death in state.undone}
    news = {(seat, at) for seat in never_dead for at in steps.news(state, entries[:fell], 0, seat)}
    return {(seat, at) for seat, at in news if not isinstance(entries[at].event, e.RoleDealt)}


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seeds", SEEDS)
def test_every_ballot_is_asked_and_all_news_is_shown(seeds, mode):
    for seed in seeds:
        room, rng, shown = any_room(seed, mode), Random(seed), set()
        while (step := room.step).kind is not Kind.END:
            shown |= {(step.seat, at) for at in step.entries}
            if step.kind in (Kind.CALL, Kind.KILL, Kind.CHOICE):
                missed = [
                    at for seat, at in owed(room) - shown if step.kind is not Kind.CHOICE or seat == step.seat
                ]
                assert not missed, (seed, [room.journal.entries[at].event for at in missed])
            if step.kind is Kind.VOTE and room.state.turn.phase == "day":
                reports = [
                    at
                    for at, (_, each) in enumerate(room.journal.entries)
                    if isinstance(each, e.Told) and each.report.question != "clean"
                ]
                makers = {(room.journal.entries[at].event.report.seat, at) for at in reports}
                assert {
                    (s, at) for s, at in makers if s in room.state.alive and not room.state.undone
                } <= shown, seed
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
