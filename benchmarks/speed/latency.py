"""What one player feels. Every time is taken at Discord, from an act arriving there to its result."""

import asyncio
import statistics
from argparse import Namespace
from random import Random

from benchmarks.speed.figures import Figure, percentile, spread, waits
from benchmarks.speed.midgame import store_games
from benchmarks.speed.rig import ROUND_TRIP_SECONDS, Rig, rigged
from benchmarks.speed.room import PLAYERS, Room, candidates, tally
from bot.demo.world import Message, Observation, Person
from bot.discord_ui.views import seats

REACTION_SECONDS = 0.25
# Between the starts of tables: few enough calls that the global limit plays no part.
STAGGER_SECONDS = 3


async def _rooms(rig: Rig, count: int) -> list[Room]:
    rooms = [rig.room() for _ in range(count)]
    await store_games(rig, (), rooms, Random.random)
    await rig.start()
    await asyncio.sleep(1)
    return rooms


async def _deal(room: Room, place: int) -> tuple[float, dict[Person, Message]]:
    """The seconds from Start to the last role card, and the cards."""
    await asyncio.sleep(place * STAGGER_SECONDS)
    lobby = await room.gather()
    await asyncio.sleep(1)
    pressed = room.world.now()
    cards = await room.deal(lobby)
    return max(card.at for card in cards.values()) - pressed, cards


async def emoji(options: Namespace) -> list[Figure]:
    """A ballot's emoji

    Eight tables of twelve get a ballot. The rate limit sets the floor from its first emoji to its last.

    The tables start 3 s apart. One player at each votes from the panel as soon as the ballot is up.
    """

    async def watch(place: int, room: Room) -> tuple[float, float]:
        await _deal(room, place)
        ballot = await room.sees("Day 1. Who should")
        await room.pick_on_panel(room.people[0], ballot, 2)
        await room.until(lambda: tally(room.fresh(ballot)))
        voted = room.world.now() - ballot.at
        await room.until(lambda: len(room.seeded[ballot.id]) == PLAYERS)
        times = room.seeded[ballot.id].values()
        return max(times) - min(times), voted

    async with rigged(first_phase="day", deal_seconds=3) as rig:
        rooms = await _rooms(rig, options.tables or 8)
        spans, votes = zip(*await asyncio.gather(*(watch(*each) for each in enumerate(rooms))), strict=True)
    floor = (PLAYERS - 1) * (REACTION_SECONDS + ROUND_TRIP_SECONDS)
    ratio = max(spans) / floor
    return [
        Figure("Median", f"{statistics.median(spans):.2f} s", detail=f"floor {floor:.2f} s", minor=True),
        Figure("Slowest", f"{max(spans):.2f} s, {ratio:.3f} × the floor", "within 1.1 ×", ratio <= 1.1),
        Figure(
            "Ballot to a vote from the panel in the tally",
            spread(votes, 95),
            "before the emoji are up",
            max(votes) < min(spans),
            minor=True,
        ),
    ]


async def deal(options: Namespace) -> list[Figure]:
    """The deal

    Ten tables of twelve press Start, 3 s apart.

    The people's DM channels are stored beforehand.
    """
    async with rigged(deal_seconds=3600) as rig:
        rooms = await _rooms(rig, options.tables or 10)
        deals = await asyncio.gather(*(_deal(room, place) for place, room in enumerate(rooms)))
    seconds = [took for took, _ in deals]
    return [waits("Last role card", seconds, 100, 0.5)]


async def answer(options: Namespace) -> list[Figure]:
    """Cattani's answer

    At forty tables, Cattani reacts while his ballot's emoji are still being added.

    He asks within 2 s of the first emoji. One round trip is the floor.
    """
    rng = Random(1)

    async def ask(place: int, room: Room) -> float:
        _, cards = await _deal(room, place)
        cattani = next(person for person, card in cards.items() if "role: Cattani" in card.text)
        ballot = await room.sees("Night 1. Who do", cattani)
        up = await room.until(lambda: room.seeded[ballot.id])
        await asyncio.sleep(rng.uniform(0, 2))
        if len(up) == len(candidates(ballot)):
            raise RuntimeError("The emoji were all up before he asked")
        asked = room.world.now()
        cattani.react(ballot, rng.choice(list(up)))
        told = await room.until(lambda: room.find(" is mafia", cattani) or room.find("is not mafia", cattani))
        if told.id <= ballot.id:
            raise RuntimeError("An earlier message was taken for the answer")
        return told.at - asked

    async with rigged(deal_seconds=3, cattani_seconds=3600) as rig:
        rooms = await _rooms(rig, options.tables or 40)
        seconds = await asyncio.gather(*(ask(*each) for each in enumerate(rooms)))
    ratio = percentile(seconds, 95) / ROUND_TRIP_SECONDS
    return [Figure("Answer", f"p95 {ratio:.2f} round trips", "within 2", ratio <= 2, spread(seconds, 95))]


async def tallies(options: Namespace) -> list[Figure]:
    """The tally

    At ten tables, all twelve players react within six seconds.

    Each vote is timed until an edit shows it.
    """
    rng, seconds, edits = Random(1), list[float](), list[Observation]()

    async def vote(room: Room, ballot: Message, voter: Person) -> None:
        await asyncio.sleep(rng.uniform(0, 6))
        cast = room.world.now()
        voter.react(ballot, seats.emoji(rng.choice(candidates(ballot))))
        await room.until(lambda: voter.name in tally(room.fresh(ballot)))
        seconds.append(room.world.now() - cast)

    async def debate(place: int, room: Room) -> None:
        await _deal(room, place)
        ballot = await room.sees("Day 1. Who should")
        await room.until(lambda: len(room.seeded[ballot.id]) == PLAYERS)
        room.watchers.append(lambda seen: edits.append(seen) if seen.kind == "edit" else None)
        await asyncio.gather(*(vote(room, ballot, voter) for voter in room.people))
        room.watchers.clear()

    async with rigged(first_phase="day", deal_seconds=3) as rig:
        rooms = await _rooms(rig, options.tables or 10)
        await asyncio.gather(*(debate(*each) for each in enumerate(rooms)))
    return [
        waits("Vote to tally", seconds, 95, 1.5),
        Figure("Edits", f"{len(edits)} for {len(seconds)} votes", "merged", len(edits) < len(seconds)),
    ]
