"""Ballots, in the channel and in DMs: one candidate a line, with who stands on whom."""

from collections.abc import Iterator
from math import ceil

from bot.core.events import Event, Seat
from bot.discord_ui.commands.casting import VOTE
from bot.discord_ui.games.mafiani import talk
from bot.discord_ui.games.mafiani.choices import move_button, name_rows, option_label
from bot.discord_ui.games.mafiani.narration import claim_button
from bot.discord_ui.views import seats
from bot.discord_ui.views.cards import BODY_LIMIT, Button, Card, Colour, Menu, Option, Row, countdown, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import events as e
from bot.games.mafiani.abilities import held, pool
from bot.games.mafiani.roles.spec import Targets
from bot.games.mafiani.state import Ballot, Phase, Question, State
from bot.games.mafiani.turns.deaths import standoff
from bot.games.mafiani.turns.hours import fixed_hour
from bot.games.mafiani.turns.night import SECOND_KILL
from bot.narration.private import can_confer, invitation
from bot.narration.terms import OPTIONS, candidate, choice
from bot.runtime.outbox import BALLOT, MessageSpec
from bot.text.plain import length


def _places(ballot: Ballot, part: int) -> tuple[Seat, ...]:
    """Whoever dies while a ballot is open keeps their place, or others' reactions would change messages."""
    return (ballot.opened_with or ballot.options)[part * seats.PER_MESSAGE : (part + 1) * seats.PER_MESSAGE]


def page(ballot: Ballot, part: int) -> tuple[Seat, ...]:
    return tuple(seat for seat in _places(ballot, part) if seat in ballot.options)


def _parts(ballot: Ballot) -> range:
    return range(ceil(len(ballot.opened_with or ballot.options) / seats.PER_MESSAGE))


def _icon(question: Question) -> str:
    return question.ability.icon if question.ability else "🤔" if question is Question.SUSPECT else "🗳️"


def _in_secret(view: State, ballot: Ballot) -> bool:
    return ballot.audience.public and view.rules.secret_votes


def _by_menu(view: State, ballot: Ballot) -> bool:
    return view.rules.ballot == "menu" or _in_secret(view, ballot)


def options(view: State, spec: MessageSpec) -> tuple[Seat, ...]:
    ballot = view.open_ballot(spec.ballot or "")
    return page(ballot, spec.part) if ballot and not _by_menu(view, ballot) else ()


def title(context: ViewContext[State], ballot: Ballot) -> str:
    again = SECOND_KILL * ballot.id.endswith(SECOND_KILL)
    return context.say(f"ballot-{ballot.question}{again}", round=ballot.round)


def menus(
    context: ViewContext[State], ballot: Ballot, action: str, part: int | None = None
) -> tuple[Row, ...]:
    """For one of its messages, or for them all."""
    parts = _parts(ballot) if part is None else (part,)
    return tuple((_menu(context, ballot, each, action),) for each in parts if page(ballot, each))


def _menu(context: ViewContext[State], ballot: Ballot, part: int, action: str) -> Menu:
    candidates = page(ballot, part)
    chosen = None if context.viewer is None else ballot.votes.get(context.viewer)
    listed = tuple(
        Option(option_label(context, s, ballot), str(s), seats.emoji(s), s == chosen) for s in candidates
    )
    placeholder = context.say("menu", question=ballot.question)
    if len(ballot.options) > len(candidates):
        placeholder += f" ({seats.emoji(candidates[0])} – {seats.emoji(candidates[-1])})"
    return Menu(placeholder, context.target(action, f"{ballot.id}:{part}"), listed)


def render(context: ViewContext[State], spec: MessageSpec, event: Event) -> Card:
    view, say = context.view, context.say
    ballot = view.any_ballot(spec.ballot or "")
    assert ballot is not None
    is_open, public = ballot in view.ballots, ballot.audience.public
    last = spec.part == _parts(ballot)[-1]
    opens = is_open and spec.part == 0
    head = lines(introduction(context, ballot), talk.how_to_be_heard(context, ballot)) if opens else None
    end = clock(context, ballot) if is_open else _closing(context, ballot)
    foot = lines(None if public else your_vote(context, ballot), end if last else None)
    tally = ballot.tally()
    for by_name in (True, False):
        candidates = [
            _line(context, ballot, seat, tally[seat], by_name=by_name) for seat in _places(ballot, spec.part)
        ]
        body = lines(head, "", *candidates, "", foot)
        if length(body) <= BODY_LIMIT:
            break
    # A phone that chimes at night gives its owner away in voice chat, unless every living player's does.
    everyone_gets_one = (
        view.rules.night_cover and isinstance(event, e.BallotOpened) and _came_at_nightfall(view, ballot)
    )
    colour = Colour.GOLD if public else Colour.RED if ballot.question is Question.KILL else Colour.BLUE
    heading = say("ballot-continued") if spec.part else title(context, ballot)
    calls = is_open and ballot.question is Question.RUNOFF and spec.part == 0
    how = say("ballot-how", question=_how(context, ballot))
    return Card(
        body,
        f"{context.say.icon(_icon(ballot.question))} {heading}",
        colour if is_open else Colour.PLAIN,
        footer=how if is_open and last else None,
        rows=_rows(context, ballot, spec.part) if is_open else (),
        # A run-off is short, and opens while its voters believe that they are done.
        pings=tuple(filter(None, map(context.table.user_at, ballot.voters))) if calls else (),
        plain=say("runoff-call") if calls else None,
        silent=ballot.phase.is_night and not (everyone_gets_one and spec.part == 0),
        final=not is_open and not (_runoff_after(view, ballot) and context.owes(BALLOT)),
    )


def _how(context: ViewContext[State], ballot: Ballot) -> str:
    view, ability = context.view, ballot.question.ability
    if _by_menu(view, ballot):
        return "menu"
    if context.busy and not ballot.audience.public:
        return "names"
    if ability is None:
        return ballot.question
    return "final" if ability.second or pool.acts_at_once(view, ability) else "other"


def _runoff_after(view: State, ballot: Ballot) -> Ballot | None:
    """While it is open. Whoever has scrolled up to the day's ballot is led on to it."""
    runoffs = (each for each in view.ballots if each.question is Question.RUNOFF)
    return next(runoffs, None) if ballot.question is Question.EXECUTE else None


def _came_at_nightfall(view: State, ballot: Ballot) -> bool:
    own = (*view.closed_ballots, *view.ballots)
    return ballot is next((b for b in own if b.phase is Phase.CATTANI and b.round == ballot.round), None)


def _closing(context: ViewContext[State], ballot: Ballot) -> str:
    if runoff := _runoff_after(context.view, ballot):
        return context.say("to-the-runoff", link=context.link(BALLOT, runoff.id))
    # Said here, since a DM of their own at nightfall would give the mafia away.
    confers = ballot.question is Question.KILL and can_confer(context.view, context.viewer)
    confers &= not context.view.rules.mafia_talk_by_day
    return lines(
        context.say("ballot-closed", question=ballot.question),
        context.say("mafia-talk-again") if confers else None,
    )


def _rows(context: ViewContext[State], ballot: Ballot, part: int) -> tuple[Row, ...]:
    buttons, asking = [context.panel_button()], talk.buttons(context)
    if ballot.audience.public:
        buttons = [move_button(context), *buttons, claim_button(context), context.controls_button()]
    if not _by_menu(context.view, ballot):
        if not ballot.audience.public:
            names = name_rows(context, ballot, VOTE) or menus(context, ballot, VOTE, part)
            return (*names, (*buttons, *asking))
        # On a busy bot the emoji may be slow to come, so the ballot has a menu as well.
        if not context.busy:
            return ((*buttons, *asking),)
    rows = *menus(context, ballot, VOTE, part), (*buttons, withdraw_button(context, ballot, VOTE))
    return (*rows, asking) if asking else rows


def withdraw_button(context: ViewContext[State], ballot: Ballot, action: str) -> Button:
    label = context.say("button-withdraw" if _is_vote(ballot) else "button-clear-choice")
    return Button(label, context.target(action, ballot.id))


def introduction(context: ViewContext[State], ballot: Ballot, *, in_panel: bool = False) -> str:
    view, say = context.view, context.say
    if ballot.question is Question.KILL:
        partners = [seat for seat in ballot.voters if seat != context.viewer]
        # A panel may stand in the channel, where "write here" would have a mafioso unmask himself.
        invited = say("panel-talk", when="night") if in_panel else context.word(invitation(view))
        return lines(
            say("ballot-kill-about", count=len(partners), partners=context.players(partners)),
            invited if can_confer(context.view, context.viewer) else None,
            say("must-agree") if partners and view.rules.mafia_must_agree else None,
        )
    accused = context.player(view.accused) if view.accused else ""
    fixed = view.rules.day_ends_at
    tight = ballot.question is Question.EXECUTE and standoff(view)
    return lines(
        say(_about(view, ballot.question), name=accused),
        _uses_left(context, ballot),
        say("standoff-at-its-hour" if fixed else "standoff", tie=view.rules.tie) if tight else None,
        *(say("mayor-counts-twice", name=context.player(s)) for s in ballot.doubled if s in ballot.voters),
        say("votes-are-secret") if _in_secret(view, ballot) else None,
    )


def _about(view: State, question: Question) -> str:
    ability = question.ability
    if ability and ability.targets is Targets.VICTIM and view.rules.shared_night:
        return "ballot-watch-over"
    if ability and question is Question.ASK and not pool.acts_at_once(view, ability):
        return "ballot-answer-at-dawn"
    return f"ballot-{question}-about"


def _uses_left(context: ViewContext[State], ballot: Ballot) -> str | None:
    view, seat = context.view, context.viewer
    ability = held.asked_by(view, seat, ballot.question) if seat and ballot.phase.is_night else None
    left = held.uses_left(view, seat, ability) if seat and ability else None
    return None if left is None else context.say("uses-left", count=left)


def moves(view: State, seat: Seat) -> list[Ballot]:
    """The seat's open ballots that decide something, oldest first."""
    return [ballot for ballot in reversed(view.ballots_of(seat)) if ballot.question is not Question.SUSPECT]


def other_moves(context: ViewContext[State], shown: Ballot) -> Iterator[str]:
    seat = context.viewer
    for ballot in moves(context.view, seat) if seat else ():
        if ballot.id != shown.id:
            mark = "✅" if seat in ballot.votes else "❔"
            yield f"{mark} {title(context, ballot)} {your_vote(context, ballot)}"


def _is_vote(ballot: Ballot) -> bool:
    """Or else it is one player's own choice."""
    return len(ballot.voters) > 1 or ballot.question is Question.KILL


def your_vote(context: ViewContext[State], ballot: Ballot) -> str:
    target = None if context.viewer is None else ballot.votes.get(context.viewer)
    kind = "vote" if _is_vote(ballot) else "choice"
    return context.say(
        "your-vote",
        kind=kind,
        name=context.show(choice(ballot.question, context.viewer, target))
        if target
        else context.say("your-vote-none"),
    )


def clock(context: ViewContext[State], ballot: Ballot) -> str:
    say, turn = context.say, context.view.turn
    if ballot.question is Question.SUSPECT:
        # With a countdown, each turn of the night would cost an edit for every player.
        return f"⏳ {say('ballot-until-dawn')}"
    kind = "town" if ballot.audience.public else "kill" if ballot.question is Question.KILL else "own"
    # Under fixed nights agreement moves no clock, so it is told on a line of its own.
    runs_in_full = ballot.question is Question.KILL and context.view.rules.fixed_nights
    if context.view.paused_at is not None:
        ends = say("status-waiting")
    elif context.view.led:
        ends = say("narrator-ends-it")
    elif ballot.closes_at is not None and ballot.closes_at < turn.deadline:
        leader = context.show(candidate(ballot.leaders()[0]))
        ends = say(
            "ballot-agreed",
            kind="option" if kind == "town" and ballot.leaders()[0] in OPTIONS else kind,
            name=leader,
            time=countdown(ballot.closes_at),
        )
    else:
        ends = say("ballot-clock", kind="own" if runs_in_full else kind, time=countdown(turn.deadline))
    if runs_in_full and ballot.agreed and not context.view.led:
        agreed = say("mafia-agreed", count=len(ballot.voters), name=context.show(candidate(ballot.agreed)))
        return lines(f"✅ {agreed}", f"⏳ {ends}")
    if not ballot.audience.public:
        return f"⏳ {ends}"
    voters = len(ballot.voters)
    turnout = say(
        "ballot-turnout",
        voted=voters - len(ballot.waiting_for),
        voters=voters,
        needed=0
        if context.view.rules.secret_votes or context.view.led or fixed_hour(context.view, turn.phase)
        else ballot.majority,
    )
    return lines(turnout, f"⏳ {ends}", say("ballot-extended") if turn.extensions else None)


def _line(context: ViewContext[State], ballot: Ballot, seat: Seat, votes: int, *, by_name: bool) -> str:
    line = context.show(choice(ballot.question, context.viewer, seat))
    if seat not in ballot.options:
        return f"~~{line}~~ {context.say.icon('💀')}"
    if not ballot.audience.public and ballot.question is not Question.KILL:
        known = context.view.findings.get(seat)
        return f"{line} · {context.say('side', side=known, holder=line)}" if known else line
    if not votes:
        return line
    line += f" · **{context.say('votes', count=votes)}**"
    voters = [voter for voter, target in ballot.votes.items() if target == seat]
    # Sixty long names do not fit in one message; their emoji do.
    who = ", ".join(map(context.name, voters)) if by_name else "".join(map(seats.emoji, voters))
    return f"{line} ({who})" if voters else line
