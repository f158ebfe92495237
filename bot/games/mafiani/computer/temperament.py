"""How one computer differs from the next. Its character is public, so this shows no role."""

from typing import NamedTuple

from bot.core.company import CHARACTERS
from bot.core.events import Seat
from bot.games.mafiani.state import State


class Temperament(NamedTuple):
    # What the votes of others add to a suspect's appeal, and what its own earlier word does.
    herd: float
    stubbornness: float
    # As a mafioso: how readily it claims to be Cattani.
    nerve: float
    # Whether it speaks up for others.
    protective: bool


TEMPERAMENTS = {
    # The barber agrees with his customers, and the fishwife with nobody.
    "luigi": Temperament(herd=0.9, stubbornness=0.15, nerve=0.8, protective=True),
    "rosa": Temperament(herd=0.1, stubbornness=0.35, nerve=1.4, protective=False),
    # The taxi driver, the schoolmistress and the shepherd.
    "enzo": Temperament(herd=0.4, stubbornness=0.2, nerve=1.3, protective=False),
    "carla": Temperament(herd=0.2, stubbornness=0.3, nerve=1.0, protective=True),
    "vito": Temperament(herd=0.1, stubbornness=0.35, nerve=0.8, protective=True),
    # The concierge, the boxer and the nun.
    "gina": Temperament(herd=1.0, stubbornness=0.15, nerve=1.1, protective=False),
    "bruno": Temperament(herd=0.3, stubbornness=0.3, nerve=1.2, protective=True),
    "lucia": Temperament(herd=0.5, stubbornness=0.15, nerve=0.6, protective=True),
    # The football commentator, the bookkeeper and the timid postman.
    "marco": Temperament(herd=0.9, stubbornness=0.15, nerve=1.1, protective=False),
    "elena": Temperament(herd=0.3, stubbornness=0.15, nerve=0.9, protective=True),
    "paolo": Temperament(herd=1.0, stubbornness=0.15, nerve=0.6, protective=True),
    # The diva, the lawyer and the grandmother.
    "sofia": Temperament(herd=0.1, stubbornness=0.3, nerve=1.4, protective=False),
    "aldo": Temperament(herd=0.4, stubbornness=0.2, nerve=1.2, protective=True),
    "bianca": Temperament(herd=0.7, stubbornness=0.2, nerve=0.7, protective=True),
    # The sea captain and the student.
    "dario": Temperament(herd=0.3, stubbornness=0.3, nerve=1.0, protective=True),
    "chiara": Temperament(herd=0.8, stubbornness=0.15, nerve=1.0, protective=False),
}


def temperament(view: State, seat: Seat) -> Temperament:
    """A seat that was dealt to no character, as in a simulation, borrows one by its number."""
    return TEMPERAMENTS[view.characters.get(seat) or CHARACTERS[(seat + len(view.seats)) % len(CHARACTERS)]]


def is_expert(view: State) -> bool:
    return view.rules.computer_skill == "expert"
