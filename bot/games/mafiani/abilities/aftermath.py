"""What a death brings after it."""

from collections import deque
from collections.abc import Iterable

from bot.core.events import EVERYONE, Seat, only
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import cards, circles
from bot.games.mafiani.play import Play
from bot.games.mafiani.roles.spec import NO_LIMITS, Effect, Trait, When
from bot.games.mafiani.state import Cause, Question, Report, Status


def follow(play: Play, dead: Iterable[Seat]) -> None:
    """First every further death, and then what the living gain, so that nothing passes to the dying."""
    waiting, buried = deque(dead), []
    while waiting:
        buried.append(seat := waiting.popleft())
        for lover in sorted(play.state.ties(seat, Status.LOVER)):
            if lover in play.state.alive:
                play.emit(e.Died(EVERYONE, lover, Cause.HEARTBREAK, play.shown_role(lover)))
                waiting.append(lover)
        role = play.state.roles[seat]
        if any(ability.when is When.DEATH for ability in role.spec.abilities):
            play.emit(e.HunterFell(EVERYONE, seat, role))
    for seat in buried:
        _tell_cleaners(play, seat)
        succeed(play, seat)
        if play.state.has(seat, Trait.AVENGED):
            play.emit(e.StatusSet(only(*play.state.gang), seat, Status.TO_AVENGE))


def succeed(play: Play, dead: Seat) -> None:
    _pass_on(play, dead)
    _promote(play, dead)


def _tell_cleaners(play: Play, dead: Seat) -> None:
    state = play.state
    for cleaner in state.ties(dead, Status.CLEANED):
        ability = next(a for a in state.roles[cleaner].spec.abilities if Effect.CLEAN in a.effects)
        report = Report(cleaner, state.round, Question(ability.name), (dead,), role=state.roles[dead])
        play.emit(e.Told(only(cleaner), report))


def _pass_on(play: Play, dead: Seat) -> None:
    state = play.state
    for heir in state.alive if state.marks else ():
        if dead not in state.ties(heir, Status.HEIR):
            continue
        play.emit(e.StatusLifted(only(), heir, Status.HEIR, dead))
        # An heir's heir waits for the same player as he did.
        for awaited in set(state.ties(dead, Status.HEIR)) - {heir}:
            play.emit(e.StatusSet(only(), heir, Status.HEIR, awaited))
        if dead in state.bearers(Status.PROMOTED):
            play.emit(e.StatusSet(only(heir), heir, Status.PROMOTED))
        cards.change(play, heir, state.roles[dead], e.Change.INHERITED, state.modifiers.get(dead, NO_LIMITS))
        if dead in state.recruits:
            play.emit(e.Recruited(only(heir), heir, state.recruits[dead]))
        circles.introduce(play, heir)


def _promote(play: Play, dead: Seat) -> None:
    """One successor for each death, the lowest seat first."""
    state, role = play.state, play.state.roles[dead]
    promoted = state.bearers(Status.PROMOTED)
    vacant = role.spec.succeeds if dead in promoted else role
    for seat in state.alive:
        if state.roles[seat].spec.succeeds == vacant and vacant and seat not in promoted:
            play.emit(e.StatusSet(only(seat), seat, Status.PROMOTED))
            cards.change(
                play, seat, state.roles[seat], e.Change.PROMOTED, state.modifiers.get(seat, NO_LIMITS)
            )
            return
