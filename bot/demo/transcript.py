"""The bot's messages as plain text, in the order in which they were sent and as they stand now."""

import re
from collections.abc import Iterator, Mapping

from bot.demo.world import Message, World


def transcript(world: World, channels: Mapping[int, str]) -> Iterator[str]:
    """`channels` names the public ones. Everybody's DMs are included."""
    places = {channel: f"#{name}" for channel, name in channels.items()}
    places |= {person.dm: f"DM → {person.name}" for person in world.people.values()}
    messages = sorted((m for place in places for m in world.messages(place)), key=lambda message: message.id)
    for message in messages:
        minutes, seconds = divmod(round(message.at - messages[0].at), 60)
        yield f"[{minutes:02}:{seconds:02}] {places[message.channel_id]}"
        yield from (f"    {line}" for line in _plain(message, world, places).splitlines() if line)
        yield from (f"    📎 {file['filename']}" for file in message.payload["attachments"])
        yield ""


def _plain(message: Message, world: World, places: Mapping[int, str]) -> str:
    text = re.sub(r"<t:(\d+):\w>", lambda found: f"(+{int(found[1]) - message.at:.0f} s)", message.text)
    text = re.sub(r"<#(\d+)>", lambda found: places[int(found[1])], text)
    text = re.sub(r"<@(\d+)>", lambda found: f"@{world.people[int(found[1])].name}", text)
    text = re.sub(r"\[([^]]+)\]\(https://[^)]+\)", r"\1", text)
    return re.sub(r"(?m)\\(.)|\*\*|^-# |\u200b", lambda found: found[1] or "", text)
