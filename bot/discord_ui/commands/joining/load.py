"""Whether the rate limit has room for another table."""

from bot.discord_ui.outbox.load import Load

# However low the limit is set, the bot is of some use.
ALWAYS_ROOM_FOR = 5


def has_room(load: Load) -> bool:
    return load.tables < ALWAYS_ROOM_FOR or not load.full
