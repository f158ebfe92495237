"""Which messages each event calls for, and for whom."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.core.events import Event, Seat, Viewer
from bot.discord_ui.games.mafiani import clocks, debrief, ending, wills
from bot.discord_ui.games.mafiani.narration import SEEN_A_CARD
from bot.discord_ui.views.seats import PER_MESSAGE
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.remarks import Point
from bot.games.mafiani.roles.spec import Effect, Trait
from bot.games.mafiani.state import Phase, Question, State, Status
from bot.games.mafiani.table.motions import awaits_computers
from bot.narration import secrets, spectacle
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
            # Who voted for whom may be a secret, so each voter's own view decides whether this is sent.
            for vote in public.ballots:
                yield from (MessageSpec(s, "vote-again") for s in vote.voters if s not in vote.votes)
        case e.ActedByDay() | e.RoleShown() if narrated:
            yield MessageSpec(None, "role-shown")
        case e.Revived():
            yield from [MessageSpec(None, "revived")] * narrated
            yield MessageSpec(event.seat, "revived")
        case e.StatusSet(status=Status.SILENCED) if attended:
            yield from (MessageSpec(reader, "silenced") for reader in (None, event.seat))
        case e.RoleChanged():
            yield MessageSpec(event.seat, "new-role")
        case e.Met():
            yield from (MessageSpec(member, "circle") for member in sorted(event.audience.seats))
        case e.Told() | e.Spotted() | e.StatusSet() | e.Recruited() if secrets.news(event):
            yield from (MessageSpec(reader, "secret") for reader in sorted(event.audience.seats))
        case e.Resolved() if event.audience.seats:
            yield from _for_watchers(event, len(spectacle.upsets(event)))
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
        case e.MafiaMet() if _mafia_need_introducing(public):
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
            yield from _for_watchers(event, len(event.moves))
        case e.Proposed() if public.backers_needed > 1 or awaits_computers(public, event.motion):
            yield MessageSpec(None, "proposal", live=True)
        case e.Remarked() if attended and event.remark.point is not Point.MAYOR:
            yield MessageSpec(None, "remark")
        case e.Whispered():
            yield from (MessageSpec(mafioso, "whisper") for mafioso in event.audience.seats)
        case e.Claimed(spoken=False):
            yield MessageSpec(None, "claim")
        case e.LeadChanged() if attended:
            yield MessageSpec(None, "narrator" if event.led else "narrator-gone", live=not event.led)
        case e.MayorRevealed() if attended:
            yield MessageSpec(None, "mayor")
        case _ if type(event) in _NOTICES:
            yield MessageSpec(None, _NOTICES[type(event)], live=isinstance(event, clocks.TIMED))
        case e.TimeGivenBack(outage=True):
            yield MessageSpec(None, "time-back", live=True)
        case e.GameEnded():
            yield from ending.specs(public)
            yield from () if public.tutorial else debrief.specs(public)


def _mafia_need_introducing(public: State) -> bool:
    """Otherwise they meet just once, over a ballot that names them."""
    may_grow = not pool.powers(public.pool).isdisjoint((Trait.TURNS, Effect.INHERIT, Effect.REVIVE))
    return may_grow or pool.mafia_meet_at_the_deal(public) or not public.rules.first_night_kill


def _for_watchers(event: Event, lines: int) -> Iterator[MessageSpec]:
    parts = range(ceil(lines / SEEN_A_CARD))
    return (MessageSpec(watcher, "moves", part) for watcher in event.audience.seats for part in parts)


def _ballot(reader: Viewer, ballot: str, options: int) -> Iterator[MessageSpec]:
    return (
        MessageSpec(reader, BALLOT, part, ballot, live=True) for part in range(ceil(options / PER_MESSAGE))
    )
