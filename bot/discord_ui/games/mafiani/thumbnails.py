"""Which small picture goes with an announcement. It reads only what the announcement itself says."""

from bot.core.events import Event
from bot.discord_ui.views.cards import File
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Phase, Side, State
from bot.pictures.thumbnails import NIGHTS, drawn


def thumbnail(context: ViewContext[State], event: Event) -> File | None:
    tone = context.view.rules.tone
    name = None if tone == "plain" else _name(event, gentle=tone == "gentle")
    if name is None or name not in drawn():
        return None
    return File(f"{name}.webp", drawn()[name], context.say(f"thumbnail-{name.rstrip('-0123456789')}"))


def _name(event: Event, *, gentle: bool) -> str | None:
    match event:
        case e.TurnBegan(phase=Phase.CATTANI):
            return f"{'rooftop' if gentle else 'night'}-{min(event.round, NIGHTS)}"
        case e.MorningCame(victims=()):
            return "sunrise"
        case e.MorningCame():
            return "getaway" if gentle else "grave"
        case e.Executed():
            return ("ferry" if gentle else "gallows") + "-hat" * (event.side is Side.MAFIA)
        case e.NobodyExecuted():
            return "scales"
    return None
