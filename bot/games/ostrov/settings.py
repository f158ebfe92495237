"""What a table may set before it starts."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from bot.games.ostrov import island as islands
from bot.games.ostrov.scoring import CARDS_A_LANDSCAPE

WEEK = 7 * 24 * 3600
# Three menus of 25 options list them.
MOST_LAND = 75
MOST_POINTS = 1000

# The author's printed sheet was not at hand, so this outline and the points for 3 to 7 cells are ours.
OUTLINE = "~~...~~\n~.....~\n.......\n.......\n.......\n~.....~\n~~...~~"

Seconds = Annotated[float, Field(ge=1, le=WEEK, allow_inf_nan=False)]


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    lobby_seconds: Seconds = 1800
    round_seconds: Seconds = 120
    variant: Literal["classic", "quick_bonus", "paper"] = "classic"
    island: str = OUTLINE
    points: tuple[int, ...] = (0, 2, 4, 6, 9, 12, 16, 20)

    @field_validator("island")
    @classmethod
    def _an_outline(cls, text: str) -> str:
        outline = islands.read(text)
        if any(outline.values()):
            raise ValueError("must be empty; use only . for land and ~ for sea")
        if len(outline) > MOST_LAND:
            raise ValueError(f"has {len(outline)} cells of land; the limit is {MOST_LAND}")
        return islands.write(outline)

    @field_validator("points")
    @classmethod
    def _a_score_table(cls, points: tuple[int, ...]) -> tuple[int, ...]:
        if len(points) != CARDS_A_LANDSCAPE:
            raise ValueError(
                f"must list {CARDS_A_LANDSCAPE} scores, for regions of 1 to {CARDS_A_LANDSCAPE} cells"
            )
        if list(points) != sorted(points) or points[0] < 0 or points[-1] > MOST_POINTS:
            raise ValueError(f"must be from 0 to {MOST_POINTS}, with no larger region scoring less")
        return points
