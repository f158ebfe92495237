"""Group commit: writes that arrive while one transaction is under way share the next."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeAlias

from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.runtime.store import StorageError
from bot.storage.backend import Backend

Row: TypeAlias = Mapping[str, Any]
# A function is for a step that must read before it writes.
Step: TypeAlias = Executable | Callable[[AsyncConnection, Sequence[Row]], Awaitable[None]]
Write: TypeAlias = Mapping[Step, Sequence[Row]]
_Waiting: TypeAlias = tuple[Write, asyncio.Future[None]]


class Writer:
    def __init__(self, database: Backend, order: Sequence[Step]) -> None:
        """Each step runs once a transaction, in this order, with the rows of all the writes in it."""
        self._database = database
        self._order = order
        self._waiting: list[_Waiting] = []
        self._worker: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        await stored

    async def drain(self) -> None:
        if self._worker is not None:
            await self._worker

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._store(batch)

    async def _store(self, batch: list[_Waiting]) -> None:
        rows: defaultdict[Step, list[Row]] = defaultdict(list)
        for write, _ in batch:
            for step, more in write.items():
                rows[step].extend(more)
        failure: Exception | None = None
        try:
            async with self._database.transaction() as connection:
                for step in (step for step in self._order if rows[step]):
                    if isinstance(step, Executable):
                        await connection.execute(step, rows[step])
                    else:
                        await step(connection, rows[step])
        except Exception as error:
            failure = error
        if failure and not isinstance(failure, StorageError) and len(batch) > 1:
            # One table's bad write must not fail the others.
            for waiting in batch:
                await self._store([waiting])
            return
        for _, stored in batch:
            if stored.done():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)
