"""One turn of one twin, as whoever plans its moves may see it."""

from random import Random

from bot.games.mafiani.events import ActedByDay
from bot.games.mafiani.state import Cause, Phase

# Moves fall on this grid. Each is over before the next point, so a secret one never delays a public one.
STEP = 0.5
# Secret votes differ between the twins until this many seconds into a ballot, so nothing may close it sooner.
SETTLED_SECONDS = 2.5


class Turn:
    def __init__(self, twins, twin, journal, plot):
        self.twins, self.twin, self.journal, self.plot = twins, twin, journal, plot
        self.public = journal.view(None)
        self.rules = self.public.rules
        self.seconds = round(self.public.turn.deadline - self.public.turn.began, 3)
        #: This twin's answers to tonight's questions.
        self.tonight = plot.tonight(self) if self.public.is_night else {}

    def shared(self, *purpose):
        """Dice that fall the same in both twins."""
        return Random(f"{self.twins.seed} {self.public.round} {self.public.turn.phase} {purpose}")

    def secret(self, seat, *purpose):
        """Dice for what this seat does unseen. They differ between the twins unless it is an outsider's."""
        return self.shared(seat, None if self.twins.is_outsider(seat) else self.twin, *purpose)

    def moment(self, dice, first=1, last=None):
        """Seconds into the turn, or None if there is no room."""
        last = self.seconds - 2 * STEP if last is None else last
        points = [n * STEP for n in range(int(last / STEP) + 1) if first <= n * STEP <= last]
        return dice.choice(points) if points else None

    @property
    def gone(self):
        """The seconds that are past. A shot by day has the rest of the debate planned anew."""
        shots = (at for at, event in reversed(self.journal.entries) if isinstance(event, ActedByDay))
        return next(shots, 0) - self.public.turn.began if self.public.turn.phase is Phase.DAY else 0

    @property
    def settled(self):
        """The first moment at which the turn may be cut short."""
        return SETTLED_SECONDS + STEP if self.rules.secret_votes and self.public.is_debate else 1

    def mortal(self, options, cause=Cause.EXECUTION):
        """Those whose death would show the same in both twins, and the options that are no player."""
        seats = [option for option in options if option in self.twins.seats]
        return self.plot.mortal(seats, cause, self.public) + [o for o in options if o not in seats]
