"""The host's settings. Only `load` looks at files and the environment; a `Config` is plain data."""

from bot.config.loading import load
from bot.config.model import Config, Discord, Log, Monitoring, Storage

__all__ = ["Config", "Discord", "Log", "Monitoring", "Storage", "load"]
