"""The form in which a narrator gives out roles: one line for each player."""

from collections.abc import Mapping, Sequence

from bot.core.commands import Refusal
from bot.discord_ui.commands.request import Prompt
from bot.discord_ui.views.cards import Field, Target
from bot.games.mafiani.state import Role
from bot.narration import role_names
from bot.text.catalogue import Translator
from bot.text.likeness import folded
from bot.text.plain import escape, one_line, to_copy

# The most that Discord allows.
LIMIT = 4000
LONGEST_SHOWN = 60
# Fluent refuses a longer variable.
LONGEST_GIVEN_BACK = 2400


def form(say: Translator, names: Sequence[str], target: Target, chosen: Mapping[int, Role]) -> Prompt:
    roles = {at: say(f"role-{role}") for at, role in chosen.items()}
    lines = "\n".join(f"{name}: {roles.get(at, '')}" for at, name in enumerate(names))[:LIMIT]
    return Prompt(say("button-by-hand"), target, (Field(say("field-by-hand"), LIMIT, lines, long=True),))


def read(say: Translator, names: Sequence[str], typed: str) -> dict[int, Role] | Refusal:
    """By the place of each name. A player whose line names no role, or who has none, is left to the lot."""
    chosen: dict[int, Role] = {}
    for line in filter(None, map(one_line, typed.replace("=", ":").splitlines())):
        name, colon, word = line.rpartition(":")
        same = [at for at, each in enumerate(names) if each.replace("=", ":") == name.strip()]
        alike = [at for at, each in enumerate(names) if folded(each) == folded(name if colon else word)]
        if len(found := same or alike) != 1:
            return _mistake("by-hand-name", line, typed)
        if not (colon and word.strip()):
            continue
        if found[0] in chosen:
            return _mistake("by-hand-twice", line, typed)
        if (role := role_names.find(say, word)) is None:
            meant = next((say(f"role-{each}") for each in role_names.nearest(say, word)), None)
            return _mistake("by-hand-role", line, typed, say("set-up-meant", meant=meant) if meant else "")
        chosen[found[0]] = role
    return chosen


def explained(say: Translator, refusal: Refusal) -> Refusal:
    """The rules name a role by its key."""
    role = refusal.details.get("role")
    return Refusal(refusal.reason, {"role": say(f"role-{role}")}) if role else refusal


def _mistake(reason: str, line: str, typed: str, meant: str = "") -> Refusal:
    return Refusal(
        reason,
        {"line": escape(line[:LONGEST_SHOWN]), "meant": meant, "typed": to_copy(typed, LONGEST_GIVEN_BACK)},
    )
