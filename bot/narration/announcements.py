"""What the town is told as the game goes on: the turns, the deaths, the verdicts and the ending."""

from collections.abc import Iterable

from bot.core.events import Event, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.state import Phase, Role, State
from bot.games.mafiani.turns.flow import turn_ends
from bot.narration import remarks
from bot.narration.lines import Break, Deadline, Line, Narration, Perspective, Place, Player, Roster
from bot.narration.terms import players, role_name, role_of

# Only the debate is long enough to drag on.
_HURRIES = {Phase.RUNOFF: "hurry-runoff", Phase.TRIAL: "hurry-trial"}
_BASES = {e.Basis.LOT: Line("lot"), e.Basis.LAST_VICTIM: Line("last-victim-decided")}


def narrate(event: Event, known: Perspective[State]) -> Narration | None:
    view = known.view
    match event:
        case e.TurnBegan():
            return _turn(event, view)
        case e.MorningCame(victims=()):
            return Narration("quiet-morning", Line("morning-nobody"), title=Line("morning"))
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
            return Narration(
                "execution", _BASES.get(basis), fact, _their_role(seat, role), title=Line("verdict")
            )
        case e.NobodyExecuted(reason=reason, basis=basis):
            fact = Line("reprieve", reason=reason if basis is e.Basis.VOTES else "fate")
            return Narration("reprieve", _BASES.get(basis), fact, title=Line("verdict"))
        case e.Died(seat=seat, cause=cause, role=role):
            return Narration("death", Line("died", name=Player(seat), cause=cause), _their_role(seat, role))
        case e.HunterDone(shot=False):
            return Narration("held-fire", Line("held-fire"))
        case e.VoteTaken(seat=seat):
            return Narration("vote-taken", Line("vote-taken", name=Player(seat)))
        case e.MayorRevealed(seat=seat):
            return Narration("mayor", Line("mayor-revealed", name=Player(seat)))
        case e.Claimed(by=by, assertion=assertion, about=about):
            return Narration(
                "claim", Line("claimed", name=Player(by), assertion=assertion, about=Player(about))
            )
        # Once its ballot has closed, a remark would only keep the verdict waiting.
        case e.Remarked(remark=remark, claims=claims) if claims or view.open_ballot(event.ballot):
            return Narration(
                "claim" if claims else "remark", *remarks.lines(event, view), speaker=remark.speaker
            )
        case e.GameEnded():
            return _ending(event, view)
    return None


def _turn(event: e.TurnBegan, view: State) -> Narration | None:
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
                Line("deal-set-up", players=len(view.seats), mafia=view.mafia_count),
                Roster(view.seats),
                Line("extra-roles", roles=[role_name(role) for role in rules.roles]) if rules.roles else None,
                Break(),
                title=Line("deal-title"),
                clock=clock("deal-clock"),
            )
        case Phase.CATTANI:
            others = _called(view, Phase.CATTANI, event.round)
            kills = rules.first_night_kill or event.round > 1
            return Narration(
                "nightfall",
                Line("cattani-wakes"),
                Line("mafia-wake-too") if rules.shared_night and kills else None,
                Line("others-wake", roles=others, count=len(others)) if others else None,
                title=Line("nightfall", night=event.round),
                clock=clock("turn-clock" if others or rules.shared_night else "cattani-clock"),
            )
        case Phase.MAFIA:
            call = Line("mafia-wake" if rules.first_night_kill or event.round > 1 else "mafia-meet")
            dawn = "dawn-clock" if rules.fixed_nights else "mafia-clock"
            witch = _called(view, Phase.WITCH, event.round)
            return Narration("mafia", call, clock=clock("turn-clock" if witch else dawn))
        case Phase.WITCH:
            return Narration("witch", Line("witch-wakes"), clock=clock())
        case Phase.HUNTER:
            return turn_of(seat for seat, role in view.roles.items() if role is Role.HUNTER)
        case Phase.TIEBREAK:
            return turn_of([view.tie_breaker])
        case Phase.LAST_WORDS:
            return turn_of(view.dying)
    return None


def _called(view: State, phase: Phase, round_: int) -> list[Line]:
    """Every extra role in play that wakes in this turn, whether or not its holder lives."""
    return [role_name(role) for role in pool.called(view, phase, round_) if role.is_extra]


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
    jesters = [seat for seat in event.winners if view.roles[seat] is Role.JESTER and seat not in view.alive]
    jest = Line("jester-wins", name=players(jesters), side=winner) if jesters else None
    return Narration(
        f"{winner}-won", jest, Line("winner-why", side=winner), title=Line("winner", side=winner)
    )
