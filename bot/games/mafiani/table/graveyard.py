"""Who may talk to whom out of the town's hearing, and what the dead may see."""

from bot.core.commands import Refusal
from bot.core.events import Seat, only
from bot.core.game import Circle
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import circles, pool
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.state import Question, State


def _still_to_act(view: State) -> tuple[Seat, ...]:
    """Whoever may yet fire, speak or break a tie must not know more than the town."""
    return view.lingering if view.tie_breaker is None else (*view.lingering, view.tie_breaker)


def circle(state: State, seat: Seat) -> Circle | Refusal:
    if seat in _still_to_act(state):
        return Refusal("chat-act-left")
    if seat not in state.alive and pool.dead_may_return(state):
        return Refusal("chat-may-return")
    if seat not in state.alive:
        # One who has looked could tell the others what they chose not to know.
        looked = seat in state.watchers
        dead = (
            s
            for s in state.seats
            if s not in state.alive + _still_to_act(state) and (s in state.watchers) == looked
        )
        return Circle(
            "watchers" if looked else "graveyard", tuple(s for s in dead if s != seat), urgent=False
        )
    # One answer for every role, or pasting it would prove one.
    name = circles.circle_of(state, seat)
    if not (name and may_talk(state, name)):
        if pool.has_other_circles(state):
            return Refusal("chat-circles")
        return Refusal("chat-living-by-day" if state.rules.mafia_talk_by_day else "chat-living")
    return Circle(name, tuple(other for other in circles.members(state, seat) if other != seat), urgent=True)


def may_talk(view: State, circle: str) -> bool:
    return mafia_may_talk(view) and view.mafia_met if circle == MAFIA.circle else view.is_night


def mafia_may_talk(view: State) -> bool:
    return view.is_night or view.rules.mafia_talk_by_day


def may_watch(view: State, seat: Seat) -> bool:
    dead = (
        seat in view.seats and seat not in view.alive + _still_to_act(view) and not pool.dead_may_return(view)
    )
    return dead and view.rules.graveyard == "sees_all" and seat not in view.watchers and not view.over


def watch(play: Play, seat: Seat) -> Refusal | None:
    if not may_watch(play.state, seat):
        return Refusal("cannot-watch")
    play.emit(e.WatchBegan(only(seat), seat, dict(play.state.roles), dict(play.state.recruits)))
    return None


def show_moves(play: Play) -> None:
    """One digest as each night turn ends, however much the players changed their minds in it."""
    state = play.state
    ballots = [
        b
        for b in state.closed_ballots
        if b.round == state.round and b.phase is state.turn.phase and b.question is not Question.SUSPECT
    ]
    moves = tuple(e.Move(b.question, voter, b.votes.get(voter)) for b in ballots for voter in b.voters)
    if moves and state.watchers:
        play.emit(e.MovesSeen(only(*state.watchers), state.round, moves))
