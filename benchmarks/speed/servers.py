"""What servers cost while nobody plays on them."""

from argparse import Namespace

from benchmarks.speed.figures import Figure
from benchmarks.speed.rig import rigged
from bot.discord_ui.api.permissions import INVITE

CHANNELS = 40


async def _megabytes(servers: int) -> float:
    async with rigged(limits=False) as rig:
        for _ in range(servers):
            guild = rig.world.add_guild("Palermo", INVITE.value)
            for number in range(CHANNELS):
                rig.world.add_channel(guild, f"channel-{number}")
        await rig.start()
        await rig.quiet(10)
        return rig.megabytes()


async def servers(options: Namespace) -> list[Figure]:
    """Memory for 2,000 servers of 40 channels, with no table open"""
    count = options.tables or 2000
    one, many = await _megabytes(1), await _megabytes(count)
    return [
        Figure("One server", f"{one:.0f} MB"),
        Figure(f"{count} servers", f"{many:.0f} MB, {1000 * (many - one) / (count - 1):.0f} kB for each"),
    ]
