"""Mafiáni's messages behind the protocol that the outbox and the commands use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.core.events import NARRATOR
from bot.core.game import Game
from bot.discord_ui.commands.request import Command, Handler
from bot.discord_ui.games.mafiani import (
    addressing,
    ballots,
    call_rate,
    choices,
    coaching,
    count,
    debrief,
    ending,
    hints,
    lobby,
    narration,
    setting_menus,
    wills,
)
from bot.discord_ui.games.mafiani.estimates import Estimates
from bot.discord_ui.games.mafiani.narrating import panel as narrators_panel
from bot.discord_ui.games.mafiani.panels import (
    claims,
    controls,
    guess,
    help,
    knowledge,
    move,
    my_role,
    questions,
    status,
    typed_vote,
    vote_history,
)
from bot.discord_ui.views.cards import Card
from bot.discord_ui.views.context import ViewContext
from bot.discord_ui.views.setting_menus import SettingForm, SettingMenu
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import State
from bot.pictures import thumbnails
from bot.runtime.outbox import BALLOT, COUNT, MessageSpec

# The outbox's topics that need more than the narrator's words. Any other is its event, narrated.
CARDS: dict[str, Callable[[ViewContext[State], MessageSpec, Any], Card | None]] = {
    BALLOT: ballots.render,
    COUNT: count.render,
    "narrator": narrators_panel.announcement,
    "briefing": my_role.briefing,
    debrief.ENDING: ending.render,
    debrief.HIGHLIGHTS: debrief.summary,
    "guesses": debrief.guess_scores,
    "story": debrief.story_page,
    "record": debrief.record,
    "recap": ending.recap,
    wills.TOPIC: wills.render,
}


class MafianiPresenter:
    game: Game[Any] = MAFIANI
    shared_commands: Sequence[str] = (
        "repair",
        "stats",
        "leaderboard",
        "history",
        "tutorial",
        "achievements",
        "plan",
        "season",
        "narrate",
        "role",
    )
    commands: Mapping[str, Handler | Command] = {
        **controls.COMMANDS,
        "vote": typed_vote.COMMAND,
    }
    buttons: Mapping[str, Handler] = (
        controls.BUTTONS
        | claims.BUTTONS
        | knowledge.BUTTONS
        | lobby.BUTTONS
        | move.BUTTONS
        | questions.BUTTONS
        | guess.BUTTONS
        | vote_history.BUTTONS
        | wills.BUTTONS
    )
    presets: Mapping[str, Mapping[str, Any]] = setting_menus.NAMED_PRESETS
    lobby_buttons = staticmethod(lobby.buttons)
    differences = staticmethod(setting_menus.differences)
    setting_forms: Mapping[str, Sequence[SettingForm]] = setting_menus.FORMS

    address = staticmethod(addressing.address)
    usual_buttons = staticmethod(choices.usual_buttons)
    options = staticmethod(ballots.options)
    call_rate = staticmethod(call_rate.estimate)
    status = staticmethod(status.status)
    help = staticmethod(help.help_card)

    def __init__(self) -> None:
        # Now, so that no announcement waits for its picture.
        thumbnails.drawn()
        self.setting_menus: Mapping[str, Sequence[SettingMenu]] = setting_menus.pages()
        self.estimates = Estimates()

    def lobby(self, context: ViewContext[State]) -> str:
        return lobby.describe(context, self.estimates)

    def panel(self, context: ViewContext[State]) -> Card:
        return narrators_panel.card(context) if context.viewer == NARRATOR else my_role.panel(context)

    def render(self, context: ViewContext[State], spec: MessageSpec, event: Any) -> Card | None:
        card = CARDS.get(spec.topic, narration.card)(context, spec, event)
        if card and context.view.tutorial:
            return coaching.coached(context, event, card)
        return card and replace(card, hint=hints.of_message(context.view, spec, event))
