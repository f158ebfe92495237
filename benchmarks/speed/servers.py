"""What servers cost while nobody plays on them."""

from argparse import Namespace

from benchmarks.speed.figures import Figure
from benchmarks.speed.rig import rigged
from bot.discord_ui.api.permissions import INVITE

CHANNELS = 40


async def _megabytes(servers: int, quiet_seconds: float) -> float:
    async with rigged(limits=False) as rig:
        for _ in range(servers):
            guild = rig.world.add_guild("Palermo", INVITE.value)
            for number in range(CHANNELS):
                rig.world.add_channel(guild, f"channel-{number}")
        await rig.start()
        await rig.quiet(quiet_seconds)
        return rig.megabytes()


async def servers(options: Namespace) -> list[Figure]:
    """Idle servers

    The bot joins servers of 40 channels, with no table open.

    The figure is its resident memory once it has made no call for 10 s.
    """
    count, quiet_seconds = options.tables or 2000, 0.5 if options.tiny else 10
    one, many = await _megabytes(1, quiet_seconds), await _megabytes(count, quiet_seconds)
    return [
        Figure("One server", f"{one:.0f} MB"),
        Figure(
            f"{count} servers", f"{many:.0f} MB", detail=f"{1000 * (many - one) / (count - 1):.0f} kB each"
        ),
    ]
