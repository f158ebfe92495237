"""Turns that end at a fixed local hour. The journal holds the zone's offsets, so no calendar is needed."""

from bot.games.mafiani.state import Phase, State

HOUR = 3600
DAY = 24 * HOUR
# A turn that would get less than this share of its usual length ends a day later.
LEAST_SHARE = 2 / 3
# No reminder is sent between these local times, if another time will do.
BEDTIME, RISING = 22 * HOUR, 7 * HOUR


def fixed_hour(state: State, phase: Phase) -> str | None:
    day, night = state.rules.day_ends_at, state.rules.night_ends_at
    return {Phase.DAY: day, Phase.CATTANI: night}.get(phase) if day or night else None


def length(state: State, phase: Phase, now: float, usual: float) -> float:
    """Of a turn that begins now, and lasts `usual` unless it has a fixed hour."""
    hour, day, night = fixed_hour(state, phase), state.rules.day_ends_at, state.rules.night_ends_at
    if hour is None:
        return usual
    if day and night and day != night:
        usual = (_seconds(hour) - _seconds(night if phase is Phase.DAY else day)) % DAY
    return _next(state, _seconds(hour), now + LEAST_SHARE * min(usual, DAY)) - now


def to_give_back(state: State, now: float, lost: float) -> float:
    """A turn keeps its fixed hour if as much time is left as was lost."""
    if lost <= 0 or fixed_hour(state, state.turn.phase) is None:
        return lost
    return min(lost, max(0, now + lost - state.turn.deadline))


def while_awake(state: State, at: float) -> float:
    """The time for a reminder in the running turn: the evening before or the morning after, if need be."""
    bedtime = _next(state, BEDTIME, at - DAY)
    rising = _next(state, RISING, bedtime)
    if at >= rising:
        return at
    if rising < state.turn.deadline and bedtime < state.turn.began + HOUR:
        return rising
    return bedtime if bedtime >= state.turn.began + HOUR else at


def _seconds(hour: str) -> int:
    return int(hour[:2]) * HOUR + int(hour[3:]) * 60


def _offset(state: State, at: float) -> int:
    offsets = state.utc_offsets or ((0, 0),)
    return next((offset for since, offset in reversed(offsets) if since <= at), offsets[0][1])


def _next(state: State, time: int, earliest: float) -> float:
    """When the clocks next show this time. An hour that they skip comes as if they had not."""
    local = (earliest + _offset(state, earliest)) // DAY * DAY + time
    while True:
        before, after = _offset(state, local - DAY), _offset(state, local + DAY)
        at = next((local - each for each in (before, after) if _offset(state, local - each) == each), None)
        if (at := local - before if at is None else at) >= earliest:
            return at
        local += DAY
