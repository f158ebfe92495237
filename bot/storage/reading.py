"""Reads rows with no trust in them: SQLite lets any column hold anything."""

import logging
from collections import defaultdict, namedtuple
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import FiniteFloat, Json, TypeAdapter, ValidationError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema

log = logging.getLogger(__name__)

T = TypeVar("T")

_TYPES: dict[type, Any] = {
    sa.BigInteger: int,
    sa.Integer: int,
    sa.Double: FiniteFloat,
    sa.Boolean: bool,
    sa.Text: str,
    sa.JSON: Json,
}


class DamageError(ValueError):
    """Its message quotes no value, so it may be logged."""


class RawRows:
    """All that is stored of one table of play. It is decoded only when asked for, and may fail then."""

    def __init__(self, table_id: int) -> None:
        self.table_id = table_id
        self.undecoded: defaultdict[sa.Table, list[tuple[Any, ...]]] = defaultdict(list)

    def of(self, table: sa.Table) -> list[Any]:
        return _decoded(table, self.undecoded[table])

    def salvaged(self, column: sa.Column[Any]) -> list[Any]:
        """Those of the column's values that can be read, and are not null."""
        place, values = column.table.columns.keys().index(column.name), []
        for row in self.undecoded[column.table]:
            with suppress(ValueError):
                values.append(TypeAdapter(_TYPES[type(column.type)]).validate_python(row[place]))
        return values


async def read(connection: AsyncConnection, ids: Collection[int], parts: Sequence[sa.Table]) -> list[RawRows]:
    """The tables of play with these ids, in that order, each with its rows in these parts of the schema."""
    found = {table_id: RawRows(table_id) for table_id in ids}
    for table in (schema.tables, *parts):
        query = _query(table, connection.dialect.name)
        rows = (await connection.execute(query, {"ids": list(ids)})).all()
        # The first column names the table of play.
        for table_id, own in groupby(map(itemgetter(slice(None)), rows), itemgetter(0)):
            found[table_id].undecoded[table].extend(own)
    return [raw for raw in found.values() if raw.undecoded[schema.tables]]


async def sound(
    connection: AsyncConnection, query: sa.Select[Any], make: Callable[[Any], T], complaint: str
) -> list[T]:
    """What `make` makes of each row found in one table. A damaged row is logged and left out."""
    (table,) = query.columns_clause_froms
    assert isinstance(table, sa.Table)
    raw = query.with_only_columns(*(_undecoded(column, connection.dialect.name) for column in table.c))
    made = []
    for row in await connection.execute(raw):
        try:
            made.append(make(*_decoded(table, [tuple(row)])))
        except ValueError:
            log.exception("%s. Its row stays in the table %s.", complaint, table.name)
    return made


def _decoded(table: sa.Table, undecoded: Sequence[tuple[Any, ...]]) -> list[Any]:
    if not undecoded:
        return []
    try:
        rows = _row_types(table).validate_python(undecoded)
    except ValidationError as error:
        column = table.columns.keys()[int(error.errors()[0]["loc"][1])]
        raise DamageError(f"A value of {table.name}.{column} cannot be read") from None
    # A named tuple's fields are read several times faster than a row's.
    return list(map(partial(tuple.__new__, _plain(table)), rows))


@cache
def _query(table: sa.Table, dialect: str) -> sa.Executable:
    owner = table.c.id if table is schema.tables else table.c.table_id
    return (
        sa.select(*(_undecoded(column, dialect) for column in table.c))
        .where(owner.in_(sa.bindparam("ids", expanding=True)))
        .order_by(*table.primary_key)
    )


def _undecoded(column: sa.Column[Any], dialect: str) -> sa.ColumnElement[Any]:
    """If the driver or SQLAlchemy decoded it, one bad value would fail the query for every game."""
    value: sa.ColumnElement[Any] = sa.cast(column, sa.Text) if isinstance(column.type, sa.JSON) else column
    if dialect == "sqlite":
        value = sa.case((sa.func.typeof(value) == "text", sa.cast(value, sa.LargeBinary)), else_=value)
    return sa.type_coerce(value, sa.types.NullType()).label(None)


@cache
def _plain(table: sa.Table) -> Any:
    return namedtuple("Plain", table.columns.keys())


@cache
def _row_types(table: sa.Table) -> TypeAdapter[list[tuple[Any, ...]]]:
    kinds = tuple(_TYPES[type(c.type)] | None if c.nullable else _TYPES[type(c.type)] for c in table.c)
    return TypeAdapter(list[tuple[kinds]])  # type: ignore[valid-type]
