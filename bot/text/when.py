"""A coming time as people type it. dateparser reads the day, and the hour is read here.

dateparser would take "zítra 20h" for twenty hours from tomorrow, and pass over the 8 of "tomorrow at 8".
"""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.likeness import folded

_UNTIL = re.compile(r"(?<=:\d\d)\s*[-–]\s*\d\d?:\d\d")
_WEEK = timedelta(days=7)
# Nobody plans a game for these hours without saying that they mean the morning.
_EVENING_HOURS = range(1, 12)


class When(NamedTuple):
    # As the zone's clocks show it.
    local: datetime
    weekly: bool


def parse(typed: str, now: float, zone: ZoneInfo, *, month_first: bool = False) -> When | None:
    """It blocks for up to a second at first. The time may be past, if that is what was typed."""
    words = _UNTIL.sub("", typed).lower().replace(",", " ").split()
    said = {
        kind: any(folded(word) in _words(kind) for word in words) for kind in ("every", "next", "am", "pm")
    }
    idle = _words("every") | _words("next") | _words("filler")
    text = " ".join(word for word in words if folded(word) not in idle)
    here = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    if text and folded(text.split()[0]) in _words("in") and (later := _after(text, now, zone)):
        return When(later, said["every"])
    if (found := _hour(text, morning=said["am"], evening=said["pm"])) is None:
        return None
    hour, rest = found
    today = datetime.combine(here.date(), hour)
    if not rest:
        return When(today + timedelta(days=today <= here), said["every"])
    if (day := _day(rest, here.date(), month_first=month_first)) is None:
        return None
    # The library takes today's date, without a year, for next year's.
    if (day.month, day.day) == (here.month, here.day) and not re.search(r"\d{4}|\d[./] ?\d+[./] ?\d", rest):
        day = here.date()
    # On a Friday afternoon, "Friday" is today.
    is_today = day == here.date() + _WEEK and len(rest.split()) == 1 and rest.rstrip(".").isalpha()
    return When(
        today if is_today and today > here and not said["next"] else datetime.combine(day, hour),
        said["every"],
    )


def moment(local: datetime, zone: ZoneInfo) -> float:
    """An hour that the clocks repeat is its first, and one that they skip comes as if they had not."""
    return local.replace(tzinfo=zone).timestamp()


def _words(kind: str) -> set[str]:
    return {word for code in languages() for word in translator(code)(f"when-{kind}").split()}


def _hour(text: str, *, morning: bool, evening: bool) -> tuple[time, str] | None:
    """And what is left of the text."""
    at = "|".join(_words("at"))
    unit = r"\s*(?P<unit>[ap]\.?m\b\.?|(?:h|hod\w*|o.clock)\b\.?)"
    forms = (
        rf"(?P<h>\d\d?):(?P<m>\d\d)(?::00)?(?:{unit})?",
        rf"(?P<h>\d\d?)(?:\.(?P<m>\d\d))?{unit}",
        rf"(?:\b(?:{at})\s+)(?P<h>\d\d?)(?:\.(?P<m>\d\d))?(?P<unit>)(?![\d./])",
        r"(?P<h>\d\d?)\.(?P<m>[0-5][05])(?P<unit>)$",
        r"(?<=[^\W\d]\s)(?P<h>\d\d?)(?P<m>)(?P<unit>)$",
    )
    bare = " ".join(word for word in text.split() if folded(word) not in _words("am") | _words("pm"))
    found = next(filter(None, (re.search(rf"(?<![\d.:/-]){form}", bare) for form in forms)), None)
    if found is None:
        return None
    hour, minute, half = int(found["h"]), int(found["m"] or 0), (found["unit"] or "")[:1]
    morning, evening = morning or half == "a", evening or half == "p"
    # "08:00" and "10:30" are written as a clock of 24 hours shows them.
    exact = len(found["h"]) == 2 and bool(found["m"] or found["h"].startswith("0"))
    if hour in _EVENING_HOURS and (evening or not (morning or exact)):
        hour += 12
    if hour > 23 or minute > 59:
        return None
    rest = [w for w in bare.replace(found[0], " ", 1).split() if folded(w) and folded(w) not in _words("at")]
    return time(0 if hour == 12 and morning else hour, minute), " ".join(rest)


def _day(text: str, today: date, *, month_first: bool) -> date | None:
    order = "MDY" if month_first and "/" in text else "DMY"
    found = _library(text, datetime.combine(today, time()), "YMD" if re.match(r"\d{4}-", text) else order)
    return found.date() if found and found.tzinfo is None else None


def _after(text: str, now: float, zone: ZoneInfo) -> datetime | None:
    """Hours and minutes from now, which a change of the clocks does not stretch."""
    start = datetime.fromtimestamp(now, UTC).replace(tzinfo=None)
    found = _library(text, start, "DMY")
    if (
        found is None
        or ":" in text
        or not timedelta() < found.replace(tzinfo=None) - start < timedelta(days=1)
    ):
        return None
    return found.replace(tzinfo=UTC).astimezone(zone).replace(tzinfo=None, second=0, microsecond=0)


def _library(text: str, base: datetime, order: str) -> datetime | None:
    # Most bots never plan anything, and are spared its tables.
    from dateparser.data.languages_info import language_order
    from dateparser.date import DateDataParser

    settings: Any = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": order,
        "TIMEZONE": "UTC",
    }
    known = [code for code in languages() if code in language_order]
    try:
        found = DateDataParser(known, settings=settings).get_date_data(text)
    except (OverflowError, ValueError):
        return None
    return found.date_obj if found.period in ("day", "time", "week") else None
