"""The menus of Mafiáni's settings, and the words for what differs from the classic game."""

from collections.abc import Iterator

from bot.discord_ui.knobs import Knob, Values, any_of, one_of
from bot.games.mafiani.settings import PACES, Rules
from bot.text.catalogue import Say

CLASSIC = Rules().model_dump(mode="json")

TABLE_MANNERS: dict[str, Values] = {
    "quiet-nights": {"quiet_nights": True},
    "fixed-nights": {"fixed_nights": True},
    "night-cover": {"night_cover": True},
    "blind-dead": {"graveyard": "public"},
}

PACE = one_of("pace", PACES)
MANNERS = any_of("manners", TABLE_MANNERS, CLASSIC)

PAGES: dict[str, tuple[Knob, ...]] = {"table": (PACE, MANNERS)}


def differences(say: Say, settings: Values) -> Iterator[str]:
    settings = {**CLASSIC, **settings}
    times = {
        key: value for key, value in settings.items() if key in PACES["normal"] and key.endswith("_seconds")
    }
    pace = next((name for name, values in PACES.items() if times.items() <= values.items()), None)
    if pace is None:
        changed = (key for key in times if times[key] != CLASSIC[key] and key != "lobby_seconds")
        if listed := [
            f"{say('time-' + key.removesuffix('_seconds').replace('_', '-'))} {say.duration(times[key])}"
            for key in changed
        ]:
            yield say("own-times", times=", ".join(listed))
    elif pace != "normal":
        yield f"{say(f'knob-pace-{pace}')}: {say(f'knob-pace-{pace}-about')}"
    yield from (say(f"knob-manners-{name}") for name in MANNERS.chosen(settings))
