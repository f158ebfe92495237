"""How the narrator's lines look as cards."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.core.events import Event
from bot.discord_ui.games.mafiani import roles, talk
from bot.discord_ui.games.mafiani.choices import guess_button, move_button
from bot.discord_ui.games.mafiani.clocks import TIMED, with_clock
from bot.discord_ui.games.mafiani.thumbnails import thumbnail
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import BODY_LIMIT, Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Role, Side, State
from bot.games.mafiani.table.graveyard import may_watch
from bot.narration.lines import Break, Line, Part, Roster
from bot.narration.narrator import narrate
from bot.narration.scenes import LEADING, scene
from bot.runtime.outbox import MessageSpec
from bot.text.plain import COMPUTER_MARK, length


class Style(NamedTuple):
    colour: Colour = Colour.PLAIN
    # It goes before the title, or before the text of a card that has none.
    icon: str | None = None
    buttons: tuple[str, ...] = ()
    footer: str | None = None
    silent: bool = False
    bare: bool = False
    final: bool = False


# As many lines of what the dead watch as fit in one card with the longest names.
SEEN_A_CARD = 15
_WITH_PLAY_NEXT = ("move", "panel", "play-next")
# By the narration's moment.
STYLES = {
    "deal": Style(Colour.GOLD, "🃏", ("panel", "controls", "play-next")),
    "nightfall": Style(Colour.NIGHT, "🌙", _WITH_PLAY_NEXT),
    **dict.fromkeys(("mafia", "witch"), Style(Colour.NIGHT)),
    "night-reminder": Style(Colour.NIGHT, "🔔"),
    "murder": Style(Colour.RED, "☀️", _WITH_PLAY_NEXT),
    "quiet-morning": Style(Colour.GOLD, "☀️", _WITH_PLAY_NEXT),
    **dict.fromkeys(
        ("hurry", "last-call", "accused", "hunter", "tiebreak", "last-words"), Style(Colour.GOLD)
    ),
    "execution": Style(Colour.RED, "⚖️"),
    "reprieve": Style(icon="⚖️"),
    "death": Style(Colour.RED),
    "vote-taken": Style(icon="🔮"),
    "mayor": Style(Colour.GOLD, "🎖️"),
    "claim": Style(Colour.BLUE, "📣", ("claim",), footer="claim-unconfirmed"),
    "remark": Style(silent=True, bare=True),
    "whisper": Style(Colour.RED, silent=True, bare=True),
    "acted-by-day": Style(Colour.RED),
    "role-shown": Style(Colour.GOLD, "📯"),
    "revived": Style(Colour.GREEN, "👼"),
    "silenced": Style(icon="🤐"),
    **{f"{side}-won": Style(Colour.GOLD, "🏆", ("rematch", "help")) for side in Side},
    "town-won": Style(Colour.GREEN, "🏆", ("rematch", "help")),
    "mafia-won": Style(Colour.RED, "🏆", ("rematch", "help")),
    **dict.fromkeys(("lovers-won", "nobody-won"), Style(icon="🏆", buttons=("rematch", "help"))),
    "interrupted": Style(buttons=("rematch", "help")),
    "seat-vacant": Style(buttons=("take-seat",)),
    "seat-offered": Style(buttons=("take-seat", "seat-computer")),
    "proposal": Style(Colour.GOLD, buttons=("agree",)),
    "proposal-agreed": Style(Colour.GOLD),
    **dict.fromkeys(("seat-left", "offer-closed", "proposal-closed"), Style(final=True)),
    "paused": Style(icon="⏸️", buttons=("controls", "panel")),
    "resumed": Style(icon="▶️"),
    "time-added": Style(icon="⏳"),
    **dict.fromkeys(
        ("held-fire", "seat-taken", "time-back", "debate-ended", "played-out", "narrator-gone"), Style()
    ),
    "back": Style(Colour.GREEN, "👼", silent=True),
    "vote-again": Style(Colour.GOLD, "🗳️"),
    "dead": Style(icon="💀", buttons=("guess", "watch", "panel")),
    # These can come at night, when a phone that chimes gives its owner away in voice chat.
    **dict.fromkeys(("answer-mafia", "meeting"), Style(Colour.RED, silent=True)),
    "answer-town": Style(Colour.GREEN, silent=True),
    **dict.fromkeys(("secret", "circle"), Style(Colour.NIGHT, silent=True)),
    "victim-shown": Style(Colour.NIGHT, "🧪", silent=True),
    "love": Style(Colour.RED, "💘", silent=True),
    "survived": Style(Colour.GREEN, "🛡️", silent=True),
    "moves-seen": Style(Colour.NIGHT, "👁️", silent=True),
    "vote-missed": Style(Colour.GOLD, silent=True),
    "unseated": Style(silent=True),
}
_ROOM_FOR_THE_CLOCK = 150
# By the line's key.
_ICONS = {"lot": "🎲"}

_BUTTONS: dict[str, Callable[[ViewContext[State], Any], Button | None]] = {
    "move": lambda context, _: move_button(context),
    "guess": lambda context, _: guess_button(context),
    "panel": lambda context, _: context.panel_button(),
    "controls": lambda context, _: context.controls_button(),
    "play-next": lambda context, _: context.play_next_button(),
    "rematch": lambda context, _: context.rematch_button(),
    "help": lambda context, _: context.help_button(),
    "claim": lambda context, _: claim_button(context),
    "watch": lambda context, _: watch_button(context),
    "take-seat": lambda context, event: Button(
        context.say("button-take-seat"), context.target("substitute", str(event.seat)), ButtonStyle.success
    ),
    "seat-computer": lambda context, event: Button(
        context.say("button-seat-computer"),
        context.target("seat-computer", str(event.seat)),
        emoji=COMPUTER_MARK,
    ),
    "agree": lambda context, event: Button(
        context.say("button-agree"), context.target("back", str(event.number)), ButtonStyle.primary
    ),
}


def style_of(moment: str) -> Style:
    if moment in STYLES:
        return STYLES[moment]
    new, _, key = moment.partition("role-")
    return Style(roles.colour(Role(key)), roles.icon(Role(key)), silent=bool(new))


def card(context: ViewContext[State], spec: MessageSpec, event: Event) -> Card | None:
    narration = narrate(event, context, spec.to)
    if narration is None:
        return None
    style, parts = style_of(narration.moment), narration.parts
    if narration.moment == "moves-seen":
        parts = parts[spec.part * SEEN_A_CARD :][:SEEN_A_CARD]
    texts = [_text(context, part) for part in parts]
    if length("\n".join(texts)) > BODY_LIMIT - _ROOM_FOR_THE_CLOCK:
        texts = [
            " ".join(map(seats.emoji, p.seats)) if isinstance(p, Roster) else _text(context, p) for p in parts
        ]
    if narration.speaker:
        texts = [" ".join([f"**{context.player(narration.speaker)}:**", *texts])]
    # A scene is found by going through the game's past, which every table would do at once after a restart.
    scenic = spec.to is None and not isinstance(event, e.TimeGivenBack)
    if scenic and (told := scene(context, context.table, context.say)):
        story = f"*{context.word(told)}*"
        texts = [story, "", *texts] if narration.moment in LEADING else [*texts, "", story]
    hush = _hush(context) if narration.moment == "nightfall" else None
    must_choose = narration.moment == "dead" and guess_button(context) and watch_button(context)
    body = lines(*texts, hush, context.say("guess-before-watching") if must_choose else None)
    icon = style.icon and context.say.icon(style.icon)
    if isinstance(event, e.Remarked | e.Whispered) and event.answers:
        stands_by = talk.on_record(context, event) if isinstance(event, e.Remarked) else ()
        answer = " ".join([_with_icon(icon, body), *stands_by])
        body, icon = lines(talk.question(context, event.answers), answer), None
    title = _with_icon(icon, context.word(narration.title)) if narration.title else None
    names = () if context.view.over and "play-next" in style.buttons else style.buttons
    # At the deal nobody has a move yet. A card with no buttons of its own gets the usual ones.
    if (
        names
        and "move" not in names
        and spec.to is None
        and not (context.view.over or narration.moment == "deal")
    ):
        names = (*names, "move")
    buttons = tuple(button for name in names if (button := _BUTTONS[name](context, event)))
    awaited = event.waiting_for if isinstance(event, e.LastCalled) else ()
    # People who play for days are not looking when the morning comes.
    wakes_them = isinstance(event, e.MorningCame) and context.view.rules.shared_night
    if narration.moment in ("nightfall", "night-reminder") or (wakes_them and spec.to is None):
        # Everyone alike, since the night's DMs are silent and a ping for some would name them.
        awaited = context.view.alive
    dressed = Card(
        body if title else _with_icon(icon, body),
        title,
        style.colour,
        footer=context.say(style.footer) if style.footer else None,
        rows=(buttons,) if buttons else (),
        pings=tuple(user for seat in awaited if (user := context.table.user_at(seat))),
        silent=style.silent,
        thumbnail=thumbnail(context, event) if spec.to is None else None,
        bare=style.bare,
        final=style.final,
    )
    if spec.to is None and not buttons and context.view.over and not context.view.attended:
        dressed = _in_passing(dressed)
    return with_clock(dressed, context, event, narration.clock) if isinstance(event, TIMED) else dressed


def _in_passing(card: Card) -> Card:
    """The turns that computers play out come all at once, and leave nobody anything to press."""
    return replace(card, title=None, body=lines(card.title and f"**{card.title}**", card.body), bare=True)


def claim_button(context: ViewContext[State]) -> Button:
    return Button(context.say("button-claim"), context.target("claims"), emoji="📣")


def watch_button(context: ViewContext[State]) -> Button | None:
    if context.viewer is None or not may_watch(context.view, context.viewer):
        return None
    return Button(context.say("button-watch"), context.target("watch"), emoji="👁️")


def _text(context: ViewContext[State], part: Part) -> str:
    match part:
        case Line():
            return _with_icon(_ICONS.get(part.key), context.word(part))
        case Roster():
            return " · ".join(map(context.player, part.seats))
        case Break():
            return ""


def _with_icon(icon: str | None, text: str) -> str:
    return f"{icon} {text}" if icon else text


def _hush(context: ViewContext[State]) -> str | None:
    """Which of the table's channels are silenced for the night."""
    text, voice = context.view.rules.quiet_nights, bool(context.table.voice)
    return context.say("night-hush", text=str(text), voice=str(voice)) or None
