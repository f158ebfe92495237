"""What a death brings after it, and what the town can still count."""

from collections.abc import Iterable

from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani import roles
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import NOBODY, Ballot, Cause, Phase, Question, Side, State


def follow(play: Play, dead: Iterable[Seat]) -> None:
    """Let every role answer these deaths, and then the deaths that they cause."""
    waiting = list(dead)
    while waiting:
        buried = len(play.state.deaths)
        seat = waiting.pop(0)
        for part in roles.in_play(play.state):
            part.after_death(play, seat)
        waiting += [death.seat for death in play.state.deaths[buried:]]


def call_hunter(play: Play) -> bool:
    """He shoots before any victory is declared, unless there is no mafioso left to aim at."""
    state = play.state
    if state.avenger is None or not state.living_mafia:
        return False
    play.begin_turn(Phase.HUNTER, state.rules.cattani_seconds)
    play.open_ballot(only(state.avenger), Question.AVENGE, (state.avenger,), (*state.alive, NOBODY))
    return True


def avenge(play: Play, ballot: Ballot) -> None:
    target = next((seat for seat in ballot.votes.values() if seat != NOBODY), None)
    play.emit(e.HunterDone(EVERYONE, ballot.voters[0], shot=target is not None))
    if target is not None:
        play.emit(e.Died(EVERYONE, target, Cause.HUNTER, play.shown_role(target)))
        follow(play, [target])


def mafia_left(view: State) -> int | None:
    """As anyone at the table can count it. None once a death may have been a mafioso's unseen."""
    for death in view.deaths:
        if death.seat not in view.revealed and (
            death.cause is not Cause.NIGHT
            or any(part.may_kill_mafia_unseen(death.round) for part in roles.in_play(view))
        ):
            return None
    return view.mafia_count - sum(side is Side.MAFIA for side in view.revealed.values())


def standoff(view: State) -> bool:
    left = mafia_left(view)
    return left is not None and 2 * left >= len(view.alive)
