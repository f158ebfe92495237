"""The local Discord as a whole: its servers, and the people in them."""

import time
from collections.abc import Callable

import discord

from bot.demo.guilds import Guilds
from bot.demo.message import Message, Observation
from bot.demo.person import Person, Reply
from bot.demo.refusal import Refused

__all__ = ["Message", "Observation", "Person", "Refused", "Reply", "World"]


class World(Guilds):
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        super().__init__(now)
        self.people: dict[int, Person] = {}

    def add_person(
        self, guild: int, name: str, *, locale: str = "en-US", admin: bool = False, manager: bool = False
    ) -> Person:
        extra = discord.Permissions(administrator=admin, manage_guild=manager)
        person = Person(self, guild, self.simulator.add_member(guild, name, extra.value), name, locale)
        self.people[person.id] = person
        return person

    def delete_channel(self, channel: int) -> None:
        for person in self.people.values():
            if person.voice_channel == channel:
                person.leave_voice()
        super().delete_channel(channel)
