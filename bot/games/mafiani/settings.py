"""What a table may set before the deal. The defaults are the classic game."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, field_validator

WEEK = 7 * 24 * 3600

TurnSeconds = Annotated[float, Field(ge=1, le=WEEK, allow_inf_nan=False)]
PauseSeconds = Annotated[float, Field(ge=0, le=WEEK, allow_inf_nan=False)]

ExtraRole = Literal[
    "doctor", "witch", "cupid", "seeress", "survivor", "gunman", "hunter", "mayor", "godfather", "jester"
]
EXTRA_ROLES: tuple[ExtraRole, ...] = get_args(ExtraRole)

# How the game is told. No rule depends on it.
Tone = Literal["noir", "gentle", "plain"]
TONES: tuple[Tone, ...] = get_args(Tone)

# The most that are still fewer than half of the largest table.
MAX_MAFIOSI = 29


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    lobby_seconds: TurnSeconds = 1800
    deal_seconds: PauseSeconds = 15
    cattani_seconds: TurnSeconds = 30
    mafia_seconds: TurnSeconds = 45
    day_seconds: TurnSeconds = 300
    debate_seconds: PauseSeconds = 60
    runoff_seconds: TurnSeconds = 45
    grace_seconds: PauseSeconds = 10
    last_call_seconds: TurnSeconds = 30
    standoff_seconds: TurnSeconds = 60

    graveyard: Literal["sees_all", "public"] = "sees_all"
    quiet_nights: bool = False
    fixed_nights: bool = True
    night_cover: bool = False
    computer_skill: Literal["beginner", "expert"] = "expert"
    tone: Tone = "noir"

    mafia: Literal["quarter", "balanced"] | Annotated[int, Field(ge=1, le=MAX_MAFIOSI)] = "quarter"
    ending: Literal["extinction", "parity"] = "extinction"
    first_phase: Literal["night", "day"] = "night"
    first_night_kill: bool = True
    tie: Literal["runoff", "lot", "nobody", "last_victim"] = "runoff"
    mafia_must_agree: bool = False
    may_spare: bool = False
    reveal: Literal["side", "role", "nothing"] = "side"
    trial: bool = False
    last_words_seconds: PauseSeconds = 0
    ballot: Literal["reactions", "menu"] = "reactions"
    secret_votes: bool = False
    roles: tuple[ExtraRole, ...] = ()

    @field_validator("roles")
    @classmethod
    def _each_once(cls, roles: tuple[ExtraRole, ...]) -> tuple[ExtraRole, ...]:
        if len(set(roles)) != len(roles):
            raise ValueError("names a role twice; a game has at most one of each")
        return tuple(role for role in EXTRA_ROLES if role in roles)


_HOUR = 3600
_PACE_KEYS = (
    "lobby",
    "deal",
    "cattani",
    "mafia",
    "day",
    "debate",
    "runoff",
    "grace",
    "last_call",
    "standoff",
)


def _pace(*seconds: float) -> dict[str, float]:
    return {f"{key}_seconds": value for key, value in zip(_PACE_KEYS, seconds, strict=True)}


PACES = {
    "quick": _pace(1800, 10, 15, 30, 150, 30, 30, 5, 20, 60),
    "normal": _pace(*(getattr(Rules(), f"{key}_seconds") for key in _PACE_KEYS)),
    "slow": _pace(
        48 * _HOUR, 300, 6 * _HOUR, 12 * _HOUR, 24 * _HOUR, 12 * _HOUR, 12 * _HOUR, 900, 2 * _HOUR, 12 * _HOUR
    ),
}

# Each names only what differs from the classic game.
PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "fair": {"mafia": "balanced", "ending": "parity", "first_night_kill": False},
    "village": {"roles": ["doctor", "witch", "cupid", "hunter"], "reveal": "role", "ending": "parity"},
    "family": {"roles": ["doctor", "mayor", "godfather"], "mafia_must_agree": True},
    "court": {"first_phase": "day", "trial": True, "may_spare": True, "last_words_seconds": 30},
    "carnival": {"roles": ["seeress", "survivor", "gunman", "jester"], "tie": "last_victim"},
}


def wording(tone: Tone) -> str | None:
    """Only the gentle tone has words of its own for the facts."""
    return tone if tone == "gentle" else None
