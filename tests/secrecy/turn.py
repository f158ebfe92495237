"""One turn of one twin, as whoever plans its moves may see it."""

from random import Random

# Moves fall on this grid. Each is over before the next point, so a secret one never delays a public one.
STEP = 0.5


class Turn:
    def __init__(self, twins, twin, journal, epitaph):
        self.twins, self.twin, self.journal = twins, twin, journal
        self.public = journal.view(None)
        self.rules = self.public.rules
        self.seconds = round(self.public.turn.deadline - self.public.turn.began, 3)
        self._epitaph = epitaph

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

    def alike(self, seats):
        """Those of whom a death or a question tells the same in both twins."""
        return [
            seat
            for seat in seats
            if len({self._epitaph(role, self.rules) for role in self.twins.roles(seat)}) == 1
        ]

    def mortal(self, seats):
        return [seat for seat in self.alike(seats) if seat not in self.twins.spared]

    @property
    def victim(self):
        """Who dies tonight in both twins, or None. It is the same in every turn of the night."""
        night, twins = self.public.round, self.twins
        if night <= len(twins.victims):
            return twins.victims[night - 1]
        dice = Random(f"{twins.seed} {night} victim")
        honest = [s for s in self.mortal(self.public.alive) if not twins.roles(s)[0].is_mafia]
        # A death that takes a role out of one twin only is the hardest to hide.
        telling = [seat for seat in honest if len(set(twins.roles(seat))) > 1]
        return dice.choice([None, *honest, *telling * 4])
