"""Counts the calls that the global limit counts, from one nightfall to the next."""

import asyncio
from argparse import Namespace
from collections import Counter

import discord

from benchmarks.speed.figures import Figure
from benchmarks.speed.rig import rigged
from benchmarks.speed.room import Room
from bot.demo.protocol.limits import is_interaction
from bot.demo.server import Request
from bot.demo.world import Message, Person
from bot.discord_ui.api.permissions import INVITE
from bot.discord_ui.views import seats

VOTES_APART_SECONDS = 3
TARGETS = {"reactions": 40, "menu": 28}


def kind(request: Request) -> str:
    if "/reactions/" in request.path and request.method == "PUT":
        return "emoji"
    if "/permissions/" in request.path or request.path.count("/") == 2:
        return "overwrites"
    return {"POST": "messages", "PATCH": "edits"}.get(request.method, "other")


async def _vote(room: Room, voter: Person, ballot: Message, candidate: Person) -> None:
    seat = room.people.index(candidate) + 1
    await asyncio.sleep(VOTES_APART_SECONDS)
    if ballot.options:
        voter.select(room.fresh(ballot), seat)
    else:
        await room.until(lambda: seats.emoji(seat) in room.seeded[ballot.id])
        voter.react(ballot, seats.emoji(seat))


async def count(ballot: str, *, manage_roles: bool, virtual: bool) -> Counter[str]:
    requests: list[Request] = []
    async with rigged(virtual=virtual, ballot=ballot) as rig:
        withheld = discord.Permissions(manage_roles=not manage_roles)
        room = rig.room(INVITE.value & ~withheld.value)
        await rig.start()
        await asyncio.sleep(1)
        cards = await room.deal(await room.gather())
        [cattani], mafia, [victim, suspect, *_] = (
            [person for person, card in cards.items() if f"role: {role}" in card.text]
            for role in ("Cattani", "Mafioso", "Citizen")
        )
        await asyncio.sleep(5)
        rig.local.on_request.append(requests.append)
        await _vote(room, cattani, await room.sees("Night 1. Who do", cattani), suspect)
        for mafioso in mafia:
            await _vote(room, mafioso, await room.sees("Night 1. Who will", mafioso), victim)
        day = await room.sees("Day 1. Who should")
        for voter in room.people:
            if voter is not victim:
                await _vote(room, voter, day, suspect)
        await room.sees(f"{suspect.name} was executed")
        dusk = rig.now()
        night = await room.sees("Night 2")
    # The next night's first calls leave together, and may arrive in any order.
    ended = (dusk + 3 * night.at) / 4
    return Counter(kind(each) for each in requests if each.at < ended and not is_interaction(each.path))


async def calls(options: Namespace) -> list[Figure]:
    """Calls for a round

    Twelve players each act once in a night and a day. Emoji are not counted.

    The count runs from one nightfall to the next, so it leaves out the lobby, the deal and the ending. The
    votes come 3 s apart, and the mafia and the town each agree. Replies to clicks are outside the rate
    limit.
    """
    cases = [(ballot, manage_roles) for ballot in TARGETS for manage_roles in (True, False)]
    runs = (count(ballot, manage_roles=manage, virtual=options.virtual) for ballot, manage in cases)
    # Bots that share a loop share one address for Discord, so they take turns.
    counts = [await run for run in runs] if options.virtual else await asyncio.gather(*runs)
    figures = []
    for (ballot, manage_roles), made in zip(cases, counts, strict=True):
        total, most = made.total() - made["emoji"], TARGETS[ballot]
        figures.append(
            Figure(
                f"By {ballot}{'' if manage_roles else ', without Manage Roles'}",
                str(total),
                f"at most {most}",
                total <= most,
                ", ".join(f"{n} {name}" for name, n in sorted(made.items())),
                minor=not manage_roles,
            )
        )
    return figures
