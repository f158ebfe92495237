"""Seats changing hands: leavers, absent players and substitutes. None of it depends on a role."""

from bot.core.commands import Interruption, Refusal
from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play

MISSES_TO_OFFER = 2
MISSES_TO_REPLACE = 3
# A deadline acted on this late means that the bot was lagging, and may have kept votes from counting.
LAG_SECONDS = 2


def leave(play: Play, seat: Seat, why: e.Departure) -> Refusal | None:
    state = play.state
    if seat not in state.seats or seat in state.computers:
        return Refusal("not-seated")
    play.emit(e.SeatLeft(EVERYONE, seat, why, state.offers_made + 1 if seat in state.alive else None))
    if play.state.computers.issuperset(state.seats):
        play.end(interruption=Interruption.ABANDONED)
    return None


def seat_computer(play: Play, seat: Seat) -> Refusal | None:
    if seat not in play.state.offers or seat in play.state.computers:
        return Refusal("not-on-offer")
    return leave(play, seat, e.Departure.ABSENT)


def substitute(play: Play, seat: Seat) -> Refusal | None:
    state = play.state
    if seat not in state.offers and not (seat in state.computers and seat in state.alive):
        return Refusal("not-on-offer")
    play.emit(e.SeatTaken(EVERYONE, seat))
    secret = {b.id: len(b.options) for b in state.ballots if seat in b.voters and not b.audience.public}
    play.emit(e.Briefed(only(seat), seat, secret))
    return None


def excuse_if_unfair(play: Play) -> None:
    """As the day's ballot closes: early, or so late that the bot itself was at fault."""
    if not 0 <= play.now - play.state.turn.deadline <= LAG_SECONDS:
        play.emit(e.DayExcused(EVERYONE))


def count_absences(play: Play) -> None:
    state = play.state
    if state.excused_today or state.led:
        return
    for seat in state.living_people:
        if seat in state.voted_today:
            continue
        days = state.missed_days.get(seat, 0) + 1
        if days >= MISSES_TO_REPLACE:
            leave(play, seat, e.Departure.ABSENT)
            continue
        play.emit(e.VoteMissed(only(seat), seat, days))
        if days == MISSES_TO_OFFER:
            play.emit(e.SeatOffered(EVERYONE, seat, play.state.offers_made + 1))
