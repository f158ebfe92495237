"""Choosing to be called he, she or neither, on all servers."""

import contextlib
from functools import partial

from discord import ButtonStyle

from bot.core.commands import Refusal
from bot.core.gender import Gender
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.views.cards import Button, Card, Target, lines
from bot.runtime import actions
from bot.runtime.cluster.bus import ClusterBus, Signal
from bot.runtime.engine import Engine
from bot.runtime.store import StorageError
from bot.text.catalogue import Translator

OFFER, CHOOSE = "pronouns", "pronouns-as"
CHOICES_A_MINUTE = 10


def pronouns_button(say: Translator, game: str) -> Button:
    return Button(say("button-pronouns"), Target(OFFER, 0, say.tag, game), emoji="🏷️")


class GenderCommands:
    def __init__(self, engine: Engine, bus: ClusterBus | None) -> None:
        self._engine = engine
        self._people = engine.store.people
        self._bus = bus
        self._choices = Throttle(CHOICES_A_MINUTE, 60, engine.now)
        if bus:
            bus.listen(Signal.GENDER_CHOSEN, self._heard)

    def commands(self) -> dict[str, Handler]:
        return {OFFER: self.offer}

    def buttons(self) -> dict[str, Handler]:
        return {OFFER: self.offer} | {f"{CHOOSE}-{each}": partial(self.choose, each) for each in Gender}

    async def offer(self, request: Request) -> Answer:
        return _card(request, await self._people.gender(request.user))

    async def choose(self, gender: Gender, request: Request) -> Answer:
        if not self._choices.allows(request.user):
            return Refusal("too-fast")
        await self._people.save_gender(request.user, gender)
        await self._tell_tables(request.user)
        if self._bus:
            await self._bus.signal(Signal.GENDER_CHOSEN, request.user)
        return Redraw(_card(request, gender))

    def _heard(self, user: int) -> None:
        if self._engine.tables.tables_of(user):
            self._engine.tasks.spawn(self._tell_tables(user))

    async def _tell_tables(self, user: int) -> None:
        """A table that misses this keeps the earlier choice. The person's next one reads the new."""
        with contextlib.suppress(StorageError):
            for live in self._engine.tables.tables_of(user):
                gender = await self._people.gender(user)
                await self._engine.change(live, partial(actions.set_gender, user=user, gender=gender))


def _card(request: Request, chosen: Gender) -> Card:
    say = request.say_as_clicked
    buttons = tuple(
        Button(
            say(f"button-pronouns-{each}"),
            Target(f"{CHOOSE}-{each}", 0, say.tag, request.game),
            ButtonStyle.primary if each is chosen else ButtonStyle.secondary,
        )
        for each in Gender
    )
    body = lines(say("pronouns-now", holder=chosen), "", say("pronouns-about"))
    return Card(body, f"🏷️ {say('button-pronouns')}", rows=(buttons,))
