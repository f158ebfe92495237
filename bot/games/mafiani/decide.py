"""What each command leads to."""

from random import Random

from bot.core.commands import Choose, Command, GiveBack, Leave, Refusal, Stop, Substitute, Tick
from bot.core.events import EVERYONE, Event, Seat
from bot.games.mafiani import commands as c
from bot.games.mafiani import day, flow, graveyard, motions, night, seating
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
            # During a pause votes still count, but the clocks that they start do not run.
            play.now = now if state.paused_at is None else state.paused_at
            refusal = _choose(play, command)
        case Tick():
            flow.tick(play)
        case Leave(seat):
            refusal = seating.leave(play, seat, e.Departure.LEFT)
        case Substitute(seat):
            refusal = seating.substitute(play, seat)
        case c.SeatComputer(seat):
            refusal = seating.seat_computer(play, seat)
        case c.Watch(seat):
            refusal = graveyard.watch(play, seat)
        case c.Order(motion, target):
            refusal = motions.order(play, motion, target)
        case c.Propose(seat, motion, target):
            refusal = motions.propose(play, seat, motion, target)
        case c.Back(seat, number):
            refusal = motions.back(play, seat, number)
        case GiveBack(seconds, outage):
            if state.paused_at is None:
                play.emit(e.TimeGivenBack(EVERYONE, seconds, outage))
        case Stop(reason):
            play.end(interruption=reason)
        case _:
            raise TypeError(command)
    if state.living_people and not play.state.living_people and not play.state.over:
        play.emit(e.ComputersLeftAlone(EVERYONE))
        flow.resume(play)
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
