"""How the guesses of those who only watched came out."""

from collections.abc import Callable, Iterator, Sequence

from bot.core.table import Guess
from bot.games.mafiani.table.guessing import Marked
from bot.narration.debrief.cast import Cast
from bot.text.icons import MEDALS
from bot.text.plain import length


def fit(ranking: Sequence[Marked], cast: Cast, name: Callable[[Guess], str], limit: int) -> str:
    """The best come first. Without room, the suspects lose their names, and then the rest are counted."""
    in_full = "\n".join(_lines(ranking, cast, name, short=False))
    if length(in_full) <= limit:
        return in_full
    told = list(_lines(ranking, cast, name, short=True))
    texts = (
        "\n".join(told[:shown] + [cast.say("guesses-more", count=len(told) - shown)] * (shown < len(told)))
        for shown in range(len(told), -1, -1)
    )
    return next(text for text in texts if length(text) <= limit)


def _lines(
    ranking: Sequence[Marked], cast: Cast, name: Callable[[Guess], str], *, short: bool
) -> Iterator[str]:
    """One line for each. Equal guesses share a medal, and one that luck would mostly match gets none."""
    for guess, hits, luck in ranking:
        place, one_in = sum(other.luck < luck for other in ranking), int(1 / luck)
        medal = MEDALS[place] if place < len(MEDALS) and one_in > 1 else "•"
        named = (" " if short else ", ").join(cast.marked(seat, short=short) for seat in guess.named)
        score = cast.say(
            "guess-score", hits=hits, named=len(guess.named), odds=round(1 / luck) * (one_in > 1)
        )
        yield f"{medal} {cast.bold(name(guess))}: {named} · {score}"
