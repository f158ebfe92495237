"""What each command leads to."""

from random import Random

from bot.core.commands import Choose, Command, GiveBack, Interruption, Leave, Refusal, Stop, Tick
from bot.core.events import EVERYONE, Event, Seat
from bot.games.mafiani import day, flow, night
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Question, State


def decide(state: State, command: Command, now: float, rng: Random) -> list[Event] | Refusal:
    if state.over:
        return Refusal("game-over")
    play = Play(state, now, rng)
    refusal = None
    match command:
        case Choose():
            refusal = _choose(play, command)
        case Tick():
            flow.tick(play)
        case Leave(seat):
            refusal = _leave(play, seat)
        case GiveBack(seconds, outage):
            play.emit(e.TimeGivenBack(EVERYONE, seconds, outage))
        case Stop(reason):
            play.end(interruption=reason)
        case _:
            raise TypeError(command)
    return refusal or play.events


def _choose(play: Play, command: Choose) -> Refusal | None:
    voter = command.seat
    before = play.state.open_ballot(command.ballot)
    # One answer for both, or the refusal would tell whether a secret ballot is open.
    if before is None or voter not in before.voters:
        return Refusal("ballot-closed")
    target = None if command.option is None else Seat(command.option)
    if target is not None and target not in before.options:
        return Refusal("not-an-option")
    if before.votes.get(voter) == target:
        return None

    play.emit(e.Voted(before.audience, before.id, voter, target))
    ballot = play.state.open_ballot(before.id)
    assert ballot is not None
    match ballot.question:
        case Question.ASK:
            night.answer(play, ballot, voter, ballot.votes[voter])
        case Question.KILL:
            night.watch_agreement(play, ballot)
        case Question.EXECUTE | Question.RUNOFF:
            day.watch_votes(play, before, ballot)
    return None


def _leave(play: Play, seat: Seat) -> Refusal | None:
    state = play.state
    if seat not in state.seats or seat in state.computers:
        return Refusal("not-seated")
    play.emit(e.SeatLeft(EVERYONE, seat))
    if play.state.computers.issuperset(state.seats):
        play.end(interruption=Interruption.ABANDONED)
    return None
