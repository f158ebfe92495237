"""Ballots, in the channel and in DMs: one candidate a line, with who stands on whom."""

from bot.core.events import Event, Seat
from bot.discord_ui import seats
from bot.discord_ui.cards import BODY_LIMIT, Card, Colour, countdown, lines
from bot.discord_ui.scene import Scene
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Ballot, Question, State
from bot.runtime.outbox import Letter
from bot.text.plain import length

LOOKS = {
    Question.ASK: ("🔎", Colour.BLUE),
    Question.KILL: ("🔪", Colour.RED),
    Question.SUSPECT: ("🤔", Colour.BLUE),
    Question.EXECUTE: ("🗳️", Colour.GOLD),
    Question.RUNOFF: ("🗳️", Colour.GOLD),
}


def page(ballot: Ballot, part: int) -> tuple[Seat, ...]:
    return ballot.options[part * seats.PER_MESSAGE : (part + 1) * seats.PER_MESSAGE]


def options(view: State, letter: Letter) -> tuple[Seat, ...]:
    ballot = view.open_ballot(letter.ballot or "")
    return page(ballot, letter.part) if ballot else ()


def render(scene: Scene[State], letter: Letter, event: Event) -> Card:
    view, say = scene.view, scene.say
    ballot = view.any_ballot(letter.ballot or "")
    assert ballot is not None
    is_open = ballot in view.ballots
    last = letter.part == (len(ballot.options) - 1) // seats.PER_MESSAGE
    head = introduction(scene, ballot) if is_open and letter.part == 0 else None
    foot = lines(
        your_vote(scene, ballot) if not ballot.audience.public else None,
        (clock(scene, ballot) if is_open else say("ballot-closed", question=ballot.question))
        if last
        else None,
    )
    for by_name in (True, False):
        candidates = [_line(scene, ballot, seat, by_name=by_name) for seat in page(ballot, letter.part)]
        body = lines(head, "", *candidates, "", foot)
        if length(body) <= BODY_LIMIT:
            break
    # A phone that chimes at night gives its owner away in voice chat, unless every living player's does.
    at_nightfall = (
        isinstance(event, e.BallotOpened) and ballot.question is not Question.KILL and letter.part == 0
    )
    everyone_gets_one = view.rules.night_cover and at_nightfall
    icon, colour = LOOKS[ballot.question]
    title = (
        say(f"ballot-{ballot.question}", round=ballot.round) if letter.part == 0 else say("ballot-continued")
    )
    return Card(
        body,
        f"{icon} {title}",
        colour if is_open else Colour.PLAIN,
        footer=say("ballot-how", question=ballot.question) if is_open and last else None,
        silent=not ballot.audience.public and not everyone_gets_one,
        final=not is_open,
    )


def introduction(scene: Scene[State], ballot: Ballot) -> str:
    view, say = scene.view, scene.say
    if ballot.question is Question.KILL:
        partners = [seat for seat in ballot.voters if seat != scene.viewer]
        return say("ballot-kill-about", count=len(partners), partners=scene.players(partners))
    standoff = ballot.question is Question.EXECUTE and view.standoff
    return lines(say(f"ballot-{ballot.question}-about"), say("standoff") if standoff else None)


def your_vote(scene: Scene[State], ballot: Ballot) -> str:
    target = None if scene.viewer is None else ballot.votes.get(scene.viewer)
    return scene.say("your-vote", name=scene.player(target)) if target else scene.say("your-vote-none")


def clock(scene: Scene[State], ballot: Ballot) -> str:
    say, turn = scene.say, scene.view.turn
    if scene.view.paused_at is not None:
        ends = say("status-waiting")
    elif ballot.closes_at is not None and ballot.closes_at < turn.deadline:
        leader = scene.player(ballot.leaders()[0])
        ends = say("ballot-agreed", question=ballot.question, name=leader, time=countdown(ballot.closes_at))
    else:
        ends = say("ballot-clock", question=ballot.question, time=countdown(turn.deadline))
    if not ballot.audience.public:
        return f"⏳ {ends}"
    turnout = say(
        "ballot-turnout", voted=len(ballot.votes), voters=len(ballot.voters), needed=ballot.majority
    )
    return lines(turnout, f"⏳ {ends}", say("ballot-extended") if turn.extensions else None)


def _line(scene: Scene[State], ballot: Ballot, seat: Seat, *, by_name: bool) -> str:
    line = scene.player(seat)
    if len(ballot.voters) == 1 and ballot.question is not Question.KILL:
        known = scene.view.findings.get(seat)
        return f"{line} · {scene.say('side', side=known)}" if known else line
    voters = [voter for voter, target in ballot.votes.items() if target == seat]
    if not voters:
        return line
    # Sixty long names do not fit in one message; their emoji do.
    who = ", ".join(map(scene.name, voters)) if by_name else "".join(map(seats.emoji, voters))
    return f"{line} · **{scene.say('votes', count=len(voters))}** ({who})"
