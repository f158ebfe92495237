"""What one seat is told in private: its role, answers, warnings, and word of its death."""

from bot.core.events import Event, Seat, Viewer
from bot.games.mafiani import events as e
from bot.games.mafiani.state import NOBODY, Role, State
from bot.games.mafiani.table.graveyard import may_watch
from bot.narration.lines import Break, Line, Narration, Perspective, Place, Player
from bot.narration.terms import candidate, players, role_of


def narrate(event: Event, known: Perspective[State], seat: Seat) -> Narration | None:
    view = known.view
    match event:
        case e.RoleDealt(role=role):
            title = Line("your-role", role=role_of(seat, role))
            return Narration(f"role-{role}", card(role, view), Break(), your_seat(seat), title=title)
        case e.Answered(suspect=suspect, side=side):
            return Narration(f"answer-{side}", Line("answer", name=Player(suspect), side=side))
        case e.MafiaMet(roles=roles):
            partners = players(other for other in roles if other != seat)
            key = "partners" if view.rules.shared_night else "meeting"
            meeting = Line(key, count=len(partners), partners=partners)
            return Narration("meeting", meeting, invitation(view) if can_confer(view, seat) else None)
        case e.PotionUsed(seat=saved):
            return Narration("victim-shown", Line("potion-used", name=Player(saved)))
        case e.VictimShown(victim=victim):
            news = Line("witch-victim", name=Player(victim)) if victim else Line("witch-no-victim")
            return Narration("victim-shown", news)
        case e.LoversBound() if seat in view.lovers:
            return Narration("love", beloved(view, seat))
        # A second attack, or a lover's death, may have come in the same night.
        case e.Survived() if event.seat in view.alive:
            return Narration("survived", Line("survived"))
        case e.MovesSeen(round=night, moves=moves):
            seen = (move_seen(move, seat) for move in moves)
            return Narration("moves-seen", *seen, title=Line("story-night", round=night))
        case e.MorningCame() if seat in event.victims:
            return _dead(known, "murdered")
        case e.Executed() if event.seat == seat:
            return _dead(known, "executed")
        case e.Died() if event.seat == seat:
            return _dead(known, event.cause)
        case e.VoteMissed(days=days) if event.seat == seat:
            return Narration("vote-missed", Line("vote-missed", days=days, channel=Place()))
        case e.SeatLeft(why=why) if event.seat == seat and why is not e.Departure.LEFT:
            return Narration("unseated", Line("unseated", why=why, channel=Place()))
    return None


def card(role: Role, view: State) -> Line:
    shared = role is Role.WITCH and view.rules.shared_night
    return Line("role-witch-card-shared" if shared else f"role-{role}-card")


def your_seat(seat: Seat) -> Line:
    return Line("your-seat", name=Player(seat), channel=Place())


def can_confer(view: State, viewer: Viewer) -> bool:
    """Whether the viewer is a living mafioso who has met a partner that reads what is passed on."""
    people = [seat for seat in view.living_mafia if seat not in view.computers]
    return view.mafia_met and not view.over and viewer in people and len(people) > 1


def invitation(view: State) -> Line:
    """For a mafioso's DM."""
    if view.rules.mafia_talk_by_day:
        return Line("mafia-talk-always")
    return Line("mafia-talk" if view.is_night else "mafia-talk-later")


def beloved(view: State, lover: Seat) -> Line:
    ((other, side),) = ((seat, side) for seat, side in view.lovers.items() if seat != lover)
    pair = "same" if side is view.lovers[lover] else "mixed"
    return Line("love", name=Player(other), side=Line("side", side=side, holder=Player(other)), pair=pair)


def move_seen(move: e.Move, reader: Viewer = None) -> Line:
    """A reader's own move is told to them in the second person."""
    question, target = (move.question, candidate(move.target)) if move.target else ("none", "")
    if move.actor == reader:
        spared = move.target in (None, NOBODY)
        return Line("known-held-back" if spared else "known-choice", question=move.question, target=target)
    return Line("move-seen", question=question, actor=Player(move.actor), target=target)


def _dead(known: Perspective[State], how: str) -> Narration:
    view, seat = known.view, known.viewer
    watch = Line("dead-watch" if seat and may_watch(view, seat) else "dead-watch-later")
    advice = (
        Line("dead-not-yet") if seat in view.lingering else None,
        Line("dead-silence", channel=Place(), role=view.roles[seat] if seat else ""),
        Break(),
        Line("dead-breaks-ties") if seat and seat == view.tie_breaker else _graveyard_talk(view, seat),
        watch if view.rules.graveyard == "sees_all" else None,
    )
    return Narration("dead", Line(f"dead-{how}"), *(() if view.over else advice), title=Line("dead-title"))


def _graveyard_talk(view: State, seat: Viewer) -> Line | None:
    """By public facts alone: which of the dead have looked is a secret."""
    people = set(view.seats) - view.computers - {seat}
    if people - {*view.alive, *view.lingering, view.tie_breaker}:
        return Line("dead-chat")
    return Line("dead-chat-later") if people else None
