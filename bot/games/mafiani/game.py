"""Mafiáni behind the protocol that the runtime speaks."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from bot.core.commands import Refusal
from bot.core.events import Event, Seat
from bot.core.game import Choice, Conduct, Hushed, VotingTime
from bot.games.mafiani import achievements, computer, tutorial
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.apply import apply
from bot.games.mafiani.decide import decide
from bot.games.mafiani.events import ALL, GameBegan, GameEnded
from bot.games.mafiani.play import Play
from bot.games.mafiani.result import result
from bot.games.mafiani.settings import SLOW_TURN_SECONDS, Rules, wording
from bot.games.mafiani.setups import deck, shipped
from bot.games.mafiani.setups.by_hand import stack
from bot.games.mafiani.state import Phase, Role, Side, State
from bot.games.mafiani.story import occasions
from bot.games.mafiani.story.phrases import Spoken
from bot.games.mafiani.table import graveyard, leading
from bot.games.mafiani.turns import deal, flow


class Mafiani:
    key = "mafiani"
    min_players = deal.MIN_PLAYERS
    max_players = deal.MAX_PLAYERS
    secretive = True
    seats_computers = True
    initial = State()
    events: Sequence[type[Event]] = ALL
    ending: type[Event] = GameEnded
    outcomes: frozenset[str] = frozenset(Side)
    achievements: Sequence[str] = achievements.KEYS

    decide = staticmethod(decide)
    apply = staticmethod(apply)
    deadline = staticmethod(flow.deadline)
    result = staticmethod(result)
    circle = staticmethod(graveyard.circle)
    computer_pause = staticmethod(computer.pause)
    computer_move = staticmethod(computer.move)
    next_answer = staticmethod(computer.next_answer)
    computer_answer = staticmethod(computer.answer)

    def complete_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        return Rules.model_validate(settings).model_dump(mode="json")

    def seats_dealt(self, first: Event) -> Sequence[int]:
        return range(1, first.players + 1) if isinstance(first, GameBegan) else ()

    def begin(
        self, settings: Mapping[str, Any], players: int, computers: Sequence[Seat], now: float, rng: Random
    ) -> list[Event] | Refusal:
        if isinstance(rules := _drawn(settings, players, rng), Refusal):
            return rules
        play = Play(self.initial, now, rng)
        deal.deal(play, rules, deck.draw(players, rules, rng), computers)
        return play.events

    def begin_led(
        self,
        settings: Mapping[str, Any],
        players: int,
        computers: Sequence[Seat],
        now: float,
        rng: Random,
        by_hand: Mapping[Seat, str],
    ) -> list[Event] | Refusal:
        rules = _drawn(
            {**settings, "fixed_nights": True, "day_ends_at": None, "night_ends_at": None}, players, rng
        )
        if isinstance(rules, Refusal):
            return rules
        chosen = {seat: Role(key) for seat, key in by_hand.items()}
        cards = stack(players, rules, chosen, rng) if chosen else deck.draw(players, rules, rng)
        if isinstance(cards, Refusal):
            return cards
        play = Play(self.initial, now, rng)
        deal.deal(play, rules, cards, computers)
        leading.lead(play, leads=True)
        return play.events

    def begin_tutorial(self, settings: Mapping[str, Any], now: float, rng: Random) -> list[Event]:
        roles, play = tutorial.roles(rng), Play(self.initial, now, rng)
        computers = [Seat(seat) for seat in range(1, len(roles) + 1) if seat != tutorial.PUPIL]
        deal.deal(
            play, tutorial.rules(settings["tone"]), list(map(deck.Card, roles)), computers, tutorial=True
        )
        return play.events

    def conduct(self, settings: Mapping[str, Any]) -> Conduct:
        slow = settings["cattani_seconds"] >= SLOW_TURN_SECONDS
        return Conduct(
            settings["lobby_seconds"],
            max(value for key, value in settings.items() if key.endswith("_seconds")),
            settings["quiet_nights"],
            settings["cattani_seconds"] + settings["mafia_seconds"],
            settings["secret_votes"],
            wording(settings["tone"]),
            settings["time_zone"],
            slow or any(settings[key] for key in ("day_ends_at", "night_ends_at", "shared_night")),
        )

    def settings_in_force(self, view: State) -> Mapping[str, Any]:
        return view.rules.model_dump(mode="json")

    def occasions(self, view: State, events: Iterable[Event]) -> Mapping[str, int]:
        past = list(events)
        return occasions.count(view, past) + Spoken(past).counts

    def is_over(self, view: State) -> bool:
        return view.over

    def in_play(self, view: State) -> Sequence[Seat]:
        if view.over:
            return ()
        return view.seats if pool.dead_may_return(view) else view.alive + view.lingering

    def hushed(self, view: State) -> Hushed:
        active = view.alive + view.lingering
        resting = [seat for seat in self.in_play(view) if seat not in active]
        return Hushed(resting, [seat for seat in view.silenced if seat in view.alive])

    def computers(self, view: State) -> Sequence[Seat]:
        judge = view.tie_breaker if view.turn.phase is Phase.TIEBREAK and not view.over else None
        playing = () if view.over else view.alive + view.lingering
        return [seat for seat in (*playing, judge) if seat is not None and seat in view.computers]

    def free_seats(self, view: State) -> Sequence[Seat]:
        return [seat for seat in view.alive if seat in view.computers]

    def is_night(self, view: State) -> bool:
        return view.is_night and not view.over and view.paused_at is None

    def is_played_in_dms(self, view: State) -> bool:
        private = view.is_night or view.turn.phase in (Phase.HUNTER, Phase.TIEBREAK)
        return private and not view.over and view.paused_at is None

    def voting_time(self, view: State) -> VotingTime | None:
        if view.over or view.paused_at is not None or not (view.ballots or self.is_played_in_dms(view)):
            return None
        by_reaction = view.rules.ballot == "reactions" and not (view.ballots and view.rules.secret_votes)
        return VotingTime(view.turn.deadline - view.turn.began, flow.turn_ends(view), by_reaction)

    def open_ballots(self, view: State) -> Sequence[str]:
        return [ballot.id for ballot in view.ballots]

    def choices(self, view: State, seat: Seat) -> Sequence[Choice]:
        return [Choice(b.id, b.options, b.votes.get(seat)) for b in view.ballots_of(seat)]


def _drawn(settings: Mapping[str, Any], players: int, rng: Random) -> Rules | Refusal:
    """The rules, with a surprise drawn, if they can be dealt to so many."""
    rules = Rules.model_validate(settings)
    if refusal := deck.obstacle(players, rules):
        return refusal
    surprise = rules.setup == shipped.SURPRISE
    return rules.model_copy(update={"setup": shipped.surprise(players, rng)}) if surprise else rules


MAFIANI = Mafiani()
