"""Mafiáni's messages behind the protocol that delivery speaks."""

from collections.abc import Callable
from typing import Any

from bot.core.game import Game
from bot.discord_ui.cards import Card
from bot.discord_ui.mafiani import ballots, ending, letters, narration, private, screens
from bot.discord_ui.scene import Scene
from bot.games.mafiani.deal import mafia_count
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import State
from bot.runtime.outbox import Letter

# Topics are stored in the outbox, so an old one keeps its entry.
SINGLE: dict[str, Callable[[Scene[State], Any], Card | None]] = {
    "deal": narration.deal,
    "cattani": narration.cattani,
    "mafia": narration.mafia,
    "morning": narration.morning,
    "nudge": narration.nudge,
    "last-call": narration.last_call,
    "verdict": narration.verdict,
    "reprieve": narration.reprieve,
    "seat-left": narration.seat_left,
    "time-back": narration.time_back,
    "role": private.role,
    "answer": private.answer,
    "murdered": private.murdered,
    "executed": private.executed,
}
PAGED: dict[str, Callable[[Scene[State], Letter, Any], Card]] = {
    "ballot": ballots.render,
    "ending": ending.ending,
    "story": ending.story,
}


class MafianiPresenter:
    game: Game[Any] = MAFIANI

    address = staticmethod(letters.address)
    options = staticmethod(ballots.options)
    panel = staticmethod(screens.panel)
    status = staticmethod(screens.status)
    help = staticmethod(screens.help_card)

    def render(self, scene: Scene[State], letter: Letter, event: Any) -> Card | None:
        if letter.topic in PAGED:
            return PAGED[letter.topic](scene, letter, event)
        return SINGLE[letter.topic](scene, event)

    def lobby(self, scene: Scene[State]) -> str:
        players = len(scene.table.sitters)
        mafia = mafia_count(players)
        return scene.say("lobby-set-up", mafia=mafia, citizens=players - mafia - 1)
