"""Leaks planted in chat, silence, the controls and the changing of seats. Each must be caught."""

from dataclasses import replace

import pytest

from bot.core.commands import Refusal
from bot.core.events import EVERYONE
from bot.core.game import Circle
from bot.discord_ui.silence import wanted
from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Motion, Role
from bot.games.mafiani.table import graveyard, motions, seating
from tests.secrecy import moves, on_discord, on_rules, table_moves
from tests.secrecy.examples import CATTANI_DIES, KILL, brief, who_can_tell, with_chances, with_rules
from tests.secrecy.generated import twin_games
from tests.secrecy.transcript import LeakError

ONE_NIGHT = brief(replace(CATTANI_DIES, nights=1))
# The first to die is the sixth seat, a citizen in both twins.
A_CITIZEN_DIES = replace(CATTANI_DIES, written=(({KILL: 6}, {KILL: 6}),))


def caught_in_generated_games(chances):
    for twins in twin_games(20, most_players=16, nights=6):
        try:
            on_rules.check(with_chances(twins, chances))
        except LeakError:
            return True
    return False


@pytest.mark.slow
def test_a_mute_that_spares_the_mafia(plant):
    @plant(wanted, "quiet_at")
    def _(real, live):
        mafia = {live.table.user_at(seat) for seat in live.journal.state.living_mafia}
        return (quiet := real(live)) and quiet._replace(asleep=tuple(set(quiet.asleep) - mafia))

    assert who_can_tell(on_discord, replace(ONE_NIGHT, voice=True)) == {"the administrator"}


@pytest.mark.slow
def test_an_overwrite_that_spares_a_dead_cattani(plant):
    @plant(wanted, "quiet_at")
    def _(real, live):
        roles = live.journal.state.roles
        cattani = {live.table.user_at(seat) for seat in roles if roles[seat] is Role.CATTANI}
        return (quiet := real(live)) and quiet._replace(silenced=tuple(set(quiet.silenced) - cattani))

    assert "the administrator" in who_can_tell(on_discord, ONE_NIGHT)


def test_the_mafias_chat_relayed_to_the_dead(plant):
    @plant(MAFIANI, "circle")
    def _(real, state, seat):
        circle = real(state, seat)
        eavesdroppers = tuple(death.seat for death in state.deaths if seat in state.alive)
        return circle._replace(seats=circle.seats + eavesdroppers) if isinstance(circle, Circle) else circle

    assert who_can_tell(on_discord, with_chances(brief(A_CITIZEN_DIES), {moves.Chat: 0.3})) == {"seat 6"}


@pytest.mark.slow
def test_watchers_who_talk_to_the_rest_of_the_dead(plant):
    @plant(MAFIANI, "circle")
    def _(real, state, seat):
        return real(state._replace(watchers=()), seat)

    assert caught_in_generated_games({moves.Gossip: 1, moves.Watch: 0.3})


@pytest.mark.slow
def test_the_night_shown_to_the_dead_who_have_not_looked(plant):
    @plant(graveyard, "show_moves")
    def _(real, play):
        watchers = play.state.watchers
        play.state = play.state._replace(watchers=tuple(death.seat for death in play.state.deaths))
        real(play)
        play.state = play.state._replace(watchers=watchers)

    assert who_can_tell(on_rules, A_CITIZEN_DIES) == {"seat 6"}


@pytest.mark.slow
def test_watching_where_the_graveyard_is_public(plant):
    @plant(graveyard, "may_watch")
    def _(real, view, seat):
        return seat not in view.alive

    twins = with_chances(with_rules(A_CITIZEN_DIES, graveyard="public"), {moves.Watch: 1})
    assert who_can_tell(on_rules, twins) == {"seat 6"}


@pytest.mark.slow
def test_watching_before_ones_last_words(plant):
    @plant(graveyard, "may_watch")
    def _(real, view, seat):
        return seat not in view.alive

    twins = with_chances(with_rules(A_CITIZEN_DIES, last_words_seconds=4), {moves.Watch: 1})
    assert who_can_tell(on_rules, twins) == {"seat 6"}


@pytest.mark.slow
def test_no_pause_while_a_secret_ballot_is_open(plant):
    @plant(motions, "obstacle")
    def _(real, state, motion, target=None):
        busy = motion is Motion.PAUSE and state.is_night and state.ballots
        return Refusal("too-often") if busy else real(state, motion, target)

    assert "the channel" in who_can_tell(on_rules, with_chances(CATTANI_DIES, {table_moves.Pause: 1}))


@pytest.mark.slow
def test_a_substitute_briefed_in_public(plant):
    @plant(seating, "only")
    def _(real, *seats):
        return EVERYONE

    twins = with_chances(replace(CATTANI_DIES, nights=4), {table_moves.Leave: 1, table_moves.Substitute: 1})
    assert "the channel" in who_can_tell(on_rules, twins)


@pytest.mark.slow
def test_a_night_without_a_move_counted_as_an_absence(plant):
    @plant(graveyard, "show_moves")
    def _(real, play):
        for ballot in play.state.closed_ballots:
            for seat in ballot.waiting_for if ballot.phase.is_night else ():
                play.emit(e.SeatOffered(EVERYONE, seat, play.state.offers_made + 1))

    assert "the channel" in who_can_tell(on_rules, replace(CATTANI_DIES, nights=4))
