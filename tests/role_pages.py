"""Writes the lists of roles and of shipped set-ups into the manual's pages. `make docs` runs it."""

from pathlib import Path

from bot.games.mafiani.setups import shipped
from bot.narration import role_names
from bot.text.catalogue import translator
from bot.text.icons import GENTLE

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {"en": DOCS / "roles.md", "cs": DOCS / "cs" / "role.md"}
COLUMNS = {"en": "| Role | Key | Tags | Card |", "cs": "| Role | Klíč | Štítky | Karta |"}
SET_UPS = {
    "en": ["## Ready set-ups", "", "| Set-up | Players | What it is like | Line |"],
    "cs": ["## Hotové sestavy", "", "| Sestava | Hráčů | Jaká je | Řádek |"],
}
BEGIN = "<!-- `make docs` writes the list from the roles' files and the catalogues. -->"
END = "<!-- End of the list. -->"


def row(language, role):
    say = translator(language)
    name, gentle = role_names.title(say, role), role_names.title(translator(language, GENTLE), role)
    names = name if gentle == name else f"{name} ({gentle})"
    tags = ", ".join(f"`{tag}`" for tag in role.spec.tags)
    card = " ".join(say(f"role-{role}-card").splitlines())
    return f"| {role.spec.icon} {names} | `{role}` | {tags} | {card} |"


def set_up_row(language, name):
    say, each = translator(language), shipped.SET_UPS[name]
    title, about = say(f"setting-set-up-{name}"), say(f"setting-set-up-{name}-about")
    return f"| {title} (`{name}`) | {each.fewest}–{each.most} | {about} | `{each.line}` |"


def up_to_date(language):
    lines = []
    for group, roles in role_names.by_group().items():
        lines += ["", f"## {translator(language)(f'group-{group}')}", "", COLUMNS[language], "|---" * 4 + "|"]
        lines += [row(language, role) for role in roles]
    lines += ["", *SET_UPS[language], "|---" * 4 + "|"]
    lines += [set_up_row(language, name) for name in shipped.SET_UPS]
    before, rest = PAGES[language].read_text("utf-8").split(BEGIN)
    return "\n".join([before + BEGIN, *lines, "", END + rest.split(END)[1]])


if __name__ == "__main__":
    for code, page in PAGES.items():
        page.write_text(up_to_date(code), "utf-8")
