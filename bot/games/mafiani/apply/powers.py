"""The events of the extra roles."""

from bot.games.mafiani import events as e
from bot.games.mafiani.apply.registry import on
from bot.games.mafiani.state import Role, Side, State


@on(e.VictimShown)
def _victim_shown(state: State, event: e.VictimShown) -> State:
    return state._replace(marked=event.victim)


@on(e.LoversBound)
def _lovers_bound(state: State, event: e.LoversBound) -> State:
    return state._replace(lovers=event.sides)


@on(e.Survived)
def _survived(state: State, event: e.Survived) -> State:
    return state._replace(survived=True)


@on(e.VoteTaken)
def _vote_taken(state: State, event: e.VoteTaken) -> State:
    return state._replace(voteless=(*state.voteless, event.seat))


@on(e.MayorRevealed)
def _mayor_revealed(state: State, event: e.MayorRevealed) -> State:
    return state._replace(
        mayor=event.seat,
        roles={**state.roles, event.seat: Role.MAYOR},
        revealed={**state.revealed, event.seat: Side.TOWN},
        ballots=tuple(ballot._replace(mayor=event.seat) for ballot in state.ballots),
    )


@on(e.HunterFell)
def _hunter_fell(state: State, event: e.HunterFell) -> State:
    return state._replace(
        avenger=event.seat,
        roles={**state.roles, event.seat: Role.HUNTER},
        revealed={**state.revealed, event.seat: Side.TOWN},
    )


@on(e.HunterDone)
def _hunter_done(state: State, event: e.HunterDone) -> State:
    return state._replace(avenger=None)


@on(e.PotionUsed)
def _potion_used(state: State, event: e.PotionUsed) -> State:
    return state._replace(potion_used=True)
