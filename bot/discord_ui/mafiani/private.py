"""DMs that are not ballots: the role card, answers, warnings, and word of one's death."""

from bot.discord_ui.cards import Button, Card, Colour, lines
from bot.discord_ui.mafiani.ballots import can_confer, named
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.graveyard import may_watch
from bot.games.mafiani.state import Role, Side, State
from bot.text.catalogue import Say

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


def watch_button(scene: Scene[State]) -> tuple[Button, ...]:
    if scene.viewer is None or not may_watch(scene.view, scene.viewer):
        return ()
    return (Button(scene.say("button-watch"), scene.target("watch"), emoji="👁️"),)


def _dead(scene: Scene[State], how: str) -> Card:
    say, watch = scene.say, watch_button(scene)
    rest = lines(
        say("dead-not-yet") if scene.viewer in scene.view.lingering else None,
        say(
            "dead-silence", channel=scene.channel, role=scene.view.roles[scene.viewer] if scene.viewer else ""
        ),
        "",
        say("dead-breaks-ties") if scene.viewer == scene.view.tie_breaker else say("dead-chat"),
        say("dead-watch" if watch else "dead-watch-later")
        if scene.view.rules.graveyard == "sees_all"
        else None,
    )
    rows = ((*watch, scene.panel_button()),)
    return Card(lines(say(how), None if scene.view.over else rest), f"💀 {say('dead-title')}", rows=rows)


def murdered(scene: Scene[State], event: e.MorningCame) -> Card:
    return _dead(scene, "dead-murdered")


def executed(scene: Scene[State], event: e.Executed) -> Card:
    return _dead(scene, "dead-executed")


def died(scene: Scene[State], event: e.Died) -> Card:
    return _dead(scene, f"dead-{event.cause}")


def meeting(scene: Scene[State], event: e.MafiaMet) -> Card:
    partners = [seat for seat in event.roles if seat != scene.viewer]
    body = lines(
        scene.say("meeting", count=len(partners), partners=scene.players(partners)),
        scene.say("mafia-talk") if can_confer(scene) else None,
    )
    return Card(body, colour=Colour.RED, silent=True)


def victim(scene: Scene[State], event: e.VictimShown) -> Card:
    text = (
        scene.say("witch-victim", name=scene.player(event.victim))
        if event.victim
        else scene.say("witch-no-victim")
    )
    return Card(f"🧪 {text}", colour=Colour.NIGHT, silent=True)


def beloved(scene: Scene[State]) -> str | None:
    lovers = scene.view.lovers
    if scene.viewer is None or scene.viewer not in lovers:
        return None
    ((other, side),) = ((seat, side) for seat, side in lovers.items() if seat != scene.viewer)
    pair = "same" if side is lovers[scene.viewer] else "mixed"
    return f"💘 {scene.say('love', name=scene.player(other), side=scene.say('side', side=side), pair=pair)}"


def love(scene: Scene[State], event: e.LoversBound) -> Card:
    return Card(lines(beloved(scene)), colour=Colour.RED, silent=True)


def survived(scene: Scene[State], event: e.Survived) -> Card | None:
    if event.seat not in scene.view.alive:
        # A second attack, or a lover's death, came in the same night.
        return None
    return Card(f"🛡️ {scene.say('survived')}", colour=Colour.GREEN, silent=True)


def missed(scene: Scene[State], event: e.VoteMissed) -> Card:
    # It comes as night falls, when a chime would make someone look like Cattani.
    return Card(
        scene.say("vote-missed", days=event.days, channel=scene.channel), colour=Colour.GOLD, silent=True
    )


def unseated(scene: Scene[State], event: e.SeatLeft) -> Card:
    return Card(scene.say("unseated", why=event.why, channel=scene.channel), silent=True)


def move_seen(scene: Scene[State], move: e.Move) -> str:
    return scene.say(
        "move-seen",
        question=move.question if move.target else "none",
        actor=scene.player(move.actor),
        target=named(scene, move.target) if move.target else "",
    )


def moves(scene: Scene[State], event: e.MovesSeen) -> Card:
    told = (move_seen(scene, move) for move in event.moves)
    return Card(lines(*told), f"👁️ {scene.say('story-night', round=event.round)}", Colour.NIGHT, silent=True)
