"""Reactions, with the limits and the super reactions that simcord lacks."""

from dataclasses import dataclass, field
from functools import cache

from emoji import EMOJI_DATA

from bot.demo.moderation import Moderation
from bot.demo.simulator import ApiError, Json, Simulator

MOST_EMOJI = 20


def _bare(emoji: str) -> str:
    return emoji.replace("\N{VARIATION SELECTOR-16}", "")


@cache
def _real_emoji() -> frozenset[str]:
    # Unicode lists the regional indicators only in pairs, as flags; Discord also takes them singly.
    letters = map(chr, range(ord("🇦"), ord("🇿") + 1))
    return frozenset(map(_bare, EMOJI_DATA)).union(letters)


def _key(emoji: str) -> str:
    if _bare(emoji) not in _real_emoji():
        raise ApiError(400, 10014, "Unknown Emoji")
    return _bare(emoji)


@dataclass
class _Pile:
    """One emoji under one message, spelled as its first reactor spelled it."""

    emoji: str
    entries: list[tuple[int, bool]] = field(default_factory=list)

    def users(self, burst: bool) -> list[int]:
        return [user for user, is_burst in self.entries if is_burst == burst]


class Reactions:
    def __init__(self, simulator: Simulator, moderation: Moderation) -> None:
        self._simulator, self._moderation = simulator, moderation
        self._piles: dict[int, dict[str, _Pile]] = {}

    def add(self, channel: int, message: int, emoji: str, user: int, burst: bool = False) -> None:
        piles, key = self._open(channel, message, user, "read_message_history"), _key(emoji)
        self._moderation.require_open(user, channel)
        if key not in piles:
            self._simulator.require(user, channel, "add_reactions")
            if len(piles) >= MOST_EMOJI:
                raise ApiError(403, 30010, f"Maximum number of reactions reached ({MOST_EMOJI})")
            piles[key] = _Pile(emoji)
        if (user, burst) not in piles[key].entries:
            piles[key].entries.append((user, burst))
            details = self._details(emoji, user, burst)
            if (guild := self._simulator.guild_of(channel)) is not None:
                details["member"] = self._simulator.member(guild, user)
            details["message_author_id"] = self._simulator.message(channel, message)["author"]["id"]
            self._announce("MESSAGE_REACTION_ADD", channel, message, details)

    def remove(self, channel: int, message: int, emoji: str, user: int, *, by: int, burst: bool) -> None:
        piles, key = self._open(channel, message, by), _key(emoji)
        self._moderation.require_open(by, channel)
        if by != user:
            self.require_moderator(channel, message, by)
        if key in piles and (user, burst) in piles[key].entries:
            piles[key].entries.remove((user, burst))
            if not piles[key].entries:
                del piles[key]
            self._announce("MESSAGE_REACTION_REMOVE", channel, message, self._details(emoji, user, burst))

    def require_moderator(self, channel: int, message: int, user: int) -> None:
        self._open(channel, message, user, "manage_messages")
        if self._simulator.guild_of(channel) is None:
            raise ApiError(403, 50003, "Cannot execute action on a DM channel")

    def clear(self, channel: int, message: int, emoji: str | None) -> None:
        if emoji is None:
            self.forget(message)
            self._announce("MESSAGE_REACTION_REMOVE_ALL", channel, message, {})
        elif pile := self._piles.get(message, {}).pop(_key(emoji), None):
            details = {"emoji": {"id": None, "name": pile.emoji}}
            self._announce("MESSAGE_REACTION_REMOVE_EMOJI", channel, message, details)

    def forget(self, message: int) -> None:
        self._piles.pop(message, None)

    def reactors(self, channel: int, message: int, emoji: str, *, by: int, burst: bool) -> list[int]:
        """Sorted by id: Discord does not tell who clicked first."""
        pile = self._open(channel, message, by, "read_message_history").get(_key(emoji))
        return sorted(pile.users(burst)) if pile else []

    def by_emoji(self, message: int) -> dict[str, list[int]]:
        piles = self._piles.get(message, {}).values()
        return {pile.emoji: list(dict.fromkeys(user for user, _ in pile.entries)) for pile in piles}

    def payload(self, message: int) -> list[Json]:
        return [
            {
                "emoji": {"id": None, "name": pile.emoji},
                "count": len(pile.entries),
                "count_details": {"normal": len(pile.users(False)), "burst": len(pile.users(True))},
                "me": (self._simulator.bot_id, False) in pile.entries,
                "me_burst": False,
                "burst_colors": [],
            }
            for pile in self._piles.get(message, {}).values()
        ]

    def _open(self, channel: int, message: int, user: int, *permissions: str) -> dict[str, _Pile]:
        self._simulator.require(user, channel, *permissions)
        # Ephemeral messages take no reactions, even from their owner.
        if not self._simulator.has_message(channel, message, viewer=None):
            raise ApiError(404, 10008, "Unknown Message")
        return self._piles.setdefault(message, {})

    @staticmethod
    def _details(emoji: str, user: int, burst: bool) -> Json:
        return {
            "user_id": str(user),
            "emoji": {"id": None, "name": emoji},
            "burst": burst,
            "type": int(burst),
        }

    def _announce(self, event: str, channel: int, message: int, details: Json) -> None:
        payload = {"channel_id": str(channel), "message_id": str(message), **details}
        if (guild := self._simulator.guild_of(channel)) is not None:
            payload["guild_id"] = str(guild)
        self._simulator.emit(event, payload)
