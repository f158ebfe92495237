"""Computer players: sensible legal moves, made from their own view."""

from random import Random

from bot.core.commands import Choose
from bot.core.events import Seat
from bot.games.mafiani.state import Ballot, Question, Side, State

LONGEST_PAUSE = 40


def pause(view: State, rng: Random) -> float:
    """A share of the turn, so that a computer keeps up with a quick game and does not rush a slow one."""
    return min((view.turn.deadline - view.turn.began) / 3, LONGEST_PAUSE) * rng.uniform(0.25, 1)


def move(view: State, seat: Seat, rng: Random) -> Choose | None:
    for ballot in view.ballots if view.paused_at is None else ():
        if seat not in ballot.voters:
            continue
        match ballot.question:
            case Question.ASK:
                target: Seat | None = rng.choice(
                    [option for option in ballot.options if option not in view.findings] or ballot.options
                )
            case Question.KILL:
                target = _victim(view, ballot, rng)
            case Question.EXECUTE | Question.RUNOFF | Question.SUSPECT:
                target = _suspect(view, ballot, seat, rng)
        if target is not None and target != ballot.votes.get(seat):
            return Choose(seat, ballot.id, target)
    return None


def _victim(view: State, ballot: Ballot, rng: Random) -> Seat:
    """Follow the person who chose last, or else whoever chose first."""
    by_people = [target for voter, target in ballot.votes.items() if voter not in view.computers]
    if by_people:
        return by_people[-1]
    # Someone playing alone would have no game at all if killed on the first night. With more people at the
    # table, sparing them would show that whoever did kill one is a person.
    spare = view.round == 1 and len(view.living_people) == 1
    computers = [option for option in ballot.options if spare and option in view.computers]
    return next(iter(ballot.votes.values()), None) or rng.choice(computers or ballot.options)


def _suspect(view: State, ballot: Ballot, seat: Seat, rng: Random) -> Seat | None:
    if seat in ballot.votes:
        return None
    others = [option for option in ballot.options if option != seat]
    if view.roles[seat].is_mafia:
        suspects = [option for option in others if option not in view.living_mafia]
    else:
        found = [option for option in others if view.findings.get(option) is Side.MAFIA]
        suspects = found or [option for option in others if option not in view.findings]
    suspects = suspects or others
    if ballot.audience.public and _would_rush(view, ballot):
        return None
    tally = ballot.tally()
    return rng.choices(suspects, [1 + 3 * tally[suspect] for suspect in suspects])[0]


def _would_rush(view: State, ballot: Ballot) -> bool:
    """Whether one more vote could end the day before the people have voted. The same for every role."""
    waiting = any(person not in ballot.votes for person in view.living_people)
    most = max(ballot.tally().values(), default=0)
    return waiting and not view.turn.nudged and most + 1 >= ballot.majority
