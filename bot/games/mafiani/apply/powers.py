"""The events of abilities: what they tell, and the statuses that they leave."""

from bot.core.events import Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.apply.registry import on
from bot.games.mafiani.roles.spec import NO_LIMITS
from bot.games.mafiani.state import Mark, Report, Role, State, Status


def _marked(state: State, *marks: Mark) -> State:
    return state._replace(marks=state.marks + marks)


def _shown(state: State, seat: Seat, role: Role) -> State:
    return state._replace(roles={**state.roles, seat: role}, revealed={**state.revealed, seat: role.side})


@on(e.RoleDealt, e.RoleChanged, e.Disguised)
def _card_given(state: State, event: e.RoleDealt | e.RoleChanged | e.Disguised) -> State:
    state = state._replace(roles={**state.roles, event.seat: event.role})
    if event.modifiers == state.modifiers.get(event.seat, NO_LIMITS):
        return state
    return state._replace(modifiers={**state.modifiers, event.seat: event.modifiers})


@on(e.Spotted)
def _spotted(state: State, event: e.Spotted) -> State:
    return state._replace(roles={**state.roles, event.seat: event.role})


@on(e.RoleShown)
def _role_shown(state: State, event: e.RoleShown) -> State:
    return _shown(state, event.seat, event.role)


@on(e.Recruited)
def _recruited(state: State, event: e.Recruited) -> State:
    return state._replace(recruits={**state.recruits, event.seat: event.side})


@on(e.Met)
def _met(state: State, event: e.Met) -> State:
    # The whole state knows better than a card that its holder is mistaken about.
    news = {
        seat: role
        for seat, role in event.roles.items()
        if seat not in state.roles or state.roles[seat].card is not role
    }
    return state._replace(roles={**state.roles, **news}, recruits={**state.recruits, **event.recruits})


@on(e.Answered)
def _answered(state: State, event: e.Answered) -> State:
    report = Report(event.asker, state.round, event.question, (event.suspect,), side=event.side)
    return state._replace(
        findings={**state.findings, event.suspect: event.side}, reports=(*state.reports, report)
    )


@on(e.Told)
def _told(state: State, event: e.Told) -> State:
    return state._replace(reports=(*state.reports, event.report))


@on(e.VictimShown)
def _victim_shown(state: State, event: e.VictimShown) -> State:
    if event.victim is None or event.victim in state.marked:
        return state
    return state._replace(marked=(*state.marked, event.victim))


@on(e.StatusSet)
def _status_set(state: State, event: e.StatusSet) -> State:
    return _marked(state, Mark(event.seat, event.status, event.other))


@on(e.StatusLifted)
def _status_lifted(state: State, event: e.StatusLifted) -> State:
    lifted = Mark(event.seat, event.status, event.other)
    return state._replace(marks=tuple(mark for mark in state.marks if mark != lifted))


@on(e.LoversBound)
def _lovers_bound(state: State, event: e.LoversBound) -> State:
    pairs = ((one, other) for one in event.sides for other in event.sides if one != other)
    return _marked(state, *(Mark(one, Status.LOVER, other, event.sides[other]) for one, other in pairs))


@on(e.Survived)
def _survived(state: State, event: e.Survived) -> State:
    return _marked(state, Mark(event.seat, Status.SURVIVED))


@on(e.PotionUsed)
def _potion_used(state: State, event: e.PotionUsed) -> State:
    return _marked(state, *(Mark(witch, Status.POTION_USED) for witch in event.audience.seats))


@on(e.VoteTaken)
def _vote_taken(state: State, event: e.VoteTaken) -> State:
    return _marked(state, Mark(event.seat, Status.VOTELESS))


@on(e.MayorRevealed)
def _mayor_revealed(state: State, event: e.MayorRevealed) -> State:
    state = _shown(state, event.seat, event.role)
    state = _marked(state, Mark(event.seat, Status.DOUBLE_VOTE), Mark(event.seat, Status.ACTED_BY_DAY))
    return state._replace(ballots=tuple(ballot._replace(doubled=state.doubled) for ballot in state.ballots))


@on(e.ActedByDay)
def _acted_by_day(state: State, event: e.ActedByDay) -> State:
    return _marked(_shown(state, event.seat, event.role), Mark(event.seat, Status.ACTED_BY_DAY))


@on(e.HunterFell)
def _hunter_fell(state: State, event: e.HunterFell) -> State:
    return _marked(_shown(state, event.seat, event.role), Mark(event.seat, Status.LAST_SHOT))


@on(e.HunterDone)
def _hunter_done(state: State, event: e.HunterDone) -> State:
    return _status_lifted(state, e.StatusLifted(event.audience, event.seat, Status.LAST_SHOT))


@on(e.NobodyExecuted)
def _nobody_executed(state: State, event: e.NobodyExecuted) -> State:
    return state if event.seat is None else _marked(state, Mark(event.seat, Status.PARDONED))


@on(e.Revived)
def _revived(state: State, event: e.Revived) -> State:
    return state._replace(
        alive=tuple(sorted((*state.alive, event.seat))),
        deaths=tuple(death for death in state.deaths if death.seat != event.seat),
        undone=state.undone + tuple(death for death in state.deaths if death.seat == event.seat),
    )
