"""Cards and islands, as they stand in any message."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from bot.core.events import Seat
from bot.discord_ui.views.cards import Card, File, lines
from bot.games.ostrov import island as islands
from bot.games.ostrov import scoring
from bot.games.ostrov.deck import SHAPE, Step
from bot.games.ostrov.island import Cell, Island, Landscape
from bot.games.ostrov.settings import Rules
from bot.games.ostrov.state import State
from bot.text.catalogue import Translator

ICONS = {Landscape.FOREST: "🌲", Landscape.MEADOW: "🌼", Landscape.MOUNTAINS: "⛰️", Landscape.WATER: "💧"}


def card(say: Translator, landscape: Landscape) -> str:
    return f"{ICONS[landscape]} {say(f'landscape-{landscape}')}"


def cards(say: Translator, landscapes: Iterable[Landscape], *, brief: bool) -> str:
    if brief:
        return " ".join(ICONS[landscape] for landscape in landscapes)
    return " · ".join(card(say, landscape) for landscape in landscapes)


def step_title(say: Translator, step: Step) -> str:
    return f"🏝️ {say('step-title', round=step.round)}"


def pieces(say: Translator, step: Step, *, brief: bool = False) -> str:
    """Brief, each piece takes one line of a phone's screen."""
    told = []
    for number, piece in enumerate(step.pieces, 1):
        key = "step-bonus" if piece.bonus else "step-cut-shape" if piece.may_cut else "step-shape"
        told.append(
            say(key, number=number, cards=f"**{cards(say, piece.cards, brief=brief and not piece.bonus)}**")
        )
    so_far = " / ".join(
        cards(say, step.so_far[at : at + SHAPE], brief=brief) for at in range(0, len(step.so_far), SHAPE)
    )
    return lines(*told, say("step-so-far", cards=so_far) if step.so_far else None)


def points(say: Translator, rules: Rules) -> str:
    return say("ostrov-points", points=", ".join(map(str, rules.points)))


def sums(say: Translator, view: State, seat: Seat) -> str:
    """How a finished island comes to its total."""
    regions = scoring.regions(view.islands[seat], view.rules.points)
    counted = [region for region in regions if len(region.cells) > 1 or region.points]
    each = (
        say(
            "ranking-region",
            card=card(say, region.landscape),
            cells=len(region.cells),
            points=region.points,
            drained=str(region.drained),
        )
        for region in counted
    )
    return lines(
        *each,
        say("ranking-singles", count=len(regions) - len(counted)) if regions != counted else None,
        say("ranking-total", points=view.totals[seat]),
    )


def with_island(plain: Card, say: Translator, island: Island, fresh: Collection[Cell] = ()) -> Card:
    return replace(plain, finish=partial(_illustrate, say, island, fresh))


def _illustrate(
    say: Translator, island: Island, fresh: Collection[Cell], plain: Card, may_attach: bool
) -> Card:
    if not may_attach:
        _, columns = islands.size(island)
        head = "   " + " ".join(Cell(0, column).name[0] for column in range(columns))
        rows = (f"{number:>2} {' '.join(row)}" for number, row in enumerate(islands.write(island).split(), 1))
        key = " · ".join(f"{landscape} {say(f'landscape-{landscape}')}" for landscape in Landscape)
        return replace(plain, body=lines(plain.body, "```", head, *rows, "```", key))
    # Pillow is slow to import, and a bot may run for weeks without drawing.
    from bot.pictures import ostrov

    return replace(
        plain, files=(File("island.png", ostrov.draw(island, fresh), ostrov.describe(island, say)),)
    )
