"""A set-up as a line of text, such as `semi-open: cattani, 2 mason, any protector odd, jester/heir @9+`."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.games.mafiani.roles import Role
from bot.games.mafiani.roles.spec import NO_LIMITS, Limits, Nights, Targets, When

MAX_LENGTH = 2000
MAX_SLOTS = 200
LARGEST_TABLE = 60
LONGEST_WORD_SHOWN = 40

_DECORATION = re.compile(
    r"\A(?:# ?)?setup ?=|^ {0,8}[-•](?= )|[^\S\n]|[`\"'“”„\u2018-\u201a*()\[\]\\\u200b\ufeff]", re.MULTILINE
)
_AND = re.compile(r"(?<= )(?:and|&)(?= )")
_DISCLOSURE = re.compile(r"([^:,;]*):")
_ITEM = re.compile(r"[^,;\n]+")
_SIZES = re.compile(r"@ ?(\d{1,3}) ?(?:(\+)|[-–] ?(\d{1,3}))?$")
_COUNT = re.compile(r"^(\d{1,9})(?: ?[x×]\s|[x×]?\s|×)|\s(?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])(?=\s|$)")
_USES = re.compile(r"(?:^|\s)(\d{1,9})[- ]?(?:shots?|uses?)(?=\s|$)")
_MODIFIER = re.compile(r"(?:^|\s)(odd|even|no[- ]repeat)(?:[- ]nights?)?(?=\s|$)")
_PLURALS = {"mafiosi": "mafioso", "mafia": "mafioso"}


class Disclosure(StrEnum):
    OPEN = "open"
    SEMI_OPEN = "semi-open"
    CLOSED = "closed"


class Slot(NamedTuple):
    # One of these is drawn.
    roles: tuple[Role, ...]
    limits: Limits = NO_LIMITS
    # The tag that the roles were named by, if they were.
    tag: str | None = None
    # The sizes of table at which the slot is dealt.
    fewest: int = 0
    most: int = LARGEST_TABLE


class SetUp(NamedTuple):
    disclosure: Disclosure
    slots: tuple[Slot, ...]

    def at(self, players: int) -> tuple[Slot, ...]:
        return tuple(slot for slot in self.slots if slot.fewest <= players <= slot.most)


class Names(NamedTuple):
    """What roles are called in some language, besides their keys."""

    find: Callable[[str], Role | None]
    nearest: Callable[[str], str | None]


class LineError(ValueError):
    """`fault` is a key of `FAULTS`, and `place` counts characters from 1."""

    FAULTS = {  # noqa: RUF012
        "too-long": f"a set-up may have at most {MAX_LENGTH} characters and {MAX_SLOTS} slots",
        "empty": 'a role is missing, as in "cattani, doctor, 2 mason"',
        "disclosure": '"{word}" is not open, semi-open or closed',
        "role": 'there is no role "{word}"',
        "tag": 'there is no tag "{word}"',
        "number": f'the number in "{{word}}" must be from 1 to {LARGEST_TABLE}',
        "sizes": '"{word}" names no size of table; write it like @7-9 or @10+',
        "modifier": '"{word}" has no night move that this modifier could limit',
    }

    def __init__(self, fault: str, place: int, word: str = "", suggestion: str | None = None) -> None:
        self.fault, self.place, self.word = fault, place, word[:LONGEST_WORD_SHOWN]
        self.suggestion = suggestion and suggestion[: 2 * LONGEST_WORD_SHOWN]
        hint = f'; did you mean "{self.suggestion}"?' if suggestion else self._remedy()
        super().__init__(f"at character {place}, {self.FAULTS[fault].format(word=self.word)}{hint}")

    def _remedy(self) -> str:
        remedies = {"role": "; `mafiani roles` lists them", "tag": f"; use one of {', '.join(tags())}"}
        return remedies.get(self.fault, "")


def tags() -> dict[str, tuple[Role, ...]]:
    """The plain citizen and mafioso fill a table up anyway, so no tag draws them."""
    tagged: dict[str, tuple[Role, ...]] = {}
    for role in Role:
        if role not in (Role.CITIZEN, Role.MAFIOSO):
            for tag in (role.spec.faction.group, *role.spec.tags):
                tagged[tag] = (*tagged.get(tag, ()), role)
    return tagged


def parse(line: str, names: Names | None = None) -> SetUp:
    return _parse(line, names) if names else _remembered(line, tuple(Role.members))


@lru_cache(maxsize=256)
def _remembered(line: str, known_roles: tuple[str, ...]) -> SetUp:
    """A role that is added later changes what a tag draws."""
    return _parse(line, None)


def plain(typed: str) -> str:
    """Without what a chat or a config file puts around a line. Every character keeps its place."""
    text = "".join(letter.lower()[0] for letter in typed)
    text = _DECORATION.sub(lambda found: " " * len(found[0]), text)
    return _AND.sub(lambda found: ",".ljust(len(found[0])), text).rstrip().removesuffix(".")


def _parse(line: str, names: Names | None) -> SetUp:
    if len(line) > MAX_LENGTH:
        raise LineError("too-long", MAX_LENGTH + 1)
    text, disclosure, start = plain(line), Disclosure.OPEN, 0
    if found := _DISCLOSURE.match(text):
        word = re.sub(r"^semi[ _–]?open$", "semi-open", found[1].strip())
        if word not in set(Disclosure):
            place = found.end(1) - len(found[1].lstrip()) + 1
            raise LineError("disclosure", place, word, _nearest(word, list(Disclosure)))
        disclosure, start = Disclosure(word), found.end()
    slots: list[Slot] = []
    for item in _ITEM.finditer(text, start):
        if words := " ".join(item[0].split()):
            place = item.end() - len(item[0].lstrip()) + 1
            try:
                slots += _slots(words, place, names)
            except LineError as error:
                place += max(0, item[0].lstrip().find(error.word))
                raise LineError(error.fault, place, error.word, error.suggestion) from None
            if len(slots) > MAX_SLOTS:
                raise LineError("too-long", place)
    if not slots:
        raise LineError("empty", len(text) + 1)
    return SetUp(disclosure, tuple(slots))


def write(set_up: SetUp) -> str:
    items = ", ".join(_item(slot, len(list(same))) for slot, same in groupby(set_up.slots))
    return items if set_up.disclosure is Disclosure.OPEN else f"{set_up.disclosure}: {items}"


def _item(slot: Slot, count: int) -> str:
    sizes = f"@{slot.fewest}" + (
        "+" if slot.most == LARGEST_TABLE else f"-{slot.most}" * (slot.most > slot.fewest)
    )
    words = (
        count > 1 and str(count),
        f"any {slot.tag}" if slot.tag else "/".join(slot.roles),
        slot.limits.uses and f"{slot.limits.uses}-shot",
        slot.limits.nights is not Nights.ALL and slot.limits.nights,
        slot.limits.no_repeat and "no-repeat",
        slot.fewest and sizes,
    )
    return " ".join(str(word) for word in words if word)


def _slots(item: str, place: int, names: Names | None) -> list[Slot]:
    words, fewest, most = item, 0, LARGEST_TABLE
    if "@" in words:
        sizes = _SIZES.search(words)
        fewest, most = (
            (int(sizes[1]), LARGEST_TABLE if sizes[2] else int(sizes[3] or sizes[1])) if sizes else (0, 0)
        )
        if not sizes or not 1 <= fewest <= most <= LARGEST_TABLE:
            raise LineError("sizes", place, words[words.index("@") :])
        words = words[: sizes.start()].strip()
    uses, modifiers = _USES.search(words), _MODIFIER.findall(words)
    words = _MODIFIER.sub("", _USES.sub("", words, 1)).strip()
    counted = _COUNT.search(words)
    count = int(counted[1] or counted[2] or counted[3]) if counted else 1
    if not 1 <= count <= LARGEST_TABLE or (uses and not 1 <= int(uses[1]) <= LARGEST_TABLE):
        raise LineError("number", place, item)
    nights = {Nights(word) for word in modifiers if word in ("odd", "even")}
    no_repeat = any(word.startswith("no") for word in modifiers)
    limits = Limits(int(uses[1]) if uses else None, min(nights, default=Nights.ALL), no_repeat)
    roles, tag = _roles(_COUNT.sub("", words, 1).strip(), place, names)
    # A draw may give a role that the modifier does not touch, but a modifier that touches none is a mistake.
    if limits != NO_LIMITS and (len(nights) > 1 or not any(takes(role, limits) for role in roles)):
        raise LineError("modifier", place, item, _item(Slot(roles, NO_LIMITS, tag, fewest, most), count))
    return [Slot(roles, limits, tag, fewest, most)] * count


def takes(role: Role, limits: Limits) -> bool:
    """Whether the role has a move at night that these modifiers limit, and leave possible."""
    return any(
        ability.when in (When.NIGHT, When.AFTER_MAFIA)
        and (ability.targets is not Targets.NONE or (limits.uses is None and not limits.no_repeat))
        and any(ability.limits.nights.include(night) and limits.nights.include(night) for night in (1, 2))
        for ability in role.spec.abilities
    )


def _roles(words: str, place: int, names: Names | None) -> tuple[tuple[Role, ...], str | None]:
    if words.split()[:1] in (["any"], ["random"]):
        typed, known = words.partition(" ")[2], tags()
        tag = typed if typed in known else typed.removesuffix("s")
        if tag not in known:
            raise LineError("tag", place, typed or words, _nearest(tag, list(known)))
        return known[tag], tag
    listed = (_role(name.strip(), place, names) for name in re.split(r"/|\|| or ", words))
    return tuple(dict.fromkeys(listed)), None


def _role(name: str, place: int, names: Names | None) -> Role:
    if not name:
        raise LineError("empty", place)
    key = re.sub("[ _-]+", "_", name)
    if key not in Role.members and names and (role := names.find(name)):
        return role
    for spelling in (key, _PLURALS.get(key), key.removesuffix("s"), key.removesuffix("es")):
        if spelling in Role.members:
            return Role(spelling)
    raise LineError("role", place, name, _meant(name, names))


def _meant(name: str, names: Names | None) -> str | None:
    first, _, rest = name.partition(" ")
    if name in tags():
        return f"any {name}"
    if first in set(Disclosure) and rest:
        return f"{first}: {rest}"
    if all(word in Role.members for word in name.split()):
        return ", ".join(name.split())
    if first in Role.members and (modifier := _nearest(rest, ["odd", "even", "no-repeat", "1-shot"])):
        return f"{first} {modifier}"
    return (names and names.nearest(name)) or _nearest(name.replace(" ", "_"), list(Role))


def _nearest(word: str, known: list[str]) -> str | None:
    return next(map(str, get_close_matches(word[:LONGEST_WORD_SHOWN], known, 1)), None)
