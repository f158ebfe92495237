"""Each night and day as lines of text. No line begins with a name, where it could be taken for markup."""

from collections.abc import Iterator
from enum import IntEnum

from bot.core.events import Seat
from bot.games.mafiani.roles.spec import Effect
from bot.games.mafiani.state import Question, Role, Side, Status
from bot.games.mafiani.story import facts as f
from bot.games.mafiani.story.nights import does
from bot.narration.debrief import actions
from bot.narration.debrief.cast import Cast
from bot.text.lists import shortened

CHOICES_SHOWN = 6
CAMPS_COUNTED = 4
# What the shortest telling does without, besides most actions.
_DETAILS = (f.Poll, f.Claimed, f.Idled, f.TieBroken, f.CalledInVain, f.Gained, f.Spotted)


class Detail(IntEnum):
    """How much of the ballots a telling keeps."""

    NAMES = 0
    TOKENS = 1
    TOTALS = 2
    OUTCOMES = 3


def lines(chapter: f.Chapter, cast: Cast, detail: Detail = Detail.NAMES) -> Iterator[str]:
    yield cast.bold(cast.line("story-night" if chapter.night else "story-day", round=chapter.round))
    for fact in chapter.facts:
        if detail is Detail.OUTCOMES and not _is_outcome(fact):
            continue
        cast = cast.at(fact.then)
        if isinstance(fact, f.Poll):
            yield from _totals(fact, cast) if detail is Detail.TOTALS else _poll(fact, cast, detail)
        elif isinstance(fact, f.Suspicions):
            if detail <= Detail.TOKENS:
                yield from _suspicions(fact, cast, short=detail is Detail.TOKENS)
        else:
            yield _line(fact, cast)


def _is_outcome(fact: f.Fact) -> bool:
    if isinstance(fact, f.Acted):
        return does(fact.question, Effect.LEARN_SIDE, Effect.BIND)
    return not isinstance(fact, _DETAILS)


def quote(claim: f.Claimed, cast: Cast) -> str:
    # Without a third side's mark, the reader could not tell why both "mafia" and "honest" are false.
    third = claim.then.side(claim.about) is not Side.MAFIA
    about = cast.marked(claim.about) if third else cast.name(claim.about)
    return cast.say("story-quote", assertion=claim.assertion, about=about)


def _line(fact: f.Fact, cast: Cast) -> str:
    line = cast.line
    match fact:
        case f.CalledInVain():
            return line("story-called-in-vain", holder=cast.holder(Role.CATTANI))
        case f.Acted():
            return actions.acted(fact, cast)
        case f.Idled():
            return actions.idled(fact, cast)
        case f.TieBroken(judge, None):
            return line("story-tie-left", actor=cast.name(judge))
        case f.TieBroken(judge, option) if option is not None:
            return line("story-tie-broken", actor=cast.name(judge), target=cast.marked(option))
        case f.Drawn(option):
            return line("story-drawn", name=cast.name(option))
        case f.Killed():
            return actions.killed(fact, cast)
        case f.Saved(hit):
            return actions.saved(hit, cast)
        case f.QuietNight():
            return line("story-no-victim")
        case f.Tried(seat):
            return line("story-tried", name=cast.marked(seat))
        case f.Executed(seat):
            return line("story-executed", name=cast.unmasked(seat))
        case f.Reprieved(_, seat) if seat is not None:
            return _about(seat, cast, "story-pardoned")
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
    return _role_line(fact, cast)


def _role_line(fact: f.Fact, cast: Cast) -> str:
    match fact:
        case f.Disguised(seat):
            card = cast.say(f"role-{cast.then.roles[seat].card}", holder=cast.name(seat))
            return _about(seat, cast, "story-disguised", role=card)
        case f.UnderCover(seat):
            return _about(seat, cast, "story-under-cover")
        case f.Vouched(seat):
            return _about(seat, cast, "story-vouched")
        case f.Acquainted(seats):
            names = shortened(cast.say, [cast.with_role(seat) for seat in seats], actions.VISITORS_NAMED)
            return cast.line("story-acquainted", names=names)
        case f.Changed(seat, None, _, side):
            return cast.line("story-converted", name=cast.unmasked(seat), side=cast.say(f"faction-{side}"))
        case f.Changed(seat, why, role, side) if why:
            return cast.line(
                "story-became", name=cast.unmasked(seat), why=why, role=cast.title(seat, role, side)
            )
        case f.Gained(seat, Status.GRUDGE, other) if other:
            return _about(seat, cast, "story-grudge", target=cast.name(other))
        case f.Gained(seat, Status.TO_AVENGE):
            return _about(seat, cast, "story-to-avenge")
        case f.Gained(seat, Status.CHARMED):
            return cast.line("story-charmed", name=cast.marked(seat))
        case f.Gained(seat, gift):
            return cast.line("story-gift", name=cast.marked(seat), gift=gift)
        case f.Spotted(seat):
            return _about(seat, cast, "story-spotted")
        case f.Revived(seat):
            return cast.line("story-revived", name=cast.unmasked(seat))
    raise TypeError(fact)


def _about(seat: Seat, cast: Cast, key: str, **variables: str) -> str:
    """A line about what the seat's role does by itself, after that role's icon."""
    icon = cast.say.icon(cast.then.roles[seat].spec.icon)
    return f"{icon} {cast.say(key, name=cast.with_role(seat), **variables)}"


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
        return (" " if short else ", ").join(who(seat) + " ×2" * (seat in poll.doubled) for seat in seats)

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
