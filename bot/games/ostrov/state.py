"""The state of a game, and how each event changes it. A view lacks the deck and the others' islands."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.events import Event, Seat
from bot.games.ostrov import events as e
from bot.games.ostrov.deck import Card, Step
from bot.games.ostrov.island import Cell, Island, Landscape, read
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.sketch import Sketch


class State(NamedTuple):
    rules: Rules = Rules()
    playing: tuple[Seat, ...] = ()
    outline: Mapping[Cell, Landscape | None] = {}
    deck: tuple[Card, ...] = ()
    islands: Mapping[Seat, Island] = {}
    number: int = 0
    step: Step = Step(0, (), ())
    deadline: float = 0
    timed: bool = False
    # The first step that one player drew alone, with no clock.
    alone_since: int | None = None
    sketches: Mapping[Seat, Sketch] = {}
    # How often each player has changed their sketch in this step.
    changes: Mapping[Seat, int] = {}
    done: frozenset[Seat] = frozenset()
    # Who lost cards at the last deadline.
    forfeited: frozenset[Seat] = frozenset()
    over: bool = False
    totals: Mapping[Seat, int] = {}

    @property
    def on_paper(self) -> bool:
        return self.rules.variant == "paper"

    @property
    def drawing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.playing if seat not in self.done)

    def island(self, seat: Seat) -> Island:
        return self.islands.get(seat, self.outline)

    def sketch(self, seat: Seat) -> Sketch:
        return self.sketches.get(seat, ())

    def ranking(self) -> list[tuple[int, Seat]]:
        """Each seat with its place. Equal totals share one."""
        totals = self.totals
        return sorted(
            (1 + sum(other > total for other in totals.values()), seat) for seat, total in totals.items()
        )


def apply(state: State, event: Event) -> State:
    match event:
        case e.GameBegan():
            seats = tuple(map(Seat, range(1, event.players + 1)))
            return State(rules=event.rules, playing=seats, outline=read(event.rules.island))
        case e.Shuffled():
            return state._replace(deck=event.deck)
        case e.StepBegan():
            fresh = state._replace(sketches={}, changes={}, done=frozenset())
            if not (event.timed or state.on_paper or state.alone_since):
                fresh = fresh._replace(alone_since=event.number)
            return fresh._replace(
                number=event.number, step=event.step, deadline=event.deadline, timed=event.timed
            )
        case e.Sketched(seat=seat):
            changes = {**state.changes, seat: state.changes.get(seat, 0) + 1}
            return state._replace(sketches={**state.sketches, seat: event.sketch}, changes=changes)
        case e.Readied(seat=seat):
            return state._replace(done=state.done | {seat} if event.done else state.done - {seat})
        case e.Placed(seat=seat):
            forfeited = state.forfeited | {seat} if event.forfeited else state.forfeited - {seat}
            return state._replace(islands={**state.islands, seat: read(event.island)}, forfeited=forfeited)
        case e.SeatLeft():
            return state._replace(playing=tuple(seat for seat in state.playing if seat != event.seat))
        case e.TimeGivenBack():
            return state._replace(deadline=state.deadline + event.seconds)
        case e.GameEnded():
            islands = {seat: read(text) for seat, text in event.islands.items()}
            return state._replace(over=True, islands=islands, totals=event.totals)
    raise TypeError(event)
