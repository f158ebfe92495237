"""What one seat is told in private: its role, answers, warnings, and word of its death."""

from bot.core.events import Event, Seat, Viewer
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import circles, pool
from bot.games.mafiani.roles.factions import MAFIA, TOWN
from bot.games.mafiani.state import NOBODY, Role, State, Status
from bot.games.mafiani.table.graveyard import may_watch
from bot.narration import remarks, secrets, spectacle
from bot.narration.lines import Break, Line, Narration, Perspective, Place, Player
from bot.narration.terms import choice, named_ability, role_of


def narrate(event: Event, known: Perspective[State], seat: Seat) -> Narration | None:
    view = known.view
    match event:
        case e.RoleDealt(role=role):
            title = Line("your-role", role=role_of(seat, role))
            about = card(role, view), secrets.limits(event.modifiers)
            return Narration(f"role-{role}", *about, Break(), your_seat(seat), title=title)
        case e.RoleChanged(role=role, why=why):
            title = Line("your-role", role=role_of(seat, role))
            about = card(role, view), secrets.limits(event.modifiers)
            return Narration(f"new-role-{role}", Line("role-changed", why=why), Break(), *about, title=title)
        case e.Answered(suspect=suspect, side=side):
            return Narration(f"answer-{side}", Line("answer", name=Player(suspect), side=side))
        case e.MafiaMet():
            return _meeting(event, known, seat)
        case e.Whispered(answers=asked):
            return Narration("whisper", *remarks.lines(event, known), speaker=asked.computer)
        case e.Met(circle=MAFIA.circle, roles=roles):
            others = secrets.fellows(roles, seat)
            return Narration("meeting", Line("under-cover", names=others, count=len(others)))
        case e.Met(circle=name, roles=roles):
            talk = Line("circle-talk") if can_confer(view, seat) else None
            return Narration("circle", secrets.circle(name, roles, seat), talk)
        case e.StatusSet(status=Status.SILENCED) if event.seat == seat:
            return Narration("secret", Line("you-are-silenced"))
        case e.Told() | e.Spotted() | e.StatusSet() | e.Recruited() if told := secrets.news(event):
            return Narration("secret", told)
        case e.Revived() if event.seat == seat:
            return Narration("back", Line("you-are-back", channel=Place()))
        case e.Resolved(round=night) if upsets := spectacle.upsets(event):
            return Narration("moves-seen", *upsets, title=Line("story-night", round=night))
        case e.PotionUsed(seat=saved):
            return Narration("victim-shown", Line("potion-used", name=Player(saved)))
        case e.VictimShown(victim=victim):
            news = Line("witch-victim", name=Player(victim)) if victim else Line("witch-no-victim")
            return Narration("victim-shown", news)
        case e.LoversBound(sides=sides) if seat in view.lovers:
            return Narration(
                "love", *(line for other, line in secrets.beloved(view, seat).items() if other in sides)
            )
        # A second attack, or a lover's death, may have come in the same night.
        case e.Survived() if event.seat in view.alive:
            return Narration("survived", secrets.survival(view, seat), secrets.lives(view, seat))
        case e.MovesSeen(round=night, moves=moves):
            seen = (move_seen(move, seat) for move in moves)
            return Narration("moves-seen", *seen, title=Line("story-night", round=night))
        case e.MorningCame() if seat in event.victims:
            return _dead(known, "murdered")
        case e.Executed() if event.seat == seat:
            return _dead(known, "executed")
        case e.Died() if event.seat == seat:
            return _dead(known, event.cause)
        case e.Died() if _has_lost_a_vote(known, seat, event.seat):
            return Narration("vote-again", Line("vote-again", name=Player(event.seat), channel=Place()))
        case e.VoteMissed(days=days) if event.seat == seat:
            return Narration("vote-missed", Line("vote-missed", days=days, channel=Place()))
        case e.SeatLeft(why=why) if event.seat == seat and why is not e.Departure.LEFT:
            return Narration("unseated", Line("unseated", why=why, channel=Place()))
    return None


def _meeting(event: e.MafiaMet, known: Perspective[State], seat: Seat) -> Narration:
    view, partners = known.view, secrets.fellows(event.roles, seat)
    first = next(entry.event for entry in known.told() if isinstance(entry.event, e.MafiaMet))
    only_meet = not (view.rules.first_night_kill or pool.mafia_meet_at_the_deal(view)) and event is first
    key = "meeting" if only_meet and view.round == 1 and view.is_night else "partners"
    meeting = Line(key, count=len(partners), partners=partners)
    return Narration("meeting", meeting, invitation(view) if can_confer(view, seat) else None)


def _has_lost_a_vote(known: Perspective[State], voter: Seat, dead: Seat) -> bool:
    """Whether their vote on the ballot that is still open was for somebody who has died since."""
    ballots = {b.id for b in known.view.ballots_of(voter) if dead in b.opened_with}
    votes = (event for _, event in reversed(known.told()) if isinstance(event, e.Voted))
    last = next((vote for vote in votes if vote.voter == voter and vote.ballot in ballots), None)
    return last is not None and last.target == dead


def card(role: Role, view: State) -> Line:
    if role is Role.CITIZEN and any(each.spec.faction.stands_in_the_way for each in view.pool):
        return Line("role-citizen-card-with-killers")
    shared = role is Role.WITCH and view.rules.shared_night
    return Line("role-witch-card-shared" if shared else f"role-{role}-card")


def your_seat(seat: Seat) -> Line:
    return Line("your-seat", name=Player(seat), channel=Place())


def can_confer(view: State, viewer: Viewer) -> bool:
    """Whether the viewer is alive, in a circle with somebody who answers. Of computers, mafiosi do."""
    members = () if viewer is None or view.over else circles.members(view, viewer)
    people = [seat for seat in members if seat not in view.computers]
    return viewer in people and len(members if viewer in view.gang else people) > 1


def invitation(view: State) -> Line:
    """For a mafioso's DM."""
    if view.rules.mafia_talk_by_day:
        return Line("mafia-talk-always")
    return Line("mafia-talk" if view.is_night else "mafia-talk-later")


def move_seen(move: e.Move, reader: Viewer = None) -> Line:
    """A reader's own move is told to them in the second person."""
    target = choice(move.question, move.actor, move.target) if move.target else ""
    ability = named_ability(move.question)
    if move.actor == reader:
        key = "known-held-back" if move.target in (None, NOBODY) else "known-choice"
        return Line(key, question=move.question, target=target, **ability)
    question = move.question if move.target else "none"
    return Line("move-seen", question=question, actor=Player(move.actor), target=target, **ability)


def _dead(known: Perspective[State], how: str) -> Narration:
    view, seat = known.view, known.viewer
    faction = view.faction(seat) if seat else TOWN
    wins = "with-side" if faction is TOWN or faction.circle else "alone"
    watch = Line("dead-watch" if seat and may_watch(view, seat) else "dead-watch-later")
    ties = Line("dead-breaks-ties") if seat and seat == view.tie_breaker else None
    after: tuple[Line | None, Line | None]
    if pool.dead_may_return(view):
        after = ties, Line("dead-may-return")
    else:
        after = ties or _graveyard_talk(view, seat), watch if view.rules.graveyard == "sees_all" else None
    advice = (
        Line("dead-not-yet") if seat in view.lingering else None,
        Line("dead-silence", channel=Place(), wins=wins),
        Break(),
        *after,
    )
    return Narration("dead", Line(f"dead-{how}"), *(() if view.over else advice), title=Line("dead-title"))


def _graveyard_talk(view: State, seat: Viewer) -> Line | None:
    """By public facts alone: which of the dead have looked is a secret."""
    people = set(view.seats) - view.computers - {seat}
    if people - {*view.alive, *view.lingering, view.tie_breaker}:
        return Line("dead-chat")
    return Line("dead-chat-later") if people else None
