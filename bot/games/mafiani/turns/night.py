"""The night's turns. Each is announced and timed before anyone looks who is alive to take it."""

from bot.core.commands import Refusal
from bot.core.events import Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani import tutorial
from bot.games.mafiani.abilities import circles, dawn, held, pool
from bot.games.mafiani.abilities.actions import Action
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import Targets
from bot.games.mafiani.state import NOBODY, Ballot, Phase, Question, State, Status
from bot.games.mafiani.turns import hours

# A shorter night is over before anybody can forget it.
SHORTEST_REMINDED_NIGHT = 600
# It ends the id of the ballot on which the mafia avenge one of their own.
SECOND_KILL = "-again"


def call_cattani(play: Play) -> None:
    """Every role that needs nothing from the mafia's turn shares his. A shared night is this turn alone."""
    rules = play.state.rules
    usual = rules.mafia_seconds if rules.shared_night else rules.cattani_seconds
    seconds = hours.length(play.state, Phase.CATTANI, play.now, usual)
    play.begin_turn(Phase.CATTANI, seconds, new_round=rules.first_phase == "night")
    if rules.shared_night:
        _ask_mafia(play)
    # In seat order, so that under cover a citizen's DM is as early whoever the others are.
    for seat in play.state.alive:
        _wake(play, seat)
        cover(play, seat)


def next_reminder(state: State) -> float | None:
    """It goes to all the living, whoever has moved and whoever has no move."""
    turn = state.turn
    seconds = turn.deadline - turn.began
    if not state.rules.shared_night or turn.last_called or seconds < SHORTEST_REMINDED_NIGHT:
        return None
    at = turn.deadline - min(state.rules.last_call_seconds, seconds / 2)
    return hours.while_awake(state, at) if state.utc_offsets else at


def cover(play: Play, seat: Seat) -> None:
    """Under `night_cover`, whoever has nothing else to tap is asked whom they suspect, until dawn."""
    if play.state.rules.night_cover:
        ask_suspicion(play, seat)


def may_suspect(view: State, seat: Seat) -> bool:
    return view.is_night and seat in view.alive and not view.ballots_of(seat)


def ask_suspicion(play: Play, seat: Seat) -> Refusal | None:
    if not may_suspect(play.state, seat):
        return Refusal("ballot-closed")
    play.open_ballot(only(seat), Question.SUSPECT, (seat,), tuple(s for s in play.state.alive if s != seat))
    return None


def close_turn(play: Play) -> None:
    for ballot in play.state.ballots:
        if ballot.question is not Question.SUSPECT:
            play.close_ballot(ballot)


def call_mafia(play: Play) -> None:
    state, rules = play.state, play.state.rules
    play.begin_turn(
        Phase.MAFIA, rules.mafia_seconds if _kills(state) else min(rules.mafia_seconds, rules.cattani_seconds)
    )
    if not state.mafia_met and state.gang:
        circles.introduce_mafia(play)
    _ask_mafia(play)
    for seat in state.alive:
        cover(play, seat)


def _kills(state: State) -> bool:
    return state.rules.first_night_kill or state.round > 1


def _ask_mafia(play: Play) -> None:
    state, gang = play.state, play.state.gang
    others = tutorial.candidates(state, tuple(seat for seat in state.alive if seat not in gang))
    if not (_kills(state) and gang and others):
        return
    options = others + (NOBODY,) * state.rules.may_spare
    play.open_ballot(only(*gang), Question.KILL, gang, options)
    if avenged := state.bearers(Status.TO_AVENGE):
        play.emit(e.StatusLifted(only(*gang), avenged[0], Status.TO_AVENGE))
        play.open_ballot(only(*gang), Question.KILL, gang, options, SECOND_KILL)


def watch_agreement(play: Play) -> None:
    if not play.state.rules.fixed_nights:
        ballots = [ballot for ballot in play.state.ballots if ballot.question is Question.KILL]
        agreed = all(ballot.agreed for ballot in ballots)
        for ballot in ballots:
            play.set_countdown(ballot, play.now + play.state.rules.grace_seconds if agreed else None)


def mark_victim(play: Play, ballot: Ballot) -> None:
    leaders = ballot.leaders()
    if not leaders or (play.state.rules.mafia_must_agree and not ballot.agreed):
        return
    if len(leaders) == 1:
        victim = leaders[0]
    else:
        victim = (
            Seat(play.pick(leaders))
            if ballot.id.endswith(SECOND_KILL)
            else play.draw_lot(ballot.audience, leaders)
        )
    if victim != NOBODY:
        play.emit(e.VictimShown(ballot.audience, victim))


def call_witch(play: Play) -> bool:
    """Returns whether any role in the pool wakes after the mafia."""
    if not pool.called(play.state, Phase.WITCH, play.state.round):
        return False
    play.begin_turn(Phase.WITCH, play.state.rules.cattani_seconds)
    for seat in play.state.alive:
        _wake(play, seat)
    return True


def chosen(play: Play, ballot: Ballot, seat: Seat, target: Seat) -> None:
    """What a role's own choice does at once. Unless this closes the ballot, it can still be changed."""
    ability = held.asked_by(play.state, seat, ballot.question)
    assert ability is not None
    if target == NOBODY:
        return
    if ability.second and ballot.question == ability.name:
        play.close_ballot(ballot)
        if others := tuple(other for other in ballot.options if other not in (target, NOBODY)):
            play.open_ballot(ballot.audience, Question(ability.second), (seat,), others)
        return
    first = (held.choices(play.state, seat, ability.name)[ballot.round],) if ability.second else ()
    at_once = pool.acts_at_once(play.state, ability)
    if ability.second:
        play.close_ballot(ballot)
    if at_once:
        dawn.at_once(play, Action(seat, ability, (*first, target), (*first, target)))
    if at_once and not ability.second:
        play.close_ballot(ballot)


def _wake(play: Play, seat: Seat) -> None:
    state = play.state
    if not (state.marks or state.roles[seat].spec.abilities):
        return
    for ability in held.abilities(state, seat):
        if pool.turn_of(state, ability) is not state.turn.phase:
            continue
        if ability.targets is Targets.VICTIM and not state.rules.shared_night:
            for victim in state.marked or (None,):
                play.emit(e.VictimShown(only(seat), victim))
        if held.is_ready(state, seat, ability) and (options := held.options(state, seat, ability)):
            play.open_ballot(only(seat), Question(ability.name), (seat,), options)
