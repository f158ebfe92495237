"""Which of Discord's shards a process holds, and so which servers' tables are its own."""

from typing import NamedTuple

# Discord picks a server's shard by the time in its id, which lies above this many bits.
TIME_SHIFT = 22
# Discord sends everything that happens outside a server to this shard.
DM_SHARD = 0


def shard_of(guild: int, total: int) -> int:
    return (guild >> TIME_SHIFT) % total


class Shards(NamedTuple):
    total: int = 1
    ids: tuple[int, ...] = (0,)

    @classmethod
    def all_of(cls, total: int) -> "Shards":
        return cls(total, tuple(range(total)))

    @property
    def whole(self) -> bool:
        """Whether no shard is left to another process."""
        return len(self.ids) == self.total

    def of(self, guild: int) -> int:
        return shard_of(guild, self.total)

    def owns(self, guild: int) -> bool:
        return self.of(guild) in self.ids

    def share(self, limit: int) -> int:
        """Rounded down, so that the processes together stay under the limit."""
        return max(1, limit * len(self.ids) // self.total)

    def __str__(self) -> str:
        return f"shard{'s' * (len(self.ids) > 1)} {', '.join(map(str, self.ids))} of {self.total}"


WHOLE = Shards()
