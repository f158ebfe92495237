"""The picture in words, for those who cannot see it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from bot.core.events import Seat
from bot.games.mafiani.events import Change
from bot.games.mafiani.state import Role, Side, State
from bot.pictures import captions
from bot.pictures.chart import Chart
from bot.pictures.names import ARROW, Holders
from bot.pictures.signs import Sign
from bot.text.catalogue import Translator
from bot.text.plain import NAME_LIMIT, length, one_line

LIMIT = 1024
_MORE = " …"


def headline(state: State, say: Translator) -> str:
    return say("picture-no-result") if state.outcome is None else say("winner", side=state.outcome)


def describe(chart: Chart, seats: Mapping[Seat, Holders], say: Translator) -> str:
    """As many whole sentences as Discord takes, the most telling first."""
    text = ""
    for sentence in _sentences(chart, seats, say):
        if length(f"{text} {sentence}{_MORE}") > LIMIT:
            return text + _MORE
        text = f"{text} {sentence}".lstrip()
    return text


def _sentences(chart: Chart, seats: Mapping[Seat, Holders], say: Translator) -> Iterator[str]:
    state = chart.state

    def named(some: Iterable[Seat]) -> str:
        return say.listing(_holders(seat, seats[seat], say) for seat in some)

    yield say("picture-alt", players=len(state.seats))
    yield headline(state, say)
    if cattani := [seat for seat in state.seats if state.roles[seat] is Role.CATTANI]:
        yield say("picture-alt-cattani", name=named(cattani))
    for side in Side:
        if side is not Side.TOWN and (members := [seat for seat in state.seats if state.side(seat) is side]):
            key = "picture-alt-mafia" if side is Side.MAFIA else "picture-alt-side"
            yield say(key, names=named(members), side=say(f"faction-{side}"))
    sentences = [*_handovers(chart, seats, say), *_fortunes(chart, seats, say)]
    for index, what in sorted(sentences, key=lambda each: each[0]):
        if chart.columns:
            column = chart.columns[index]
            when = "night" if column.kind is Sign.NIGHT else "day"
            yield f"{say('picture-alt-when', when=when, round=column.round)} {what}"
        else:
            yield what
    if state.alive:
        # A set-up may have dealt them any role at all.
        alive = (_with_role(state, seat, seats[seat], say) for seat in state.alive)
        yield say("picture-alt-alive", names=say.listing(alive) if state.rules.setup else named(state.alive))


def _fortunes(chart: Chart, seats: Mapping[Seat, Holders], say: Translator) -> Iterator[tuple[int, str]]:
    """Deaths, returns and changes of role or side, each with its column."""
    for fall in chart.falls:
        held = seats[fall.seat]
        who = {
            "name": _holders(fall.seat, held, say),
            "role": captions.of_seat(fall.then, fall.seat, held.gender, say),
        }
        yield fall.fate.column, say("picture-alt-death", cause=captions.of_death(fall, say), **who)
        if fall.undone is not None:
            yield fall.undone, say("picture-alt-death", cause=say("picture-sign-returned"), **who)
    for column, change in chart.changes:
        held = seats[change.seat]
        role = captions.of_role(change.role, change.side, held.gender, say)
        if change.why is not Change.PROMOTED:
            yield (
                column,
                say("picture-alt-changed", name=_with_role(change.then, change.seat, held, say), role=role),
            )


def _with_role(state: State, seat: Seat, held: Holders, say: Translator) -> str:
    return f"{_holders(seat, held, say)} ({captions.of_seat(state, seat, held.gender, say)})"


def _handovers(chart: Chart, seats: Mapping[Seat, Holders], say: Translator) -> Iterator[tuple[int, str]]:
    """Each with its column, in the story's words."""
    substitutes: Counter[Seat] = Counter()

    def holder(seat: Seat) -> str:
        people = seats[seat].people
        return _name(seat, people[min(substitutes[seat], len(people) - 1)], say)

    for seat, why, column, _ in chart.handovers:
        former = holder(seat)
        if why:
            yield column, say("story-left", name=former, why=why)
        else:
            substitutes[seat] += 1
            yield column, say("story-substitute", name=holder(seat), former=former)


def _holders(seat: Seat, held: Holders, say: Translator) -> str:
    names = [_name(seat, name, say) for name in held.shown]
    return ARROW.join(names + [say("picture-sign-computer")] * held.taken_over)


def _name(seat: Seat, name: str, say: Translator) -> str:
    return one_line(name)[: 2 * NAME_LIMIT].strip() or say("picture-seat", seat=seat)
