"""Until when each outsider must be unable to tell the twins apart."""

from math import inf

from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.turns import victory
from tests.secrecy.entitlements import may_watch


def horizons(twins, journals):
    """For the channel, under None, and for each outsider's seat. The moment itself is left out."""
    parting = _parting(journals)
    outsiders = filter(twins.is_outsider, twins.seats)
    return {None: parting} | {
        seat: min(parting, *(_initiation(journal, seat) for journal in journals)) for seat in outsiders
    }


def _parting(journals):
    """Where a death hides its side, one twin may be won while the other has further to go."""
    earlier, later = sorted(journals, key=lambda journal: journal.entries[-1].at)
    won, going_on = earlier.state, later.state._replace(alive=earlier.state.alive)
    return earlier.entries[-1].at if won.winner and not victory.winner(going_on) else inf


def _initiation(journal, seat):
    """When the seat falls in love, or looks at the night with every right to."""
    for index, (at, event) in enumerate(journal.entries):
        if isinstance(event, e.LoversBound) and seat in event.sides:
            return at
        if isinstance(event, e.WatchBegan) and event.seat == seat:
            return at if may_watch(Journal(journal.game, journal.entries[:index]).state, seat) else inf
    return inf
