"""The choices that a role makes alone: Cattani's question, and those of the extra roles."""

from random import Random

from bot.core.events import Seat
from bot.games.mafiani.computer import belief, voting
from bot.games.mafiani.computer.temperament import is_expert
from bot.games.mafiani.state import NOBODY, Ballot, Question, State

# How sure it must be before it fires. The hunter has only the one chance.
SURE_ENOUGH = {Question.SHOOT: 0.55, Question.AVENGE: 0.35}


def use(view: State, seat: Seat, ballot: Ballot, rng: Random) -> Seat:
    players = [option for option in ballot.options if option != NOBODY]
    match ballot.question:
        case Question.ASK:
            return _ask(view, seat, players, rng)
        case Question.PROTECT | Question.SAVE if len(players) > 1 or ballot.question is Question.PROTECT:
            worth = _worth(view, seat)
            return max(players, key=lambda player: worth[player] * rng.uniform(1, 1.5))
        case Question.SAVE:
            # The potion is kept for somebody who matters, but not until it is too late to use it.
            needed = 2 if view.round == 1 else 0.6
            return players[0] if players[0] == seat or _worth(view, seat)[players[0]] >= needed else NOBODY
        case Question.FIRST_LOVER if rng.random() < 0.5:
            # A lover learns the other's side.
            return seat
        case Question.FIRST_LOVER | Question.SECOND_LOVER:
            return rng.choice(players)
    appeal = voting.appeals(view, seat)
    target = max(players, key=lambda player: appeal.get(player, 0) * rng.uniform(1, 1.05))
    return target if appeal.get(target, 0) >= SURE_ENOUGH.get(ballot.question, 0) else NOBODY


def _ask(view: State, seat: Seat, players: list[Seat], rng: Random) -> Seat:
    """The answer that is hardest to guess teaches the most."""
    unasked = [player for player in players if player not in view.findings] or players
    if not is_expert(view):
        return rng.choice(unasked)
    chance = belief.own(view, seat).mafia
    return max(unasked, key=lambda player: chance[player] * (1 - chance[player]) * rng.uniform(1, 1.1))


def _worth(view: State, seat: Seat) -> dict[Seat, float]:
    """What keeping each player alive is worth: about 1 for one who is surely honest."""
    mafia, cattani = belief.own(view, seat)
    return {
        player: 1
        - mafia[player]
        + 5 * cattani.get(player, 0)
        + (player in view.doubled)
        + 3 * (player in view.lovers)
        for player in view.alive
    }
