"""The story cut to fit so many messages: it loses detail before it loses a chapter."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bot.games.mafiani.story import Story
from bot.narration.debrief import chapters
from bot.narration.debrief.cast import Cast
from bot.narration.debrief.chapters import Detail
from bot.text.plain import length


class Pages(NamedTuple):
    texts: list[str]
    abridged: bool


def fit(story: Story, cast: Cast, most: int, size: int) -> Pages:
    for detail in Detail:
        told = (chapters.lines(chapter, cast, detail) for chapter in story.chapters)
        texts = list(islice(_paginate(told, size), most + 1))
        if len(texts) <= most:
            break
    return Pages(texts[:most], detail is not Detail.NAMES)


def _paginate(told: Iterable[Iterable[str]], size: int) -> Iterator[str]:
    """A chapter is split only if it is longer than a page."""
    page = ""
    for chapter in told:
        whole = "\n".join(chapter)
        for number, piece in enumerate([whole] if length(whole) <= size else whole.split("\n")):
            longer = page + ("\n" if number else "\n\n") + piece if page else piece
            if length(longer) > size:
                yield page
                longer = piece
            page = longer
    if page:
        yield page
