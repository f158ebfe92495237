"""Each night and day as lines of text. No line begins with a name, where it could be taken for markup."""

from collections.abc import Iterator
from enum import IntEnum

from bot.core.events import Seat
from bot.games.mafiani.state import Question, Role
from bot.games.mafiani.story import facts as f
from bot.narration.debrief.cast import Cast
from bot.text.lists import shortened

CHOICES_SHOWN = 6
CAMPS_COUNTED = 4


class Detail(IntEnum):
    """How much of the ballots a telling keeps."""

    NAMES = 0
    TOKENS = 1
    TOTALS = 2
    OUTCOMES = 3


def lines(chapter: f.Chapter, cast: Cast, detail: Detail = Detail.NAMES) -> Iterator[str]:
    yield cast.bold(cast.line("story-night" if chapter.night else "story-day", round=chapter.round))
    for fact in chapter.facts:
        if detail is Detail.OUTCOMES and isinstance(fact, f.Poll | f.Claimed | f.Acted | f.CalledInVain):
            continue
        if isinstance(fact, f.Poll):
            yield from _totals(fact, cast) if detail is Detail.TOTALS else _poll(fact, cast, detail)
        elif isinstance(fact, f.Suspicions):
            if detail <= Detail.TOKENS:
                yield from _suspicions(fact, cast, short=detail is Detail.TOKENS)
        else:
            yield _line(fact, cast)


def quote(claim: f.Claimed, cast: Cast) -> str:
    return cast.say("story-quote", assertion=claim.assertion, about=cast.name(claim.about))


def _line(fact: f.Fact, cast: Cast) -> str:
    say, line = cast.say, cast.line
    match fact:
        case f.Asked(suspect, heard):
            fooled = f" {say('story-fooled', holder=cast.name(suspect))}" * (
                cast.roles[suspect] is Role.GODFATHER
            )
            return line("story-asked", name=cast.name(suspect), side=heard) + fooled
        case f.CalledInVain():
            return line("story-called-in-vain", holder=cast.holder(Role.CATTANI))
        case f.Acted(power, actor, None):
            return line("story-idle", power, question=power, actor=cast.name(actor))
        case f.Acted(power, actor, target) if target is not None:
            return line(
                "story-acted", power, question=power, actor=cast.name(actor), target=cast.marked(target)
            )
        case f.Bound(lovers):
            return line("story-bound", lovers=say.listing(map(cast.marked, lovers)))
        case f.Drawn(option):
            return line("story-drawn", name=cast.name(option))
        case f.Killed(seat, by):
            return line("story-killed", name=cast.unmasked(seat), by=by, holder=cast.holder(by))
        case f.Saved(seat, by):
            return line("story-saved", name=cast.unmasked(seat), by=by or "other", holder=cast.holder(by))
        case f.QuietNight():
            return line("story-no-victim")
        case f.Tried(seat):
            return line("story-tried", name=cast.marked(seat))
        case f.Executed(seat):
            return line("story-executed", name=cast.unmasked(seat))
        case f.Reprieved(reason):
            return line("story-reprieve", reason=reason)
        case f.Claimed():
            truth = "true" if fact.true else "lie" if fact.knowing else "false"
            return line("story-claim", truth, name=cast.marked(fact.by), quote=quote(fact, cast), truth=truth)
        case f.MayorRevealed(seat):
            return line("story-mayor", name=cast.name(seat))
        case f.Left(seat, occupant, why):
            return line("story-left", name=cast.occupant(seat, occupant), why=why)
        case f.Substituted(seat, occupant):
            name, former = cast.occupant(seat, occupant), cast.occupant(seat, occupant - 1)
            return line("story-substitute", name=name, former=former)
    raise TypeError(fact)


def _suspicions(fact: f.Suspicions, cast: Cast, *, short: bool) -> Iterator[str]:
    """One line for each suspect, since computers often agree."""
    thinkers: dict[tuple[str, Seat], list[str]] = {}
    for held in fact.held:
        words = cast.marked(held.seat, short=short)
        if held.percent is not None:
            words += f" {cast.say('story-percent', percent=held.percent)}"
        thinkers.setdefault(("cattani" if held.percent is None else "mafia", held.suspect), []).append(words)
    for (taken_for, suspect), who in sorted(thinkers.items(), reverse=True):
        yield f"{cast.line('story-suspected', taken=taken_for, name=cast.marked(suspect))} {', '.join(who)}"


def _title(poll: f.Poll, cast: Cast) -> str:
    return cast.line("story-poll", poll.question, question=poll.question)


def _poll(poll: f.Poll, cast: Cast, detail: Detail) -> Iterator[str]:
    if not poll.camps and not poll.changes:
        return
    say, short = cast.say, detail is Detail.TOKENS

    def who(seat: Seat | None) -> str:
        if seat is None:
            return say("story-withdrawn")
        if poll.question is Question.KILL:
            return cast.token(seat) if short else cast.name(seat)
        return cast.marked(seat, short=short)

    def several(seats: tuple[Seat, ...]) -> str:
        return (" " if short else ", ").join(who(seat) + " ×2" * (seat == poll.mayor) for seat in seats)

    rows = [
        f"{cast.bold(cast.marked(camp.target))} ({camp.votes}) ← {several(camp.voters)}"
        for camp in poll.camps
    ]
    if len(rows) == 1:
        yield f"{_title(poll, cast)} {rows[0]}"
    elif rows:
        yield _title(poll, cast)
        yield from (f"▸ {row}" for row in rows)
    for voter, path in poll.changes.items():
        choices = [who(choice) for choice in path[-CHOICES_SHOWN:]]
        route = " → ".join(["…"] * (len(path) > CHOICES_SHOWN) + choices)
        yield cast.line("story-changed", name=who(voter), route=route)
    if poll.silent:
        # Joined here, since Fluent refuses a variable as long as sixty names.
        yield f"{cast.line('story-silent')} {several(poll.silent)}"


def _totals(poll: f.Poll, cast: Cast) -> Iterator[str]:
    totals = [f"{cast.marked(camp.target)} ({camp.votes})" for camp in poll.camps]
    if totals:
        yield f"{_title(poll, cast)} {shortened(cast.say, totals, CAMPS_COUNTED)}"
