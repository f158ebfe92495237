"""What players put on record by day. Anyone may claim anything, and the rules never look if it is true."""

from itertools import takewhile

from bot.core.commands import Refusal
from bot.core.events import EVERYONE, Seat
from bot.games.mafiani import events as e
from bot.games.mafiani.play import Play
from bot.games.mafiani.state import Assertion, Claim, State

CLAIMS_A_DAY = 6


def may_claim(view: State, seat: Seat) -> bool:
    return view.daylight and seat in view.alive and seat not in view.silenced and not view.over


def claim_together(play: Play, seat: Seat, claims: tuple[tuple[Assertion, Seat], ...]) -> Refusal | None:
    """What the seat has already claimed today is left out, unless that is all."""
    new = [each for each in claims if Claim(play.state.round, seat, *each) not in play.state.claims]
    *earlier, last = dict.fromkeys(new or claims[:1])
    for assertion, about in earlier:
        if refusal := claim(play, seat, assertion, about, spoken=True):
            return refusal
    return claim(play, seat, *last, after=tuple(earlier))


def claim(
    play: Play,
    seat: Seat,
    assertion: Assertion,
    about: Seat,
    *,
    spoken: bool = False,
    after: tuple[tuple[Assertion, Seat], ...] = (),
) -> Refusal | None:
    state = play.state
    if seat in state.silenced:
        return Refusal("silenced")
    if not may_claim(state, seat):
        return Refusal("cannot-claim")
    if about not in state.seats or (assertion is Assertion.CATTANI and about != seat):
        return Refusal("not-an-option")
    latest = takewhile(lambda made: made.round == state.round, reversed(state.claims))
    today = [made for made in latest if made.by == seat]
    if Claim(state.round, seat, assertion, about) in today:
        return Refusal("already-claimed")
    if len(today) >= CLAIMS_A_DAY:
        return Refusal("too-many-claims", {"limit": CLAIMS_A_DAY})
    play.emit(e.Claimed(EVERYONE, seat, assertion, about, spoken, after))
    return None
