"""What a table may set before the deal. The defaults are the classic game."""

import re
from difflib import get_close_matches
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, FailFast, Field, field_validator

from bot.games.mafiani.roles import Role, in_order
from bot.games.mafiani.setups import line, shipped

WEEK = 7 * 24 * 3600

TurnSeconds = Annotated[float, Field(ge=1, le=WEEK, allow_inf_nan=False)]
PauseSeconds = Annotated[float, Field(ge=0, le=WEEK, allow_inf_nan=False)]

_HOUR = 3600
# From this length of Cattani's turn on, a night is shared unless the table says otherwise.
SLOW_TURN_SECONDS = _HOUR
_TIME_OF_DAY = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?::00)?)? ?(?:([ap])\.?m\.?|h|hod\w*\.?)?")


def time_of_day(typed: object) -> str | None:
    """As HH:MM, from "20:00", "20.00", "20", "8 pm" or a time in TOML."""
    if typed is None or not (text := str(typed).strip().lower()):
        return None
    found = _TIME_OF_DAY.fullmatch(text)
    hour, minute = (int(found[1]), int(found[2] or 0)) if found else (99, 0)
    if found and found[3] and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (found[3] == "p")
    if (hour, minute) > (24, 0) or minute > 59:
        raise ValueError('must be a time of day, such as "20:00"')
    return f"{hour % 24:02}:{minute:02}"


TimeOfDay = Annotated[str | None, BeforeValidator(time_of_day)]


def set_up(typed: object, names: line.Names | None = None) -> str | None:
    """A shipped set-up's name, or a line in its usual spelling."""
    if typed is not None and not isinstance(typed, str):
        raise ValueError('must be a name or a line of text, such as "cattani, doctor, 2 mason"')
    if len(typed or "") > line.MAX_LENGTH:
        raise line.LineError("too-long", line.MAX_LENGTH + 1)
    words = line.plain(typed or "").strip()
    name = re.sub("[ _]", "-", words).replace("surprise-me", shipped.SURPRISE)
    if name in ("", "classic"):
        return None
    if name in shipped.SET_UPS or name == shipped.SURPRISE:
        return name
    try:
        written = line.write(line.parse(typed or "", names))
    except line.LineError as error:
        near = get_close_matches(error.word, [*shipped.SET_UPS, shipped.SURPRISE, "classic"], 1, 0.75)
        if error.fault == "role" and error.word == words and near:
            raise line.LineError("role", error.place, words, near[0]) from None
        raise
    if len(written) > line.MAX_LENGTH:
        raise line.LineError("too-long", line.MAX_LENGTH + 1)
    return written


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
    # By the clocks of `time_zone`. Either takes the place of its turn's length.
    day_ends_at: TimeOfDay = None
    night_ends_at: TimeOfDay = None
    time_zone: Annotated[str, Field(max_length=64)] = "Europe/Prague"

    graveyard: Literal["sees_all", "public"] = "sees_all"
    quiet_nights: bool = False
    fixed_nights: bool = True
    night_cover: bool = False
    # None leaves it to the pace. The deal settles it.
    shared_night: Annotated[bool | None, BeforeValidator(lambda v: None if v == "auto" else v)] = None
    mafia_talk_by_day: bool = False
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
    last_wills: bool = False
    ballot: Literal["reactions", "menu"] = "reactions"
    secret_votes: bool = False
    # None is Cattani alone. `roles` come on top of it.
    setup: Annotated[str | None, BeforeValidator(lambda typed: set_up(typed))] = None
    roles: Annotated[tuple[Role, ...], Field(max_length=line.LARGEST_TABLE), FailFast()] = ()

    @field_validator("roles")
    @classmethod
    def _extra(cls, roles: tuple[Role, ...]) -> tuple[Role, ...]:
        if classic := next((role for role in roles if not role.is_extra), None):
            raise ValueError(f'"{classic}" is no extra role; `setup` can change how many there are')
        return tuple(sorted(roles, key=in_order))

    def settled(self) -> "Rules":
        """As a game that is dealt now would be played. One night for all cannot end when the mafia agree."""
        slow = self.cattani_seconds >= SLOW_TURN_SECONDS
        shared = bool(self.night_ends_at) or (slow if self.shared_night is None else self.shared_night)
        return self.model_copy(update={"shared_night": shared, "fixed_nights": self.fixed_nights or shared})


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


def _pace(*seconds: float) -> dict[str, float | str | None]:
    lengths = {f"{key}_seconds": value for key, value in zip(_PACE_KEYS, seconds, strict=True)}
    return {**lengths, "day_ends_at": None, "night_ends_at": None}


PACES = {
    "quick": _pace(1800, 10, 15, 30, 150, 30, 30, 5, 20, 60),
    "normal": _pace(*(getattr(Rules(), f"{key}_seconds") for key in _PACE_KEYS)),
    "slow": _pace(
        48 * _HOUR, 300, 6 * _HOUR, 12 * _HOUR, 24 * _HOUR, 12 * _HOUR, 12 * _HOUR, 900, 2 * _HOUR, 12 * _HOUR
    ),
    # A run-off is over by 22:00, which leaves the night its whole length.
    "daily": _pace(
        48 * _HOUR, 300, 2 * _HOUR, 12 * _HOUR, 12 * _HOUR, 0, 2 * _HOUR, 900, 2 * _HOUR, 12 * _HOUR
    )
    | {"day_ends_at": "20:00", "night_ends_at": "08:00"},
}


def times_around(day: float) -> dict[str, float]:
    """The lesser times that suit a day of this length. Those of the normal pace suit its day."""
    slow = day >= SLOW_TURN_SECONDS
    return {
        "lobby_seconds": 48 * _HOUR if slow else 1800,
        "deal_seconds": 300 if slow else 15,
        "grace_seconds": min(max(round(day / 30), 5), 900),
        "last_call_seconds": min(max(round(day / 10), 10), 2 * _HOUR),
        "standoff_seconds": 60 if day <= 600 else round(day / 2),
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
