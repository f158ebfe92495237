"""How each event changes the state. No rule is decided here, so an old journal always opens the same."""

from bot.games.mafiani.apply import play, powers, table, talk
from bot.games.mafiani.apply.registry import apply

__all__ = ["apply", "play", "powers", "table", "talk"]
