"""What each command leads to."""

from random import Random

from bot.core.commands import (
    CastCharacters,
    Choose,
    Command,
    GiveBack,
    Lead,
    Leave,
    Provisional,
    Recount,
    Refusal,
    SetClocks,
    Stop,
    Substitute,
    Tick,
)
from bot.core.events import EVERYONE, UNTOLD, Event, Seat, only
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani import tutorial
from bot.games.mafiani.abilities import by_day
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Question, State
from bot.games.mafiani.table import claims, floor, graveyard, inquiries, leading, motions, seating, whispers
from bot.games.mafiani.turns import day, flow, hours, night


def decide(state: State, command: Command, now: float, rng: Random) -> list[Event] | Refusal:
    if state.over:
        return Refusal("game-over")
    play = Play(state, now, rng)
    refusal, provisional = None, False
    if isinstance(command, Provisional):
        command, provisional = command.vote, True
    if state.paused_at is not None and isinstance(command, Choose | c.Reveal | Recount):
        # During a pause votes still count, but the clocks that they start do not run.
        play.now = state.paused_at
    match command:
        case Choose():
            if isinstance(command, c.Vote) and command.word:
                refusal = floor.speak(play, command.word)
            refusal = refusal or _choose(play, command, provisional=provisional)
            if isinstance(command, c.Vote) and command.suspicion:
                play.emit(e.Suspected(UNTOLD, command.seat, *command.suspicion))
        case Recount():
            if state.is_debate:
                day.watch_votes(play, state.ballots[0], state.ballots[0])
        case c.Speak():
            refusal = floor.speak(play, command)
        case c.Reveal(seat):
            if not (refusal := by_day.reveal(play, seat)):
                day.watch_votes(play, state.ballots[0], play.state.ballots[0])
        case c.Act(seat, target):
            if not (refusal := by_day.shoot(play, seat, target)):
                flow.after_shot(play, state.ballots[0])
        case c.MakeClaim(seat, assertion, about):
            refusal = claims.claim(play, seat, assertion, about)
        case c.MakeClaims(seat, made):
            refusal = claims.claim_together(play, seat, made)
        case c.Ask(inquiry):
            refusal = inquiries.ask(play, inquiry)
        case c.Consult(inquiry):
            refusal = whispers.consult(play, inquiry)
        case c.Whisper():
            refusal = whispers.whisper(play, command)
        case Lead(leads):
            leading.lead(play, leads=leads)
        case c.Next():
            refusal = leading.end_turn(play)
        case c.Remove(seat):
            refusal = leading.remove(play, seat)
        case Tick():
            flow.tick(play)
        case Leave(seat):
            refusal = seating.leave(play, seat, e.Departure.LEFT)
        case Substitute(seat):
            refusal = seating.substitute(play, seat)
        case c.SeatComputer(seat):
            refusal = seating.seat_computer(play, seat)
        case c.AskSuspicion(seat):
            refusal = night.ask_suspicion(play, seat)
        case c.Watch(seat):
            refusal = graveyard.watch(play, seat)
        case c.Order(motion, target):
            refusal = motions.order(play, motion, target)
        case c.Propose(seat, motion, target):
            refusal = motions.propose(play, seat, motion, target)
        case c.Back(seat, number):
            refusal = motions.back(play, seat, number)
        case GiveBack(seconds, outage):
            owed = hours.to_give_back(state, now, seconds)
            if state.paused_at is None and (owed or not seconds):
                play.emit(e.TimeGivenBack(EVERYONE, owed, outage))
        case CastCharacters(characters):
            play.emit(e.CharactersCast(EVERYONE, characters))
        case SetClocks(utc_offsets):
            play.emit(e.ClocksSet(EVERYONE, utc_offsets))
        case Stop(reason):
            play.end(interruption=reason)
        case _:
            raise TypeError(command)
    if tutorial.has_asked(play.state) and play.state.paused_at is None and not play.state.over:
        flow.end_turn(play)
    if not refusal and play.state.proposals:
        play.now = now
        motions.carry_backed(play)
    if play.state.computers and state.attended and not play.state.attended and not play.state.over:
        play.emit(e.ComputersLeftAlone(EVERYONE))
        if play.state.led:
            leading.lead(play, leads=False)
        flow.resume(play)
    return refusal or play.events


def _choose(play: Play, command: Choose, *, provisional: bool) -> Refusal | None:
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

    in_secret = before.audience.public and play.state.rules.secret_votes
    play.emit(e.Voted(only(voter) if in_secret else before.audience, before.id, voter, target))
    if in_secret and (target is None or voter not in before.turnout):
        play.emit(e.TookPart(EVERYONE, before.id, voter, target is not None))
    ballot = play.state.open_ballot(before.id)
    assert ballot is not None
    if ballot.audience.public and provisional:
        if day.majority(ballot) != day.majority(before):
            play.set_countdown(ballot, None)
    elif ballot.audience.public:
        day.watch_votes(play, before, ballot)
    elif ballot.question is Question.KILL:
        night.watch_agreement(play)
    elif not ballot.phase.is_night:
        # The whole town knows whom it is waiting for, so the turn may end once the choice has stood.
        stands = target is not None and not play.state.led
        play.set_countdown(ballot, play.now + play.state.rules.grace_seconds if stands else None)
    elif target is not None and ballot.question is not Question.SUSPECT:
        night.chosen(play, ballot, voter, target)
        night.cover(play, voter)
    return None
