"""What the town is told about the table itself: its seats, proposals and clock."""

from bot.core.events import Event
from bot.games.mafiani import events as e
from bot.games.mafiani.state import State
from bot.games.mafiani.table.motions import awaits_computers
from bot.games.mafiani.turns.flow import turn_ends
from bot.narration.lines import Deadline, Duration, Line, Narration, Player


def narrate(event: Event, view: State) -> Narration | None:
    match event:
        case e.SeatLeft(seat=seat, why=why):
            left = Line("seat-left", name=Player(seat, former=True), why=why)
            if _on_offer(event, view):
                return Narration("seat-vacant", left, Line("seat-on-offer"))
            return Narration("seat-left", left)
        case e.SeatOffered(seat=seat) if _on_offer(event, view):
            return Narration("seat-offered", Line("seat-absent", name=Player(seat)), Line("seat-on-offer"))
        case e.SeatOffered():
            return Narration("offer-closed", Line("offer-closed"))
        case e.SeatTaken(seat=seat):
            return Narration(
                "seat-taken", Line("seat-taken", name=Player(seat), former=Player(seat, former=True))
            )
        case e.Proposed():
            return _proposal(event, view)
        case e.Paused():
            return Narration("paused", Line("paused"))
        case e.Resumed():
            return _clock_moved(view, Line("resumed"))
        case e.TimeAdded(seconds=seconds):
            return _clock_moved(view, Line("time-added", extra=Duration(seconds)))
        case e.TimeGivenBack(seconds=seconds, outage=True):
            return _clock_moved(view, Line("time-back", lost=Duration(seconds)))
        case e.LeadChanged(led=False):
            return _clock_moved(view, Line("narrator-gone"))
        case e.DebateEnded():
            return Narration("debate-ended", Line("debate-ended"))
        case e.ComputersLeftAlone():
            return Narration("played-out", Line("played-out"))
    return None


def _on_offer(event: e.SeatLeft | e.SeatOffered, view: State) -> bool:
    return not view.over and event.offer is not None and view.offers.get(event.seat) == event.offer


def _proposal(event: e.Proposed, view: State) -> Narration:
    carried = event.number in view.carried
    # After a carried unseating, the seat may be somebody else's.
    target = Player(event.target, former=carried) if event.target else ""
    text = Line("proposal", name=Player(event.by), motion=event.motion, target=target)
    standing = next((p for p in view.proposals if p.number == event.number and not view.over), None)
    if standing is None:
        return Narration("proposal-closed", text, Line("proposal-carried" if carried else "proposal-lapsed"))
    backers, needed = len(standing.backers), view.backers_needed
    if backers >= needed and awaits_computers(view, event.motion):
        return Narration("proposal-agreed", text, Line("proposal-awaits-computers"))
    return Narration("proposal", text, Line("proposal-backers", count=backers, needed=needed))


def _clock_moved(view: State, why: Line) -> Narration | None:
    if view.over:
        return None
    clock = Line("new-deadline", time=Deadline(turn_ends(view))) if view.paused_at is None else None
    return Narration(why.key, why, clock=clock)
