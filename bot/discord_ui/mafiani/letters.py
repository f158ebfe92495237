"""Which messages each event calls for, and for whom."""

from collections.abc import Iterator
from math import ceil

from bot.core.events import Event
from bot.discord_ui.mafiani import ending
from bot.discord_ui.seats import PER_MESSAGE
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Phase, State
from bot.runtime.outbox import Letter


def address(event: Event, public: State) -> Iterator[Letter]:
    # Computers left to themselves need no ballot and no reminder; the dead just hear how it ends.
    attended = bool(public.living_people)
    match event:
        case e.TurnBegan(phase=Phase.DEAL | Phase.CATTANI | Phase.MAFIA):
            yield Letter(None, event.phase)
        case e.RoleDealt():
            yield Letter(event.seat, "role")
        case e.BallotOpened() if attended:
            for reader in [None] if event.audience.public else event.voters:
                for part in range(ceil(len(event.options) / PER_MESSAGE)):
                    yield Letter(reader, "ballot", part, event.ballot, live=True)
        case e.Answered():
            yield Letter(event.asker, "answer")
        case e.Nudged() if attended:
            yield Letter(None, "nudge", ballot=event.ballot)
        case e.LastCalled() if attended:
            yield Letter(None, "last-call", ballot=event.ballot)
        case e.MorningCame():
            yield Letter(None, "morning")
            yield from (Letter(victim, "murdered") for victim in event.victims)
        case e.Executed():
            yield Letter(None, "verdict")
            yield Letter(event.seat, "executed")
        case e.NobodyExecuted():
            yield Letter(None, "reprieve")
        case e.SeatLeft() if event.seat in public.alive and not public.computers.issuperset(public.seats):
            yield Letter(None, "seat-left")
        case e.TimeGivenBack(outage=True):
            yield Letter(None, "time-back")
        case e.GameEnded():
            yield from (Letter(None, "ending", part) for part in range(ending.role_pages(public)))
            yield from (Letter(None, "story", part) for part in range(ending.story_pages(public)))
