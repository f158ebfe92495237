"""The set-ups that come with the bot, by name."""

from random import Random

from bot.games.mafiani.setups.line import SetUp, parse

SURPRISE = "surprise"

LINES: dict[str, str] = {"masons": "cattani, 2 mason"}


def named(setting: str) -> SetUp:
    """The set-up of this name, or the one that the line describes."""
    return parse(LINES.get(setting, setting))


def surprise(players: int, rng: Random) -> str:
    return rng.choice(sorted(LINES))
