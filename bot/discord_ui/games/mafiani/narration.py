"""The narrator's announcements in the channel."""

from collections.abc import Iterable

from bot.core.events import Seat
from bot.discord_ui.views.cards import Card, Colour, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.roles import in_play
from bot.games.mafiani.state import Phase, Role, State
from bot.games.mafiani.turns.flow import turn_ends


def _clock(context: ViewContext[State], key: str, event: e.TurnBegan) -> str | None:
    """The turn's end as it stands now, since time may have been given back before the message went out."""
    view = context.view
    running = (
        not view.over
        and view.paused_at is None
        and (view.turn.phase, view.round) == (event.phase, event.round)
    )
    return f"⏳ {context.say(key, time=countdown(view.turn.deadline))}" if running else None


def deal(context: ViewContext[State], event: e.TurnBegan) -> Card:
    view, say = context.view, context.say
    body = lines(
        say("deal-body"),
        "",
        say("deal-set-up", players=len(view.seats), mafia=view.mafia_count),
        " · ".join(map(context.player, view.seats)),
        say("extra-roles", roles=say.listing(say(f"role-{role}") for role in view.rules.roles))
        if view.rules.roles
        else None,
        "",
        _clock(context, "deal-clock", event),
    )
    return Card(
        body,
        f"🃏 {say('deal-title')}",
        Colour.GOLD,
        rows=((context.panel_button(), context.controls_button()),),
    )


def _called(context: ViewContext[State], phase: Phase) -> list[str]:
    """Every role in play that wakes in this turn, whether or not its holder lives."""
    return [
        context.say(f"role-{part.role}")
        for part in in_play(context.view)
        if part.turn is phase and part.role.is_extra
    ]


def cattani(context: ViewContext[State], event: e.TurnBegan) -> Card:
    say, others = context.say, _called(context, Phase.CATTANI)
    body = lines(
        say("cattani-wakes"),
        say("others-wake", roles=say.listing(others), count=len(others)) if others else None,
        say("night-hush", text=str(context.view.rules.quiet_nights), voice=str(bool(context.table.voice)))
        or None,
        _clock(context, "turn-clock" if others else "cattani-clock", event),
    )
    return Card(body, f"🌙 {say('nightfall', night=event.round)}", Colour.NIGHT)


def mafia(context: ViewContext[State], event: e.TurnBegan) -> Card:
    kills = context.view.rules.first_night_kill or event.round > 1
    dawn = "dawn-clock" if context.view.rules.fixed_nights else "mafia-clock"
    clock = _clock(context, "turn-clock" if _called(context, Phase.WITCH) else dawn, event)
    return Card(lines(context.say("mafia-wake" if kills else "mafia-meet"), clock), colour=Colour.NIGHT)


def witch(context: ViewContext[State], event: e.TurnBegan) -> Card:
    return Card(lines(context.say("witch-wakes"), _clock(context, "turn-clock", event)), colour=Colour.NIGHT)


def _turn_of(context: ViewContext[State], event: e.TurnBegan, several: Iterable[Seat | None]) -> Card | None:
    clock = _clock(context, "turn-clock", event)
    names = context.players(seat for seat in several if seat is not None)
    return (
        Card(lines(context.say(f"turn-{event.phase}", name=names), clock), colour=Colour.GOLD)
        if names
        else None
    )


def hunter(context: ViewContext[State], event: e.TurnBegan) -> Card | None:
    return _turn_of(
        context, event, [seat for seat, role in context.view.roles.items() if role is Role.HUNTER]
    )


def tiebreak(context: ViewContext[State], event: e.TurnBegan) -> Card | None:
    return _turn_of(context, event, [context.view.tie_breaker])


def last_words(context: ViewContext[State], event: e.TurnBegan) -> Card | None:
    return _turn_of(context, event, context.view.dying)


def _role_line(context: ViewContext[State], role: Role | None) -> str | None:
    return context.say("their-role", role=context.say(f"role-{role}")) if role else None


def _basis_line(context: ViewContext[State], basis: e.Basis) -> str | None:
    return {
        e.Basis.LOT: f"🎲 {context.say('lot')}",
        e.Basis.LAST_VICTIM: context.say("last-victim-decided"),
    }.get(basis)


def morning(context: ViewContext[State], event: e.MorningCame) -> Card:
    say = context.say
    news = [
        lines(
            say("morning-victim", name=context.player(victim)), _role_line(context, event.roles.get(victim))
        )
        for victim in event.victims
    ]
    return Card(
        lines(*news) or say("morning-nobody"), f"☀️ {say('morning')}", Colour.RED if news else Colour.GOLD
    )


def _ballot_link(context: ViewContext[State], ballot: str, deadline: float) -> str:
    return context.say("to-the-ballot", link=context.link("ballot", ballot), time=countdown(deadline))


def _hurry(context: ViewContext[State]) -> str:
    return context.say("hurry-trial" if context.view.turn.phase is Phase.TRIAL else "hurry")


def nudge(context: ViewContext[State], event: e.Nudged) -> Card | None:
    if context.view.open_ballot(event.ballot) is None:
        return None
    link = _ballot_link(context, event.ballot, turn_ends(context.view))
    return Card(lines(_hurry(context), link), colour=Colour.GOLD)


def last_call(context: ViewContext[State], event: e.LastCalled) -> Card | None:
    ballot, say = context.view.open_ballot(event.ballot), context.say
    if ballot is None:
        return None
    pings = tuple(user for seat in event.waiting_for if (user := context.table.user_at(seat)))
    # With no nudge before it, the last call does the hurrying too.
    nudged = any(entry.event == e.Nudged(event.audience, event.ballot) for entry in context.told())
    body = lines(
        _hurry(context) if event.waiting_for and not nudged else None,
        say("last-call", count=len(event.waiting_for)),
        _ballot_link(context, event.ballot, turn_ends(context.view)),
    )
    return Card(body, colour=Colour.GOLD, pings=pings)


def verdict(context: ViewContext[State], event: e.Executed) -> Card:
    say = context.say
    body = lines(
        _basis_line(context, event.basis),
        say("executed", name=context.player(event.seat), side=event.side or "unknown"),
        _role_line(context, event.role),
    )
    return Card(body, f"⚖️ {say('verdict')}", Colour.RED)


def reprieve(context: ViewContext[State], event: e.NobodyExecuted) -> Card:
    body = lines(
        _basis_line(context, event.basis),
        context.say("reprieve", reason=event.reason if event.basis is e.Basis.VOTES else "fate"),
    )
    return Card(body, f"⚖️ {context.say('verdict')}")


def accused(context: ViewContext[State], event: e.Accused) -> Card:
    view, say = context.view, context.say
    running = view.turn.phase is Phase.DEFENCE and view.paused_at is None
    clock = f"⏳ {say('turn-clock', time=countdown(view.turn.deadline))}" if running else None
    return Card(
        lines(_basis_line(context, event.basis), say("accused", name=context.player(event.seat)), clock),
        colour=Colour.GOLD,
    )


def death(context: ViewContext[State], event: e.Died) -> Card:
    text = context.say("died", name=context.player(event.seat), cause=event.cause)
    return Card(lines(text, _role_line(context, event.role)), colour=Colour.RED)


def held_fire(context: ViewContext[State], event: e.HunterDone) -> Card:
    return Card(context.say("held-fire"))


def vote_taken(context: ViewContext[State], event: e.VoteTaken) -> Card:
    return Card(f"🔮 {context.say('vote-taken', name=context.player(event.seat))}")


def mayor(context: ViewContext[State], event: e.MayorRevealed) -> Card:
    return Card(f"🎖️ {context.say('mayor-revealed', name=context.player(event.seat))}", colour=Colour.GOLD)
