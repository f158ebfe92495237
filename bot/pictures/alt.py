"""The picture in words, for those who cannot see it."""

from collections.abc import Iterable, Iterator, Mapping

from bot.core.events import Seat
from bot.games.mafiani.state import Role, State
from bot.pictures.chart import Chart, Sign
from bot.text.catalogue import Say
from bot.text.plain import COMPUTER_MARK, NAME_LIMIT, length, one_line

LIMIT = 1024
_MORE = " …"


def headline(state: State, say: Say) -> str:
    return say("picture-no-result") if state.winner is None else say("winner", side=state.winner)


def describe(chart: Chart, names: Mapping[Seat, str], say: Say) -> str:
    """As many whole sentences as Discord takes, the most telling first."""
    text = ""
    for sentence in _sentences(chart, names, say):
        if length(f"{text} {sentence}{_MORE}") > LIMIT:
            return text + _MORE
        text = f"{text} {sentence}".lstrip()
    return text


def _sentences(chart: Chart, names: Mapping[Seat, str], say: Say) -> Iterator[str]:
    state = chart.state

    def named(seats: Iterable[Seat]) -> str:
        return say.listing(
            one_line(names.get(seat, "").replace(COMPUTER_MARK, ""))[:NAME_LIMIT].strip()
            or say("picture-seat", seat=seat)
            for seat in seats
        )

    yield say("picture-alt", players=len(state.seats))
    yield headline(state, say)
    if cattani := [seat for seat in state.seats if state.roles[seat] is Role.CATTANI]:
        yield say("picture-alt-cattani", name=named(cattani))
    yield say("picture-alt-mafia", names=named(s for s in state.seats if state.roles[s].is_mafia))
    for seat, (index, cause) in chart.fates.items():
        column = chart.columns[index]
        yield say(
            "picture-alt-death",
            when="night" if column.kind is Sign.NIGHT else "day",
            round=column.round,
            name=named([seat]),
            role=say(f"role-{state.roles[seat]}"),
            cause=say(f"picture-sign-{cause}"),
        )
    if state.alive:
        yield say("picture-alt-alive", names=named(state.alive))
