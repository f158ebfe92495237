"""Whole games of computers under any rules: what they may know, and how they behave at the table."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.commands import Refusal
from bot.core.events import Entry
from bot.core.journal import Journal
from bot.games.mafiani import computer
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Speak
from bot.games.mafiani.computer import belief, evidence, voting
from bot.games.mafiani.computer.history import history
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.remarks import Ground, Point, Remark
from bot.games.mafiani.simulation import Match, play
from bot.games.mafiani.state import NOBODY, Assertion, Cause, Question, Role, Side
from bot.games.mafiani.table import floor
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import set_ups

SEEDS = st.integers(0, 2**32)


def looks(players, rules, seed):
    """Every look that a computer took in a game, and the game's journal."""
    taken = []

    def watched(view, seat, now, rng):
        taken.append((view, seat, now))
        return computer.move(view, seat, now, rng)

    return taken, play(Match(players, watched, watched, rules), seed, 0)


def afresh(view, seat, now):
    belief._believe.cache_clear()
    for work in (evidence.weigh, evidence.seen, evidence.hearsay):
        work.cache_clear()
    return computer.move(view, seat, now, Random(0))


def with_other_secrets(entries, seat, dice):
    """The same game, in which everything that the seat was not told is different or never happened."""
    for at, event in entries:
        if event.audience.includes(seat):
            yield Entry(at, event)
        elif isinstance(event, e.RoleDealt):
            yield Entry(at, replace(event, role=dice.choice(list(Role))))
        elif isinstance(event, e.Answered):
            yield Entry(at, replace(event, side=Side.MAFIA if event.side is Side.TOWN else Side.TOWN))


@settings(max_examples=15)
@given(set_ups(9), SEEDS)
def test_a_secret_that_it_does_not_know_never_changes_a_move(set_up, seed):
    taken, journal = looks(*set_up, seed)
    dice = Random(seed)
    for _, seat, now in dice.sample(taken, min(len(taken), 12)):
        so_far = [entry for entry in journal.entries if entry.at < now]
        real, other = Journal(MAFIANI, so_far), Journal(MAFIANI, with_other_secrets(so_far, seat, dice))
        assert real.state != other.state
        # One move is made on caches that every other seat has filled, and the other as after a restart.
        for everyone in real.state.alive:
            computer.move(real.view(everyone), everyone, now, Random(1))
        assert computer.move(real.view(seat), seat, now, Random(0)) == afresh(other.view(seat), seat, now)


def test_the_simulation_gives_a_seat_only_what_it_has_been_told():
    taken, journal = looks(7, {}, 0)
    replay, entries = Journal(MAFIANI), list(journal.entries)
    for view, seat, now in taken:
        while entries[0].at < now:
            replay.append(entries.pop(0))
        assert view == replay.view(seat) != replay.state


@settings(max_examples=15)
@given(set_ups(12), SEEDS)
def test_whether_it_speaks_or_votes_is_the_same_in_every_role(set_up, seed):
    taken, journal = looks(*set_up, seed)
    public, entries = Journal(MAFIANI), list(journal.entries)
    for view, seat, now in taken:
        while entries[0].at < now:
            public.append(entries.pop(0))
        if view.is_debate and not view.rules.secret_votes:
            bare = public.view(None)
            citizen = bare._replace(roles={seat: Role.CITIZEN} | bare.roles)
            assert history(view) == history(bare)
            own, plain = (computer.move(each, seat, now, Random(0)) for each in (view, citizen))
            assert type(own) is type(plain)


def holds(remark, view, entries):
    """Whether the reason is true, worked out apart from the code that gave it."""
    speaker, point, subject, (ground, other, times) = remark
    subject = speaker if point is Point.PLEAD else subject
    polls = [b for b in view.closed_ballots if b.question in (Question.EXECUTE, Question.RUNOFF)]
    sides = {event.seat: event.role.side for _, event in entries if isinstance(event, e.RoleDealt)}
    murdered = {death.seat for death in view.deaths if death.cause is Cause.NIGHT}
    known = {seat: sides[seat] for seat in (*view.revealed, *murdered)}
    caught = known.get(other) is Side.MAFIA
    said = {claim[1:] for claim in view.claims}
    claimants = {by for by, assertion, _ in said if assertion is Assertion.CATTANI}
    targets = {poll.votes.get(subject) for poll in polls}
    match ground:
        case Ground.VOTED_HONEST:
            return 0 < times <= sum(known.get(target) is Side.TOWN for target in targets)
        case Ground.SPARED_MAFIOSO:
            day = next(death.round for death in view.deaths if death[:2] == (other, Cause.EXECUTION))
            poll = [poll for poll in polls if poll.round == day][-1]
            return caught and poll.votes[subject] not in (other, NOBODY)
        case Ground.VOTED_ALIKE:
            return caught and times == sum(p.votes.get(subject, 0) == p.votes.get(other) for p in polls)
        case Ground.VICTIMS_SUSPECT:
            return other in murdered and [p.votes[other] for p in polls if other in p.votes][-1] == subject
        case Ground.CAUGHT_OUT:
            return (
                other in known and (subject, Assertion.HONEST if caught else Assertion.MAFIA, other) in said
            )
        case Ground.VOTED_MAFIOSO:
            return caught and other in targets
        case Ground.MAFIAS_TARGET:
            return caught and any(poll.votes.get(other) == subject for poll in polls)
    return {
        Ground.NONE: True,
        Ground.PROVED_RIGHT: caught and (subject, Assertion.MAFIA, other) in said,
        Ground.NAMED: (other, Assertion.MAFIA, subject) in said,
        Ground.FOUND: (speaker, Assertion.MAFIA, subject) in said,
        Ground.CLEARED: (other, Assertion.HONEST, subject) in said,
        Ground.RIVAL: other != subject and {subject, other} <= claimants,
        Ground.UNHARMED: subject in view.alive
        and any(c[1:3] == (subject, Assertion.CATTANI) and c.round < view.round for c in view.claims),
        Ground.UNCONTESTED: claimants == {subject},
        Ground.NAMES_ME: (subject, Assertion.MAFIA, speaker) in said,
        Ground.VOTES_FOR_ME: view.ballots[0].votes.get(subject) == speaker,
        Ground.SECONDED: view.ballots[0].votes.get(other) == subject,
    }[ground]


@pytest.mark.slow
def test_every_reason_given_is_a_true_public_fact():
    grounds = set()
    variants = [{}, {"reveal": "nothing"}, {"secret_votes": True}, {"roles": ["gunman", "jester", "doctor"]}]
    for seed in range(60):
        rules = (
            variants[seed % 4]
            if seed % 3 == 0
            else {"may_spare": True, "first_phase": "day"}
            if seed % 5 == 0
            else {}
        )
        entries, public = (
            play(Match(11, computer.move, computer.move, rules), seed, 0).entries,
            Journal(MAFIANI),
        )
        for entry in entries:
            if isinstance(entry.event, e.Remarked):
                assert holds(entry.event.remark, public.view(None), entries), (seed, entry)
                grounds.add(entry.event.remark.reason.ground)
            public.append(entry)
    # Among computers, the player whom a mafioso votes against seldom lives to mention it.
    assert grounds >= set(Ground) - {Ground.MAFIAS_TARGET}


@pytest.mark.parametrize(("players", "day_seconds"), [(7, 300), (24, 300), (12, 20)])
def test_remarks_are_few_and_keep_clear_of_each_other_and_of_announcements(players, day_seconds):
    journal = play(Match(players, computer.move, computer.move, {"day_seconds": day_seconds}), 1, 0)
    changes = [said for said in journal.state.remarks if said.remark.point is Point.RECONSIDER]
    remarks = [said for said in journal.state.remarks if said not in changes]
    assert 0 < max(Counter(said.round for said in remarks).values()) <= 12
    for kind in (remarks, changes):
        assert max(Counter((said.round, said.remark.speaker) for said in kind).values(), default=0) <= 2
    moments = [entry for entry in journal.entries if isinstance(entry.event, e.Remarked | e.TurnBegan)]
    for before, after in pairwise(moments):
        if isinstance(before.event, e.Remarked) or isinstance(after.event, e.Remarked):
            assert after.at - before.at >= (3 if type(before.event) is type(after.event) else 5)


def test_the_rules_give_the_floor_only_to_a_computer_and_only_when_it_is_free():
    game = Game("Cm....", computers=[3, 4]).until("day")

    def refused(seat):
        return isinstance(game.do(Speak(Remark(seat, Point.ACCUSE, 2))), Refusal)

    assert refused(3)
    game.wait(floor.QUIET_SECONDS)
    assert [refused(seat) for seat in (1, 3, 4)] == [True, False, True]


@pytest.fixture(scope="module")
def debates():
    """Each remark and vote of some games by day, with the public view just before it."""
    found = []
    for game in range(12):
        public = Journal(MAFIANI)
        for entry in play(Match(9, computer.move, computer.move), 1, game).entries:
            if isinstance(entry.event, e.Remarked | e.Voted) and public.state.is_debate:
                found.append((public.view(None), entry.event))
            public.append(entry)
    return found


def test_nobody_is_blamed_for_a_vote_that_the_speaker_cast_too(debates):
    blamed = 0
    for view, event in debates:
        if isinstance(event, e.Remarked) and event.remark.reason.ground is Ground.VOTED_HONEST:
            polls = [poll.votes for poll in view.closed_ballots if poll.audience.public]
            own, other = ({votes.get(seat) for votes in polls} for seat in event.remark[:3:2])
            assert not own & other & history(view).honest
            blamed += 1
    assert blamed


def test_a_vote_goes_to_whom_the_computer_last_named(debates):
    checked = 0
    for view, event in debates:
        if isinstance(event, e.Voted) and event.target != view.ballots[0].votes.get(event.voter):
            named = voting.named_today(view, event.voter, view.ballots[0])
            assert named in (None, event.target)
            checked += named is not None
    assert checked > 100
    assert any(
        event.remark.point is Point.RECONSIDER for _, event in debates if isinstance(event, e.Remarked)
    )
