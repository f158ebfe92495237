"""`mafiani roles`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import language_option
from bot.core.errors import SetupError
from bot.text.languages import DEFAULT

if TYPE_CHECKING:
    from bot.games.mafiani.state import Role
    from bot.text.catalogue import Translator

commands = typer.Typer()

MOST_GUESSES = 3
LONGEST_NAME_SHOWN = 40


@commands.command()
def roles(
    name: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]", help="A role's key, or its name in the language. Without it, all."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with abilities and tags.")] = False,
    language: Annotated[str, language_option("The language of the names and cards.")] = DEFAULT,
) -> None:
    """List the roles of Mafiáni, or show one's card.

    In the JSON, each role has key, name, icon, group, side, tags, summary, card, traits and abilities. Each
    ability has key, name, effects, when, uses, nights and no_repeat.
    """
    from bot.narration import role_names
    from bot.text.catalogue import translator

    say = translator(language)
    if name:
        role = _named(say, " ".join(name))
        print(_json(_fields(say, role)) if as_json else _card(say, role))
    elif as_json:
        print(_json([_fields(say, role) for own in role_names.by_group().values() for role in own]))
    else:
        print(*(_list(say, group, own) for group, own in role_names.by_group().items()), sep="\n\n")


def _named(say: "Translator", typed: str) -> "Role":
    from bot.narration import role_names

    if role := role_names.find(say, typed):
        return role
    near = " or ".join(f'"{each}"' for each in role_names.nearest(say, typed)[:MOST_GUESSES])
    cure = f"did you mean {near}?" if near else "mafiani roles lists them all."
    raise SetupError(f'There is no role "{typed[:LONGEST_NAME_SHOWN]}"; {cure}')


def _list(say: "Translator", group: str, own: "list[Role]") -> str:
    from bot.narration.role_names import title

    keys, names = max(map(len, own)), max(len(title(say, role)) for role in own)
    rows = (f"  {role:{keys}}  {title(say, role):{names}}  {say(f'role-{role}-short')}" for role in own)
    return "\n".join((say(f"group-{group}"), *rows))


def _card(say: "Translator", role: "Role") -> str:
    from bot.narration.role_names import title

    filed = say("role-filed-under", group=say(f"group-{role.spec.faction.group}"), key=str(role))
    return f"{role.spec.icon} {title(say, role)}\n{filed}\n\n{_card_text(say, role)}"


def _card_text(say: "Translator", role: "Role") -> str:
    return say(f"role-{role}-card").replace("**", "")


def _fields(say: "Translator", role: "Role") -> dict[str, object]:
    from bot.narration.role_names import title

    spec = role.spec
    abilities = [
        {
            "key": ability.name,
            "name": say(f"ability-{ability.name}"),
            "effects": [effect.name.lower() for effect in ability.effects],
            "when": ability.when.name.lower(),
            **ability.limits._asdict(),
        }
        for ability in spec.abilities
    ]
    return {
        "key": role,
        "name": title(say, role),
        "icon": spec.icon,
        "group": spec.faction.group,
        "side": role.side,
        "tags": list(spec.tags),
        "summary": say(f"role-{role}-short"),
        "card": _card_text(say, role).splitlines(),
        "abilities": abilities,
        "traits": [trait.name.lower() for trait in spec.traits],
    }


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
