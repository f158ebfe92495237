"""Who may guess the mafia from outside the game, and what a guess is worth. The rules never hear of one."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from fractions import Fraction
from math import comb
from typing import NamedTuple

from bot.core.commands import Refusal
from bot.core.events import Seat
from bot.core.table import Guess, Table
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.state import Question, Role, Side, State, Status
from bot.games.mafiani.turns.deaths import mafia_left

MOST_ONLOOKERS = 20
# The names ride in a button's id until the guess is made.
MOST_NAMED = 10


class Marked(NamedTuple):
    guess: Guess
    hits: int
    # How often as many names, drawn blindly from the same players, would hit as many mafiosi or more.
    luck: Fraction


def obstacle(table: Table, view: State, user: int) -> Refusal | None:
    """`view` is the person's own: their seat's, or the public one."""
    seat, sat = table.seat_of(user), {occupant.user for occupant in table.occupants}
    if view.over:
        return Refusal("game-over")
    if table.guess_of(user):
        return Refusal("guess-made")
    if seat in view.alive or (seat and pool.dead_may_return(view)):
        return Refusal("guess-playing")
    # Whoever has left took the seat's secrets along, and has no view to tell which.
    if _knows_a_secret(view, seat) if seat else user in (*sat, table.narrator):
        return Refusal("guess-knows")
    if user not in sat and sum(guess.user not in sat for guess in table.guesses) >= MOST_ONLOOKERS:
        return Refusal("guess-full", {"limit": MOST_ONLOOKERS})
    return None


def _knows_a_secret(view: State, seat: Seat) -> bool:
    """About anyone else's side. The mafia's victim, whom the witch is shown, is never one of them."""
    shown_a_victim = any(ballot.question is Question.SAVE for ballot in view.closed_ballots)
    told = view.findings or seat in view.lovers or seat in view.watchers or shown_a_victim
    in_a_circle = view.faction(seat).circle or view.roles[seat].spec.circle
    return bool(told or view.reports or in_a_circle or view.ties(seat, Status.GRUDGE))


def most_named(view: State) -> int:
    """As many as may still be at large, for all that the town knows."""
    unmasked = sum(side is Side.MAFIA for side in view.revealed.values())
    at_large = mafia_left(view) or view.mafia_count - unmasked
    return max(1, min(at_large, len(view.alive) - 1, MOST_NAMED))


def make(table: Table, view: State, user: int, name: str, named: Collection[Seat]) -> Table | Refusal:
    """It is final at once, so that nothing that is revealed later can improve it."""
    if refusal := obstacle(table, view, user):
        return refusal
    if not 0 < len(set(named)) <= most_named(view) or not set(named) <= set(view.alive):
        return Refusal("guess-outdated")
    return replace(table, guesses=(*table.guesses, Guess(user, name, tuple(sorted(set(named))), view.alive)))


def ranking(guesses: Collection[Guess], roles: Mapping[Seat, Role]) -> list[Marked]:
    """The least likely by luck comes first, so an early guess among many beats a late one among few."""
    mafia = {seat for seat, role in roles.items() if role.is_mafia}
    return sorted((_marked(guess, mafia) for guess in guesses), key=lambda marked: marked.luck)


def _marked(guess: Guess, mafia: set[Seat]) -> Marked:
    hits, named = len(mafia.intersection(guess.named)), len(guess.named)
    guilty = len(mafia.intersection(guess.among))
    honest = len(guess.among) - guilty
    as_good = sum(comb(guilty, more) * comb(honest, named - more) for more in range(hits, named + 1))
    return Marked(guess, hits, Fraction(as_good, comb(len(guess.among), named)))
