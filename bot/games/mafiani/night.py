"""Cattani's question and the mafia's kill."""

from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Ballot, Phase, Question, Role, Side


def call_cattani(play: Play) -> None:
    """The turn is announced and timed before anyone looks whether he is alive."""
    play.begin_turn(Phase.CATTANI, play.state.rules.cattani_seconds, new_round=True)
    state = play.state
    # In seat order, so that under cover a citizen's DM is as early whoever the others are.
    for seat in state.alive:
        others = tuple(other for other in state.alive if other != seat)
        if state.roles[seat] is Role.CATTANI:
            play.open_ballot(only(seat), Question.ASK, (seat,), others)
        elif state.rules.night_cover:
            play.open_ballot(only(seat), Question.SUSPECT, (seat,), others)


def answer(play: Play, ballot: Ballot, asker: Seat, suspect: Seat) -> None:
    side = Side.MAFIA if play.state.roles[suspect].is_mafia else Side.TOWN
    play.emit(e.Answered(ballot.audience, asker, suspect, side))
    play.emit(e.BallotClosed(ballot.audience, ballot.id))


def call_mafia(play: Play) -> None:
    play.begin_turn(Phase.MAFIA, play.state.rules.mafia_seconds)
    state = play.state
    mafia = state.living_mafia
    if not state.mafia_met:
        play.emit(e.RolesShown(only(*mafia), {seat: state.roles[seat] for seat in mafia}))
    play.open_ballot(only(*mafia), Question.KILL, mafia, tuple(s for s in state.alive if s not in mafia))


def watch_agreement(play: Play, ballot: Ballot) -> None:
    agreed = len(ballot.votes) == len(ballot.voters) and len(ballot.tally()) == 1
    if not play.state.rules.fixed_nights:
        play.set_countdown(ballot, play.now + play.state.rules.grace_seconds if agreed else None)


def dawn(play: Play, ballot: Ballot) -> None:
    victims = ballot.leaders()
    if len(victims) > 1:
        victims = (play.draw_lot(ballot.audience, victims),)
    play.emit(e.MorningCame(EVERYONE, play.state.round, victims))
