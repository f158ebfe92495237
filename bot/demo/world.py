"""The local Discord as a whole: its servers, and the people in them."""

import time
from collections.abc import Callable

import discord

from bot.demo.guilds import Guilds
from bot.demo.message import Message, Observation
from bot.demo.person import Person, Reply
from bot.demo.refusal import Refused, refusing
from bot.demo.sound import Sound

__all__ = ["Message", "Observation", "Person", "Refused", "Reply", "World"]


class World(Guilds):
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        super().__init__(now)
        self.people: dict[int, Person] = {}
        self.sound = Sound()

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
        guild = self.simulator.guild_of(channel)
        if guild and self.bot_voice_channel(guild) == channel:
            self.move_bot(guild, None)
        super().delete_channel(channel)

    def bot_voice_channel(self, guild: int) -> int | None:
        return self.simulator.voice_channel(guild, self.bot_id)

    def move_bot(self, guild: int, channel: int | None) -> None:
        """As a moderator drags it to another voice channel, or with None disconnects it."""
        assert self.bot_voice_channel(guild), "the bot is in no voice channel"
        self.simulator.move_voice(guild, self.bot_id, channel)

    def mute_bot(self, guild: int, muted: bool = True) -> None:
        with refusing("change the mute of the bot"):
            self.simulator.mute(guild, self.bot_id, muted)

    def set_user_limit(self, channel: int, most: int) -> None:
        """Zero lifts the limit. It holds the bot back, but not the people."""
        self.simulator.set_user_limit(channel, most)
