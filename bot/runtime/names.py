"""Gives everyone at a table a name that leads to them alone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from bot.core.lobby import COMPUTER_NAMES
from bot.core.table import FORGOTTEN, Sitter, Status, Table
from bot.text.likeness import is_disguised, looks
from bot.text.plain import NO_NAME, clean_name, tagged


def told_apart(table: Table) -> Table:
    """Namesakes get their Discord usernames, which a tap on a speaker in the chat shows too.

    Those who have left and those on the evening's score count as well, since messages still name them.
    """
    sitters = _with_computers_renamed(table) if table.status is Status.LOBBY else table.sitters
    seated = {sitter.user for sitter in sitters}
    absent = [Sitter(score.user, score.name) for score in table.evening.scores if score.user not in seated]
    people = [sitter for sitter in sitters if sitter.user not in (None, FORGOTTEN.user)]
    # An absent person's name is as their last table gave it, perhaps with a username.
    given = {each.user: each.name for each in absent} | {p.user: clean_name(p.display_name) for p in people}
    computers = [sitter.name for sitter in sitters if sitter.user is None]
    seen = {name: looks(name) for name in (*given.values(), *computers)}
    bearers = Counter(look for name in (*given.values(), *computers) for look in seen[name])

    def is_plain(name: str) -> bool:
        return name != NO_NAME and not is_disguised(name) and all(bearers[look] == 1 for look in seen[name])

    names = {user: name for user, name in given.items() if is_plain(name)}
    taken = set(names.values())
    for person in (*absent, *people):
        if person.user not in names:
            choices = _choices(given[person.user], person.username, keep=person.user not in seated)
            names[person.user] = next(name for name in choices if name not in taken)
            taken.add(names[person.user])
    return replace(
        table,
        sitters=tuple(sitter.shown_as(names.get(sitter.user, sitter.name)) for sitter in sitters),
        evening=table.evening._replace(
            scores=tuple(s._replace(name=names.get(s.user, s.name)) for s in table.evening.scores)
        ),
    )


def _choices(name: str, username: str, *, keep: bool) -> Iterator[str]:
    if keep:
        yield name
    if username:
        yield tagged(name, f"@{username}")
    # A username may be unknown, or cut short to another's.
    yield from (tagged(name, str(number)) for number in count(1))


def _with_computers_renamed(table: Table) -> tuple[Sitter, ...]:
    """Before the deal a computer gives up its name to a person."""
    sitters = list(table.sitters)
    computers = [place for place, sitter in enumerate(sitters) if sitter.user is None]
    if computers:
        people = [sitter.display_name for sitter in sitters if sitter.user is not None]
        borne = {look for name in people for look in looks(name)}
        used = {sitters[place].name for place in computers}
        free = (name for name in COMPUTER_NAMES if name not in used and borne.isdisjoint(looks(name)))
        for place in computers:
            if not borne.isdisjoint(looks(sitters[place].name)):
                sitters[place] = Sitter(None, next(free, sitters[place].name))
    return tuple(sitters)
