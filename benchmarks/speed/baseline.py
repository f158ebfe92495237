"""The least that a bot can do with a vote: commit it, one at a time, as durably as ours does."""

import asyncio
import os

import aiosqlite
import discord
import yarl


async def main() -> None:
    discord.http.Route.BASE = os.environ["MAFIANI_DISCORD__API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["MAFIANI_DISCORD__GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True, reactions=True), max_messages=None)
    turn = asyncio.Lock()
    async with aiosqlite.connect("mafiani.db") as database, client:
        await database.execute("PRAGMA journal_mode = WAL")
        await database.execute("PRAGMA synchronous = FULL")
        await database.execute("CREATE TABLE baseline_votes (message, voter, emoji)")

        @client.event
        async def on_raw_reaction_add(event: discord.RawReactionActionEvent) -> None:
            async with turn:
                vote = (event.message_id, event.user_id, str(event.emoji))
                await database.execute("INSERT INTO baseline_votes VALUES (?, ?, ?)", vote)
                await database.commit()

        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
