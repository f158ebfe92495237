"""The score that a table passes on to its rematch."""

from collections import Counter
from collections.abc import Mapping

from bot.core import company
from bot.core.game import Result
from bot.core.performances import performances
from bot.core.table import Evening, Score, Table

# Past this, those who have gone and won least drop off the list.
MAX_SCORES = 120


def after(table: Table, result: Result | None, occasions: Mapping[str, int]) -> Evening:
    """The evening with this table's game added. A game with no result adds nothing to the score."""
    outcomes = dict(table.evening.outcomes)
    winners = {each.user for each in performances(table, result) if each.won} if result else set()
    if result and result.outcome:
        outcomes[result.outcome] = outcomes.get(result.outcome, 0) + 1
    scores = {score.user: score._replace(expected=False) for score in table.evening.scores}
    for occupant in table.occupants:
        if occupant.user is not None:
            wins = scores[occupant.user].wins if occupant.user in scores else 0
            won = occupant.user in winners
            scores[occupant.user] = Score(
                occupant.user, occupant.name, wins + won, expected=not occupant.left, seat=occupant.seat
            )
    kept = sorted(scores.values(), key=lambda score: (not score.expected, -score.wins))[:MAX_SCORES]
    told = {**Counter(table.evening.occasions) + Counter(occasions), **company.played(table)}
    return Evening(outcomes, tuple(sorted(kept)), table.evening.first_table or table.id, told)


def has_podium(evening: Evening) -> bool:
    """After a single game, half of the table would share the first place."""
    return sum(evening.outcomes.values()) > 1 and any(score.wins for score in evening.scores)
