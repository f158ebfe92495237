"""How one computer differs from the next. Anyone can work it out from the seat, so it shows no role."""

from typing import NamedTuple

from bot.core.events import Seat
from bot.games.mafiani.state import State


class Temperament(NamedTuple):
    name: str
    # What the votes of others add to a suspect's appeal, and what its own earlier word does.
    herd: float
    stubbornness: float
    # As a mafioso: how readily it claims to be Cattani.
    nerve: float
    # Whether it speaks up for others.
    protective: bool


TEMPERAMENTS = (
    Temperament("hothead", herd=0.1, stubbornness=0.35, nerve=1.4, protective=False),
    Temperament("thinker", herd=0.4, stubbornness=0.15, nerve=1.0, protective=True),
    Temperament("follower", herd=1.0, stubbornness=0.15, nerve=0.6, protective=True),
)


def temperament(view: State, seat: Seat) -> Temperament:
    return TEMPERAMENTS[(seat + len(view.seats)) % len(TEMPERAMENTS)]


def is_expert(view: State) -> bool:
    return view.rules.computer_skill == "expert"
