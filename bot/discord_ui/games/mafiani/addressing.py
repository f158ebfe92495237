"""Which messages each event calls for, and for whom."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.core.events import Event, Seat, Viewer
from bot.discord_ui.games.mafiani import clocks, debrief, ending, wills
from bot.discord_ui.views.seats import PER_MESSAGE
from bot.games.mafiani import events as e
from bot.games.mafiani.remarks import Point
from bot.games.mafiani.state import Phase, Question, State
from bot.games.mafiani.table.motions import awaits_computers
from bot.runtime.outbox import BALLOT, MessageSpec

LAST_DEATHS_TOLD = 8

# A ballot or an accusation opens these turns, and dusk is only a pause.
_UNCALLED = (Phase.DAY, Phase.RUNOFF, Phase.TRIAL, Phase.DEFENCE, Phase.DUSK)
_NOTICES: dict[type[Event], str] = {
    e.SeatTaken: "seat-taken",
    e.Paused: "paused",
    e.Resumed: "resumed",
    e.TimeAdded: "time-added",
    e.DebateEnded: "debate-ended",
    e.ComputersLeftAlone: "played-out",
}


def address(event: Event, public: State) -> Iterator[MessageSpec]:
    # Computers left to themselves need no call, ballot or reminder. The dead hear just the last deaths,
    # or the ending would wait behind dozens of messages; the story tells the rest.
    attended = public.attended
    narrated = attended or len(public.alive) < LAST_DEATHS_TOLD

    def deaths(seats: Sequence[Seat], announcement: str, notice: str) -> Iterator[MessageSpec]:
        if narrated or not public.computers.issuperset(seats):
            yield MessageSpec(None, announcement)
        for seat in seats if public.rules.last_wills else ():
            yield MessageSpec(None, wills.TOPIC, part=seat)
        yield from (MessageSpec(seat, notice) for seat in seats)

    match event:
        case e.TurnBegan() if attended and event.phase not in _UNCALLED:
            yield MessageSpec(None, event.phase, live=True)
        case e.RoleDealt():
            yield MessageSpec(event.seat, "role")
        case e.BallotOpened(question=Question.SUSPECT) if not public.rules.night_cover:
            # Its voter has asked for it, and has it in their panel.
            pass
        case e.BallotOpened() if attended:
            for reader in [None] if event.audience.public else event.voters:
                yield from _ballot(reader, event.ballot, len(event.options))
        case e.Briefed():
            yield MessageSpec(event.seat, "briefing")
            for ballot, options in event.ballots.items():
                yield from _ballot(event.seat, ballot, options)
        case e.Answered():
            yield MessageSpec(event.asker, "answer")
        case e.Nudged() if attended:
            yield MessageSpec(None, "nudge", ballot=event.ballot, live=True)
        case e.LastCalled() if attended:
            yield MessageSpec(None, "last-call", ballot=event.ballot, live=True)
        case e.MorningCame():
            yield from deaths(event.victims, "morning", "murdered")
        case e.Executed():
            yield from deaths([event.seat], "verdict", "executed")
        case e.Died():
            yield from deaths([event.seat], "death", "died")
        case e.HunterDone(shot=False) if narrated:
            yield MessageSpec(None, "held-fire")
        case e.Accused() if attended:
            yield MessageSpec(None, "accused", live=True)
        case e.VoteTaken() if attended:
            yield MessageSpec(None, "vote-taken")
        case e.NightReminded() if attended:
            yield MessageSpec(None, "night-reminder", live=True)
        case e.PotionUsed():
            yield from (MessageSpec(witch, "potion") for witch in event.audience.seats)
        case e.MafiaMet() if public.rules.shared_night or not public.rules.first_night_kill:
            yield from (MessageSpec(mafioso, "meeting") for mafioso in event.roles)
        case e.VictimShown() if public.turn.phase is Phase.WITCH:
            yield from (MessageSpec(witch, "victim") for witch in event.audience.seats)
        case e.LoversBound():
            yield from (MessageSpec(lover, "love") for lover in event.sides)
        case e.Survived():
            yield MessageSpec(event.seat, "survived")
        case e.NobodyExecuted() if narrated:
            yield MessageSpec(None, "reprieve")
        case e.SeatLeft() if event.seat in (
            *public.alive,
            *public.lingering,
            public.tie_breaker,
        ) and not public.computers.issuperset(public.seats):
            yield MessageSpec(None, "seat-left", live=True)
            if event.why is not e.Departure.LEFT:
                yield MessageSpec(event.seat, "unseated")
        case e.VoteMissed():
            yield MessageSpec(event.seat, "missed")
        case e.SeatOffered():
            yield MessageSpec(None, "seat-offered", live=True)
        case e.MovesSeen():
            yield from (MessageSpec(watcher, "moves") for watcher in event.audience.seats)
        case e.Proposed() if public.backers_needed > 1 or awaits_computers(public, event.motion):
            yield MessageSpec(None, "proposal", live=True)
        case e.Remarked() if attended and event.remark.point is not Point.MAYOR:
            yield MessageSpec(None, "remark")
        case e.Claimed(spoken=False):
            yield MessageSpec(None, "claim")
        case e.MayorRevealed() if attended:
            yield MessageSpec(None, "mayor")
        case _ if type(event) in _NOTICES:
            yield MessageSpec(None, _NOTICES[type(event)], live=isinstance(event, clocks.TIMED))
        case e.TimeGivenBack(outage=True):
            yield MessageSpec(None, "time-back", live=True)
        case e.GameEnded():
            yield from ending.specs(public)
            yield from () if public.tutorial else debrief.specs(public)


def _ballot(reader: Viewer, ballot: str, options: int) -> Iterator[MessageSpec]:
    return (
        MessageSpec(reader, BALLOT, part, ballot, live=True) for part in range(ceil(options / PER_MESSAGE))
    )
