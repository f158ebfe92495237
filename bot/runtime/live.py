"""A table as the running bot holds it."""

import asyncio
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from bot.core.events import Seat
from bot.core.game import Choice, Conduct, Game
from bot.core.journal import Journal
from bot.core.table import Status, Table
from bot.runtime.outbox import Outbox
from bot.runtime.voter_input import VoterInput, VoterInputs
from bot.text.catalogue import Translator, translator


class Hold(Enum):
    """Why a table's clock stands still."""

    GATEWAY = auto()
    STORAGE = auto()
    CHANNEL = auto()
    FROZEN = auto()
    # The turn is played in DMs, and the shard that hears DMs is down.
    DMS = auto()
    # The turn is about to end, and votes cast out of our sight have yet to be read.
    READING = auto()
    # It is day, and a player is still muted.
    UNMUTING = auto()


class _Hush(NamedTuple):
    table: Table
    public: Any
    silenced: tuple[int, ...]
    gagged: tuple[int, ...]


class LiveTable:
    """`table` and `journal` show only what is stored. A change replaces them once it is committed."""

    def __init__(self, table: Table, journal: Journal[Any], outbox: Outbox, inputs: VoterInputs) -> None:
        self.table = table
        self.journal = journal
        self.outbox = outbox
        self.inputs = inputs
        self.lock = asyncio.Lock()
        self.holds: set[Hold] = set()
        self.times_held = 0
        # The moment at which the clock stopped. It stays set until the lost time has been given back.
        self.stopped_at: float | None = None
        self.extra_seconds = 0.0
        self.only_stalled = True
        # While this holds, the time is given back without a word, however long it was.
        self.only_unmuting = True
        # Readings under way of votes cast out of our sight. No deadline is acted on until they are done.
        self.unread = 0
        # From an outage until its votes are all in. Meanwhile no vote brings the end of the turn nearer.
        self.provisional = False
        # The deadline after which Discord has been heard from. No other is acted on.
        self.heard_after: float | None = None
        # When each computer next looks at its ballots, and which ballots it had when that was planned.
        self.looks: dict[Seat, tuple[tuple[str, ...], float]] = {}
        self.faults = 0
        self._hushed: _Hush | None = None
        self._conduct: tuple[Mapping[str, Any], Conduct] | None = None

    @property
    def game(self) -> Game[Any]:
        return self.journal.game

    @property
    def conduct(self) -> Conduct:
        if self._conduct is None or self._conduct[0] is not self.table.settings:
            self._conduct = self.table.settings, self.game.conduct(self.table.settings)
        return self._conduct[1]

    @property
    def say(self) -> Translator:
        return translator(self.table.language, self.conduct.wording)

    @property
    def playing(self) -> bool:
        return self.table.status is Status.PLAYING

    @property
    def last_told_at(self) -> float:
        """When the table last saw something happen. A secret move must not date an outage."""
        public = (entry.at for entry in reversed(self.journal.entries) if entry.event.audience.public)
        return next(public, self.table.opened_at)

    def busy_people(self, table: Table, journal: Journal[Any]) -> set[int]:
        """Who could not sit at another table of this game, were this one as given."""
        if table.status is not Status.PLAYING:
            # A seat that is only held for somebody keeps them from no other.
            here = {each.user for each in table.occupants if each.user and each.tapped_at is not None}
            return here if table.status is Status.LOBBY else set()
        seats = set(self.game.in_play(journal.view(None)))
        return {s.user for s in table.occupants if s.user is not None and not s.left and s.seat in seats}

    def silenced(self) -> set[int]:
        """The people who are out and must keep quiet: the dead, and those who have left."""
        return set(self._hush().silenced)

    def gagged(self) -> set[int]:
        """The people who may vote today, and say nothing."""
        return set(self._hush().gagged)

    def _hush(self) -> _Hush:
        """Kept until either changes, since every reaction and every message in the channel asks."""
        # The rules of a table that was given up may be what is broken.
        table, public = self.table, self.journal.view(None) if self.playing else None
        if self._hushed is None or self._hushed.table is not table or self._hushed.public is not public:
            silenced, gagged = set[int](), set[int]()
            if self.playing:
                hushed = self.game.hushed(public)
                gagged = self._people_at(hushed.gagged)
                if self.game.secretive:
                    everyone = {occupant.user for occupant in table.occupants if occupant.user is not None}
                    out = everyone - self.busy_people(table, self.journal)
                    silenced = out | self._people_at(hushed.resting)
            self._hushed = _Hush(table, public, tuple(silenced), tuple(gagged))
        return self._hushed

    def _people_at(self, seats: Iterable[Seat]) -> set[int]:
        return set(filter(None, map(self.table.user_at, seats)))

    @property
    def night(self) -> bool:
        return self.playing and self.game.is_night(self.journal.view(None))

    def open_ballots(self) -> list[str]:
        return list(self.game.open_ballots(self.journal.state)) if self.playing else []

    def choice(self, seat: Seat, ballot: str) -> Choice | None:
        return self._choice_in(self.journal.view(seat), seat, ballot)

    def voter_input(self, seat: Seat, ballot: str) -> VoterInput | None:
        """None unless the seat can vote on this ballot now."""
        # Nothing is shown from a voter's input, so a vote need not bring the voter's own view up to date.
        choice = self._choice_in(self.journal.state, seat, ballot)
        if choice is None:
            return None
        # An option can drop out of an open ballot, and a vote must not fall back on its reaction.
        voter_input = self.inputs.of((ballot, seat), choice.chosen)
        return voter_input.wiped([r.option for r in voter_input.reactions if r.option not in choice.options])

    def _choice_in(self, state: Any, seat: Seat, ballot: str) -> Choice | None:
        choices = self.game.choices(state, seat) if self.playing else ()
        return next((choice for choice in choices if choice.ballot == ballot), None)
