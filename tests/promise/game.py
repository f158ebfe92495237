"""A game on default settings, with mishaps at random moments, and the check that every move in it counted.

It runs on either clock. The bot is anything that has `stop`, `start` and `journal`.
"""

import asyncio
import math
from collections import Counter
from random import Random

from tests.promise.voters import Voters

READS = ("GET", "/channels/*")
# A move this close to an early end may have come after it, although its ballot still looked open.
CROSSING_SECONDS = 0.3
LONGEST_GAME_SECONDS = 2 * 3600
ENDING = r"The town wins\.|The mafia win\."


class LostMoveError(AssertionError):
    pass


class UnluckyGame:
    def __init__(self, local, bot, seed, *, size, mishaps, kinds=None):
        self.local, self.bot, self.rng = local, bot, Random(seed)
        self.voters = Voters(local.world, size)
        self.happened = Counter()
        self._now = local.world.now
        self._left = mishaps
        self._kinds = kinds or MISHAPS

    async def play(self):
        """Returns how many moves were checked."""
        voters = self.voters
        async with asyncio.timeout(LONGEST_GAME_SECONDS), asyncio.TaskGroup() as group:
            watching = group.create_task(voters.watch(group))
            await self._sit_down()
            while not voters.said(ENDING):
                if ballot := voters.open_ballot():
                    await self._turn(ballot)
                await asyncio.sleep(0.5)
            watching.cancel()
        return check(voters, self.bot.journal())

    async def _sit_down(self):
        voters = self.voters
        host, *guests = voters.people
        while not voters.said("Players: 1"):
            await voters.answered(lambda: host.slash(voters.channel, "mafiani new"))
            await asyncio.sleep(1)
        (lobby,) = voters.said("Players: 1")
        for guest in guests:
            while guest.name not in voters.fresh(lobby).text:
                await voters.answered(lambda guest=guest: guest.click(lobby, "Join"))
        while not voters.said("The roles are dealt"):
            await voters.answered(lambda: host.click(lobby, "Start"))

    async def _turn(self, ballot):
        voters, rng = self.voters, self.rng
        await asyncio.sleep(2)
        people = list(ballot.messages)
        await asyncio.gather(*(voters.open_panel(ballot, person) for person in people))
        if not ballot.name.startswith("ask"):
            # Everyone votes, or the absent would lose their seats. Without mishaps they also agree.
            agreed = None if self._left else rng.choice(voters.options(ballot, people[0]))
            await asyncio.gather(*(self.move(ballot, person, 3, agreed) for person in people))
        while voters.open_ballot() is ballot:
            if self._left and rng.random() < 0.8:
                self._left -= 1
                await self._mishap(ballot, people)
            await asyncio.sleep(rng.uniform(1, 15) if self._left else 0.5)

    async def _mishap(self, ballot, people):
        rng, kind = self.rng, self.rng.choice(self._kinds)
        # Most come near the end, where they do harm.
        before_the_end = rng.choice([0.5, 1, 2, 4, 8, 20, math.inf]) if kind is not end_debate else math.inf
        while ends := self.voters.shown_deadline(ballot, people[0]):
            if ends - self._now() <= before_the_end:
                break
            await asyncio.sleep(min(1, ends - self._now() - before_the_end + 0.01))
        self.happened[kind.__name__] += 1
        movers = rng.sample(people, rng.randint(1, len(people)))
        within = min(before_the_end, 6)
        await asyncio.gather(kind(self, ballot), *(self.move(ballot, person, within) for person in movers))

    async def move(self, ballot, person, within, agreed=None):
        rng = self.rng
        for _ in range(1 if agreed else rng.choice([1, 1, 2, 3])):
            await asyncio.sleep(rng.uniform(0, within / 2))
            seat = agreed or rng.choice([*self.voters.options(ballot, person) * 2, None])
            await self.voters.move(ballot, person, seat, by_menu=rng.random() < 0.3)

    async def restart(self):
        await self.bot.stop()
        await asyncio.sleep(self.rng.choice([0.5, 5, 30]))
        await self.bot.start()


async def silent_drop(game, ballot):
    with game.local.faults.by_chance():
        game.local.gateway.drop_silently()


async def dead_network(game, ballot):
    with game.local.faults.by_chance():
        game.local.cut_network(seconds := game.rng.choice([2, 10, 45]))
    await asyncio.sleep(seconds)


async def stall(game, ballot):
    with game.local.faults.by_chance():
        game.local.gateway.stall(game.rng.choice([0.8, 1.8, 4, 9, 25]))


async def lost_session(game, ballot):
    await game.local.disconnect(resumable=False, seconds=game.rng.choice([0, 8]))


async def restart(game, ballot):
    await game.restart()


async def failing_reads(game, ballot):
    status, times = game.rng.choice([(502, 3), (502, 25), (503, 6), (503, 40), (403, 10)])
    with game.local.faults.by_chance():
        game.local.faults.fail(*READS, status=status, times=times)
    await game.restart()


async def flood(game, ballot):
    voters, person = game.voters, game.rng.choice(list(ballot.messages))
    for _ in range(0 if ballot.name.startswith("ask") else 3):
        await voters.move(ballot, person, game.rng.choice(voters.options(ballot, person)), flood=15)
        await asyncio.sleep(0.2)


async def end_debate(game, ballot):
    """The last Agree is caught in a stall, with the votes that follow it."""
    voters = game.voters
    first, *others = ballot.messages
    proposed = len(voters.said("end the debate"))
    await voters.control(first, "Propose ending the debate")
    await flood(game, ballot)
    await asyncio.sleep(1)
    for proposal in voters.said("end the debate")[proposed:]:
        with game.local.faults.by_chance():
            game.local.gateway.stall(game.rng.choice([0, 1.5, 5]))
        for person in others if "Agree" in proposal.buttons else ():
            person.click(proposal, "Agree")
        await asyncio.gather(*(game.move(ballot, person, 1) for person in others))


async def more_time(game, ballot):
    for person in ballot.messages:
        await game.voters.control(person, "Add time")


async def pause(game, ballot):
    voters = game.voters
    for person in voters.people:
        await voters.control(person, "Pause")
    await asyncio.sleep(5)
    while len(voters.said("The game is paused")) > len(voters.said("The game goes on")):
        for person in voters.people:
            await voters.control(person, "Resume")


MISHAPS = (silent_drop, dead_network, stall, lost_session, restart, failing_reads, flood, end_debate)
MISHAPS += (more_time, pause)


def check(voters, journal):
    """Each voter's last move in time must be the one that stood when the ballot closed."""
    stood = {(data["ballot"], data["voter"]): data["target"] for _, kind, data in journal if kind == "Voted"}
    closed = {data["ballot"]: at for at, kind, data in journal if kind == "BallotClosed"}
    checked = 0
    for ballot in voters.ballots.values():
        end = closed[ballot.name]
        for person, moves in ballot.moves.items():
            in_time = [
                move for move in moves if move.at < end - CROSSING_SECONDS or move.shown_deadline <= end
            ]
            counted = stood.get((ballot.name, voters.people.index(person) + 1))
            if in_time and counted not in [move.seat for move in moves[moves.index(in_time[-1]) :]]:
                raise LostMoveError(
                    f"{ballot.name} closed at {end} with {person} on {counted}, after {moves}"
                )
            checked += len(in_time)
    return checked
