"""A room before the deal: the names as they were understood, the set-up, and the ways to play."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.discord_ui.commands.request import Prompt
from bot.discord_ui.games.mafiani import set_up_menus, set_up_words, setting_menus
from bot.discord_ui.games.mafiani.narrating.layout import Link
from bot.discord_ui.views.cards import Button, Card, Colour, Field, Row, lines
from bot.discord_ui.views.setting_menus import language_menu
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.room.steps import Mode
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.state import Role
from bot.runtime.rooms import StoredRoom
from bot.text import typed_names
from bot.text.catalogue import Translator
from bot.text.languages import languages
from bot.text.lists import shortened
from bot.text.plain import NAME_LIMIT, NO_NAME, clean_name, escape

# Sixty of the longest names, and what stands between them.
TYPED_LIMIT = 2400
NAMES, SETTINGS, SET, LINE, DEAL, BY_HAND = "names", "settings", "set", "line", "deal", "by-hand"
LANGUAGE = "language"
_MENUS = {menu.key: menu for menu in (set_up_menus.SET_UP, setting_menus.RULES, setting_menus.TONE)}
_ICONS = {Mode.TAPPED: "👆", Mode.SHOWN: "📱", Mode.PASSED: "🔄", Mode.HANDED: "🃏"}


def explain(say: Translator, refusal: Refusal) -> str:
    """In the room's language, which a request does not know."""
    return say(f"refused-{refusal.reason}", game=MAFIANI.key, **refusal.details)


def names_form(say: Translator, names: Sequence[str], link: Link) -> Prompt:
    field = Field(
        say("field-names"),
        TYPED_LIMIT,
        "\n".join(names)[:TYPED_LIMIT],
        long=True,
        example=say("field-names-example"),
    )
    return Prompt(say("button-names"), link(NAMES), (field,))


def chosen(room: StoredRoom) -> dict[int, Role]:
    """The roles given by hand, by the place of the name. Until the deal they are the room's progress."""
    return {int(at): Role(role) for at, role in room.progress.get(BY_HAND, {}).items()}


def with_chosen(room: StoredRoom, roles: Mapping[int, Role]) -> StoredRoom:
    return room._replace(progress={BY_HAND: {str(at): str(role) for at, role in roles.items()}})


def ways(room: StoredRoom) -> tuple[Mode, ...]:
    """Whoever has chosen roles knows them, and so leads. Cards are out only if all have been entered."""
    if not chosen(room):
        return Mode.TAPPED, Mode.SHOWN, Mode.PASSED
    return (Mode.TAPPED, Mode.SHOWN, *[Mode.HANDED] * (len(chosen(room)) == len(room.names)))


def obstacle(say: Translator, room: StoredRoom) -> Refusal | None:
    names = list(room.names)
    if len(names) > MAFIANI.max_players:
        return Refusal("room-full", {"count": len(names), "limit": MAFIANI.max_players})
    if unfit := [name for name in names if len(name) > NAME_LIMIT or clean_name(name) == NO_NAME]:
        return Refusal("room-name", {"name": escape(unfit[0][: 2 * NAME_LIMIT]), "limit": NAME_LIMIT})
    if twice := typed_names.namesakes([clean_name(name) for name in names]):
        return Refusal("room-namesakes", {"names": shortened(say, [f"**{escape(name)}**" for name in twice])})
    if (missing := MAFIANI.min_players - len(names)) > 0:
        return Refusal("room-too-few", {"minimum": MAFIANI.min_players, "missing": missing})
    return deck.obstacle(len(names), Rules.model_validate(room.settings))


def card(say: Translator, room: StoredRoom, link: Link) -> Card:
    rules, refusal = Rules.model_validate(room.settings), obstacle(say, room)
    listed = [
        f"{at}\N{NO-BREAK SPACE}{escape(clean_name(name))}"
        for at, name in enumerate(room.names[: MAFIANI.max_players], 1)
    ]
    names = ("\n" if len(listed) <= 12 else " · ").join(listed)
    others = (
        Button(say("button-names"), link(NAMES), emoji="✏️"),
        Button(say("button-settings"), link(SETTINGS), emoji="⚙️"),
    )
    title = f"🏕️ {say('room-title')}"
    if refusal:
        body = lines(f"⚠️ {explain(say, refusal)}", "", names)
        return Card(body, title, Colour.GOLD, rows=(others,))
    roles = lines(set_up_words.roles(say, len(listed), rules), set_up_words.misfit(say, len(listed), rules))
    offered: list[Row] = [
        (Button(say(f"button-room-{mode}"), link(DEAL, mode), ButtonStyle.primary, _ICONS[mode]),)
        for mode in ways(room)
    ]
    by_hand = Button(say("button-by-hand"), link(BY_HAND), emoji="🃏")
    return Card(
        lines(say("room-names", count=len(listed)), names),
        title,
        Colour.GOLD,
        (
            (say("room-roles"), roles[:1000]),
            (
                say("room-ways"),
                say("room-by-hand", count=len(chosen(room))) if chosen(room) else say("room-ways-about"),
            ),
        ),
        rows=(*offered, (*others, by_hand)),
    )


def settings_card(say: Translator, room: StoredRoom, link: Link) -> Card:
    settings = MAFIANI.complete_settings(room.settings)
    # A menu for a table, which has a language, and not for a server.
    language = language_menu(say, room.language, link(SET, LANGUAGE)._replace(table=1))._replace(
        target=link(SET, LANGUAGE)
    )
    menus: list[Row] = [
        (language,),
        *((menu.menu(say, settings, link(SET, key)),) for key, menu in _MENUS.items()),
    ]
    buttons = Button(say("form-set-up"), link(LINE)), Button(say("button-go-back"), link(), emoji="⬅️")
    changed = [f"• {line}" for line in set_up_words.differences(say, Rules.model_validate(settings))]
    return Card(
        lines(say("room-settings"), *changed),
        f"⚙️ {say('button-settings')}",
        Colour.GOLD,
        rows=(*menus, buttons),
    )


def line_form(say: Translator, settings: Mapping[str, Any], link: Link) -> Prompt:
    return Prompt(
        say("form-set-up"), link(LINE), set_up_menus.LINE.fields(say, MAFIANI.complete_settings(settings))
    )


def changed(say: Translator, room: StoredRoom, key: str, values: Sequence[str]) -> StoredRoom | Refusal:
    if key == LANGUAGE:
        return room._replace(language=next((code for code in values if code in languages()), room.language))
    settings, menu = MAFIANI.complete_settings(room.settings), _MENUS.get(key)
    after = (
        menu.apply(settings, [v for v in values if v in menu.values])
        if menu
        else set_up_menus.LINE.apply(say, settings, values)
    )
    return after if isinstance(after, Refusal) else room._replace(settings=after)
