"""What the town is told as the game goes on: the turns, the deaths, the verdicts and the ending."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.state import Cause, Phase, Role, State, Status
from bot.games.mafiani.story.occasions import is_draw
from bot.games.mafiani.turns.flow import turn_ends
from bot.narration import remarks, set_up
from bot.narration.lines import Break, Deadline, Line, Narration, Perspective, Place, Player, Roster
from bot.narration.terms import is_third, named_ability, players, role_of, side_of, with_role

# More victims than this share one sentence.
MOST_TOLD_SINGLY = 3
# Only the debate is long enough to drag on.
_HURRIES = {Phase.RUNOFF: "hurry-runoff", Phase.TRIAL: "hurry-trial"}
_BASES = {e.Basis.LOT: Line("lot"), e.Basis.LAST_VICTIM: Line("last-victim-decided")}


def narrate(event: Event, known: Perspective[State]) -> Narration | None:
    view = known.view
    match event:
        case e.TurnBegan():
            return _turn(event, known)
        case e.MorningCame(victims=()):
            return Narration("quiet-morning", Line("morning-nobody"), title=Line("morning"))
        case e.MorningCame(victims=victims, roles=roles) if len(victims) > MOST_TOLD_SINGLY:
            names = [with_role(s, roles[s]) if s in roles else Line("just", name=Player(s)) for s in victims]
            return Narration("murder", Line("morning-victims", names=names), title=Line("morning"))
        case e.MorningCame(victims=victims, roles=roles):
            news = ((Line("morning-victim", name=Player(s)), _their_role(s, roles.get(s))) for s in victims)
            return Narration("murder", *(line for pair in news for line in pair), title=Line("morning"))
        case e.Nudged() | e.LastCalled() if view.open_ballot(event.ballot):
            return _reminder(event, known)
        case e.NightReminded() if view.is_night and view.turn.last_called and not view.over:
            clock = (
                Line("new-deadline", time=Deadline(view.turn.deadline)) if view.paused_at is None else None
            )
            return Narration("night-reminder", Line("night-reminder"), clock=clock)
        case e.Accused(seat=seat, basis=basis):
            running = view.turn.phase is Phase.DEFENCE and view.paused_at is None
            clock = Line("turn-clock", time=Deadline(view.turn.deadline)) if running else None
            return Narration("accused", _BASES.get(basis), Line("accused", name=Player(seat)), clock=clock)
        case e.Executed(seat=seat, basis=basis, role=role):
            fact = Line("executed", name=Player(seat), side=event.side or "unknown")
            if event.side and is_third(event.side):
                fact = Line("executed-third", name=Player(seat), side=side_of(seat, event.side))
            return Narration(
                "execution", _BASES.get(basis), fact, _their_role(seat, role), title=Line("verdict")
            )
        case e.NobodyExecuted(reason=reason, basis=basis):
            fact = Line("reprieve", reason=reason if basis is e.Basis.VOTES else "fate")
            if event.seat:
                fact = Line("pardoned", name=Player(event.seat))
            return Narration("reprieve", _BASES.get(basis), fact, title=Line("verdict"))
        case e.Died(seat=seat, cause=cause, role=role):
            died = Line("removed" if cause is Cause.REMOVED else "died", name=Player(seat), cause=cause)
            struck = any(seat in ballot.opened_with for ballot in view.ballots)
            return Narration("death", died, _their_role(seat, role), Line("votes-void") if struck else None)
        case e.ActedByDay(seat=seat, role=role, question=question, target=target):
            shown = Line("role-shown", name=Player(seat), role=role_of(seat, role))
            act = Line("acted-by-day", target=Player(target), **named_ability(question))
            return Narration("acted-by-day", shown, act)
        case e.RoleShown(seat=seat, role=role):
            return Narration("role-shown", Line("role-shown", name=Player(seat), role=role_of(seat, role)))
        case e.Revived(seat=seat):
            return Narration("revived", Line("revived", name=Player(seat)))
        case e.StatusSet(seat=seat, status=Status.SILENCED):
            return Narration("silenced", Line("silenced", name=Player(seat)))
        case e.HunterDone(shot=False):
            return Narration("held-fire", Line("held-fire"))
        case e.VoteTaken(seat=seat):
            return Narration("vote-taken", Line("vote-taken", name=Player(seat)))
        case e.MayorRevealed(seat=seat, role=role) if role is not Role.MAYOR:
            shown = Line("role-shown", name=Player(seat), role=role_of(seat, role))
            return Narration("mayor", shown, Line("mayor-counts-twice", name=Player(seat)))
        case e.MayorRevealed(seat=seat):
            return Narration("mayor", Line("mayor-revealed", name=Player(seat)))
        case e.Claimed(by=by, assertion=assertion, about=about):
            made = (*event.after, (assertion, about))
            return Narration(
                "claim", *(Line("claimed", name=Player(by), assertion=a, about=Player(s)) for a, s in made)
            )
        # Once its ballot has closed, a remark would only keep the verdict waiting.
        case e.Remarked(remark=remark, claims=claims) if claims or view.open_ballot(event.ballot):
            return Narration(
                "claim" if claims else "remark", *remarks.lines(event, known), speaker=remark.speaker
            )
        case e.GameEnded():
            return _ending(event, view)
    return None


def _turn(event: e.TurnBegan, known: Perspective[State]) -> Narration | None:
    view = known.view

    def clock(key: str = "turn-clock") -> Line | None:
        """The turn's end as it stands, since time may have been given back after the event."""
        current = (view.turn.phase, view.round) == (event.phase, event.round)
        running = current and not view.over and view.paused_at is None
        return Line(key, time=Deadline(view.turn.deadline)) if running else None

    def turn_of(seats: Iterable[Seat | None]) -> Narration | None:
        names = players(filter(None, seats))
        return (
            Narration(event.phase, Line(f"turn-{event.phase}", name=names), clock=clock()) if names else None
        )

    rules = view.rules
    match event.phase:
        case Phase.DEAL:
            return Narration(
                "deal",
                Line("deal-body"),
                Break(),
                set_up.head_count(view),
                Roster(view.seats),
                Break() if rules.setup else None,
                set_up.roles(view),
                Break(),
                title=Line("deal-title"),
                clock=clock("deal-clock"),
            )
        case Phase.CATTANI:
            calls = list(set_up.nightfall(view, event.round))
            his_own = calls == [Line("cattani-wakes")] and not rules.shared_night
            return Narration(
                "nightfall",
                *calls,
                title=Line("nightfall", night=event.round),
                clock=clock("cattani-clock" if his_own else "turn-clock"),
            )
        case Phase.MAFIA:
            dawn = "dawn-clock" if rules.fixed_nights else "mafia-clock"
            last = not pool.called(view, Phase.WITCH, event.round)
            call = set_up.mafias_turn(view, event.round)
            return Narration("mafia", call, clock=clock(dawn if last else "turn-clock"))
        case Phase.WITCH:
            return Narration("witch", set_up.last_turn(view, event.round), clock=clock())
        case Phase.HUNTER:
            return turn_of(_avengers(event, known)[:1])
        case Phase.TIEBREAK:
            return turn_of([view.tie_breaker])
        case Phase.LAST_WORDS:
            return turn_of(view.dying)
    return None


def _avengers(turn: e.TurnBegan, known: Perspective[State]) -> list[Seat]:
    """As the turn began, since its card may be drawn again when the next of them is aiming."""
    waiting: list[Seat] = []
    for _, event in takewhile(lambda entry: entry.event is not turn, known.told()):
        if isinstance(event, e.HunterFell):
            waiting.append(event.seat)
        elif isinstance(event, e.HunterDone):
            waiting = [seat for seat in waiting if seat != event.seat]
    return waiting


def _their_role(seat: Seat, role: Role | None) -> Line | None:
    return Line("their-role", role=role_of(seat, role)) if role else None


def _reminder(event: e.Nudged | e.LastCalled, known: Perspective[State]) -> Narration:
    hurry = Line(_HURRIES.get(known.view.turn.phase, "hurry"))
    clock = Line("to-the-ballot", link=Place(event.ballot), time=Deadline(turn_ends(known.view)))
    if isinstance(event, e.Nudged):
        return Narration("hurry", hurry, clock=clock)
    # With no nudge before it, the last call does the hurrying too.
    nudged = any(entry.event == e.Nudged(event.audience, event.ballot) for entry in known.told())
    call = Line("last-call", count=len(event.waiting_for))
    return Narration("last-call", hurry if event.waiting_for and not nudged else None, call, clock=clock)


def _ending(event: e.GameEnded, view: State) -> Narration:
    winner = view.outcome
    if winner is None:
        title = Line("interrupted", reason=str(event.interruption))
        return Narration("interrupted", Line("interrupted-why"), title=title)
    why = Line("drawn-out") if is_draw(view) else Line("winner-why", side=winner)
    return Narration(f"{winner}-won", *_own_winners(view), why, title=Line("winner", side=winner))


def _own_winners(view: State) -> Iterator[Line]:
    """Those who played for a goal of their own."""
    goals = {seat: view.roles[seat].spec.goal for seat in view.winners}
    executed = {death.seat for death in view.deaths + view.undone if death.cause is Cause.EXECUTION}
    for seat, goal in goals.items():
        if view.roles[seat] is Role.JESTER and seat in executed:
            yield Line("jester-wins", name=Player(seat), side=str(view.outcome))
        elif goal:
            yield Line("wins-beside", name=with_role(seat, view.roles[seat]))
