"""The forms for any length of turn, for fixed hours and for the time zone."""

from collections.abc import Sequence

from bot.core.commands import Refusal
from bot.discord_ui.views.cards import Field
from bot.discord_ui.views.setting_menus import SettingForm, Values
from bot.games.mafiani.settings import PACES, SLOW_TURN_SECONDS, WEEK, time_of_day, times_around
from bot.text import durations, zones
from bot.text.catalogue import Translator
from bot.text.plain import escape

TYPED_LIMIT = 64
_TURNS = ("cattani", "mafia", "day", "debate", "runoff")
_HOURS = {"day_ends_at": "20:00", "night_ends_at": "08:00"}
_SLOW_TIMES = {key: value for key, value in PACES["daily"].items() if key not in _HOURS}


def _length_fields(say: Translator, settings: Values) -> tuple[Field, ...]:
    return tuple(
        Field(say(f"field-{turn}"), TYPED_LIMIT, durations.exact(say, settings[f"{turn}_seconds"]))
        for turn in _TURNS
    )


def _with_lengths(say: Translator, settings: Values, typed: Sequence[str]) -> Values | Refusal:
    changed = dict(settings)
    for turn, text in zip(_TURNS, typed, strict=False):
        seconds = 0 if text.strip() == "0" else durations.parse(text)
        if seconds is None or not (turn != "debate") <= seconds <= WEEK:
            return Refusal("not-a-length", {"field": say(f"field-{turn}"), "typed": escape(text)})
        changed[f"{turn}_seconds"] = seconds
    # A length that has been typed is meant to hold.
    if changed["day_seconds"] != settings["day_seconds"]:
        changed |= times_around(changed["day_seconds"]) | {"day_ends_at": None}
    if changed["mafia_seconds"] != settings["mafia_seconds"]:
        changed["night_ends_at"] = None
    return changed


def _hour_fields(say: Translator, settings: Values) -> tuple[Field, ...]:
    hours = (
        Field(_label(say, key), TYPED_LIMIT, settings[key] or "", required=False, example=example)
        for key, example in _HOURS.items()
    )
    return *hours, Field(say("field-time-zone"), TYPED_LIMIT, settings["time_zone"])


def _with_hours(say: Translator, settings: Values, typed: Sequence[str]) -> Values | Refusal:
    changed = dict(settings)
    for key, text in zip(_HOURS, typed, strict=False):
        try:
            changed[key] = time_of_day(text)
        except ValueError:
            return Refusal("not-an-hour", {"field": _label(say, key), "typed": escape(text)})
    place = typed[-1] if typed else ""
    if (zone := zones.find(place)) is None:
        return Refusal("not-a-zone", {"typed": escape(place), "near": escape(zones.nearest(place))})
    if any(changed[key] for key in _HOURS) and not any(settings[key] for key in _HOURS):
        # A run-off of 45 seconds would pass unseen in a game that takes days.
        changed = {**changed, **_SLOW_TIMES} if settings["day_seconds"] < SLOW_TURN_SECONDS else changed
    return changed | {"time_zone": zone}


def _label(say: Translator, key: str) -> str:
    return say(f"field-{key.replace('_', '-')}")


PAGES = {
    "table": (
        SettingForm("lengths", _length_fields, _with_lengths),
        SettingForm("hours", _hour_fields, _with_hours),
    )
}
