"""Every role's card, page by page, and the command `role`, which looks one up."""

from functools import partial

from bot.discord_ui.commands.request import Answer, Command, Handler, Redraw, Request, TextOption
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.games.mafiani.roles import colour, heading, role_card
from bot.discord_ui.views.cards import BUTTONS_A_ROW, Button, Card, Colour, Menu, Option, Row, Target
from bot.games.mafiani.game import Mafiani
from bot.games.mafiani.state import Role, State
from bot.narration import role_names
from bot.narration.private import card
from bot.text.catalogue import Translator, tagged, translator
from bot.text.plain import escape

ROLE_CARDS = "role-cards"
ONE_CARD = "role-card"
CARDS_A_PAGE = 12


def button(say: Translator) -> Button:
    """It names its language and no table, so that it works wherever the help does."""
    return Button(say("button-role-cards"), _target(ROLE_CARDS, say.tag), emoji="🎭")


def pages() -> list[tuple[str, list[Role]]]:
    """Each has roles of one group."""
    return [
        (group, roles[first : first + CARDS_A_PAGE])
        for group, roles in role_names.by_group().items()
        for first in range(0, len(roles), CARDS_A_PAGE)
    ]


def page(say: Translator, number: int) -> Card:
    every = pages()
    number = number if number < len(every) else 0
    options = tuple(Option(_label(say, *each), str(at), chosen=at == number) for at, each in enumerate(every))
    group, roles = every[number]
    return Card(
        say("role-cards-about"),
        f"{say('button-role-cards')}: {say(f'group-{group}')}",
        Colour.GOLD,
        tuple(role_card(say, role) for role in roles),
        footer=say("known-page", page=number + 1, pages=len(every)),
        rows=((Menu(say("button-role-cards"), _target(ROLE_CARDS, say.tag), options),),),
    )


async def turn_page(request: Request) -> Answer:
    say = request.say_as_clicked
    return Redraw(page(say, request.number)) if request.values else page(say, 0)


async def look_up(settings: Settings, request: Request) -> Answer:
    say, typed = await settings.say_on_server(request), request.option("name")
    if not typed:
        return page(say, 0)
    # A table's language need not be that of the reader's own Discord.
    readers = (say, request.say, translator(request.default_language))
    if role := next(filter(None, (role_names.find(each, typed) for each in readers)), None):
        return _one(request, say, role)
    near = next(filter(None, (role_names.nearest(each, typed) for each in readers)), [])[:BUTTONS_A_ROW]
    guesses = tuple(Button(role_names.title(say, r), _target(ONE_CARD, f"{say.tag}:{r}")) for r in near)
    rows: tuple[Row, ...] = (guesses, (button(say),)) if guesses else ((button(say),),)
    text = say("no-such-role-but" if near else "no-such-role", typed=escape(typed))
    return Card(text, colour=Colour.GOLD, rows=rows)


async def pick(request: Request) -> Answer:
    """The detail is `language:role`."""
    tag, _, key = request.detail.partition(":")
    say = tagged(tag) or request.say
    return Redraw(_one(request, say, Role(key)) if key in Role.members else page(say, 0))


def suggest(request: Request, typed: str) -> list[str]:
    """From all the roles, so the list says nothing of any deck."""
    say = request.say
    return [
        role_names.title(say, role) for role in (role_names.nearest(say, typed) if typed.strip() else Role)
    ]


def _one(request: Request, say: Translator, role: Role) -> Card:
    """It is not headed "Your role", which a player could take for their own."""
    view = request.live.journal.view(None) if request.live and request.live.playing else State()
    footer = say("role-filed-under", group=say(f"group-{role.spec.faction.group}"), key=str(role))
    text = say(card(role, view).key)
    return Card(text, heading(say, role), colour(role), footer=footer, rows=((button(say),),))


def _label(say: Translator, group: str, roles: list[Role]) -> str:
    first, last = (role_names.title(say, role) for role in (roles[0], roles[-1]))
    return f"{say(f'group-{group}')}: {first} … {last}"


def _target(action: str, detail: str) -> Target:
    return Target(action, 0, detail, Mafiani.key)


class RoleCards:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def commands(self) -> dict[str, Handler | Command]:
        name = TextOption("name", role_names.TYPED_LIMIT, suggest=suggest)
        return {"role": Command(partial(look_up, self._settings), (name,))}

    def buttons(self) -> dict[str, Handler]:
        return {ROLE_CARDS: turn_page, ONE_CARD: pick}
