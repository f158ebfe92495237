"""Which messages each event calls for, and for whom."""

from collections.abc import Iterable, Iterator
from math import ceil

from bot.core.events import Event, Seat, Viewer
from bot.discord_ui.mafiani import debrief, ending
from bot.discord_ui.seats import PER_MESSAGE
from bot.games.mafiani import events as e
from bot.games.mafiani.motions import awaits_computers
from bot.games.mafiani.speech import Point
from bot.games.mafiani.state import Phase, State
from bot.runtime.outbox import Letter

LAST_DEATHS_TOLD = 8

_CALLED = (
    Phase.DEAL,
    Phase.CATTANI,
    Phase.MAFIA,
    Phase.WITCH,
    Phase.HUNTER,
    Phase.TIEBREAK,
    Phase.LAST_WORDS,
)
_NOTICES: dict[type[Event], str] = {
    e.SeatTaken: "seat-taken",
    e.Claimed: "claim",
    e.MayorRevealed: "mayor",
    e.Paused: "paused",
    e.Resumed: "resumed",
    e.TimeAdded: "time-added",
    e.DebateEnded: "debate-ended",
    e.ComputersLeftAlone: "played-out",
}


def address(event: Event, public: State) -> Iterator[Letter]:
    # Computers left to themselves need no call, ballot or reminder. The dead hear just the last deaths,
    # or the ending would wait behind dozens of messages; the story tells the rest.
    attended = public.attended
    narrated = attended or len(public.alive) < LAST_DEATHS_TOLD
    match event:
        case e.TurnBegan() if attended and event.phase in _CALLED:
            yield Letter(None, event.phase)
        case e.RoleDealt():
            yield Letter(event.seat, "role")
        case e.BallotOpened() if attended:
            for reader in [None] if event.audience.public else event.voters:
                yield from _ballot(reader, event.ballot, len(event.options))
        case e.Briefed():
            yield Letter(event.seat, "briefing")
            for ballot, options in event.ballots.items():
                yield from _ballot(event.seat, ballot, options)
        case e.Answered():
            yield Letter(event.asker, "answer")
        case e.Nudged() if attended:
            yield Letter(None, "nudge", ballot=event.ballot)
        case e.LastCalled() if attended:
            yield Letter(None, "last-call", ballot=event.ballot)
        case e.MorningCame():
            if narrated or _a_person_among(event.victims, public):
                yield Letter(None, "morning")
            yield from (Letter(victim, "murdered") for victim in event.victims)
        case e.Executed():
            if narrated or _a_person_among([event.seat], public):
                yield Letter(None, "verdict")
            yield Letter(event.seat, "executed")
        case e.Died():
            if narrated or _a_person_among([event.seat], public):
                yield Letter(None, "death")
            yield Letter(event.seat, "died")
        case e.HunterDone(shot=False) if narrated:
            yield Letter(None, "held-fire")
        case e.Accused() if attended:
            yield Letter(None, "accused")
        case e.VoteTaken() if attended:
            yield Letter(None, "vote-taken")
        case e.MafiaMet() if not public.rules.first_night_kill:
            yield from (Letter(mafioso, "meeting") for mafioso in event.roles)
        case e.VictimShown() if public.turn.phase is Phase.WITCH:
            yield from (Letter(witch, "victim") for witch in event.audience.seats)
        case e.LoversBound():
            yield from (Letter(lover, "love") for lover in event.sides)
        case e.Survived():
            yield Letter(event.seat, "survived")
        case e.NobodyExecuted() if narrated:
            yield Letter(None, "reprieve")
        case e.SeatLeft() if event.seat in (
            *public.alive,
            *public.lingering,
            public.tie_breaker,
        ) and not public.computers.issuperset(public.seats):
            yield Letter(None, "seat-left", live=True)
            if event.why is not e.Departure.LEFT:
                yield Letter(event.seat, "unseated")
        case e.VoteMissed():
            yield Letter(event.seat, "missed")
        case e.SeatOffered():
            yield Letter(None, "seat-offered", live=True)
        case e.MovesSeen():
            yield from (Letter(watcher, "moves") for watcher in event.audience.seats)
        case e.Proposed() if public.backers_needed > 1 or awaits_computers(public, event.motion):
            yield Letter(None, "proposal", live=True)
        case e.Remarked() if attended and event.remark.point is not Point.MAYOR:
            yield Letter(None, "remark")
        case e.Claimed(spoken=True):
            pass
        case e.MayorRevealed() if not attended:
            pass
        case _ if type(event) in _NOTICES:
            yield Letter(None, _NOTICES[type(event)])
        case e.TimeGivenBack(outage=True):
            yield Letter(None, "time-back")
        case e.GameEnded():
            yield from (Letter(None, "ending", part) for part in range(ending.role_pages(public)))
            yield from debrief.letters(public)


def _ballot(reader: Viewer, ballot: str, options: int) -> Iterator[Letter]:
    return (Letter(reader, "ballot", part, ballot, live=True) for part in range(ceil(options / PER_MESSAGE)))


def _a_person_among(seats: Iterable[Seat], public: State) -> bool:
    return not public.computers.issuperset(seats)
