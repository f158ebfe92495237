"""All that a seat has been told in secret, as lines short enough to be shared out among pages."""

from collections.abc import Iterable, Iterator

from bot.core.commands import Refusal
from bot.core.events import Event, Seat
from bot.discord_ui.asks import Answer, Ask, Handler, Redraw
from bot.discord_ui.cards import BODY_LIMIT, Button, Card, Colour, lines
from bot.discord_ui.mafiani.ballots import can_confer, named
from bot.discord_ui.mafiani.private import LOOKS, beloved, move_seen
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.state import NOBODY, Ballot, Phase, Question, Role, Side, State
from bot.text.plain import length

KNOWLEDGE = "knowledge"
FINDINGS_A_LINE = 20
# Kept free in a card, for the pointer to the rest and for a warning above the panel.
MARGIN = 400


def beside(scene: Scene[State], text: str) -> tuple[str | None, tuple[Button, ...]]:
    """As much as fits in one card with this text, and a button if there is more."""
    first, *rest = _pages(_known(scene), BODY_LIMIT - MARGIN - length(text))
    if not rest:
        return first or None, ()
    button = Button(scene.say("button-knowledge"), scene.target(KNOWLEDGE), emoji="📓")
    return lines(first, scene.say("known-more")), (button,)


async def show(ask: Ask) -> Answer:
    if ask.live is None or not ask.live.playing:
        return Refusal("game-over")
    seat = ask.live.table.seat_of(ask.user)
    if seat is None:
        return Refusal("not-seated")
    scene: Scene[State] = Scene(ask.live, seat)
    say, pages = scene.say, _pages(_known(scene), BODY_LIMIT)
    page = min(max(ask.number, 1), len(pages))
    turns = tuple(
        Button(say(label), scene.target(KNOWLEDGE, str(other)))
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
    return Redraw(card) if ask.detail else card


def _pages(told: Iterable[str], room: int) -> list[str]:
    pages = [""]
    for line in told:
        if length(pages[-1]) + 1 + length(line) > room:
            pages.append("")
        pages[-1] = lines(pages[-1], line)
    return pages


def cast(scene: Scene[State]) -> Iterator[str]:
    """What a dead player sees on opening their eyes."""
    view, say = scene.view, scene.say
    yield say("watching")
    for role in Role:
        if role is not Role.CITIZEN and (held := [seat for seat in view.seats if view.roles[seat] is role]):
            yield f"{LOOKS[role][0]} **{say(f'role-{role}')}**: {scene.players(held)}"


def _known(scene: Scene[State]) -> Iterator[str]:
    """The latest night or day comes first, so that a card too small for it all leaves out the oldest."""
    view, say = scene.view, scene.say
    partners = [seat for seat, role in sorted(view.roles.items()) if role.is_mafia and seat != scene.viewer]
    if scene.viewer in view.watchers:
        yield from cast(scene)
    elif partners and view.mafia_met:
        yield say("panel-partners", names=scene.players(partners))
    if can_confer(scene):
        yield say("panel-talk", when="night" if view.is_night else "day")
    if line := beloved(scene):
        yield line
    yield from _findings(scene)
    for when, told in reversed(_diary(scene).items()):
        yield from (f"{when}: {line}" for line in told)


def _findings(scene: Scene[State]) -> Iterator[str]:
    view, say = scene.view, scene.say
    asked = {t: b.round for b in view.closed_ballots if b.question is Question.ASK for t in b.votes.values()}
    for side in (Side.MAFIA, Side.TOWN):
        found = [
            f"{scene.player(seat)} ({say('fate', when='night', round=asked[seat])})"
            for seat, known in view.findings.items()
            if known is side
        ]
        for first in range(0, len(found), FINDINGS_A_LINE):
            yield say("panel-findings", side=side, names=say.listing(found[first:][:FINDINGS_A_LINE]))


def _diary(scene: Scene[State]) -> dict[str, list[str]]:
    """Under a heading for each night and day, in order."""
    closed = {ballot.id: ballot for ballot in scene.view.closed_ballots}
    diary: dict[str, list[str]] = {}
    turn = None
    for _, event in scene.told():
        if isinstance(event, e.TurnBegan):
            turn = event
        # Once the game is over, everyone is told everything.
        elif turn is not None and event.audience.includes(scene.viewer):
            ballot = closed[event.ballot] if isinstance(event, e.BallotClosed) else None
            if told := list(_choices(scene, ballot) if ballot else _news(scene, event, turn)):
                diary.setdefault(_heading(scene, turn), []).extend(told)
    return diary


def _heading(scene: Scene[State], turn: e.TurnBegan) -> str:
    # The icon also keeps Discord from taking the Czech "1. noc" for an item of a list.
    icon, when = ("🌙", "night") if turn.phase.is_night else ("☀️", "day")
    return f"{icon} {scene.say('fate', when=when, round=turn.round).capitalize()}"


def _choices(scene: Scene[State], ballot: Ballot) -> Iterator[str]:
    target = None if scene.viewer is None else ballot.votes.get(scene.viewer)
    in_secret = scene.view.rules.secret_votes or not ballot.audience.public
    if ballot.question is Question.KILL:
        # A choice that they all made is told once, as the victim.
        if ballot.agreed in (None, NOBODY):
            moves = (e.Move(ballot.question, voter, ballot.votes.get(voter)) for voter in ballot.voters)
            yield from (move_seen(scene, move) for move in moves)
    elif target == NOBODY and not ballot.audience.public:
        yield scene.say("known-held-back", question=ballot.question)
    elif target and in_secret and ballot.question is not Question.ASK:
        yield scene.say("known-choice", question=ballot.question, target=named(scene, target))


def _news(scene: Scene[State], event: Event, turn: e.TurnBegan) -> Iterator[str]:
    view, say = scene.view, scene.say
    match event:
        case e.VictimShown(victim=victim):
            tonight = view.turn.phase is Phase.WITCH and view.round == turn.round
            key = "witch" if tonight else "known"
            yield say(f"{key}-victim", name=scene.player(victim)) if victim else say(f"{key}-no-victim")
        case e.Survived(seat=seat) if not _died_that_night(view, seat, turn.round):
            yield say("survived")
        case e.MovesSeen(moves=moves):
            yield from (move_seen(scene, move) for move in moves)


def _died_that_night(view: State, seat: Seat, round_: int) -> bool:
    return any((death.seat, death.round, death.by_day) == (seat, round_, False) for death in view.deaths)


BUTTONS: dict[str, Handler] = {KNOWLEDGE: show}
