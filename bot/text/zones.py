"""Time zones as people type them, and their changes of offset."""

from datetime import datetime
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.likeness import folded

# Longer than any game. Past it, the last offset holds.
DAYS_AHEAD = 400
_DAY = 86400


@cache
def _zones() -> dict[str, str]:
    """By a zone's full name, or by its city in any of the bot's languages."""
    # In a name such as Etc/GMT+1, the sign is the reverse of what anyone means.
    known = sorted(name for name in available_timezones() - {"localtime", "Factory"} if "GMT" not in name)
    names = {"gmt": "UTC"} | {folded(name.rpartition("/")[2]): name for name in known}
    for code in languages():
        cities = Locale.parse(translator(code).locale).time_zones
        names |= {folded(z["city"]): name for name, z in cities.items() if "city" in z and name in known}
    return names | {folded(name): name for name in known}


def find(typed: str) -> str | None:
    return _zones().get(folded(typed))


def nearest(typed: str) -> str:
    """For a suggestion."""
    return _zones()[next(iter(get_close_matches(folded(typed), _zones(), 1)), "prague")]


def zone(name: str) -> ZoneInfo:
    """UTC for one that this machine no longer knows."""
    return ZoneInfo(find(name) or "UTC")


def offsets(name: str, since: float) -> tuple[tuple[float, int], ...]:
    """From when the zone is how many seconds ahead of UTC."""
    place = zone(name)

    def offset(at: float) -> int:
        ahead = datetime.fromtimestamp(at, place).utcoffset()
        return int(ahead.total_seconds()) if ahead else 0

    found = [(0.0, offset(since - 2 * _DAY))]
    for day in range(int(since // _DAY - 1) * _DAY, int(since) + DAYS_AHEAD * _DAY, _DAY):
        if offset(day) != found[-1][1]:
            change = next(at for at in range(day - _DAY, day + 1, 900) if offset(at) != found[-1][1])
            found.append((change, offset(change)))
    return tuple(found)
