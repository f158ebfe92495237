"""Computer players: sensible legal moves, made from their own view."""

from random import Random

from bot.core.commands import Choose, Command
from bot.core.events import Seat
from bot.games.mafiani.commands import Reveal
from bot.games.mafiani.roles import mayor
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Ballot, Question, Side, State

LONGEST_PAUSE = 40


def pause(view: State, rng: Random) -> float:
    """A share of the turn, so that a computer keeps up with a quick game and does not rush a slow one."""
    return min((view.turn.deadline - view.turn.began) / 3, LONGEST_PAUSE) * rng.uniform(0.25, 1)


def move(view: State, seat: Seat, rng: Random) -> Command | None:
    if view.paused_at is None and view.round > 1 and mayor.may_reveal(view, seat):
        return Reveal(seat)
    for ballot in view.ballots if view.paused_at is None else ():
        if seat not in ballot.voters:
            continue
        if ballot.question is Question.KILL:
            target: Seat | None = _victim(view, ballot, rng)
        elif seat in ballot.votes or (ballot.audience.public and _would_rush(view, ballot)):
            continue
        else:
            target = _pick(view, ballot, seat, rng)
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


def _pick(view: State, ballot: Ballot, seat: Seat, rng: Random) -> Seat:
    match ballot.question:
        case Question.ASK:
            return rng.choice(
                [option for option in ballot.options if option not in view.findings] or ballot.options
            )
        case Question.PROTECT | Question.FIRST_LOVER | Question.SECOND_LOVER | Question.SAVE | Question.SHOOT:
            return rng.choice(ballot.options)
        case Question.TRY:
            return (
                GUILTY
                if view.accused in _suspects(view, view.alive, seat) and rng.random() < 0.8
                else INNOCENT
            )
    suspects, tally = _suspects(view, ballot.options, seat), ballot.tally()
    return rng.choices(suspects, [1 + 3 * tally[suspect] for suspect in suspects])[0]


def _suspects(view: State, options: tuple[Seat, ...], seat: Seat) -> list[Seat]:
    others = [option for option in options if option not in (seat, NOBODY)] or list(options)
    strangers = [option for option in others if option not in view.lovers]
    if view.roles[seat].is_mafia:
        return [option for option in strangers if option not in view.living_mafia] or others
    found = [option for option in strangers if view.findings.get(option) is Side.MAFIA]
    return (
        found
        or [option for option in strangers if option not in {**view.findings, **view.revealed}]
        or others
    )


def _would_rush(view: State, ballot: Ballot) -> bool:
    """Whether one more vote could end the day before the people have voted. The same for every role."""
    waiting = not view.computers.issuperset(ballot.waiting_for)
    most = max(ballot.tally().values(), default=0)
    return waiting and not view.turn.nudged and most + 1 >= ballot.majority
