"""Ostrov 70 behind the protocol that the runtime speaks."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any
from zlib import crc32

from bot.core.commands import Command, Refusal
from bot.core.events import EVERYONE, UNTOLD, Entry, Event, Seat
from bot.core.game import Conduct, Game, Result, Stint, VotingTime
from bot.core.play import Play
from bot.games.ostrov import decide
from bot.games.ostrov.deck import full_deck
from bot.games.ostrov.events import ALL, GameBegan, GameEnded, Shuffled
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.state import State, apply

SCORED = "scored"


class Ostrov(Game[State]):
    key = "ostrov"
    min_players = 1
    max_players = 100
    initial = State()
    events = ALL
    ending = GameEnded
    outcomes = frozenset({SCORED})

    def complete_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        return Rules.model_validate(settings).model_dump(mode="json")

    def seats_dealt(self, first: Event) -> Sequence[int]:
        return range(1, first.players + 1) if isinstance(first, GameBegan) else ()

    def begin(
        self, settings: Mapping[str, Any], players: int, computers: Sequence[Seat], now: float, rng: Random
    ) -> list[Event] | Refusal:
        deck = full_deck()
        rng.shuffle(deck)
        play = Play(apply, self.initial, now, rng)
        play.emit(GameBegan(EVERYONE, Rules.model_validate(settings), players))
        play.emit(Shuffled(UNTOLD, tuple(deck)))
        decide.next_step(play)
        return play.events

    def decide(self, state: State, command: Command, now: float, rng: Random) -> list[Event] | Refusal:
        play = Play(apply, state, now, rng)
        return Refusal("game-over") if state.over else decide.obey(play, command) or play.events

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def deadline(self, state: State) -> float | None:
        return None if state.over else state.deadline

    def voting_time(self, view: State) -> VotingTime | None:
        running = view.timed and not view.over
        return VotingTime(view.rules.round_seconds, view.deadline, by_reaction=False) if running else None

    def conduct(self, settings: Mapping[str, Any]) -> Conduct:
        return Conduct(settings["lobby_seconds"], max(settings["lobby_seconds"], settings["round_seconds"]))

    def settings_in_force(self, view: State) -> Mapping[str, Any]:
        return view.rules.model_dump(mode="json")

    def is_over(self, view: State) -> bool:
        return view.over

    def in_play(self, view: State) -> Sequence[Seat]:
        return () if view.over else view.playing

    def result(self, state: State, entries: Sequence[Entry]) -> Result | None:
        if not state.totals:
            return None
        # Totals from another outline or score table are no measure of these.
        board = f"{crc32(repr((state.rules.island, state.rules.points)).encode()):08x}"
        stints = tuple(Stint(seat, 0, board, None, points=total) for seat, total in state.totals.items())
        return Result(SCORED, tuple(seat for place, seat in state.ranking() if place == 1), stints)


OSTROV = Ostrov()
