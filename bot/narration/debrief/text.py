"""The whole debrief as plain text, with nothing left out."""

from collections.abc import Iterator, Mapping, Sequence

from bot.core.events import Seat
from bot.games.mafiani.story import Story
from bot.narration.debrief import chapters, highlights
from bot.narration.debrief.cast import Cast, in_plain_text
from bot.text.catalogue import Translator
from bot.text.icons import ICONS


def in_full(story: Story, occupants: Mapping[Seat, Sequence[str]], say: Translator) -> str:
    return "\n\n".join(blocks(story, occupants, say)) + "\n"


def blocks(story: Story, occupants: Mapping[Seat, Sequence[str]], say: Translator) -> Iterator[str]:
    """One at a time, since the whole of a very long story would not fit in memory."""
    cast = in_plain_text(say, story, occupants)
    yield "\n".join(_who_was_who(story, cast))
    yield f"{cast.line('story-title')} ({cast.legend()})"
    yield from ("\n  ".join(chapters.lines(chapter, cast)) for chapter in story.chapters)
    yield from ("\n  ".join(highlights.worded(highlight, cast)) for highlight in story.highlights)
    yield headline(story, say)


def headline(story: Story, say: Translator) -> str:
    if story.end.outcome:
        return say("winner", side=story.end.outcome)
    if story.end.interruption:
        return say("interrupted", reason=story.end.interruption)
    return say("story-unfinished")


def _who_was_who(story: Story, cast: Cast) -> Iterator[str]:
    fates = {
        death.seat: f" · {cast.line('fate', when='day' if death.by_day else 'night', round=death.round)}"
        for death in story.end.deaths
    }
    changes = story.changes
    for seat in story.end.seats:
        earlier = [cast.at(change.then).role(seat) for change in changes if change.seat == seat]
        roles = " → ".join(dict.fromkeys([*earlier, cast.role(seat)]))
        won = f" · {ICONS['winner']}" * (seat in story.end.winners)
        yield f"{seat:2}. {cast.stressed(seat)} ({roles}){fates.get(seat, '')}{won}"
