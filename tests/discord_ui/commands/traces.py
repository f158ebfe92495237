"""Erases a person, and finds what the database still holds of them."""

import asyncio

from bot.storage.schema import metadata
from tests.mishaps import query
from tests.stage import answered


async def forget(person, button="Erase my data", command="forget"):
    offer = (await answered(person.slash(person.dm, f"mafiani {command}"))).messages[0]
    reply = await answered(person.click(offer, button))
    await asyncio.sleep(1)
    return reply.text


def holding(stage, *traces):
    """The database's tables in which any of these stands."""
    dumps = {name: str(query(stage, f"SELECT * FROM {name}")) for name in metadata.tables}
    return {name for name, dump in dumps.items() if any(str(trace) in dump for trace in traces)}


def knowing(stage, person):
    return holding(stage, person.id, person.name, person.dm)
