"""What the tutorial adds to the game's own messages: at each step, what is going on and what to do."""

from dataclasses import replace

from bot.core.events import Event
from bot.discord_ui.views.cards import Card
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Question, Side, State

STEPS = ("role", "night", "morning", "discussion", "vote", "ending")


def coached(context: ViewContext[State], event: Event, card: Card) -> Card:
    say, step = context.say, _step(context.view, event)
    if isinstance(event, e.GameEnded):
        # There is no evening to score, and a DM can have no rematch.
        card = replace(card, fields=(), rows=((context.help_button(),),))
    if step in STEPS:
        heading = say("tutorial-step", number=STEPS.index(step) + 1, steps=len(STEPS))
        title = f"{heading}: {say(f'tutorial-{step}-title')}"
    elif step:
        title = say("tutorial-title")
    else:
        return card
    words = say(f"tutorial-{step}", side=str(context.view.winner))
    return replace(card, fields=(*card.fields, (f"🎓 {title}", words)))


def _step(view: State, event: Event) -> str | None:
    match event:
        case e.RoleDealt():
            return "role"
        case e.BallotOpened(question=Question.ASK, ballot="ask1"):
            return "night"
        case e.Answered(side=side) if view.round == 1:
            return "found" if side is Side.MAFIA else "cleared"
        case e.MorningCame(round=1):
            return "morning"
        case e.BallotOpened(question=Question.EXECUTE):
            return "discussion"
        case e.Nudged():
            return "vote"
        case e.Executed(side=Side.TOWN):
            return "mistaken"
        case e.GameEnded():
            return "ending" if event.winner else "unfinished"
    return None
