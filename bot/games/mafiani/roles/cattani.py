"""Asks about one player each night, and is answered at once."""

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.part import Part
from bot.games.mafiani.state import Ballot, Phase, Question, Role


class Cattani(Part):
    role = Role.CATTANI
    turn = Phase.CATTANI
    question = Question.ASK

    def chosen(self, play: Play, ballot: Ballot, seat: Seat, target: Seat) -> None:
        play.emit(e.Answered(ballot.audience, seat, target, Part.of(play.state.roles[target]).looks_like()))
        play.close_ballot(ballot)
