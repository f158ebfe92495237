"""Gives everyone at a table a name that leads to them alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from bot.core.company import computer, waiting
from bot.core.table import FORGOTTEN, Occupant, Status, Table
from bot.text.likeness import is_disguised, looks
from bot.text.plain import NO_NAME, clean_name, tagged


def told_apart(table: Table) -> Table:
    """Namesakes get their Discord usernames, which a tap on a speaker in the chat shows too.

    Those who have left and those on the evening's score count as well, since messages still name them.
    """
    occupants = _with_computers_renamed(table) if table.status is Status.LOBBY else table.occupants
    seated = {occupant.user for occupant in occupants}
    absent = [Occupant(score.user, score.name) for score in table.evening.scores if score.user not in seated]
    people = [occupant for occupant in occupants if occupant.user not in (None, FORGOTTEN.user)]
    # An absent person's name is as their last table gave it, perhaps with a username.
    given = {each.user: each.name for each in absent} | {p.user: clean_name(p.display_name) for p in people}
    computers = [occupant.name for occupant in occupants if occupant.user is None]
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
        occupants=tuple(occupant.shown_as(names.get(occupant.user, occupant.name)) for occupant in occupants),
        evening=table.evening._replace(
            scores=tuple(s._replace(name=names.get(s.user, s.name)) for s in table.evening.scores)
        ),
    )


def distinct(people: Sequence[Occupant]) -> list[Occupant]:
    """The same for a list of people who sit at no table."""
    table = Table(0, "", 0, 0, "", {}, None, tuple(people), 0, 0, Status.OVER)
    return list(told_apart(table).occupants)


def _choices(name: str, username: str, *, keep: bool) -> Iterator[str]:
    if keep:
        yield name
    if username:
        yield tagged(name, f"@{username}")
    # A username may be unknown, or cut short to another's.
    yield from (tagged(name, str(number)) for number in count(1))


def _with_computers_renamed(table: Table) -> tuple[Occupant, ...]:
    """Before the deal a computer gives up its name to a person."""
    occupants = list(table.occupants)
    computers = [place for place, occupant in enumerate(occupants) if occupant.user is None]
    if computers:
        people = [occupant.display_name for occupant in occupants if occupant.user is not None]
        borne = {look for name in people for look in looks(name)}
        for place in computers:
            if not borne.isdisjoint(looks(occupants[place].name)):
                names = waiting(replace(table, occupants=tuple(occupants)))
                free = (name for name in names if borne.isdisjoint(looks(name)))
                occupants[place] = computer(next(free, occupants[place].name))
    return tuple(occupants)
