"""The few moments worth retelling. One that the game did not have is left out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, TypeAlias

from bot.core.events import Seat
from bot.games.mafiani.events import Basis
from bot.games.mafiani.history import hunts_mafia, knows_as_partner
from bot.games.mafiani.roles.spec import Intent
from bot.games.mafiani.state import Assertion, Question, Role, Side, State
from bot.games.mafiani.story import facts as f

MOST_SHARING_A_TITLE = 3
LEAST_CHANGES = 3
LEAST_DAYS_UNSUSPECTED = 2


class DecidingVote(NamedTuple):
    round: int
    voter: Seat
    executed: Seat
    votes: int
    runner_up: int
    poll: f.Poll


class BoldestLie(NamedTuple):
    round: int
    claim: f.Claimed
    # The one falsely called mafia was executed that day, with honest votes.
    fatal: bool


class SharpestVoters(NamedTuple):
    seats: tuple[Seat, ...]
    hits: int
    votes: int


class BestHunch(NamedTuple):
    seats: tuple[Seat, ...]
    hits: int
    nights: int


class DeadCattani(NamedTuple):
    seat: Seat
    round: int
    by_day: bool
    calls: int
    # The mafioso whom he found on the night of his death.
    last_find: Seat | None


class LivingCattani(NamedTuple):
    seat: Seat
    questions: int
    found: int


class Betrayal(NamedTuple):
    round: int
    traitor: Seat
    executed: Seat


class Unsuspected(NamedTuple):
    seat: Seat
    days: int


class Weathervane(NamedTuple):
    seat: Seat
    changes: int


Highlight: TypeAlias = (
    DecidingVote
    | BoldestLie
    | SharpestVoters
    | BestHunch
    | DeadCattani
    | LivingCattani
    | Betrayal
    | Unsuspected
    | Weathervane
)


def pick(chapters: Sequence[f.Chapter], end: State) -> list[Highlight]:
    finders = (
        _deciding_vote,
        _boldest_lie,
        _sharpest,
        _hunch,
        _cattani,
        _betrayal,
        _unsuspected,
        _weathervane,
    )
    return [found for finder in finders if (found := finder(chapters, end))]


def _accusations(chapter: f.Chapter) -> list[f.Poll]:
    return [poll for poll in chapter.all(f.Poll) if poll.question in (Question.EXECUTE, Question.RUNOFF)]


def _convictions(chapters: Sequence[f.Chapter]) -> Iterator[tuple[int, f.Poll]]:
    """The ballots whose sole leader was executed."""
    for chapter in chapters:
        for executed in chapter.all(f.Executed):
            poll = _accusations(chapter)[-1]
            # Where there was a trial, it was the jury's "guilty" that counted.
            for jury in (each for each in chapter.all(f.Poll) if each.question is Question.TRY):
                guilty, *others = jury.camps
                poll = replace(jury, camps=(guilty._replace(target=executed.seat), *others))
            totals = [camp.votes for camp in poll.camps]
            if executed.basis is Basis.VOTES and totals and totals.count(totals[0]) == 1:
                yield chapter.round, poll


def _deciding_vote(chapters: Sequence[f.Chapter], end: State) -> DecidingVote | None:
    """The vote that passed the runner-up's final total, where the verdict needed every vote that it got."""
    votes = []
    for round_, poll in _convictions(chapters):
        camp, *others = poll.camps
        runner_up = others[0].votes if others else 0
        cast = [voter for voter in camp.voters for _ in range(1 + (voter in poll.doubled))]
        voter = cast[runner_up]
        if camp.votes - cast.count(voter) <= runner_up:
            votes.append(DecidingVote(round_, voter, camp.target, camp.votes, runner_up, poll))
    return max(
        votes,
        key=lambda v: (v.poll.then.side(v.executed) is not end.winner, v.runner_up - v.votes, v.round),
        default=None,
    )


def _boldest_lie(chapters: Sequence[f.Chapter], end: State) -> BoldestLie | None:
    """Only one who knew better has lied, so a fool who claims to be Cattani is merely wrong."""
    lies = []
    for chapter in chapters:
        for index, claim in enumerate(chapter.facts):
            if isinstance(claim, f.Claimed) and claim.knowing and not claim.true:
                executed = any(isinstance(fact, f.Executed) for fact in chapter.facts[index:])
                believed = any(
                    poll.camps[0].target == claim.about
                    and any(poll.then.side(v) is Side.TOWN for v in poll.camps[0].voters)
                    for _, poll in _convictions([chapter])
                )
                fatal = claim.assertion is Assertion.MAFIA and executed and believed
                lies.append(BoldestLie(chapter.round, claim, fatal))

    def nerve(lie: BoldestLie) -> tuple[bool, ...]:
        claim = lie.claim
        impostor = claim.assertion is Assertion.CATTANI
        return impostor and claim.then.roles[claim.by].is_mafia, lie.fatal, impostor, claim.about != claim.by

    return max(lies, key=nerve, default=None)


def _sharpest(chapters: Sequence[f.Chapter], end: State) -> SharpestVoters | None:
    polls = [poll for chapter in chapters for poll in _accusations(chapter)]
    best = _best_aim(polls, lambda then, seat: hunts_mafia(then, end, seat))
    return best and SharpestVoters(*best)


def _hunch(chapters: Sequence[f.Chapter], end: State) -> BestHunch | None:
    """Whoever inspects is left out, since they name their suspect with answers in hand."""
    polls = [
        poll for chapter in chapters for poll in chapter.all(f.Poll) if poll.question is Question.SUSPECT
    ]

    def unaided(then: State, seat: Seat) -> bool:
        inspects = any(ability.intent is Intent.LEARN for ability in then.roles[seat].spec.abilities)
        return hunts_mafia(then, end, seat) and not inspects

    best = _best_aim(polls, unaided)
    return best and BestHunch(*best)


def _best_aim(
    polls: Sequence[f.Poll], counts: Callable[[State, Seat], bool]
) -> tuple[tuple[Seat, ...], int, int] | None:
    """Who picked the mafia best, with their hits and their tries."""
    hits, votes = Counter[Seat](), Counter[Seat]()
    for then, camp in ((poll.then, camp) for poll in polls for camp in poll.camps):
        hunters = [voter for voter in camp.voters if counts(then, voter)]
        votes.update(hunters)
        if camp.target in then.roles and then.roles[camp.target].is_mafia:
            hits.update(hunters)
    # A miss counts against a hit, or whoever lived longest would win.
    scores = {seat: (2 * hits[seat] - votes[seat], hits[seat]) for seat in sorted(hits)}
    top = max(scores.values(), default=None)
    best = tuple(seat for seat, score in scores.items() if score == top)
    if not 1 <= len(best) <= MOST_SHARING_A_TITLE:
        return None
    return best, hits[best[0]], votes[best[0]]


def _cattani(chapters: Sequence[f.Chapter], end: State) -> DeadCattani | LivingCattani | None:
    """Only where one seat was Cattani, and had one life."""
    seats = [seat for seat, role in end.roles.items() if role is Role.CATTANI]
    if len(seats) != 1 or any(death.seat in seats for death in end.undone):
        return None
    (seat,) = seats
    asked = [
        (act.then, act.finding.report)
        for chapter in chapters
        for act in chapter.all(f.Acted)
        if act.actor == seat and act.finding and act.finding.report.side
    ]
    finds = {
        report.round: report.about[0]
        for then, report in asked
        if report.side is Side.MAFIA and then.roles[report.about[0]].is_mafia
    }
    if death := next((death for death in end.deaths if death.seat == seat), None):
        calls = sum(1 for chapter in chapters for _ in chapter.all(f.CalledInVain))
        last = None if death.by_day else finds.pop(death.round, None)
        news = None if last in finds.values() else last
        return DeadCattani(death.seat, death.round, death.by_day, calls, news) if calls or news else None
    return LivingCattani(seat, len(asked), len(set(finds.values()))) if asked else None


def _betrayal(chapters: Sequence[f.Chapter], end: State) -> Betrayal | None:
    met = False
    for chapter in chapters:
        met = met or chapter.night
        for round_, poll in _convictions([chapter]) if met else ():
            camp = poll.camps[0]
            for voter in camp.voters:
                if voter != camp.target and knows_as_partner(poll.then, voter, camp.target):
                    return Betrayal(round_, voter, camp.target)
    return None


def _unsuspected(chapters: Sequence[f.Chapter], end: State) -> Unsuspected | None:
    days = [chapter for chapter in chapters if any(poll.camps for poll in _accusations(chapter))]
    named: set[Seat | None] = set()
    for poll in (poll for chapter in chapters for poll in _accusations(chapter)):
        named.update((camp.target for camp in poll.camps), *poll.changes.values())
    # These were not mafiosi among the living for all of those days.
    named.update(change.seat for chapter in chapters for change in chapter.all(f.Changed))
    named.update(death.seat for death in end.undone)
    seat = next((seat for seat in end.living_mafia if seat not in named), None)
    return Unsuspected(seat, len(days)) if seat and len(days) >= LEAST_DAYS_UNSUSPECTED else None


def _weathervane(chapters: Sequence[f.Chapter], end: State) -> Weathervane | None:
    changes = Counter[Seat]()
    for poll in (poll for chapter in chapters for poll in _accusations(chapter)):
        for voter, path in poll.changes.items():
            # Taking one reaction off and putting another on is one change of mind.
            changes[voter] += max(0, len(list(groupby(filter(None, path)))) - 1)
    return next((Weathervane(*most) for most in changes.most_common(1) if most[1] >= LEAST_CHANGES), None)
