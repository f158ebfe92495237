"""Mafiáni's messages behind the protocol that delivery speaks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.core.game import Game
from bot.discord_ui.commands.request import Handler
from bot.discord_ui.games.mafiani import (
    addressing,
    ballots,
    claims,
    controls,
    cost,
    debrief,
    ending,
    knowledge,
    narration,
    notices,
    private,
    remarks,
    rules,
    screens,
    setting_menus,
    setup,
)
from bot.discord_ui.views.cards import Card
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.setting_menus import SettingMenu
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import State
from bot.runtime.outbox import MessageSpec

# Topics are stored in the outbox, so an old one keeps its entry.
SINGLE: dict[str, Callable[[ViewContext[State], Any], Card | None]] = {
    "deal": narration.deal,
    "cattani": narration.cattani,
    "mafia": narration.mafia,
    "witch": narration.witch,
    "hunter": narration.hunter,
    "tiebreak": narration.tiebreak,
    "last-words": narration.last_words,
    "accused": narration.accused,
    "death": narration.death,
    "held-fire": narration.held_fire,
    "vote-taken": narration.vote_taken,
    "mayor": narration.mayor,
    "died": private.died,
    "meeting": private.meeting,
    "victim": private.victim,
    "love": private.love,
    "survived": private.survived,
    "claim": claims.announcement,
    "remark": remarks.remark,
    "morning": narration.morning,
    "nudge": narration.nudge,
    "last-call": narration.last_call,
    "verdict": narration.verdict,
    "reprieve": narration.reprieve,
    "seat-left": notices.seat_left,
    "seat-offered": notices.seat_offered,
    "seat-taken": notices.seat_taken,
    "proposal": notices.proposal,
    "paused": notices.paused,
    "resumed": notices.resumed,
    "time-added": notices.time_added,
    "time-back": notices.time_back,
    "debate-ended": notices.debate_ended,
    "played-out": notices.played_out,
    "missed": private.missed,
    "unseated": private.unseated,
    "moves": private.moves,
    "briefing": screens.briefing,
    "role": private.role,
    "answer": private.answer,
    "murdered": private.murdered,
    "executed": private.executed,
    debrief.HIGHLIGHTS: debrief.summary,
    "record": debrief.record,
}
PAGED: dict[str, Callable[[ViewContext[State], MessageSpec, Any], Card]] = {
    "ballot": ballots.render,
    "ending": ending.ending,
    "story": debrief.story,
}


class MafianiPresenter:
    game: Game[Any] = MAFIANI
    shared_commands: Sequence[str] = ("repair", "stats", "leaderboard", "history")
    commands: Mapping[str, Handler] = controls.COMMANDS
    buttons: Mapping[str, Handler] = controls.BUTTONS | claims.BUTTONS | knowledge.BUTTONS | rules.BUTTONS
    presets: Mapping[str, Mapping[str, Any]] = setting_menus.NAMED_PRESETS
    lobby = staticmethod(setup.describe)
    differences = staticmethod(setting_menus.differences)
    setting_menus: Mapping[str, Sequence[SettingMenu]] = setting_menus.PAGES

    address = staticmethod(addressing.address)
    options = staticmethod(ballots.options)
    call_rate = staticmethod(cost.call_rate)
    panel = staticmethod(screens.panel)
    status = staticmethod(screens.status)
    help = staticmethod(rules.help_card)

    def render(self, context: ViewContext[State], spec: MessageSpec, event: Any) -> Card | None:
        if spec.topic in PAGED:
            return PAGED[spec.topic](context, spec, event)
        return SINGLE[spec.topic](context, event)
