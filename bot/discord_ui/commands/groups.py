"""What the router asks of whatever has slash commands or buttons."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from bot.discord_ui.commands.request import Command, Handler
from bot.discord_ui.views.context import Presenter


class CommandGroup(Protocol):
    """Its commands are offered under every game's name."""

    def commands(self) -> Mapping[str, Handler | Command]: ...

    def buttons(self) -> Mapping[str, Handler]: ...


class GameUi(Presenter, Protocol):
    """All that a game needs to appear in Discord: its cards, and its own commands and buttons."""

    commands: Mapping[str, Handler | Command]
    buttons: Mapping[str, Handler]
    # Which it offers of the commands that not every game has a use for.
    shared_commands: Sequence[str]
