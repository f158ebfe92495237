"""Servers' defaults, presets and lobbies, made through the menus, since those decide what is stored."""

from bot.discord_ui.api.permissions import INVITE
from tests.discord_ui.menus import pick, rules_page
from tests.mishaps import query
from tests.stage import answered, staged

WATCHING = "The dead cannot watch the night"

# By name: the config file's rules, what a manager picks for the server, and what the host picks for a lobby.
SERVERS = {
    "defaults": ({}, [], []),
    "quick": ({}, ["Quick pace", "Čeština"], []),
    "slow": ({}, ["Slow pace"], []),
    "quick, then normal": ({}, ["Quick pace"], ["Normal pace"]),
    "early dawn": ({}, ["early-dawn"], []),
    "lobby with an early dawn": ({}, [], ["early-dawn"]),
    "gentle in the config": ({"tone": "gentle"}, [], []),
    "no watching": ({}, [WATCHING], []),
    "early dawn in the config": ({"fixed_nights": False}, [], []),
    "early dawn in the config, slow pace": ({"fixed_nights": False}, ["Slow pace"], []),
    "cover in the config, lobby at normal pace": ({"night_cover": True}, [], ["Normal pace"]),
    "own times in the config": ({"mafia_seconds": 70, "day_seconds": 200}, [], []),
}


async def write(target):
    """Returns each server's id by its name. Each has an open lobby."""
    guilds = {}
    async with staged() as stage:
        for name, (rules, for_server, for_lobby) in SERVERS.items():
            await stage.stop_bot()
            stage.config = {"rules": rules}
            guilds[name] = stage.guild = stage.world.add_guild(name, INVITE.value)
            stage.channel = stage.world.add_channel(stage.guild, "game")
            boss = stage.person(manager=True)
            await stage.start_bot()
            form = (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0]
            for label in for_server:
                form = await pick(boss, form, label)
            lobby = await stage.lobby([boss, *(stage.person() for _ in range(3))])
            for label in for_lobby:
                await pick(boss, (await lobby.press(boss, "Settings")).messages[0], label)
            if name == "defaults":
                # Not the host, so it is a vote.
                await lobby.press(lobby.people[1], "Start")
            if name == "slow":
                form = await pick(boss, await rules_page(lobby, boss), "Village")
                form = await pick(boss, form, "tie-lot")
                prompt = await answered(boss.click(form, "Save as a preset"))
                await answered(boss.submit(prompt, {"text": "Sobota"}))
        await stage.stop_bot()
        query(stage, "VACUUM INTO ?", str(target))
    return guilds
