"""The menus of Mafiáni's settings, and the words for what differs from the classic game."""

from collections.abc import Iterator, Sequence

from bot.core.commands import Refusal
from bot.discord_ui.games.mafiani import set_up_menus, set_up_words, time_forms
from bot.discord_ui.views.setting_menus import SettingMenu, Values, any_of, one_of
from bot.games.mafiani.roles.factions import GROUPS
from bot.games.mafiani.settings import PACES, PRESETS, TONES, Rules
from bot.text.catalogue import Translator
from bot.text.plain import escape

CLASSIC = Rules().model_dump(mode="json")

TABLE_MANNERS: dict[str, Values] = {
    "quiet-nights": {"quiet_nights": True},
    "early-dawn": {"fixed_nights": False},
    "night-cover": {"night_cover": True},
    "shared-night": {"shared_night": True},
    "mafia-talk": {"mafia_talk_by_day": True},
    "menus": {"ballot": "menu"},
    "blind-dead": {"graveyard": "public"},
}

HOUSE_RULES: dict[str, Values] = {
    "parity": {"ending": "parity"},
    "day-first": {"first_phase": "day"},
    "no-first-kill": {"first_night_kill": False},
    "tie-lot": {"tie": "lot"},
    "tie-nobody": {"tie": "nobody"},
    "tie-last-victim": {"tie": "last_victim"},
    "must-agree": {"mafia_must_agree": True},
    "may-spare": {"may_spare": True},
    "reveal-role": {"reveal": "role"},
    "reveal-nothing": {"reveal": "nothing"},
    "trial": {"trial": True},
    "last-words": {"last_words_seconds": 30},
    "last-wills": {"last_wills": True},
    "secret-votes": {"secret_votes": True},
}
# A menu holds 25 options. The config file can ask for more mafiosi.
MAFIA_COUNTS: dict[str, Values] = {
    str(count): {"mafia": count} for count in ("quarter", "balanced", *range(1, 24))
}

# What a preset decides. The pace and the table's manners stay as they are.
PRESET_BASE = {
    key: CLASSIC[key]
    for key in ("mafia", "setup", "roles", *(k for values in HOUSE_RULES.values() for k in values))
}
NAMED_PRESETS: dict[str, Values] = {name: PRESET_BASE | values for name, values in PRESETS.items()}


def _mafia_words(say: Translator, value: str) -> tuple[str, str | None]:
    if value.isdecimal():
        return say("setting-mafia-number", count=int(value)), None
    return say(f"setting-mafia-{value}"), say(f"setting-mafia-{value}-about")


PACE = one_of("pace", PACES)
MANNERS = any_of("manners", TABLE_MANNERS, CLASSIC)
_RULES = any_of("rules", HOUSE_RULES, CLASSIC)


def _rules_ticked(settings: Values) -> list[str]:
    """The config file can give the last words any length."""
    return list(
        _RULES.chosen({**settings, **(HOUSE_RULES["last-words"] if settings["last_words_seconds"] else {})})
    )


def _apply_rules(settings: Values, picked: Sequence[str]) -> Values | Refusal:
    applied = _RULES.apply(settings, picked)
    if isinstance(applied, Refusal):
        return applied
    seconds = settings["last_words_seconds"] or applied["last_words_seconds"]
    return {**applied, "last_words_seconds": seconds if "last-words" in picked else 0}


RULES = _RULES._replace(chosen=_rules_ticked, apply=_apply_rules)
SKILL = one_of("skill", {level: {"computer_skill": level} for level in ("expert", "beginner")})
TONE = one_of("tone", {tone: {"tone": tone} for tone in TONES})
MAFIA = one_of("mafia", MAFIA_COUNTS)._replace(words=_mafia_words)


def pages() -> dict[str, tuple[SettingMenu, ...]]:
    counts = {"mafia": (MAFIA,)}
    return {
        "table": (PACE, MANNERS),
        "computers": (TONE, SKILL),
        "rules": (set_up_menus.SET_UP, RULES),
        **{f"rules/{group}": (*counts.get(group, ()), *set_up_menus.of_group(group)) for group in GROUPS},
    }


FORMS = {**time_forms.PAGES, "rules": (set_up_menus.LINE,)}


def differences(say: Translator, settings: Values) -> Iterator[str]:
    settings = {**CLASSIC, **settings}
    times = {key: settings[key] for key in PACES["normal"]}
    pace = next((name for name, values in PACES.items() if times == values), None)
    if pace is None:
        # A fixed hour takes the place of a length.
        idle = {"lobby_seconds", "day_ends_at", "night_ends_at"}
        idle |= {"day_seconds", "debate_seconds", "standoff_seconds"} if settings["day_ends_at"] else set()
        idle |= {"mafia_seconds"} if settings["night_ends_at"] else set()
        changed = (key for key in times if times[key] != CLASSIC[key] and key not in idle)
        if listed := [
            f"{say('time-' + key.removesuffix('_seconds').replace('_', '-'))} {say.duration(times[key])}"
            for key in changed
        ]:
            yield say("own-times", times=", ".join(listed))
    elif pace != "normal":
        yield f"{say(f'setting-pace-{pace}')}: {say(f'setting-pace-{pace}-about')}"
    for turn in ("day", "night"):
        if hour := settings[f"{turn}_ends_at"]:
            yield say(f"rules-{turn}-ends", hour=hour, zone=escape(settings["time_zone"]))
    for name in MANNERS.chosen(Rules.model_validate(settings).settled().model_dump(mode="json")):
        cost = f". ⚠️ {say('setting-manners-early-dawn-about')}" if name == "early-dawn" else ""
        yield say(f"setting-manners-{name}") + cost
    if settings["tone"] != CLASSIC["tone"]:
        yield say(f"setting-tone-{settings['tone']}")
    if settings["computer_skill"] != CLASSIC["computer_skill"]:
        yield say(f"setting-skill-{settings['computer_skill']}")
    if settings["mafia"] != CLASSIC["mafia"]:
        count = _mafia_words(say, str(settings["mafia"]))[0]
        yield say("set-up-may-name-mafiosi", count=count) if settings["setup"] else count
    yield from set_up_words.differences(say, Rules.model_validate(settings))
    yield from (say(f"setting-rules-{name}") for name in RULES.chosen(settings) if name != "last-words")
    if settings["last_words_seconds"]:
        yield f"{say('setting-rules-last-words')}: {say.duration(settings['last_words_seconds'])}"
