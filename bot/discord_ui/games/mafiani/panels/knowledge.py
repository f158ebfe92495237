"""All that a seat has been told in secret, as lines short enough to be shared out among pages."""

from collections.abc import Iterator

from bot.core.commands import Refusal
from bot.core.events import Event, Seat
from bot.discord_ui.commands.request import Answer, Handler, Redraw, Request
from bot.discord_ui.games.mafiani.roles import LOOKS
from bot.discord_ui.views.cards import BODY_LIMIT, Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.state import NOBODY, Ballot, Phase, Question, Role, Side, State
from bot.games.mafiani.table.graveyard import mafia_may_talk
from bot.narration.private import beloved, can_confer, move_seen
from bot.narration.terms import candidate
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
            yield f"{say.icon(LOOKS[role][0])} **{say(f'role-{role}', holder=names)}**: {names}"


def _known(context: ViewContext[State]) -> Iterator[str]:
    """The latest night or day comes first, so that a card too small for it all leaves out the oldest."""
    view, say = context.view, context.say
    partners = [seat for seat, role in sorted(view.roles.items()) if role.is_mafia and seat != context.viewer]
    if context.viewer in view.watchers:
        yield from cast(context)
    elif partners and view.mafia_met:
        yield say("panel-partners", names=context.players(partners))
    if can_confer(view, context.viewer):
        yield say("panel-talk", when="night" if mafia_may_talk(view) else "day")
    if context.viewer is not None and context.viewer in view.lovers:
        yield f"💘 {context.word(beloved(view, context.viewer))}"
    yield from _findings(context)
    for when, told in reversed(_diary(context).items()):
        yield from (f"{when}: {line}" for line in told)


def _findings(context: ViewContext[State]) -> Iterator[str]:
    view, say = context.view, context.say
    asked = {t: b.round for b in view.closed_ballots if b.question is Question.ASK for t in b.votes.values()}
    for side in (Side.MAFIA, Side.TOWN):
        found = [
            f"{context.player(seat)} ({say('fate', when='night', round=asked[seat])})"
            for seat, known in view.findings.items()
            if known is side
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
    target = None if context.viewer is None else ballot.votes.get(context.viewer)
    in_secret = context.view.rules.secret_votes or not ballot.audience.public
    if ballot.question is Question.KILL:
        # A choice that they all made is told once, as the victim.
        if ballot.agreed in (None, NOBODY):
            moves = (e.Move(ballot.question, voter, ballot.votes.get(voter)) for voter in ballot.voters)
            yield from (context.word(move_seen(move, context.viewer)) for move in moves)
    elif target == NOBODY and not ballot.audience.public:
        yield context.say("known-held-back", question=ballot.question)
    elif target and ballot.question is Question.SAVE and context.view.rules.shared_night:
        yield context.say("known-watched-over", target=context.player(target))
    elif target and in_secret and ballot.question is not Question.ASK:
        yield context.say("known-choice", question=ballot.question, target=context.show(candidate(target)))


def _news(context: ViewContext[State], event: Event, turn: e.TurnBegan) -> Iterator[str]:
    view, say = context.view, context.say
    match event:
        case e.VictimShown(victim=victim):
            tonight = view.turn.phase is Phase.WITCH and view.round == turn.round
            key = "witch" if tonight else "known"
            yield say(f"{key}-victim", name=context.player(victim)) if victim else say(f"{key}-no-victim")
        case e.Survived(seat=seat) if not _died_that_night(view, seat, turn.round):
            yield say("survived")
        case e.PotionUsed(seat=seat):
            yield say("potion-used", name=context.player(seat))
        case e.MovesSeen(moves=moves):
            yield from (context.word(move_seen(move, context.viewer)) for move in moves)


def _died_that_night(view: State, seat: Seat, round_: int) -> bool:
    return any((death.seat, death.round, death.by_day) == (seat, round_, False) for death in view.deaths)


BUTTONS: dict[str, Handler] = {KNOWLEDGE: show}
