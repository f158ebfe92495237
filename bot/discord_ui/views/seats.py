"""The emoji of each seat."""

# One code point each, shown as emoji by default: U+FE0F comes and goes in Discord's payloads.
EMOJI = (
    "🦊🐻🐸🐼🦁🐷🐵🐙🦉🐢🦄🐝🐳🦋🐞🐧🦀🐘🦒🐬"
    "🍎🍋🍇🍉🍒🍍🥝🥥🥕🌽🍄🥨🧀🍕🍩🍪🌵🌻🌹🍀"
    "🎸🎺🎻🥁🎲🎯🎈🎁🔔🔑🚲🚂🚀⛵⚓💎🧭🌈🔥🌋"
    # For options that are no seat.
    "🚫💀😇"
)

# Discord allows no more different reactions on one message.
PER_MESSAGE = 20


def emoji(seat: int) -> str:
    return EMOJI[seat - 1]


def seat_of(reaction: str) -> int | None:
    bare = reaction.replace("\ufe0f", "")
    return EMOJI.index(bare) + 1 if len(bare) == 1 and bare in EMOJI else None
