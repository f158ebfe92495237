"""The emoji of each seat."""

# One code point each, shown as emoji by default: U+FE0F comes and goes in Discord's payloads.
EMOJI = (
    "🦊🐻🐸🐼🦁🐷🐵🐙🦉🐢🦄🐝🐳🦋🐞🐧🦀🐘🦒🐬"
    "🍎🍋🍇🍉🍒🍍🥝🥥🥕🌽🍄🥨🧀🍕🍩🍪🌵🌻🌹🍀"
    "🎸🎺🎻🥁🎲🎯🎈🎁🔔🔑🚲🚂🚀⛵⚓💎🧭🌈🔥🌋"
    # For options that are no seat.
    "🚫😈😇"
)
# A trial that is open during an upgrade has its votes for "guilty" under this emoji.
_SYNONYMS = str.maketrans({"💀": "😈", "\ufe0f": None})

# Discord allows no more different reactions on one message.
PER_MESSAGE = 20


def emoji(seat: int) -> str:
    return EMOJI[seat - 1]


def seat_of(reaction: str) -> int | None:
    bare = reaction.translate(_SYNONYMS)
    return EMOJI.index(bare) + 1 if len(bare) == 1 and bare in EMOJI else None
