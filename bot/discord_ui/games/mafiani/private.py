"""DMs that are not ballots: the role card, answers, warnings, and word of one's death."""

from bot.discord_ui.games.mafiani.ballots import can_confer, named
from bot.discord_ui.views.cards import Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Role, Side, State
from bot.games.mafiani.table.graveyard import may_watch
from bot.text.catalogue import Translator

LOOKS = {
    Role.CITIZEN: ("🏠", Colour.GREEN),
    Role.CATTANI: ("🕵️", Colour.BLUE),
    Role.MAFIOSO: ("🔪", Colour.RED),
    Role.DOCTOR: ("🩺", Colour.GREEN),
    Role.WITCH: ("🧪", Colour.GREEN),
    Role.CUPID: ("💘", Colour.GREEN),
    Role.SEERESS: ("🔮", Colour.GREEN),
    Role.SURVIVOR: ("🛡️", Colour.GREEN),
    Role.GUNMAN: ("🔫", Colour.GREEN),
    Role.HUNTER: ("🏹", Colour.GREEN),
    Role.MAYOR: ("🎖️", Colour.GREEN),
    Role.GODFATHER: ("🎩", Colour.RED),
    Role.JESTER: ("🤡", Colour.GOLD),
}


def role_card(say: Translator, role: Role) -> tuple[str, str]:
    """Help shows the same words, so that quoting them proves nothing."""
    return f"{LOOKS[role][0]} {say('your-role', role=say(f'role-{role}'))}", say(f"role-{role}-card")


def role(context: ViewContext[State], event: e.RoleDealt) -> Card:
    title, text = role_card(context.say, event.role)
    seat = context.say("your-seat", name=context.player(event.seat), channel=context.channel)
    return Card(lines(text, "", seat), title, LOOKS[event.role][1])


def answer(context: ViewContext[State], event: e.Answered) -> Card:
    text = context.say("answer", name=context.player(event.suspect), side=event.side)
    return Card(text, colour=Colour.RED if event.side is Side.MAFIA else Colour.GREEN, silent=True)


def watch_button(context: ViewContext[State]) -> tuple[Button, ...]:
    if context.viewer is None or not may_watch(context.view, context.viewer):
        return ()
    return (Button(context.say("button-watch"), context.target("watch"), emoji="👁️"),)


def _dead(context: ViewContext[State], how: str) -> Card:
    say, watch = context.say, watch_button(context)
    rest = lines(
        say("dead-not-yet") if context.viewer in context.view.lingering else None,
        say(
            "dead-silence",
            channel=context.channel,
            role=context.view.roles[context.viewer] if context.viewer else "",
        ),
        "",
        say("dead-breaks-ties") if context.viewer == context.view.tie_breaker else say("dead-chat"),
        say("dead-watch" if watch else "dead-watch-later")
        if context.view.rules.graveyard == "sees_all"
        else None,
    )
    rows = ((*watch, context.panel_button()),)
    return Card(lines(say(how), None if context.view.over else rest), f"💀 {say('dead-title')}", rows=rows)


def murdered(context: ViewContext[State], event: e.MorningCame) -> Card:
    return _dead(context, "dead-murdered")


def executed(context: ViewContext[State], event: e.Executed) -> Card:
    return _dead(context, "dead-executed")


def died(context: ViewContext[State], event: e.Died) -> Card:
    return _dead(context, f"dead-{event.cause}")


def meeting(context: ViewContext[State], event: e.MafiaMet) -> Card:
    partners = [seat for seat in event.roles if seat != context.viewer]
    body = lines(
        context.say("meeting", count=len(partners), partners=context.players(partners)),
        context.say("mafia-talk") if can_confer(context) else None,
    )
    return Card(body, colour=Colour.RED, silent=True)


def victim(context: ViewContext[State], event: e.VictimShown) -> Card:
    text = (
        context.say("witch-victim", name=context.player(event.victim))
        if event.victim
        else context.say("witch-no-victim")
    )
    return Card(f"🧪 {text}", colour=Colour.NIGHT, silent=True)


def beloved(context: ViewContext[State]) -> str | None:
    lovers = context.view.lovers
    if context.viewer is None or context.viewer not in lovers:
        return None
    ((other, side),) = ((seat, side) for seat, side in lovers.items() if seat != context.viewer)
    pair = "same" if side is lovers[context.viewer] else "mixed"
    say = context.say
    return f"💘 {say('love', name=context.player(other), side=say('side', side=side), pair=pair)}"


def love(context: ViewContext[State], event: e.LoversBound) -> Card:
    return Card(lines(beloved(context)), colour=Colour.RED, silent=True)


def survived(context: ViewContext[State], event: e.Survived) -> Card | None:
    if event.seat not in context.view.alive:
        # A second attack, or a lover's death, came in the same night.
        return None
    return Card(f"🛡️ {context.say('survived')}", colour=Colour.GREEN, silent=True)


def missed(context: ViewContext[State], event: e.VoteMissed) -> Card:
    # It comes as night falls, when a chime would make someone look like Cattani.
    return Card(
        context.say("vote-missed", days=event.days, channel=context.channel), colour=Colour.GOLD, silent=True
    )


def unseated(context: ViewContext[State], event: e.SeatLeft) -> Card:
    return Card(context.say("unseated", why=event.why, channel=context.channel), silent=True)


def move_seen(context: ViewContext[State], move: e.Move) -> str:
    return context.say(
        "move-seen",
        question=move.question if move.target else "none",
        actor=context.player(move.actor),
        target=named(context, move.target) if move.target else "",
    )


def moves(context: ViewContext[State], event: e.MovesSeen) -> Card:
    told = (move_seen(context, move) for move in event.moves)
    return Card(lines(*told), f"👁️ {context.say('story-night', round=event.round)}", Colour.NIGHT, silent=True)
