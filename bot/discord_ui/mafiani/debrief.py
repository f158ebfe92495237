"""After the ending: the highlights and the picture in the channel, the story and the record in a thread."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.core.events import Seat
from bot.debrief import highlights, pages, text
from bot.debrief.cast import Cast
from bot.discord_ui import seats
from bot.discord_ui.cards import BODY_LIMIT, Card, Colour, File, Thread, lines
from bot.discord_ui.scene import Scene, label
from bot.games.mafiani import events as e
from bot.games.mafiani.record import writing
from bot.games.mafiani.state import State
from bot.games.mafiani.story import Story, tell
from bot.pictures.game import draw
from bot.runtime.outbox import Letter
from bot.text.plain import escape

log = logging.getLogger(__name__)

MOST_PAGES = 6
HIGHLIGHTS = "highlights"


def letters(view: State) -> Iterator[Letter]:
    """A page that the story turns out not to need is never sent."""
    yield Letter(None, HIGHLIGHTS)
    yield from (Letter(None, "story", part) for part in range(_most_pages(view)))
    yield Letter(None, "record")


def summary(scene: Scene[State], event: e.GameEnded) -> Card:
    title, rows = f"📜 {scene.say('story-title')}", ((scene.rematch_button(),),)
    return Card("", title, Colour.GOLD, rows=rows, finish=partial(_summary, scene))


def story(scene: Scene[State], letter: Letter, event: e.GameEnded) -> Card:
    return Card("", colour=Colour.GOLD, silent=True, finish=partial(_page, scene, letter.part))


def record(scene: Scene[State], event: e.GameEnded) -> Card:
    return Card("", f"💾 {scene.say('record-title')}", silent=True, finish=partial(_record, scene))


def _summary(scene: Scene[State], card: Card, may_attach: bool) -> Card:
    told = tell(scene.told())
    cast = _cast(scene, told)
    moments = ("**{}**\n{}\n".format(*highlights.worded(highlight, cast)) for highlight in told.highlights)
    files = _picture(scene) if may_attach else ()
    return replace(card, body=lines(*moments, scene.say("play-again")), files=files)


def _picture(scene: Scene[State]) -> tuple[File, ...]:
    try:
        picture = draw(scene.told(), _sitters(scene), scene.say.language)
    except Exception:
        log.exception("The picture of a game could not be drawn")
        return ()
    return (File(f"{_file_stem(scene)}.png", picture.png, picture.alt),)


def _page(scene: Scene[State], part: int, card: Card, may_attach: bool) -> Card | None:
    told = tell(scene.told())
    fitted = _pages(scene, told)
    if part >= len(fitted.texts):
        return None
    notes = [scene.say("story-legend")]
    notes += [f"{part + 1}/{len(fitted.texts)}"] * (len(fitted.texts) > 1)
    notes += [scene.say("story-abridged")] * fitted.abridged
    return replace(card, body=fitted.texts[part], footer=" · ".join(notes), thread=_thread(scene, told))


def _record(scene: Scene[State], card: Card, may_attach: bool) -> Card | None:
    if not may_attach:
        return None
    say, stem, told = scene.say, _file_stem(scene), tell(scene.told())
    names = _sitters(scene)
    files = [File(f"{stem}.json", writing.dump(writing.write(scene.told(), names)))]
    body = say("record-about", file=files[0].name)
    if _pages(scene, told).abridged:
        files.append(File(f"{stem}.txt", text.in_full(told, names, say).encode()))
        body = lines(body, say("record-full-story"))
    return replace(card, body=body, files=tuple(files), thread=_thread(scene, told))


def _sitters(scene: Scene[State]) -> dict[Seat, list[str]]:
    return {seat: [s.name for s in scene.table.sitters if s.seat == seat] for seat in scene.view.seats}


def _most_pages(view: State) -> int:
    return min(MOST_PAGES, 2 * view.round)


def _pages(scene: Scene[State], told: Story) -> pages.Pages:
    return pages.fit(told, _cast(scene, told), _most_pages(scene.view), BODY_LIMIT)


def _cast(scene: Scene[State], told: Story) -> Cast:
    def names(seat: Seat) -> list[str]:
        sitters = (sitter for sitter in scene.table.sitters if sitter.seat == seat)
        # Without a leaver's computer mark: the story tells when the computer took over.
        return [f"{seats.emoji(seat)} {escape(label(replace(s, taken_over=False)))}" for s in sitters]

    return Cast(
        scene.say,
        told.roles,
        {s: names(s) for s in scene.view.seats},
        seats.emoji,
        "**{}**".format,
        told.taken_over,
    )


def _thread(scene: Scene[State], told: Story) -> Thread:
    return Thread(HIGHLIGHTS, f"📜 {scene.say('story-title')} · {text.headline(told, scene.say)}")


def _file_stem(scene: Scene[State]) -> str:
    return f"mafiani-{datetime.fromtimestamp(scene.table.ended_at or 0, UTC):%Y-%m-%d-%H%M}"
