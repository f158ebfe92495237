"""Generated second nights, in which most players act and many of them on the same few seats."""

from random import Random

from bot.core.commands import Choose, Refusal
from bot.games.mafiani import events as e
from bot.games.mafiani.state import Role
from tests.games.mafiani.abilities.brute_force import GANG, Morning, Move, Night
from tests.games.mafiani.example_game import Game

CHANGERS = ["mage", "mage", "courtesan", "jailer", "seductress"]
FIGHTERS = ["vigilante", "gunman", "serial_killer", "veteran", "bomb", "turncoat", "survivor", "wanderer"]
PROTECTORS = ["doctor", "bodyguard", "bodyguard", "witch", "wanderer"]
INSPECTORS = ["cattani", "informer", "gossip", "tracker", "watcher", "neighbour", "consigliere"]
ODD_ONES = ["arsonist", "preacher", "cupid", "framer", "miller"]


class SameLots(Random):
    """A lot depends only on what it is drawn from, and not on how many came before it."""

    def __init__(self, seed):
        super().__init__(seed)
        self._seed = seed

    def sample(self, population, k):
        return Random(f"{self._seed} {list(population)}").sample(population, k)


def dense_cast(rng):
    cast = rng.choices(["mafioso", "godfather", "hitman"], k=rng.randint(1, 2))
    for group, most in ((CHANGERS, 5), (FIGHTERS, 4), (PROTECTORS, 3), (INSPECTORS, 3)):
        cast += rng.choices(group, k=rng.randint(0, most))
    cast += rng.sample(ODD_ONES, rng.randint(0, 2))
    cast += ["citizen"] * max(1, 4 - len(cast))
    rng.shuffle(cast)
    return cast


def any_cast(rng):
    cast = ["mafioso", "citizen", *rng.choices(CHANGERS, k=rng.randint(0, 3)), *rng.choices(list(Role), k=9)]
    rng.shuffle(cast)
    return cast


class Script:
    """Plays a quiet first night and a dense second one, and keeps the choices to play them again."""

    def __init__(self, seed, cast=dense_cast):
        self.seed, rng = seed, Random(seed)
        self.cast, self.shared = cast(rng), rng.random() < 0.5
        self.game, self.turns = self.at_nightfall(), []
        self.before = self.game.state
        busy = [seat for seat in self.before.seats if self.cast[seat - 1] in CHANGERS]
        self._hot = rng.sample(self.before.seats, 3) + rng.sample(busy, rng.randint(0, len(busy)))
        while self.game.state.is_night and not self.game.state.over:
            self.turns.append(self._choose_all(rng))
            self.game.finish_turn()

    def at_nightfall(self):
        game = Game(self.cast, seed=self.seed, shared_night=self.shared).until("cattani")
        game.rng, rng = SameLots(self.seed), Random(self.seed)
        for question in ("douse", "first-lover", "second-lover"):
            for ballot in (each for each in game.state.ballots if each.question == question):
                others = [seat for seat in ballot.options if seat not in ballot.voters]
                game.do(Choose(ballot.voters[0], ballot.id, rng.choice(others)))
        return game.until("day").until("cattani")

    def _choose_all(self, rng):
        choices, asked = [], set()
        while ballot := next((b for b in self.game.state.ballots if b.id not in asked), None):
            asked.add(ballot.id)
            seats = [seat for seat in ballot.options if seat in self.before.seats]
            liked = [seat for seat in seats if seat in self._hot or seat in ballot.voters]
            target = rng.choice(liked if liked and rng.random() < 0.8 else seats or ballot.options)
            for voter in rng.sample(ballot.voters, len(ballot.voters)) if rng.random() < 0.95 else ():
                choices.append((ballot, Choose(voter, ballot.id, target)))
                assert not isinstance(self.game.do(choices[-1][1]), Refusal)
        return choices

    def night(self):
        """What was chosen, in the brute force's terms."""
        roles, chosen = dict(enumerate(self.cast, 1)), {}
        for ballot, choice in (each for turn in self.turns for each in turn):
            name = str(ballot.question).removesuffix("-with")
            if name == "kill":
                chosen = {key: seats for key, seats in chosen.items() if key[1] != "kill"}
            chosen[choice.seat, name] = (*chosen.get((choice.seat, name), ()), choice.option)
        moves = [
            Move(seat, name, () if name in ("alert", "douse") and seats == (seat,) else tuple(sorted(seats)))
            for (seat, name), seats in chosen.items()
            if len(seats) == 1 + (name in ("swap", "compare")) and seats[0] in roles
        ]
        moves += [Move(seat, "listen", ()) for seat, role in roles.items() if role == "neighbour"]
        doused = frozenset(mark.seat for mark in self.before.marks if mark.status == "doused")
        return Night(roles, tuple(moves), doused, frozenset(self.before.lovers))

    def morning(self):
        """What the real resolver made of it, in the same terms."""
        state = self.game.state
        deeds = self.game.events(e.Resolved)[-1].deeds
        return Morning(
            frozenset(Move(d.actor, str(d.question), tuple(sorted(d.reached)), d.blocked) for d in deeds),
            frozenset(death.seat for death in state.deaths),
            frozenset(s for s in state.seats if state.roles[s].is_mafia and self.cast[s - 1] not in GANG),
            frozenset(state.recruits),
            frozenset((report.seat, _answer(report)) for report in state.reports if report.round == 2),
        )


def _answer(report):
    if report.blocked:
        return "no result"
    told = (each for each in (report.side, report.role, report.number) if each is not None)
    return next(told, frozenset(report.seats))
