"""What the narrator says aloud: the town's narrations, without what only makes sense on a screen."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from bot.core import lobby
from bot.core.events import EVERYONE, Event, Seat
from bot.core.game import Game
from bot.core.gender import gendered
from bot.core.journal import Journal
from bot.core.table import Table
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Phase, Question, Side, State
from bot.games.mafiani.story.occasions import Occasion
from bot.games.mafiani.turns.flow import turn_ends
from bot.narration import scenes
from bot.narration.lines import Line, Narration, Perspective, Player, Reference
from bot.narration.narrator import narrate
from bot.speech.names import spoken_names
from bot.speech.sentences import Sentence, sentences
from bot.text.catalogue import Translator
from bot.text.languages import nearest

WARNING_SECONDS = 10
# In a shorter turn, the warning would follow hard on the call.
SHORTEST_WARNED_TURN = 20
# A message of this name is said in place of the one that is shown.
SPOKEN = "spoken-"

# Still worth hearing once the game has moved on.
_NEWS = (
    e.MorningCame,
    e.Executed,
    e.NobodyExecuted,
    e.Died,
    e.HunterDone,
    e.VoteTaken,
    e.GameEnded,
    e.RoleShown,
    e.Revived,
    e.ActedByDay,
    e.StatusSet,
)
# Claims, remarks and the business of the table come in the middle of the debate, and are left to the text.
_CALLS = (e.TurnBegan, e.Accused, e.Nudged, e.LastCalled, e.Paused, e.Resumed, e.BallotOpened)
# A verdict has only the few seconds of dusk, so it goes without its heading. A set-up is for reading.
_UNSAID = frozenset({"deal-body", "verdict", "deal-open", "deal-semi-open", "deal-closed"})
_SOUNDS = {"nightfall": "night", "murder": "dawn", "quiet-morning": "dawn"}
# No narration opens these turns, only a ballot.
_BALLOTS = {Question.RUNOFF: "spoken-runoff", Question.TRY: "spoken-trial"}


class Passage(NamedTuple):
    sentences: list[Sentence]
    is_scene: bool = False


class Cue(NamedTuple):
    """All that is heard of one event."""

    sound: str | None
    passages: list[Passage]
    # The turn in which it was announced.
    turn: tuple[int, Phase]
    is_news: bool = False
    last: bool = False


def narrates(game: Game[Any]) -> bool:
    return game is MAFIANI


def seconds_left(cue: Cue, view: State, now: float) -> float:
    """Until the next turn's call. The end of the game leaves time for news alone."""
    if view.over:
        return math.inf if cue.is_news else 0
    if cue.turn != _turn(view):
        return 0
    return math.inf if view.paused_at is not None else turn_ends(view) - now


def warning_at(view: State) -> float | None:
    turn = view.turn
    running = not view.over and view.paused_at is None and turn.phase is not Phase.DEAL
    long_enough = turn.deadline - turn.began >= SHORTEST_WARNED_TURN
    return turn_ends(view) - WARNING_SECONDS if running and long_enough else None


def warning(view: State) -> Cue:
    return Cue("last-seconds", [], _turn(view))


def suspects(view: State) -> tuple[Seat, ...]:
    """Whom the town would execute if its vote ended now. The public view has no votes that are secret."""
    leaders = (seat for ballot in view.ballots for seat in ballot.leaders())
    return tuple(seat for seat in (*leaders, view.accused) if seat is not None and seat in view.alive)


def opening(say: Translator) -> list[Sentence]:
    """What nearly every game says. A lobby has it made ahead, which also loads the voice before the deal."""
    lines = [Line("deal-title"), Line("hurry"), Line("last-call", count=0), Line("last-call", count=1)]
    lines += [Line(key, side=side) for key in ("winner", "winner-why") for side in (Side.TOWN, Side.MAFIA)]
    return [Sentence(text) for line in lines for text in _said(say, line, str)]


class Script:
    def __init__(self, journal: Journal[State], table: Table, say: Translator, entry: int | None) -> None:
        """`entry` is the place in the journal of the event that is being told."""
        self._known = Perspective(journal, None, entry)
        if not journal.entries and isinstance(seated := lobby.give_out_seats(table, 0), Table):
            # A lobby is taken as it would be dealt now.
            table, seats = seated, tuple(map(Seat, range(1, len(table.occupants) + 1)))
            rules = Rules.model_validate(table.settings).settled()
            self._known.view = State(rules, seats=seats, alive=seats, pool=(*State().pool, *rules.roles))
        self._view = self._known.view
        self._table, self._say = table, say
        self._names = spoken_names(table, say)

    def cue(self, event: Event) -> Cue | None:
        narration, view = self._narration(event), self._view
        if narration is None or (
            isinstance(event, e.TurnBegan) and (event.round, event.phase) != _turn(view)
        ):
            return None
        title, *facts = (self._passage(line) for line in (narration.title, *narration.parts))
        # The debate is interrupted for as short a time as can be.
        in_debate = isinstance(event, e.Nudged | e.LastCalled)
        scene = self._passage(None if in_debate else scenes.scene(self._known, self._table, self._say))
        place = 0 if narration.moment in scenes.LEADING else len(facts)
        facts.insert(place, scene._replace(is_scene=True))
        passages = [passage for passage in (title, *facts) if passage.sentences]
        news, last = isinstance(event, _NEWS), isinstance(event, e.GameEnded)
        return Cue(_SOUNDS.get(narration.moment), passages, _turn(view), news, last)

    def upcoming_facts(self) -> Iterator[Sentence]:
        """What may be said next, the soonest first. Every living seat gets the same lines."""
        night, morning, day = self._night(), self._morning(), self._day()
        for lines in (night, morning, day) if self._by_night else (day, night, morning):
            yield from self._sentences(lines)
        yield from self._sentences([Line("paused"), Line("resumed")])
        # A game that outlived a restart has had no lobby.
        yield from opening(self._say)

    def upcoming_scenes(self) -> Iterator[Sentence]:
        """A verdict's scene is seldom heard, and the fact before it gives the time to make it."""
        night = (Occasion.NIGHTFALL, Occasion.LATE_NIGHT) if self._view.round else (Occasion.FIRST_NIGHT,)
        occasions = (*night, Occasion.MURDER, Occasion.QUIET_MORNING, Occasion.TOWN_WON, Occasion.MAFIA_WON)
        return self._sentences(scenes.upcoming(self._known, self._table, self._say, occasions))

    def verdicts(self, seats: Iterable[Seat]) -> Iterator[Sentence]:
        """For either side, since nobody knows yet."""
        return self._sentences(self._verdicts(seats))

    @property
    def _by_night(self) -> bool:
        return self._view.is_night or self._view.turn.phase is Phase.DEAL

    def _night(self) -> Iterator[Line]:
        view = self._view
        round_ = view.round + (not view.is_night)
        phases = (Phase.CATTANI, Phase.MAFIA, *[Phase.WITCH] * bool(pool.called(view, Phase.WITCH, round_)))
        phases = phases[:1] if view.rules.shared_night else phases
        return self._lines(e.TurnBegan(EVERYONE, phase, round_, 0, 0) for phase in phases)

    def _morning(self) -> Iterator[Line]:
        victims = [(), *((seat,) for seat in self._view.alive)]
        return self._lines(e.MorningCame(EVERYONE, self._view.round, each, {}) for each in victims)

    def _day(self) -> Iterator[Line]:
        yield from self._verdicts(self._view.alive)
        yield from (Line("spoken-runoff"), Line("hurry-runoff"), Line("lot"))
        reasons = (reason for reason in e.Reprieve if reason is not e.Reprieve.PARDONED)
        yield from self._lines(e.NobodyExecuted(EVERYONE, reason, e.Basis.VOTES) for reason in reasons)

    def _verdicts(self, seats: Iterable[Seat]) -> Iterator[Line]:
        sides = (None,) if self._view.rules.reveal == "nothing" else (Side.TOWN, Side.MAFIA)
        return self._lines(
            e.Executed(EVERYONE, seat, side, None, 0, e.Basis.VOTES) for seat in seats for side in sides
        )

    def _sentences(self, lines: Iterable[Line]) -> Iterator[Sentence]:
        return (sentence for line in lines for sentence in self._passage(line).sentences)

    def _lines(self, imagined: Iterable[Event]) -> Iterator[Line]:
        for narration in filter(None, map(self._narration, imagined)):
            yield from (part for part in (narration.title, *narration.parts) if isinstance(part, Line))

    def _narration(self, event: Event) -> Narration | None:
        if not event.audience.public or not isinstance(event, (*_NEWS, *_CALLS)):
            return None
        if isinstance(event, e.BallotOpened):
            key = _BALLOTS.get(event.question) if self._view.open_ballot(event.ballot) else None
            return Narration("ballot", Line(key)) if key else None
        return narrate(event, self._known)

    def _passage(self, line: object) -> Passage:
        if not isinstance(line, Line) or line.key in _UNSAID:
            return Passage([])
        named: set[Seat] = set()

        def show(reference: Reference) -> str:
            assert isinstance(reference, Player), "Clocks and links are not read out"
            named.add(reference.seat)
            return gendered(self._names[reference.seat], self._table.at(reference.seat).gender)

        said = _said(self._say, line, show)
        return Passage([Sentence(text, self._table.id if named else None) for text in said])


def _said(say: Translator, line: Line, show: Callable[[Reference], str]) -> list[str]:
    if SPOKEN + line.key in say.keys:
        line = Line(SPOKEN + line.key, **line.arguments)
    text = line.worded(say, show)
    for written, said in nearest(say.language).said_as.items():
        text = text.replace(written, said)
    # One that ends in a colon leads up to a list on the screen.
    return [sentence for sentence in sentences(text) if not sentence.endswith(":")]


def _turn(view: State) -> tuple[int, Phase]:
    return view.round, view.turn.phase
