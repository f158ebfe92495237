"""Leaks planted in the extra roles and the house rules. Each must be caught."""

from dataclasses import replace

import pytest

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, only
from bot.discord_ui.games.mafiani import narration
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import aftermath, dawn
from bot.games.mafiani.state import Assertion, Role, Status
from bot.games.mafiani.table import claims
from bot.games.mafiani.turns import day, night
from bot.narration import set_up
from tests.secrecy import moves, on_discord, on_rules
from tests.secrecy.examples import (
    A_HEALER_DIES,
    CATTANI_DIES,
    FULL_HOUSE,
    brief,
    casts,
    who_can_tell,
    with_chances,
    with_rules,
)

# The mafioso and Cattani are the same in both twins, and know nothing of the healers.
AROUND_THE_HEALERS = {"the channel", "seat 1", "seat 4", "seat 5"}


def the_doctor_saved(events):
    """In the last night among these events."""
    *_, last = (event for event in events if isinstance(event, e.Resolved))
    return any(hit.fate is e.Fate.PROTECTED for hit in last.hits)


@pytest.mark.slow
def test_with_nothing_planted_the_doctor_saves_in_one_twin_and_the_witch_in_the_other():
    games = on_rules.check(A_HEALER_DIES)
    assert [[morning.victims for morning in game.events(e.MorningCame)] for game in games] == [[(2,), ()]] * 2
    assert [game.events(e.VictimShown)[-1].victim for game in games] == [1, 1]
    assert [game.state.living(Role.WITCH) for game in games] == [(), (3,)]


@pytest.mark.slow
def test_a_dead_witchs_turn_skipped(plant):
    @plant(night, "call_witch")
    def _(real, play):
        return bool(play.state.living(Role.WITCH)) and real(play)

    assert who_can_tell(on_rules, A_HEALER_DIES) == AROUND_THE_HEALERS


@pytest.mark.slow
def test_a_dead_doctor_left_out_of_the_call(plant):
    states = []

    @plant(narration, "card")
    def _(real, context, *arguments):
        states.append(context._live.journal.state)
        return real(context, *arguments)

    @plant(set_up, "nightfall")
    def _(real, *arguments):
        calls = list(real(*arguments))
        return calls if not states or states[-1].living(Role.DOCTOR) else calls[:1]

    assert who_can_tell(on_discord, brief(A_HEALER_DIES)) == {"the administrator", *AROUND_THE_HEALERS}


@pytest.mark.slow
def test_a_morning_of_another_colour_after_the_doctors_save(plant):
    @plant(narration, "card")
    def _(real, context, spec, event):
        card, entries = real(context, spec, event), context._live.journal.entries
        saved = isinstance(event, e.MorningCame) and the_doctor_saved(each for _, each in entries)
        return replace(card, colour=narration.Colour.GREEN) if saved else card

    assert who_can_tell(on_discord, brief(A_HEALER_DIES)) == {"the administrator", *AROUND_THE_HEALERS}


@pytest.mark.slow
def test_the_mafia_told_that_it_was_the_doctor(plant):
    @plant(dawn, "resolve")
    def _(real, play):
        real(play)
        if the_doctor_saved(play.events):
            play.emit(e.VictimShown(only(*play.state.living_mafia), None))

    assert who_can_tell(on_rules, A_HEALER_DIES) == {"seat 4"}


@pytest.mark.slow
def test_a_survivor_who_survives_in_public(plant):
    @plant(dawn, "resolve")
    def _(real, play):
        real(play)
        if play.state.bearers(Status.SURVIVED):
            play.emit(e.Survived(EVERYONE, 9))

    assert "the channel" in who_can_tell(on_rules, replace(FULL_HOUSE, nights=1))


@pytest.mark.slow
def test_victims_named_in_the_order_of_the_attacks(plant):
    @plant(night.Play, "emit")
    def _(real, play, event):
        if isinstance(event, e.MorningCame):
            mafias_first = sorted(event.victims, key=lambda victim: victim not in play.state.marked)
            event = replace(event, victims=tuple(mafias_first))
        real(play, event)

    assert "the channel" in who_can_tell(on_rules, FULL_HOUSE)


@pytest.mark.slow
def test_a_heartbreak_that_shows_the_role(plant):
    @plant(aftermath, "follow")
    def _(real, play, dead):
        play.shown_role = play.state.roles.get
        real(play, dead)
        del play.shown_role

    assert "the channel" in who_can_tell(on_rules, FULL_HOUSE)


@pytest.mark.slow
def test_a_secret_vote_that_moves_a_clock(plant):
    @plant(day, "watch_votes")
    def _(real, play, before, ballot):
        real(play, before, ballot)
        if day.majority(ballot):
            play.set_countdown(ballot, play.state.turn.deadline)

    twins = with_rules(replace(CATTANI_DIES, computers=0), secret_votes=True)
    assert "the channel" in who_can_tell(on_rules, twins)


@pytest.mark.slow
def test_a_stand_off_that_counts_mafiosi_who_died_unseen(plant):
    @plant(day, "standoff")
    def _(real, state):
        return 2 * len(state.living_mafia) >= len(state.alive)

    # Only the fourth seat can be executed: a mafioso in one twin and a citizen in the other.
    twins = replace(CATTANI_DIES, casts=casts(".C.mm.", ".Cm.m."), computers=0, spared=(1, 3, 5, 6))
    assert "the channel" in who_can_tell(on_rules, with_rules(twins, reveal="nothing", standoff_seconds=10))


@pytest.mark.slow
def test_a_false_claim_refused(plant):
    @plant(claims, "claim")
    def _(real, play, seat, assertion, about):
        false = (assertion is Assertion.MAFIA) != play.state.roles[about].is_mafia
        return Refusal("cannot-claim") if false else real(play, seat, assertion, about)

    assert "the channel" in who_can_tell(
        on_rules, with_chances(replace(CATTANI_DIES, nights=4), {moves.Claim: 1})
    )
