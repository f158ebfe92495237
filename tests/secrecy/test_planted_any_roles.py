"""Leaks planted in abilities and hidden decks. Generated twins must catch each, and pass without it."""

from dataclasses import replace
from functools import partial

import pytest

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, only
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import decide
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import cards, circles, dawn, held, inspections, pool
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import Trait
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import Phase, Report, Role, Side, Status
from bot.games.mafiani.table import graveyard
from bot.games.mafiani.turns import day, night
from tests.secrecy import any_roles, examples, moves, on_discord, on_rules, tally
from tests.secrecy.examples import with_chances
from tests.secrecy.transcript import LeakError

pytestmark = pytest.mark.slow

MOST_PAIRS = 60


@pytest.fixture
def who_can_tell(monkeypatch):
    """The channel, or else the cards of the seats that can, in the first pair that shows the leak."""

    def search(setup, chances=None, **rules):
        for twins in filter(None, map(partial(any_roles.of_set_up, setup, 8, **rules), range(MOST_PAIRS))):
            twins = with_chances(twins, chances or {})
            try:
                on_rules.check(twins)
            except LeakError as leak:
                monkeypatch.undo()
                on_rules.check(twins)
                if "the channel" in leak.outsiders:
                    return {"the channel"}
                return {twins.roles(int(name.split()[1]))[0].card for name in leak.outsiders}
        return set()

    return search


def by_the_deck(state):
    return state._replace(pool=tuple(state.roles.values()))


def deeds(play):
    return next(event.deeds for event in play.events if isinstance(event, e.Resolved))


def test_a_block_told_to_its_victim(plant, who_can_tell):
    @plant(dawn, "resolve")
    def _(real, play):
        real(play)
        for deed in deeds(play):
            if deed.blocked and deed.question == "protect":
                play.emit(e.Told(only(deed.actor), Report(deed.actor, 0, deed.question, blocked=True)))

    assert who_can_tell("doctor, courtesan") == {"doctor"}


def test_a_result_that_names_whom_a_swap_sent_it_to(plant, who_can_tell):
    @plant(inspections, "inspect")
    def _(real, play, action, tonight):
        real(play, action._replace(chosen=action.targets), tonight)

    assert who_can_tell("cattani, mage") == {"cattani"}


def test_a_night_turn_that_follows_the_deck(plant, who_can_tell):
    @plant(pool, "called")
    def _(real, state, phase, number):
        return real(by_the_deck(state), phase, number)

    assert who_can_tell("closed: cattani, witch/doctor") == {"the channel"}


def test_a_turn_that_is_a_millisecond_longer_for_a_role_that_was_drawn(plant, who_can_tell):
    @plant(Play, "begin_turn")
    def _(real, play, phase, seconds, **how):
        drawn = phase is Phase.CATTANI and Role.TRACKER in play.state.roles.values()
        real(play, phase, seconds + 0.001 * drawn, **how)

    assert who_can_tell("semi-open: cattani, tracker/watcher") == {"the channel"}


def test_cattani_answered_at_once_because_the_blocker_is_not_in_the_deck(plant, who_can_tell):
    @plant(pool, "acts_at_once")
    def _(real, state, ability):
        return real(by_the_deck(state), ability)

    assert who_can_tell("closed: cattani, courtesan/doctor") == {"cattani"}


def test_a_closed_set_up_that_counts_its_mafiosi(plant, who_can_tell):
    @plant(deck, "disclose")
    def _(real, rules, dealt):
        return real(rules, dealt)._replace(mafia=sum(card.role.is_mafia for card in dealt))

    assert who_can_tell("closed: cattani, mafioso, godfather/doctor") == {"the channel"}


def test_a_stand_off_that_follows_a_closed_deck(plant, who_can_tell):
    @plant(day, "standoff")
    def _(real, state):
        return 2 * len(state.living_mafia) >= len(state.alive)

    setup = "closed: cattani, 2 mafioso, godfather/citizen"
    assert who_can_tell(setup, standoff_seconds=10) == {"the channel"}


def test_a_ballot_id_that_shows_a_second_holder(plant, who_can_tell):
    @plant(Play, "open_ballot")
    def _(real, play, *arguments):
        play.state = play.state._replace(repeats=len(play.state.living(Role.DOCTOR)) > 1)
        real(play, *arguments)

    assert who_can_tell("closed: doctor, doctor/citizen") == {"doctor"}


def test_a_refusal_that_admits_another_seats_ballot(plant, who_can_tell):
    @plant(decide, "_choose")
    def _(real, play, command, **how):
        refusal = real(play, command, **how)
        named_after_a_seat = "-" in command.ballot and play.state.open_ballot(command.ballot)
        return Refusal("not-yours") if refusal and named_after_a_seat else refusal

    assert "citizen" in who_can_tell("2 doctor", {moves.Pry: 1})


@pytest.mark.parametrize(
    ("setup", "card"),
    [("cattani, fool", "cattani"), ("cattani, miller", "citizen"), ("cattani, deputy", "citizen")],
)
def test_a_disguise_told_to_its_wearer(plant, who_can_tell, setup, card):
    @plant(Play, "emit")
    def _(real, play, event):
        real(play, replace(event, audience=only(event.seat)) if isinstance(event, e.Disguised) else event)

    assert who_can_tell(setup) == {card}


def test_a_fool_who_can_tell_by_waiting_for_the_answer(plant, who_can_tell):
    @plant(night, "chosen")
    def _(real, play, ballot, seat, target):
        if not play.state.has(seat, Trait.CONFUSED):
            real(play, ballot, seat, target)

    assert who_can_tell("cattani, fool") == {"cattani"}


def test_a_fool_who_can_tell_by_a_button_on_discord(plant):
    twins = with_chances(replace(tally.lasting("cattani, fool", Role.CATTANI), nights=1), {moves.Look: 1})

    @plant(ViewContext, "target")
    def _(real, context, action, *details):
        fooled = context._live.journal.state.roles.get(context.viewer) is Role.FOOL
        return real(context, action, *details or ["fooled"] * fooled)

    fools = {f"seat {seat}" for seat in twins.outsiders if len(set(twins.roles(seat))) == 2}
    assert examples.who_can_tell(on_discord, twins) == fools


def test_a_godfather_whom_cattani_sees_through(plant, who_can_tell):
    @plant(inspections, "_looks")
    def _(real, state, seat, tonight):
        return state.side(seat)

    assert who_can_tell("cattani, 2 godfather") == {"cattani"}


def test_the_mafia_told_of_the_mole(plant, who_can_tell):
    @plant(circles, "introduce_mafia")
    def _(real, play):
        state = play.state
        play.emit(e.MafiaMet(only(*state.gang), {seat: state.roles[seat] for seat in state.living_mafia}))

    assert who_can_tell("cattani, mafioso, mole") == {"mafioso"}


def test_a_mole_who_is_missing_from_the_mafias_ballot(plant, who_can_tell):
    @plant(Play, "open_ballot")
    def _(real, play, audience, question, voters, options, *suffix):
        if question == "kill":
            options = tuple(seat for seat in options if seat not in play.state.living_mafia)
        real(play, audience, question, voters, options, *suffix)

    assert who_can_tell("cattani, mafioso, mole") == {"mafioso"}


def test_a_preacher_who_is_offered_only_those_he_can_convert(plant, who_can_tell):
    @plant(held, "options")
    def _(real, state, seat, ability):
        return tuple(other for other in real(state, seat, ability) if state.side(other) is Side.TOWN)

    assert who_can_tell("preacher") == {"preacher"}


@pytest.mark.parametrize(("setup", "status"), [("arsonist", Status.DOUSED), ("janitor", Status.CLEANED)])
def test_a_hidden_status_told_to_its_bearer(plant, who_can_tell, setup, status):
    @plant(Play, "emit")
    def _(real, play, event):
        hidden = isinstance(event, e.StatusSet) and event.status is status
        real(play, replace(event, audience=only(event.seat)) if hidden else event)

    assert "citizen" in who_can_tell(setup)


def test_a_death_that_shows_what_the_janitor_hid(plant, who_can_tell):
    @plant(Play, "shown_side")
    def _(real, play, seat):
        return play.state.side(seat)

    assert who_can_tell("cattani, mayor, prince, drifter, jester, 3 janitor", reveal="role") == {
        "the channel"
    }


def test_a_change_of_sides_announced(plant, who_can_tell):
    @plant(cards, "change")
    def _(real, play, seat, role, why, *modifiers):
        real(play, seat, role, why, *modifiers)
        play.emit(e.RoleShown(EVERYONE, seat, role))

    assert who_can_tell("cattani, 2 heir") == {"the channel"}


def test_watching_where_the_angel_of_the_pool_is_not_in_the_deck(plant, who_can_tell):
    @plant(graveyard, "may_watch")
    def _(real, state, seat):
        return real(by_the_deck(state), seat)

    assert "citizen" in who_can_tell("closed: cattani, angel/doctor", {moves.Watch: 1})


def test_the_masons_chat_relayed_to_the_mafia(plant, who_can_tell):
    @plant(MAFIANI, "circle")
    def _(real, state, seat):
        circle = real(state, seat)
        masons = not isinstance(circle, Refusal) and circle.name == "masons"
        return circle._replace(seats=circle.seats + state.gang) if masons else circle

    assert who_can_tell("2 mason", {moves.Chat: 1}) == {"mafioso"}
