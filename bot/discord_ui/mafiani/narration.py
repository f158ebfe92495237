"""The narrator's announcements in the channel."""

from collections.abc import Iterable

from bot.core.events import Seat
from bot.discord_ui.cards import Card, Colour, countdown, lines
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.flow import turn_ends
from bot.games.mafiani.roles import in_play
from bot.games.mafiani.state import Phase, Role, State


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
        say("extra-roles", roles=say.listing(say(f"role-{role}") for role in view.rules.roles))
        if view.rules.roles
        else None,
        "",
        _clock(scene, "deal-clock", event),
    )
    return Card(
        body, f"🃏 {say('deal-title')}", Colour.GOLD, rows=((scene.panel_button(), scene.controls_button()),)
    )


def _called(scene: Scene[State], phase: Phase) -> list[str]:
    """Every role in play that wakes in this turn, whether or not its holder lives."""
    return [
        scene.say(f"role-{part.role}")
        for part in in_play(scene.view)
        if part.turn is phase and part.role.is_extra
    ]


def cattani(scene: Scene[State], event: e.TurnBegan) -> Card:
    say, others = scene.say, _called(scene, Phase.CATTANI)
    body = lines(
        say("cattani-wakes"),
        say("others-wake", roles=say.listing(others), count=len(others)) if others else None,
        say("night-hush", text=str(scene.view.rules.quiet_nights), voice=str(bool(scene.table.voice)))
        or None,
        _clock(scene, "turn-clock" if others else "cattani-clock", event),
    )
    return Card(body, f"🌙 {say('nightfall', night=event.round)}", Colour.NIGHT)


def mafia(scene: Scene[State], event: e.TurnBegan) -> Card:
    kills = scene.view.rules.first_night_kill or event.round > 1
    dawn = "dawn-clock" if scene.view.rules.fixed_nights else "mafia-clock"
    clock = _clock(scene, "turn-clock" if _called(scene, Phase.WITCH) else dawn, event)
    return Card(lines(scene.say("mafia-wake" if kills else "mafia-meet"), clock), colour=Colour.NIGHT)


def witch(scene: Scene[State], event: e.TurnBegan) -> Card:
    return Card(lines(scene.say("witch-wakes"), _clock(scene, "turn-clock", event)), colour=Colour.NIGHT)


def _turn_of(scene: Scene[State], event: e.TurnBegan, several: Iterable[Seat | None]) -> Card | None:
    clock = _clock(scene, "turn-clock", event)
    names = scene.players(seat for seat in several if seat is not None)
    return (
        Card(lines(scene.say(f"turn-{event.phase}", name=names), clock), colour=Colour.GOLD)
        if names
        else None
    )


def hunter(scene: Scene[State], event: e.TurnBegan) -> Card | None:
    return _turn_of(scene, event, [seat for seat, role in scene.view.roles.items() if role is Role.HUNTER])


def tiebreak(scene: Scene[State], event: e.TurnBegan) -> Card | None:
    return _turn_of(scene, event, [scene.view.tie_breaker])


def last_words(scene: Scene[State], event: e.TurnBegan) -> Card | None:
    return _turn_of(scene, event, scene.view.dying)


def _role_line(scene: Scene[State], role: Role | None) -> str | None:
    return scene.say("their-role", role=scene.say(f"role-{role}")) if role else None


def _basis_line(scene: Scene[State], basis: e.Basis) -> str | None:
    return {e.Basis.LOT: f"🎲 {scene.say('lot')}", e.Basis.LAST_VICTIM: scene.say("last-victim-decided")}.get(
        basis
    )


def morning(scene: Scene[State], event: e.MorningCame) -> Card:
    say = scene.say
    news = [
        lines(say("morning-victim", name=scene.player(victim)), _role_line(scene, event.roles.get(victim)))
        for victim in event.victims
    ]
    return Card(
        lines(*news) or say("morning-nobody"), f"☀️ {say('morning')}", Colour.RED if news else Colour.GOLD
    )


def _ballot_link(scene: Scene[State], ballot: str, deadline: float) -> str:
    return scene.say("to-the-ballot", link=scene.link("ballot", ballot), time=countdown(deadline))


def _hurry(scene: Scene[State]) -> str:
    return scene.say("hurry-trial" if scene.view.turn.phase is Phase.TRIAL else "hurry")


def nudge(scene: Scene[State], event: e.Nudged) -> Card | None:
    if scene.view.open_ballot(event.ballot) is None:
        return None
    link = _ballot_link(scene, event.ballot, turn_ends(scene.view))
    return Card(lines(_hurry(scene), link), colour=Colour.GOLD)


def last_call(scene: Scene[State], event: e.LastCalled) -> Card | None:
    ballot, say = scene.view.open_ballot(event.ballot), scene.say
    if ballot is None:
        return None
    pings = tuple(user for seat in event.waiting_for if (user := scene.table.user_at(seat)))
    # With no nudge before it, the last call does the hurrying too.
    nudged = any(entry.event == e.Nudged(event.audience, event.ballot) for entry in scene.told())
    body = lines(
        _hurry(scene) if event.waiting_for and not nudged else None,
        say("last-call", count=len(event.waiting_for)),
        _ballot_link(scene, event.ballot, turn_ends(scene.view)),
    )
    return Card(body, colour=Colour.GOLD, pings=pings)


def verdict(scene: Scene[State], event: e.Executed) -> Card:
    say = scene.say
    body = lines(
        _basis_line(scene, event.basis),
        say("executed", name=scene.player(event.seat), side=event.side or "unknown"),
        _role_line(scene, event.role),
    )
    return Card(body, f"⚖️ {say('verdict')}", Colour.RED)


def reprieve(scene: Scene[State], event: e.NobodyExecuted) -> Card:
    body = lines(
        _basis_line(scene, event.basis),
        scene.say("reprieve", reason=event.reason if event.basis is e.Basis.VOTES else "fate"),
    )
    return Card(body, f"⚖️ {scene.say('verdict')}")


def accused(scene: Scene[State], event: e.Accused) -> Card:
    view, say = scene.view, scene.say
    running = view.turn.phase is Phase.DEFENCE and view.paused_at is None
    clock = f"⏳ {say('turn-clock', time=countdown(view.turn.deadline))}" if running else None
    return Card(
        lines(_basis_line(scene, event.basis), say("accused", name=scene.player(event.seat)), clock),
        colour=Colour.GOLD,
    )


def death(scene: Scene[State], event: e.Died) -> Card:
    text = scene.say("died", name=scene.player(event.seat), cause=event.cause)
    return Card(lines(text, _role_line(scene, event.role)), colour=Colour.RED)


def held_fire(scene: Scene[State], event: e.HunterDone) -> Card:
    return Card(scene.say("held-fire"))


def vote_taken(scene: Scene[State], event: e.VoteTaken) -> Card:
    return Card(f"🔮 {scene.say('vote-taken', name=scene.player(event.seat))}")


def mayor(scene: Scene[State], event: e.MayorRevealed) -> Card:
    return Card(f"🎖️ {scene.say('mayor-revealed', name=scene.player(event.seat))}", colour=Colour.GOLD)
