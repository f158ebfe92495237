"""All that a seat has been told in secret, as lines short enough to be shared out among pages."""

from collections.abc import Iterator

from bot.core.commands import Refusal
from bot.core.events import Event, Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani import roles
from bot.discord_ui.views.cards import BODY_LIMIT, Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import circles, pool
from bot.games.mafiani.roles.factions import MAFIA
from bot.games.mafiani.roles.spec import Effect, Targets, Trait
from bot.games.mafiani.state import NOBODY, Ballot, Phase, Question, Role, Side, State
from bot.games.mafiani.table.graveyard import mafia_may_talk
from bot.narration import secrets, spectacle
from bot.narration.lines import Line
from bot.narration.private import can_confer, move_seen
from bot.narration.terms import candidate, role_of
from bot.text import lists
from bot.text.plain import length

KNOWLEDGE = "knowledge"
FINDINGS_A_LINE = 20
# Kept free in a card, for the pointer to the rest and for a warning above the panel.
MARGIN = 400


def beside(context: ViewContext[State], text: str) -> tuple[str | None, tuple[Button, ...]]:
    """As much as fits in one card with this text, and a button if there is more."""
    first, *rest = lists.pages(_known(context), BODY_LIMIT - MARGIN - length(text))
    if not rest:
        return first or None, ()
    button = Button(context.say("button-knowledge"), context.target(KNOWLEDGE), emoji="📓")
    return lines(first, context.say("known-more")), (button,)


async def show(request: Request) -> Answer:
    if request.live is None or not request.live.playing:
        return Refusal("game-over")
    seat = request.live.table.seat_of(request.user)
    if seat is None:
        return Refusal("not-seated")
    context: ViewContext[State] = ViewContext(request.live, seat)
    say, pages = context.say, lists.pages(_known(context), BODY_LIMIT)
    page = min(max(request.number, 1), len(pages))
    turns = tuple(
        Button(say(label), context.target(KNOWLEDGE, str(other)))
        for label, other in (("button-known-back", page - 1), ("button-known-on", page + 1))
        if 1 <= other <= len(pages)
    )
    card = Card(
        pages[page - 1],
        f"📓 {say('button-knowledge')}",
        Colour.NIGHT,
        footer=say("known-page", page=page, pages=len(pages)),
        rows=(turns,) if turns else (),
    )
    # The first page must not take the place of the panel or the briefing.
    return Redraw(card) if request.detail else card


def cast(context: ViewContext[State]) -> Iterator[str]:
    """What a dead player sees on opening their eyes."""
    view, say = context.view, context.say
    yield say("watching")
    for role in Role:
        if role is not Role.CITIZEN and (held := [seat for seat in view.seats if view.roles[seat] is role]):
            names = context.players(held)
            yield f"{say.icon(roles.icon(role))} **{say(f'role-{role}', holder=names)}**: {names}"
    for side in dict.fromkeys(view.recruits.values()):
        joined = context.players(seat for seat in sorted(view.recruits) if view.recruits[seat] is side)
        yield f"🤝 **{say(f'faction-{side}')}**: {joined}"


def _known(context: ViewContext[State]) -> Iterator[str]:
    """The latest night or day comes first, so that a card too small for it all leaves out the oldest."""
    view, seat = context.view, context.viewer
    assert seat is not None
    yield from cast(context) if seat in view.watchers else map(context.word, _circle(view, seat))
    yield from map(context.word, secrets.standing(view, seat))
    yield from (f"💘 {context.word(love)}" for love in secrets.beloved(view, seat).values())
    yield from _findings(context)
    for when, told in reversed(_diary(context).items()):
        yield from (f"{when}: {line}" for line in told)


def _circle(view: State, seat: Seat) -> Iterator[Line]:
    name, known = circles.circle_of(view, seat), dict(sorted(view.roles.items()))
    partners = secrets.fellows({other: role for other, role in known.items() if role.is_mafia}, seat)
    if partners and (view.mafia_met or view.has(seat, Trait.UNDERCOVER)):
        yield Line("panel-partners", names=partners)
    if name and name != MAFIA.circle:
        yield secrets.circle(
            name, {s: role for s, role in known.items() if circles.circle_of(view, s) == name}, seat
        )
    if can_confer(view, seat):
        when = "night" if mafia_may_talk(view) else "day"
        yield Line("panel-talk", when=when) if name == MAFIA.circle else Line("circle-talk")


def _findings(context: ViewContext[State]) -> Iterator[str]:
    say, reports = context.say, [report for report in context.view.reports if report.seat == context.viewer]
    for side in (Side.MAFIA, Side.TOWN):
        nights = {report.about[0]: report.round for report in reports if report.side is side}
        found = [
            f"{context.player(s)} ({say('fate', when='night', round=night)})" for s, night in nights.items()
        ]
        for first in range(0, len(found), FINDINGS_A_LINE):
            yield say("panel-findings", side=side, names=say.listing(found[first:][:FINDINGS_A_LINE]))


def _diary(context: ViewContext[State]) -> dict[str, list[str]]:
    """Under a heading for each night and day, in order."""
    closed = {ballot.id: ballot for ballot in context.view.closed_ballots}
    diary: dict[str, list[str]] = {}
    turn = None
    for _, event in context.told():
        if isinstance(event, e.TurnBegan):
            turn = event
        # Once the game is over, everyone is told everything.
        elif turn is not None and event.audience.includes(context.viewer):
            ballot = closed[event.ballot] if isinstance(event, e.BallotClosed) else None
            if told := list(_choices(context, ballot) if ballot else _news(context, event, turn)):
                diary.setdefault(_heading(context, turn), []).extend(told)
    return diary


def _heading(context: ViewContext[State], turn: e.TurnBegan) -> str:
    # The icon also keeps Discord from taking the Czech "1. noc" for an item of a list.
    icon, when = ("🌙", "night") if turn.phase.is_night else ("☀️", "day")
    return f"{icon} {context.say('fate', when=when, round=turn.round).capitalize()}"


def _choices(context: ViewContext[State], ballot: Ballot) -> Iterator[str]:
    view, seat, ability = context.view, context.viewer, ballot.question.ability
    assert seat is not None
    target = ballot.votes.get(seat)
    in_secret = view.rules.secret_votes or not ballot.audience.public
    answered = ability and Effect.LEARN_SIDE in ability.effects and pool.acts_at_once(view, ability)
    if ballot.question is Question.KILL:
        # A choice that they all made is told once, as the victim.
        if ballot.agreed in (None, NOBODY):
            moves = (e.Move(ballot.question, voter, ballot.votes.get(voter)) for voter in ballot.voters)
            yield from (context.word(move_seen(move, seat)) for move in moves)
    elif target == NOBODY and ballot.audience.public and in_secret:
        nobody = context.show(candidate(NOBODY))
        yield context.say("known-choice", question=ballot.question, target=nobody)
    elif (
        target
        and target != NOBODY
        and ability
        and ability.targets is Targets.VICTIM
        and view.rules.shared_night
    ):
        yield context.say("known-watched-over", target=context.player(target))
    elif target and in_secret and (target == NOBODY or not answered):
        yield context.word(move_seen(e.Move(ballot.question, seat, target), seat))


def _news(context: ViewContext[State], event: Event, turn: e.TurnBegan) -> Iterator[str]:
    view, say = context.view, context.say
    match event:
        case e.VictimShown(victim=victim):
            tonight = view.turn.phase is Phase.WITCH and view.round == turn.round
            key = "witch" if tonight else "known"
            yield say(f"{key}-victim", name=context.player(victim)) if victim else say(f"{key}-no-victim")
        case e.Survived(seat=seat) if not _died_that_night(view, seat, turn.round):
            yield context.word(secrets.survival(view, seat))
        case e.PotionUsed(seat=seat):
            yield say("potion-used", name=context.player(seat))
        case e.MovesSeen(moves=moves):
            yield from (context.word(move_seen(move, context.viewer)) for move in moves)
        case e.Resolved():
            yield from map(context.word, spectacle.upsets(event))
        case e.RoleChanged(seat=seat, role=role):
            yield say("known-new-role", role=context.word(role_of(seat, role)))
        case _ if told := secrets.news(event):
            yield context.word(told)


def _died_that_night(view: State, seat: Seat, round_: int) -> bool:
    return any((death.seat, death.round, death.by_day) == (seat, round_, False) for death in view.deaths)


BUTTONS: dict[str, Handler] = {KNOWLEDGE: show}
