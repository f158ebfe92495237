"""DMs that are not ballots: the role card, Cattani's answer, and word of one's death."""

from bot.discord_ui.cards import Card, Colour, lines
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Role, Side, State
from bot.text.catalogue import Say

LOOKS = {
    Role.CITIZEN: ("🏠", Colour.GREEN),
    Role.CATTANI: ("🕵️", Colour.BLUE),
    Role.MAFIOSO: ("🔪", Colour.RED),
}


def role_card(say: Say, role: Role) -> tuple[str, str]:
    """Help shows the same words, so that quoting them proves nothing."""
    return f"{LOOKS[role][0]} {say('your-role', role=say(f'role-{role}'))}", say(f"role-{role}-card")


def role(scene: Scene[State], event: e.RoleDealt) -> Card:
    title, text = role_card(scene.say, event.role)
    seat = scene.say("your-seat", name=scene.player(event.seat), channel=scene.channel)
    return Card(lines(text, "", seat), title, LOOKS[event.role][1])


def answer(scene: Scene[State], event: e.Answered) -> Card:
    text = scene.say("answer", name=scene.player(event.suspect), side=event.side)
    return Card(text, colour=Colour.RED if event.side is Side.MAFIA else Colour.GREEN, silent=True)


def _dead(scene: Scene[State], how: str) -> Card:
    silence = None if scene.view.over else scene.say("dead-silence", channel=scene.channel)
    return Card(lines(scene.say(how), silence), f"💀 {scene.say('dead-title')}")


def murdered(scene: Scene[State], event: e.MorningCame) -> Card:
    return _dead(scene, "dead-murdered")


def executed(scene: Scene[State], event: e.Executed) -> Card:
    return _dead(scene, "dead-executed")
