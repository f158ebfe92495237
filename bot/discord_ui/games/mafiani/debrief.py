"""After the ending: the highlights with the picture, the story and the record, in a thread under it.

They stay in the channel where no thread can be opened. A story that has to be shortened to fit its pages is
also attached whole, as a text file.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from textwrap import shorten

from babel.dates import format_skeleton

from bot.core.events import Seat
from bot.core.gender import gendered
from bot.core.table import Guess
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import BODY_LIMIT, FIELD_LIMIT, Card, Colour, File, Thread, lines
from bot.discord_ui.views.context import ViewContext, label
from bot.games.mafiani import events as e
from bot.games.mafiani.record import writing
from bot.games.mafiani.result import result
from bot.games.mafiani.state import State
from bot.games.mafiani.story import Story, tell
from bot.games.mafiani.table.guessing import ranking
from bot.narration.debrief import guesses, highlights, pages, text
from bot.narration.debrief.cast import Cast
from bot.pictures.game import draw
from bot.runtime.outbox import MessageSpec
from bot.text import lists
from bot.text.lists import shortened
from bot.text.plain import escape

log = logging.getLogger(__name__)

MOST_PAGES = 6
ENDING = "ending"
HIGHLIGHTS = "highlights"
# Discord allows 100 characters, and a name that is taken gets a number.
THREAD_NAME_LIMIT = 80


def specs(view: State) -> Iterator[MessageSpec]:
    """A page that the story turns out not to need is never sent."""
    yield MessageSpec(None, HIGHLIGHTS)
    yield MessageSpec(None, "guesses")
    yield from (MessageSpec(None, "story", part) for part in range(_most_pages(view)))
    yield MessageSpec(None, "record")
    yield MessageSpec(None, "recap")


def summary(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    title, rows = f"📜 {context.say('story-title')}", ((context.rematch_button(),),)
    return Card("", title, Colour.GOLD, rows=rows, finish=partial(_summary, context))


def guess_scores(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card | None:
    if not context.table.guesses:
        return None
    title, legend = f"🔮 {context.say('guesses-title')}", context.say("guesses-legend")
    return Card("", title, Colour.GOLD, footer=legend, silent=True, finish=partial(_guess_scores, context))


def story_page(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    return Card("", colour=Colour.GOLD, silent=True, finish=partial(_page, context, spec.part))


def record(context: ViewContext[State], spec: MessageSpec, event: e.GameEnded) -> Card:
    return Card("", f"💾 {context.say('record-title')}", silent=True, finish=partial(_record, context))


def _summary(context: ViewContext[State], card: Card, may_attach: bool) -> Card:
    story = tell(context.told())
    cast = _cast(context, story)
    moments = ("**{}**\n{}\n".format(*highlights.worded(highlight, cast)) for highlight in story.highlights)
    files = _picture(context) if may_attach else ()
    body = lines(*moments, context.say("play-again"))
    return replace(
        card, body=body, fields=_achievements(context, story), files=files, thread=_thread(context, story)
    )


def _achievements(context: ViewContext[State], story: Story) -> tuple[tuple[str, str], ...]:
    say, holders = context.say, defaultdict[str, list[str]](list)
    ended = result(story.end, context.told())
    for stint in ended.stints if ended else ():
        for key in stint.achievements if context.table.at(stint.seat).user else ():
            holders[key].append(context.player(stint.seat))
    earned = (
        f"**{say(f'achievement-{key}')}**: {shortened(say, names, 4)}" for key, names in holders.items()
    )
    text = lists.pages(earned, FIELD_LIMIT)[0]
    return ((f"🏅 {say('achievements-title')}", text),) if text else ()


def _guess_scores(context: ViewContext[State], card: Card, may_attach: bool) -> Card:
    def name(guess: Guess) -> str:
        seat = context.table.seat_of(guess.user)
        # An onlooker may go by a player's name, but not by their emoji.
        return context.player(seat) if seat else f"👀 {escape(guess.name)}"

    story = tell(context.told())
    body = guesses.fit(ranking(context.table.guesses, story.roles), _cast(context, story), name, BODY_LIMIT)
    return replace(card, body=body, thread=_thread(context, story))


def _picture(context: ViewContext[State]) -> tuple[File, ...]:
    try:
        picture = draw(context.told(), _occupants(context), context.say.language)
    except Exception:
        log.exception("The picture of a game could not be drawn")
        return ()
    return (File(f"{_file_stem(context)}.png", picture.png, picture.alt),)


def _page(context: ViewContext[State], part: int, card: Card, may_attach: bool) -> Card | None:
    story = tell(context.told())
    fitted = _pages(context, story)
    if part >= len(fitted.texts):
        return None
    notes = [_cast(context, story).legend()]
    notes += [f"{part + 1}/{len(fitted.texts)}"] * (len(fitted.texts) > 1)
    notes += [context.say("story-abridged")] * fitted.abridged
    return replace(card, body=fitted.texts[part], footer=" · ".join(notes), thread=_thread(context, story))


def _record(context: ViewContext[State], card: Card, may_attach: bool) -> Card | None:
    if not may_attach:
        return None
    say, stem, story = context.say, _file_stem(context), tell(context.told())
    names = _occupants(context)
    files = [File(f"{stem}.json", writing.dump(writing.write(context.told(), names)))]
    body = say("record-about", file=files[0].name)
    if _pages(context, story).abridged:
        files.append(File(f"{stem}.txt", text.in_full(story, names, say).encode()))
        body = lines(body, say("record-full-story"))
    return replace(card, body=body, files=tuple(files), thread=_thread(context, story))


def _occupants(context: ViewContext[State]) -> dict[Seat, list[str]]:
    return {
        seat: [gendered(s.name, s.gender) for s in context.table.occupants if s.seat == seat]
        for seat in context.view.seats
    }


def page_count(context: ViewContext[State]) -> int:
    return len(_pages(context, tell(context.told())).texts)


def _most_pages(view: State) -> int:
    return min(MOST_PAGES, 2 * view.round)


def _pages(context: ViewContext[State], story: Story) -> pages.Pages:
    return pages.fit(story, _cast(context, story), _most_pages(context.view), BODY_LIMIT)


def _cast(context: ViewContext[State], story: Story) -> Cast:
    def names(seat: Seat) -> list[str]:
        occupants = (occupant for occupant in context.table.occupants if occupant.seat == seat)
        # Without a leaver's computer mark: the story tells when the computer took over.
        return [
            gendered(f"{seats.emoji(seat)} {escape(label(replace(s, taken_over=False)))}", s.gender)
            for s in occupants
        ]

    return Cast(
        context.say,
        story.end,
        {s: names(s) for s in context.view.seats},
        seats.emoji,
        "**{}**".format,
        story.taken_over,
    )


def _thread(context: ViewContext[State], story: Story) -> Thread:
    """Named by what people remember of a game: when it was, who won, and who the mafia were."""
    view, say = context.view, context.say
    day = format_skeleton("MMMd", datetime.fromtimestamp(context.table.ended_at or 0, UTC), locale=say.locale)
    mafia = ", ".join(context.table.at(seat).name for seat in view.seats if view.roles[seat].is_mafia)
    parts = [f"📜 {day}", text.headline(story, say).removesuffix(".")]
    name = " · ".join(parts + [say("ending-mafia", names=mafia)] * bool(mafia))
    return Thread(ENDING, shorten(name, THREAD_NAME_LIMIT, placeholder="…"))


def _file_stem(context: ViewContext[State]) -> str:
    return f"mafiani-{datetime.fromtimestamp(context.table.ended_at or 0, UTC):%Y-%m-%d-%H%M}"
