"""Twins in one room: what the circle hears, sees and can count is the same for two decks of one set-up."""

from random import Random

import pytest

from bot.discord_ui.games.mafiani.narrating import room_screens
from bot.discord_ui.views.cards import Target
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act, Reveal
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.room import steps
from bot.games.mafiani.room.room import deal
from bot.games.mafiani.room.steps import PRIVATE, Kind, Mode
from bot.games.mafiani.state import Role
from bot.runtime.rooms import StoredRoom
from tests.games.mafiani.room.tapping import any_room, tap

# A leader does these without a word, during the call or the walk that everyone has heard.
_UNHEARD = (Kind.NEWS, Kind.WALK)


def observed(room, dice):
    """Each screen as the circle knows it, beside all that is public by then."""
    stored = StoredRoom(1, "en", {}, tuple(f"Name{seat}" for seat in room.state.seats))
    rng, seen, last = Random(dice), [], None
    while (step := room.step).kind is not Kind.END:
        position = room.progress.now
        # What the rules have made public is not known to the circle until it has been read out.
        unread = [later.entries[0] for later in position.steps[1:] if later.kind is Kind.SAY]
        public = [
            event for _, event in room.journal.entries[: min(unread, default=None)] if event.audience.public
        ]
        if position.steps == last and step.kind is not Kind.VOTE:
            tap(room, rng)
            continue
        last = position.steps
        card = room_screens.Screens(
            room_screens.context_of(stored, room), room, lambda *said: Target("room")
        ).after(())
        if room.mode is Mode.PASSED:
            private = (step.kind, step.seat, card.title, card.colour)
            seen.append((public, private if step.kind in PRIVATE else card))
        elif step.kind in (Kind.SAY, Kind.NIGHTFALL, Kind.VOTE, Kind.HAND_OVER):
            seen.append((public, (card.title, card.body)))
        elif not (step.seat and step.kind in _UNHEARD):
            seen += [(public, line) for line in card.body.splitlines() if line.startswith("🗣️")]
            seen += [
                (public, Role(role))
                for role in room.state.pool
                if step.kind is Kind.HEADS and f"{role.spec.icon} **" in card.body
            ]
        tap(room, rng)
    return seen


def compared(seed, mode):
    """How many screens were alike before the twins' public events parted. Raises at one that was not."""
    one, other = (observed(any_room(seed, mode, deck), deck) for deck in (2 * seed, 2 * seed + 1))
    alike = 0
    for (public, screen), (twins_public, twins_screen) in zip(one, other, strict=False):
        if public != twins_public:
            # One twin may not have reached a public event sooner than the other.
            shorter, longer = sorted((public, twins_public), key=len)
            turn = next(event for event in reversed(shorter) if isinstance(event, e.TurnBegan))
            ahead = (
                longer[: len(shorter)] == shorter
                and turn.phase.is_night
                and not isinstance(longer[-1], e.GameEnded)
            )
            assert not ahead, (seed, screen, twins_screen)
            break
        assert screen == twins_screen, (seed, screen, twins_screen)
        alike += 1
    return alike


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 50), marks=pytest.mark.slow)])
def test_the_circle_cannot_tell_two_decks_apart(seeds, mode):
    assert sum(compared(seed, mode) for seed in seeds) > 4 * len(seeds)


def only_the_dealt(state, calls=steps.calls):
    return (step for step in calls(state) if step.seat or step.kind is Kind.KILL)


@pytest.mark.parametrize(
    ("mode", "name", "leak"),
    [
        (Mode.TAPPED, "calls", only_the_dealt),
        (Mode.PASSED, "choices_a_visit", lambda state: 2 + len(state.ballots)),
        (
            Mode.PASSED,
            "may_have_news_at_dawn",
            lambda state: state.living_mafia[:1] == (1,) or bool(state.reports),
        ),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, mode, name, leak):
    monkeypatch.setattr(steps, name, leak)
    with pytest.raises(AssertionError):
        for seed in range(60):
            compared(seed, mode)


def by_day(role, holder):
    """A room with no leader at its first vote, in which only the role's holder differs."""
    cast = {1: "mafioso", 2: "cattani", 3: "citizen", 4: "citizen", 5: "citizen", holder: role}
    settings = MAFIANI.complete_settings({"first_phase": "day", "setup": f"cattani, {role}"})
    room = deal(settings, len(cast), Mode.PASSED, cast, 0, Random(0))
    while room.step.kind is not Kind.VOTE:
        room.next()
    return room


def after_a_try(room, deed, sign):
    stored = StoredRoom(1, "en", {}, tuple(f"Name{seat}" for seat in room.state.seats))
    entries, refusal = len(room.journal.entries), room.do([deed], sign)
    screens = room_screens.Screens(room_screens.context_of(stored, room), room, lambda *said: Target("room"))
    return refusal, screens.after(()), room.too_soon_to_sign(), room.journal.entries[entries:]


@pytest.mark.parametrize(("role", "deed"), [("mayor", Reveal(3)), ("duelist", Act(3, 2))])
def test_a_try_in_anothers_name_tells_nothing_of_their_role(role, deed):
    holds, lacks, knows_the_sign = by_day(role, 3), by_day(role, 4), by_day(role, 4)
    for guess in ("", "000", holds.signs.of(1), "None", "1000"):
        seen = after_a_try(holds, deed, guess)
        assert seen[0] and seen == after_a_try(lacks, deed, guess)
        assert seen == after_a_try(knows_the_sign, deed, knows_the_sign.signs.of(3))
    assert after_a_try(holds, deed, holds.signs.of(3)) == seen, "not even the right sign is read too soon"
    own = by_day(role, 3)
    assert after_a_try(own, deed, own.signs.of(3))[0] is None
