"""Piles of cards written as text: a capital is a landscape, and a small letter its bonus card."""

from bot.games.ostrov import deck
from bot.games.ostrov.island import Landscape

# Lower case is a bonus.
BONUSES_LAST = "FFFFFFFMMMMMMMHHHHHHHWWWWWWWfmhw"


def cards(text):
    return [deck.Card(Landscape(sign.upper()), sign.islower()) for sign in text]
