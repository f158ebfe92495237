"""The ending: who won, who was who, and the game night by night."""

from collections import defaultdict
from math import ceil

from discord import ButtonStyle

from bot.core.events import Seat
from bot.discord_ui.cards import Button, Card, Colour, lines
from bot.discord_ui.lobby_card import evening
from bot.discord_ui.mafiani.private import LOOKS
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Phase, Question, Role, Side, State
from bot.runtime.outbox import Letter

# As many as fit in one embed with the longest names.
SEATS_A_PAGE = 30
ROUNDS_A_PAGE = 6


def role_pages(view: State) -> int:
    return ceil(len(view.seats) / SEATS_A_PAGE)


def story_pages(view: State) -> int:
    return ceil(view.round / ROUNDS_A_PAGE)


def ending(scene: Scene[State], letter: Letter, event: e.GameEnded) -> Card:
    view, say = scene.view, scene.say
    cast = [_cast_line(scene, seat) for seat in view.seats[letter.part * SEATS_A_PAGE :][:SEATS_A_PAGE]]
    colour = {Side.TOWN: Colour.GREEN, Side.MAFIA: Colour.RED}.get(event.winner or Side.NOBODY, Colour.PLAIN)
    rematch = Button(say("button-rematch"), scene.target("rematch"), ButtonStyle.success, "🔁")
    rows = ((rematch, scene.help_button()),)
    if letter.part:
        return Card(lines(*cast), colour=colour, rows=rows)
    if event.winner:
        title, why = f"🏆 {say('winner', side=event.winner)}", say("winner-why", side=event.winner)
        jesters = [
            seat for seat in event.winners if view.roles[seat] is Role.JESTER and seat not in view.alive
        ]
        why = lines(say("jester-wins", name=scene.players(jesters)) if jesters else None, why)
    else:
        title, why = say("interrupted", reason=str(event.interruption)), say("interrupted-why")
    return Card(lines(why, "", *cast), title, colour, evening(scene), rows=rows)


def _cast_line(scene: Scene[State], seat: Seat) -> str:
    role = scene.view.roles[seat]
    death = next((death for death in scene.view.deaths if death.seat == seat), None)
    fate = (
        f" · 💀 {scene.say('fate', when='day' if death.by_day else 'night', round=death.round)}"
        if death
        else ""
    )
    heart = " 💘" * any(isinstance(event, e.LoversBound) and seat in event.sides for _, event in scene.told())
    return f"{scene.player(seat)} · {LOOKS[role][0]} **{scene.say(f'role-{role}')}**{heart}{fate}"


def story(scene: Scene[State], letter: Letter, event: e.GameEnded) -> Card:
    rounds = _rounds(scene)
    first = letter.part * ROUNDS_A_PAGE + 1
    body = "\n\n".join(lines(*rounds[n]) for n in range(first, first + ROUNDS_A_PAGE) if n in rounds)
    last = letter.part == story_pages(scene.view) - 1
    return Card(
        lines(body, "", scene.say("play-again") if last else None),
        None if letter.part else f"📜 {scene.say('story-title')}",
        Colour.GOLD,
        rows=((Button(scene.say("button-rematch"), scene.target("rematch"), ButtonStyle.success, "🔁"),),)
        if last
        else (),
    )


def _rounds(scene: Scene[State]) -> dict[int, list[str]]:
    say = scene.say
    rounds: defaultdict[int, list[str]] = defaultdict(list)
    number, cattani_did, by_lot = 0, "", False
    for _, event in scene.told():
        line = None
        match event:
            case e.TurnBegan(phase=Phase.CATTANI):
                number, cattani_did, by_lot = event.round, "dead", False
                line = f"**🌙 {say('story-night', round=number)}**"
            case e.BallotOpened(question=Question.ASK) if cattani_did == "dead":
                cattani_did = "silent"
            case e.Answered():
                cattani_did = ""
                line = say("story-asked", name=scene.player(event.suspect), side=event.side)
            case e.TurnBegan(phase=Phase.MAFIA):
                line = say("story-not-asked", why=cattani_did) if cattani_did else None
                cattani_did = ""
            case e.LotDrawn():
                by_lot = True
            case e.MorningCame(victims=()):
                line = say("story-no-victim")
            case e.MorningCame():
                line = say("story-victim", name=scene.players(event.victims), lot=str(by_lot))
            case e.Died():
                line = say("died", name=scene.player(event.seat), cause=event.cause)
            case e.TurnBegan(phase=Phase.DAY):
                number = event.round
                line = f"**☀️ {say('story-day', round=number)}**"
            case e.Executed():
                role = say(f"role-{scene.view.roles[event.seat]}")
                name = scene.player(event.seat)
                line = say(
                    "story-executed",
                    name=name,
                    role=role,
                    votes=event.votes,
                    lot=str(event.basis is not e.Basis.VOTES),
                )
            case e.NobodyExecuted():
                line = say("story-reprieve")
        if line:
            rounds[number].append(line)
    return rounds
