"""The ways to choose the roles: a shipped set-up, the menus of each faction, and the form for a line."""

from collections.abc import Sequence
from math import ceil

from bot.core.commands import Refusal
from bot.discord_ui.games.mafiani import set_up_words
from bot.discord_ui.views.cards import Field
from bot.discord_ui.views.setting_menus import MENU_OPTIONS, SettingForm, SettingMenu, Values
from bot.games.mafiani import roles
from bot.games.mafiani.roles import Role
from bot.games.mafiani.settings import Rules, set_up
from bot.games.mafiani.setups import deck, line, shipped
from bot.narration import role_names
from bot.text.catalogue import Translator
from bot.text.plain import escape, to_copy

CLASSIC = "classic"
EXAMPLE = "semi-open: cattani, 2 mason, any protector, vigilante 1-shot, jester/heir @9+"
# The most that Discord allows, so that the longest line still fits with the extra roles after it.
FIELD_LIMIT = 4000


def _choose(settings: Values, picked: Sequence[str]) -> Values:
    """A shipped set-up is even only as it stands, so the extra roles and the count of mafiosi go."""
    if not picked:
        return settings
    return {**settings, "setup": set_up(picked[0]), "roles": [], "mafia": Rules().mafia}


SET_UP = SettingMenu(
    "set-up",
    (CLASSIC, shipped.SURPRISE, *shipped.SET_UPS),
    chosen=lambda settings: [] if settings["roles"] else [settings["setup"] or CLASSIC],
    apply=_choose,
    words=lambda say, name: (set_up_words.label(say, name), say(f"setting-set-up-{name}-about")),
)


def of_group(group: str) -> list[SettingMenu]:
    """As many menus as its roles need, equally full."""
    members = [role for role in roles.extra() if role.spec.faction.group == group]
    count = ceil(len(members) / MENU_OPTIONS)
    size = ceil(len(members) / count)
    return [_role_menu(group, members[n * size : (n + 1) * size], n + 1, count) for n in range(count)]


def _role_menu(group: str, offered: Sequence[Role], number: int, count: int) -> SettingMenu:
    def apply(settings: Values, picked: Sequence[str]) -> Values | Refusal:
        kept = [Role(role) for role in settings["roles"] if role in picked or role not in offered]
        for role in offered:
            if role in picked and role not in kept:
                # One member of a circle would have nobody to know.
                kept += [role] * (2 if role.spec.circle else 1)
        if len(kept) > line.LARGEST_TABLE:
            return Refusal("too-many-extra-roles", {"limit": line.LARGEST_TABLE})
        return {**settings, "roles": [str(role) for role in sorted(kept, key=roles.in_order)]}

    return SettingMenu(
        f"{group}-{number}",
        [str(role) for role in offered],
        chosen=lambda settings: settings["roles"],
        apply=apply,
        several=True,
        words=lambda say, role: (role_names.title(say, Role(role)), say(f"role-{role}-short")),
        emoji=lambda say, role: say.icon(Role(role).spec.icon),
        placeholder=lambda say: say("setting-roles") + f" ({number}/{count})" * (count > 1),
    )


def _as_a_line(settings: Values) -> str:
    """With the extra roles, so that a copy of it is the whole set-up."""
    if settings["setup"] == shipped.SURPRISE:
        return shipped.SURPRISE
    if deck.disclosure(Rules.model_validate(settings)) is line.Disclosure.CLOSED:
        # Whoever opens the form may have inherited it from the server, a preset or the last host.
        return (
            str(settings["setup"]) if settings["setup"] in shipped.SET_UPS else f"{line.Disclosure.CLOSED}: …"
        )
    named = shipped.named(settings["setup"] or Role.CATTANI)
    extra = (line.Slot((Role(role),)) for role in settings["roles"])
    return line.write(named._replace(slots=(*named.slots, *extra)))


def _fields(say: Translator, settings: Values) -> tuple[Field, ...]:
    present = _as_a_line(settings)
    return (Field(say("field-set-up"), FIELD_LIMIT, present, required=False, long=True, example=EXAMPLE),)


def _with_line(say: Translator, settings: Values, typed: Sequence[str]) -> Values | Refusal:
    text = "".join(typed)
    # Whoever only came to copy it has changed nothing.
    if text.strip() == _as_a_line(settings):
        return settings

    def nearest(word: str) -> str | None:
        return next((say(f"role-{role}") for role in role_names.nearest(say, word)), None)

    try:
        setup = set_up(text, line.Names(lambda word: role_names.find(say, word), nearest))
    except line.LineError as mistake:
        return Refusal(
            "set-up", {"mistake": _explained(say, mistake), "typed": to_copy(text, line.MAX_LENGTH)}
        )
    return {**settings, "setup": None if setup == Role.CATTANI else setup, "roles": []}


def _explained(say: Translator, mistake: line.LineError) -> str:
    fault = say(
        f"set-up-fault-{mistake.fault}",
        word=escape(mistake.word),
        length=line.MAX_LENGTH,
        slots=line.MAX_SLOTS,
        most=line.LARGEST_TABLE,
        tags=", ".join(f"`{tag}`" for tag in line.tags()),
    )
    meant = f" {say('set-up-meant', meant=escape(mistake.suggestion))}" if mistake.suggestion else ""
    return say("set-up-mistake", place=mistake.place, fault=fault) + meant


LINE = SettingForm("set-up", _fields, _with_line)
