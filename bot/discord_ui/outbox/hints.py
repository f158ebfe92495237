"""Gives a first-time player each hint once, in a private message or answer that they get anyway."""

import asyncio
import contextlib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakKeyDictionary

from bot.discord_ui.views.cards import Card, lines
from bot.runtime.background.retry import retry_storage
from bot.runtime.background.tasks import Lanes
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import OutboxItem, Stage
from bot.runtime.people import ALL_HINTS
from bot.runtime.store import StorageError


@dataclass(slots=True)
class _AtTable:
    # The hints that each person has had. Somebody who is missing here gets none.
    had: dict[int, set[str]] = field(default_factory=dict)
    # By outbox item. A live message keeps its hint, or taking it away would cost an edit.
    carried: dict[int, str] = field(default_factory=dict)
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)


class Hints:
    def __init__(self, engine: Engine) -> None:
        self._people = engine.store.people
        self._tables: WeakKeyDictionary[LiveTable, _AtTable] = WeakKeyDictionary()
        self._unsaved: defaultdict[str, set[int]] = defaultdict(set)
        self._lane: Lanes[None] = Lanes(engine.tasks, self._save)

    async def load(self, live: LiveTable) -> None:
        """For the whole table at once. The tutorial has its own guidance."""
        if not live.playing or live.table.in_dms:
            return
        known = self._tables.setdefault(live, _AtTable())
        async with known.loading:
            if new := [user for user in live.table.people if user not in known.had]:
                with contextlib.suppress(StorageError):
                    known.had |= {user: set(had) for user, had in (await self._people.hints(new)).items()}

    def in_message(self, live: LiveTable, item: OutboxItem, card: Card) -> Card:
        known = self._tables.get(live)
        if known is None or item.user is None:
            return card
        if item.stage is Stage.OWED and card.hint and self._is_new(live, item.user, card.hint):
            known.carried[item.number] = card.hint
        return _hinted(live, card) if card.hint and known.carried.get(item.number) == card.hint else card

    def delivered(self, live: LiveTable, item: OutboxItem) -> None:
        """Only now does it count, so whoever has no DMs gets the hint in a panel."""
        if item.user and live in self._tables and (hint := self._tables[live].carried.get(item.number)):
            self._note(live, item.user, hint)

    async def in_answer(self, live: LiveTable, user: int, card: Card) -> Card:
        if card.hint is None:
            return card
        await self.load(live)
        if not self._is_new(live, user, card.hint):
            return card
        self._note(live, user, card.hint)
        return _hinted(live, card)

    def _is_new(self, live: LiveTable, user: int, hint: str) -> bool:
        had = self._tables[live].had.get(user) if live in self._tables else None
        return had is not None and had.isdisjoint((hint, ALL_HINTS))

    def _note(self, live: LiveTable, user: int, hint: str) -> None:
        self._tables[live].had[user].add(hint)
        self._unsaved[hint].add(user)
        self._lane.kick(None)

    async def _save(self, _: None) -> None:
        """Beside the messages, so that none waits for it, and for many people at once."""
        while self._unsaved:
            hint, users = self._unsaved.popitem()
            await retry_storage(partial(self._people.add_hint, users, hint))


def _hinted(live: LiveTable, card: Card) -> Card:
    return replace(card, body=lines(card.body, "", f"💡 {live.say(f'hint-{card.hint}')}"), hint=None)
