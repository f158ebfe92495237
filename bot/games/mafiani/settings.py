"""What a table may set before the deal. The defaults are the classic game."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

WEEK = 7 * 24 * 3600

Turn = Annotated[float, Field(ge=1, le=WEEK, allow_inf_nan=False)]
Pause = Annotated[float, Field(ge=0, le=WEEK, allow_inf_nan=False)]


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    lobby_seconds: Turn = 1800
    deal_seconds: Pause = 15
    cattani_seconds: Turn = 30
    mafia_seconds: Turn = 90
    day_seconds: Turn = 300
    debate_seconds: Pause = 60
    runoff_seconds: Turn = 45
    grace_seconds: Pause = 10
