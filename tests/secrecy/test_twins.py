"""No outsider can tell apart two games that differ only in secrets.

`TWIN_PAIRS=7` plays more pairs, and `TWINS_PER_ROLE` does the same for `test_any_roles.py`.

The twins do not reach:
- on Discord, every mix of rules, most roles beyond the first thirteen, or a game that is left to computers;
- a computer that shoots by day, or the words that a computer chooses by its role;
- a game in a thread, or a bot that lacks permissions;
- votes cast during a pause, handing over hosting by hand, or the lifting of mutes as the bot shuts down.

The local Discord assumes that an ephemeral message does not move its channel's `last_message_id`.
"""

import os
from dataclasses import replace
from typing import Literal, get_args, get_origin

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Cause, Phase, Question, Role, Status
from tests.secrecy import moves, on_discord, on_rules, repertoire, table_moves
from tests.secrecy.examples import (
    A_HEALER_DIES,
    A_SLOW_NIGHT,
    CATTANI_DIES,
    FULL_HOUSE,
    with_chances,
    with_rules,
)
from tests.secrecy.generated import twin_games

PAIRS = int(os.environ.get("TWIN_PAIRS", 4))


def survived(state):
    return bool(state.bearers(Status.SURVIVED))


def kinds(journals):
    return {type(event) for journal in journals for _, event in journal.entries}


@pytest.fixture(scope="module")
def played():
    """The generated pairs, each checked on the rules."""
    pairs = []
    for twins in (*twin_games(40 * PAIRS, most_players=16, nights=6), A_SLOW_NIGHT):
        try:
            pairs.append(on_rules.check(twins))
        except Exception as error:
            error.add_note(repr(twins))
            raise
    return pairs


@pytest.mark.slow
def test_on_the_rules_twins_reach_every_plotted_role_setting_ballot_and_event(played):
    states = [first.state for first, _ in played]
    assert {role for state in states for role in state.roles.values()} == repertoire.PLOTTED_ROLES
    for key, values in repertoire.SETTINGS.items():
        assert {getattr(state.rules, key) for state in states[:-1]} == set(values), key
    answered = {b.question for state in states for b in state.closed_ballots if b.votes}
    assert answered == repertoire.BALLOTS.keys()
    # The twins of any roles have the duel, and a narrator's removal is all in public.
    assert {death.cause for state in states for death in state.deaths} == set(Cause) - {
        Cause.DUEL,
        Cause.REMOVED,
    }
    assert {turn.phase for first, _ in played for turn in first.events(e.TurnBegan)} == set(Phase)
    assert kinds(first.journal for first, _ in played) == set(e.ALL) - repertoire.EVENTS_OF_OTHER_ROLES - {
        e.LeadChanged,
        e.TurnCalledOff,
    }


@pytest.mark.slow
def test_on_the_rules_twins_do_differ(played):
    states = [[game.state for game in pair] for pair in played]
    for role in repertoire.PLOTTED_ROLES - {Role.CITIZEN}:
        assert any(a.roles != b.roles and a.living(role) != b.living(role) for a, b in states), role
    for role in (Role.CATTANI, Role.DOCTOR, Role.WITCH, Role.SEERESS, Role.GUNMAN):
        assert any(a.alive == b.alive and bool(a.living(role)) != bool(b.living(role)) for a, b in states), (
            role
        )
    assert any(a.alive == b.alive and len(a.living_mafia) != len(b.living_mafia) for a, b in states)
    assert any(a.roles == b.roles and a.findings != b.findings for a, b in states)
    assert any(a.lovers != b.lovers for a, b in states)
    assert any(survived(a) != survived(b) for a, b in states)


@pytest.mark.slow
@pytest.mark.parametrize("twins", twin_games(PAIRS, most_players=9, nights=3), ids=lambda twins: twins.seed)
def test_on_discord(twins):
    on_discord.check(twins)


@pytest.mark.slow
def test_a_long_shared_night_and_its_reminder_do_not_show_which_healer_is_dead():
    on_discord.check(A_SLOW_NIGHT)


def test_in_the_written_example_cattani_asks_in_both_twins_and_survives_in_one():
    games = on_rules.check(CATTANI_DIES)
    assert [len(game.events(e.Answered)) for game in games] == [1, 2]


@pytest.mark.slow
def test_a_restart_in_every_turn_does_not_show_that_cattani_is_dead():
    rooms = on_discord.check(with_chances(CATTANI_DIES, {table_moves.Restart: 1, moves.FailDms: 0.3}))
    assert [bool(room.live.journal.state.living(Role.CATTANI)) for room in rooms] == [False, True]
    assert all(room.stage.local.identifies > 5 for room in rooms)
    assert all(503 in {request.status for request in room.stage.local.requests} for room in rooms)


@pytest.mark.slow
def test_with_thirteen_roles_on_discord():
    first, second = (room.live.journal for room in on_discord.check(FULL_HOUSE))
    assert {e.LoversBound, e.VoteTaken, e.MayorRevealed, e.Claimed, e.HunterDone} <= kinds([first])
    assert {death.cause for death in first.state.deaths} >= {Cause.NIGHT, Cause.HEARTBREAK, Cause.HUNTER}
    assert (survived(first.state), survived(second.state)) == (True, False)


@pytest.mark.slow
def test_a_game_night_on_discord():
    talk = dict.fromkeys([moves.Chat, moves.Gossip, moves.Speak, moves.Watch], 0.5)
    table = dict.fromkeys([table_moves.Pause, table_moves.Propose, table_moves.Leave], 0.3)
    answers = dict.fromkeys([table_moves.Agree, table_moves.Substitute], 1)
    twins = with_chances(with_rules(A_HEALER_DIES, quiet_nights=True), talk | table | answers)
    room, _ = on_discord.check(replace(twins, voice=True, seed=33))
    reached = {e.Paused, e.Resumed, e.Proposed, e.Backed, e.Carried, e.SeatTaken, e.VoteMissed, e.MovesSeen}
    assert reached <= kinds([room.live.journal])
    assert {"voice", "overwrite"} <= {seen.kind for seen in room.stage.world.history}


def test_the_repertoire_has_every_setting_and_ballot():
    assert {*repertoire.SETTINGS, "roles", "setup"} == Rules.model_fields.keys()
    for key, values in repertoire.SETTINGS.items():
        assert set(_named_values(Rules.model_fields[key].annotation)) <= set(values), key
    assert repertoire.BALLOTS.keys() >= {question for question in Question if question.ability is None}


def _named_values(annotation):
    if annotation is bool:
        return [False, True]
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return [value for part in get_args(annotation) for value in _named_values(part)]
