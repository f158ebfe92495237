"""What is entered for the players: a show of hands, a role's act by day, and a removal.

A table's narrator and a room share these screens. In a room with no leader everyone sees them, so they show
only what is public, apart from the ballots that they are given.
"""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.core.commands import Choose, Command
from bot.core.events import Seat
from bot.discord_ui.games.mafiani import ballots
from bot.discord_ui.games.mafiani.narrating.layout import Link, back, label, numbers, pick, screen
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import Button, Card, Menu, Option, Row
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import commands as c
from bot.games.mafiani.roles.spec import Effect, When
from bot.games.mafiani.state import Ballot, Phase, State
from bot.games.mafiani.table.leading import may_remove
from bot.narration.lines import Option as Act
from bot.narration.terms import choice
from bot.text.lists import shortened

FOR, HANDS, REST = "for", "hands", "rest"
REVEAL, REVEALED, SHOOT, REMOVE, REMOVED = "reveal", "revealed", "shoot", "remove", "removed"
VOTERS_NAMED = 12


def labels(context: ViewContext[State], ballot: Ballot) -> dict[Seat, str]:
    """For the options that mean an act, such as staying on alert."""
    named = {
        option: choice(ballot.question, next(iter(ballot.voters), None), option) for option in ballot.options
    }
    return {option: context.word(each.name) for option, each in named.items() if isinstance(each, Act)}


def options(context: ViewContext[State], ballot: Ballot, link: Link) -> tuple[Row, ...]:
    chosen = set(ballot.votes.values())
    return pick(context, ballot.options, link, FOR, ballot.id, chosen=chosen, labels=labels(context, ballot))


def tally(context: ViewContext[State], ballot: Ballot) -> Iterator[str]:
    say, acts = context.say, labels(context, ballot)
    for option, votes in ballot.tally().most_common():
        voters = [context.name(voter) for voter, target in ballot.votes.items() if target == option]
        name = acts.get(option) or context.player(option)
        yield f"▸ **{name}** ({votes}) ← {shortened(say, voters, VOTERS_NAMED)}"
    if waiting := [context.name(voter) for voter in ballot.voters if voter not in ballot.votes]:
        yield say("desk-waiting", names=shortened(say, waiting, VOTERS_NAMED))


def acts(context: ViewContext[State], link: Link) -> Iterator[Button]:
    """By the public pool, so a button says nothing of who holds a role."""
    view, say = context.view, context.say
    by_day = {
        effect
        for role in view.pool
        for a in role.spec.abilities
        if a.when is When.DAY
        for effect in a.effects
    }
    if view.is_debate and Effect.DOUBLE_VOTE in by_day:
        yield Button(say("button-desk-reveal"), link(REVEAL), emoji="🎖️")
    if view.turn.phase is Phase.DAY and Effect.KILL in by_day:
        yield Button(say("button-desk-shoot"), link(SHOOT), emoji="🤺")
    if may_remove(view):
        yield Button(say("button-desk-remove"), link(REMOVE), emoji="🚪")


def commands(said: Sequence[str], open_ballots: Sequence[Ballot], voters: Sequence[Seat]) -> list[Command]:
    """What a tap asks of the rules, if it does more than open a screen. It votes for `voters` only."""
    verb, named = next(iter(said), ""), numbers(said)
    ballot = next((ballot for ballot in open_ballots if said[1:2] == [ballot.id]), None)
    own = [voter for voter in ballot.voters if voter in voters] if ballot else []
    match verb, named:
        case "for", [option] if ballot and len(ballot.voters) == 1:
            return [Choose(voter, ballot.id, option) for voter in own]
        case "rest", [option] if ballot:
            return [Choose(voter, ballot.id, option) for voter in own if voter not in (option, *ballot.votes)]
        case "hands", [option, first, *raised] if ballot:
            listed = own[first:][: seats.PER_MESSAGE]
            lowered = [voter for voter in listed if ballot.votes.get(voter) == option and voter not in raised]
            return [
                Choose(v, ballot.id, option if v in raised else None)
                for v in listed
                if v in (*raised, *lowered)
            ]
        case "revealed", [seat]:
            return [c.Reveal(seat)]
        case "shoot", [seat, target]:
            return [c.Act(seat, target)]
        case "removed", [seat]:
            return [c.Remove(seat)]
    return []


def opened(
    context: ViewContext[State],
    said: Sequence[str],
    open_ballots: Sequence[Ballot],
    voters: Sequence[Seat],
    link: Link,
    home: Button,
    caution: str = "desk-at-their-word",
) -> Card | None:
    """The screen that a tap leads to, unless it leads back."""
    say, alive = context.say, context.view.alive
    ballot = next((ballot for ballot in open_ballots if said[1:2] == [ballot.id]), None)
    match next(iter(said), ""), numbers(said):
        case "for" | "hands" as verb, [option, *_] if (
            ballot and len(ballot.voters) > 1 and option in ballot.options
        ):
            own = [voter for voter in ballot.voters if voter in voters]
            # With one menu, closing it has said all.
            return (
                _hands(context, ballot, option, own, link, home)
                if verb == FOR or len(own) > seats.PER_MESSAGE
                else None
            )
        case "reveal" | "shoot" | "remove" as verb, []:
            return screen(
                context,
                say(f"button-desk-{verb}"),
                [say(f"desk-{verb}")],
                link,
                pick(context, alive, link, verb),
                [back(context, link)],
            )
        case "reveal", [seat] if seat in alive:
            sure = Button(say("button-desk-confirm"), link(REVEALED, seat), ButtonStyle.primary)
            text = [say(caution, name=context.player(seat))]
            return screen(context, say("button-desk-reveal"), text, link, (), [sure, back(context, link)])
        case "shoot", [seat] if seat in alive:
            rows = pick(context, [other for other in alive if other != seat], link, SHOOT, seat)
            return screen(
                context,
                say("button-desk-shoot"),
                [say(key, name=context.player(seat)) for key in ("desk-shoot-at", caution)],
                link,
                rows,
                [back(context, link)],
            )
        case "remove", [seat] if seat in alive:
            sure = Button(say("button-desk-remove"), link(REMOVED, seat), ButtonStyle.danger)
            return screen(
                context,
                say("button-desk-remove"),
                [say("desk-remove-sure", name=context.player(seat))],
                link,
                (),
                [sure, back(context, link)],
            )
    return None


def _hands(
    context: ViewContext[State],
    ballot: Ballot,
    option: Seat,
    voters: Sequence[Seat],
    link: Link,
    home: Button,
) -> Card:
    say = context.say
    menus = [
        (
            Menu(
                say("menu-hands"),
                link(HANDS, ballot.id, option, first),
                tuple(
                    Option(context.label(v), str(v), seats.emoji(v), ballot.votes.get(v) == option)
                    for v in voters[first:][: seats.PER_MESSAGE]
                ),
                several=True,
            ),
        )
        for first in range(0, len(voters), seats.PER_MESSAGE)
    ]
    rest = Button(say("button-all-the-rest"), link(REST, ballot.id, option), ButtonStyle.primary, "🙌")
    name = label(context, option) if option not in context.view.seats else context.player(option)
    text = [say("desk-hands", name=name), "", *tally(context, ballot)]
    return screen(context, ballots.title(context, ballot), text, link, menus, [rest, home])
