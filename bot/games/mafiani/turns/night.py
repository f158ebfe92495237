"""The night's turns. Each is announced and timed before anyone looks who is alive to take it."""

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani import roles, tutorial
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.part import Night
from bot.games.mafiani.state import NOBODY, Ballot, Phase, Question, State
from bot.games.mafiani.turns import deal, deaths, hours

# A shorter night is over before anybody can forget it.
SHORTEST_REMINDED_NIGHT = 600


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
    if not state.mafia_met:
        deal.introduce_mafia(play)
    _ask_mafia(play)
    for seat in state.alive:
        cover(play, seat)


def _kills(state: State) -> bool:
    return state.rules.first_night_kill or state.round > 1


def _ask_mafia(play: Play) -> None:
    state, mafia = play.state, play.state.living_mafia
    if _kills(state):
        honest = tutorial.candidates(state, tuple(seat for seat in state.alive if seat not in mafia))
        play.open_ballot(only(*mafia), Question.KILL, mafia, honest + (NOBODY,) * state.rules.may_spare)


def watch_agreement(play: Play, ballot: Ballot) -> None:
    if not play.state.rules.fixed_nights:
        play.set_countdown(ballot, play.now + play.state.rules.grace_seconds if ballot.agreed else None)


def mark_victim(play: Play, ballot: Ballot) -> None:
    leaders = ballot.leaders()
    if not leaders or (play.state.rules.mafia_must_agree and not ballot.agreed):
        return
    victim = leaders[0] if len(leaders) == 1 else play.draw_lot(ballot.audience, leaders)
    if victim != NOBODY:
        play.emit(e.VictimShown(ballot.audience, victim))


def call_witch(play: Play) -> bool:
    """Returns whether anyone in play wakes after the mafia."""
    if all(part.turn_in(play.state) is not Phase.WITCH for part in roles.in_play(play.state)):
        return False
    play.begin_turn(Phase.WITCH, play.state.rules.cattani_seconds)
    for seat in play.state.alive:
        _wake(play, seat)
    return True


def dawn(play: Play) -> None:
    play.close_ballots()
    night = Night(play)
    for part in roles.in_play(play.state):
        part.resolve(night)
    # In seat order, which says nothing of who attacked whom.
    victims = tuple(sorted({attack.target for attack in night.attacks}))
    shown = {victim: role for victim in victims if (role := play.shown_role(victim))}
    play.emit(e.MorningCame(EVERYONE, play.state.round, victims, shown))
    deaths.follow(play, victims)
    for seat in night.voteless:
        if seat in play.state.alive:
            play.emit(e.VoteTaken(EVERYONE, seat))


def _wake(play: Play, seat: Seat) -> None:
    part = roles.PARTS[play.state.roles[seat]]
    if part.turn_in(play.state) is play.state.turn.phase:
        part.wake(play, seat)
