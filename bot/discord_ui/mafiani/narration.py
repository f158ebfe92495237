"""The narrator's announcements in the channel."""

from bot.discord_ui.cards import Card, Colour, countdown, lines
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.flow import turn_ends
from bot.games.mafiani.state import State


def _clock(scene: Scene[State], key: str, event: e.TurnBegan) -> str | None:
    """The turn's end as it stands now, since time may have been given back before the message went out."""
    view = scene.view
    running = (
        not view.over
        and view.paused_at is None
        and (view.turn.phase, view.round) == (event.phase, event.round)
    )
    return f"⏳ {scene.say(key, time=countdown(view.turn.deadline))}" if running else None


def deal(scene: Scene[State], event: e.TurnBegan) -> Card:
    view, say = scene.view, scene.say
    body = lines(
        say("deal-body"),
        "",
        say("deal-set-up", players=len(view.seats), mafia=view.mafia_count),
        " · ".join(map(scene.player, view.seats)),
        "",
        _clock(scene, "deal-clock", event),
    )
    return Card(body, f"🃏 {say('deal-title')}", Colour.GOLD)


def cattani(scene: Scene[State], event: e.TurnBegan) -> Card:
    body = lines(scene.say("cattani-wakes"), _clock(scene, "cattani-clock", event))
    return Card(body, f"🌙 {scene.say('nightfall', night=event.round)}", Colour.NIGHT)


def mafia(scene: Scene[State], event: e.TurnBegan) -> Card:
    return Card(lines(scene.say("mafia-wake"), _clock(scene, "mafia-clock", event)), colour=Colour.NIGHT)


def morning(scene: Scene[State], event: e.MorningCame) -> Card:
    say = scene.say
    news = [say("morning-victim", name=scene.player(victim)) for victim in event.victims]
    return Card(
        lines(*news) or say("morning-nobody"), f"☀️ {say('morning')}", Colour.RED if news else Colour.GOLD
    )


def _ballot_link(scene: Scene[State], ballot: str, deadline: float) -> str:
    return scene.say("to-the-ballot", link=scene.link("ballot", ballot), time=countdown(deadline))


def nudge(scene: Scene[State], event: e.Nudged) -> Card | None:
    if scene.view.open_ballot(event.ballot) is None:
        return None
    link = _ballot_link(scene, event.ballot, turn_ends(scene.view))
    return Card(lines(scene.say("hurry"), link), colour=Colour.GOLD)


def last_call(scene: Scene[State], event: e.LastCalled) -> Card | None:
    ballot, say = scene.view.open_ballot(event.ballot), scene.say
    if ballot is None:
        return None
    pings = tuple(user for seat in event.waiting_for if (user := scene.table.user_at(seat)))
    # With no nudge before it, the last call does the hurrying too.
    nudged = any(entry.event == e.Nudged(event.audience, event.ballot) for entry in scene.told())
    body = lines(
        say("hurry") if event.waiting_for and not nudged else None,
        say("last-call", count=len(event.waiting_for)),
        _ballot_link(scene, event.ballot, turn_ends(scene.view)),
    )
    return Card(body, colour=Colour.GOLD, pings=pings)


def verdict(scene: Scene[State], event: e.Executed) -> Card:
    say = scene.say
    body = lines(
        f"🎲 {say('lot')}" if event.by_lot else None,
        say("executed", name=scene.player(event.seat), side=event.side),
    )
    return Card(body, f"⚖️ {say('verdict')}", Colour.RED)


def reprieve(scene: Scene[State], event: e.NobodyExecuted) -> Card:
    return Card(scene.say("reprieve", reason=event.reason), f"⚖️ {scene.say('verdict')}")
