"""What one person can do in a twin game, each move told once for the rules and once for Discord.

`on_rules` gets a `tests.games.mafiani.table.Game`, and returns what the mover learns. `on_discord` gets a
`tests.secrecy.on_discord.Room`. A move without one of the two is left out there.
"""

import asyncio
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.core import commands
from bot.discord_ui.views import seats
from bot.games.mafiani import commands as c
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.remarks import Point
from bot.games.mafiani.roles.spec import Effect, When
from bot.games.mafiani.state import Assertion, Cause, Question, Role
from tests.secrecy.clicks import REACH_SECONDS, Click, follow
from tests.secrecy.entitlements import KNOWN_TO_ALL


@dataclass(frozen=True)
class Move:
    seat: int

    @classmethod
    def draw(cls, turn, seat, dice):
        """The move with whatever else it needs, or None if it has no place in this turn."""
        return cls(seat)


class Overheard(NamedTuple):
    """What a move lets other seats learn."""

    seats: tuple[int, ...]
    words: str


def by_day(role):
    """The effects that it has in public."""
    return {
        effect for ability in role.spec.abilities if ability.when is When.DAY for effect in ability.effects
    }


def computer_move(real, view, seat, now, rng, mayor):
    """Whether it speaks is its own decision, but it says what a citizen would, since words are public moves.

    It reveals itself as the mayor only if it can in both twins, where `mayor` is that seat.
    """
    if by_day(view.roles[seat]) and seat != mayor:
        view = view._replace(roles={**view.roles, seat: Role.CITIZEN})
    move = real(view, seat, now, rng)
    if not isinstance(move, c.Speak) or move.remark.point is Point.MAYOR:
        return move
    return real(as_citizen(view, seat), seat, now, Random(0))


def as_citizen(view, seat):
    shown = {other: role for other, role in view.roles.items() if other in view.revealed}
    return view._replace(
        roles=shown | {seat: Role.CITIZEN},
        modifiers={},
        recruits={},
        findings={},
        reports=(),
        marks=tuple(mark for mark in view.marks if mark.status in KNOWN_TO_ALL),
        closed_ballots=tuple(ballot for ballot in view.closed_ballots if ballot.audience.public),
    )


@dataclass(frozen=True)
class Pick(Move):
    ballot: str
    option: int | None
    by_menu: bool

    def on_rules(self, game):
        return game.do(commands.Choose(self.seat, self.ballot, self.option))

    async def on_discord(self, room):
        person = room.person(self.seat)
        if person is None:
            await asyncio.sleep(REACH_SECONDS)
            await room.for_computer(commands.Choose(self.seat, self.ballot, self.option))
            return
        message = None if self.by_menu else room.ballot(self.seat, self.ballot)
        emoji, vote = self.option and seats.emoji(self.option), Click("vote", self.ballot, self.option)
        if message and vote.control(message):
            await asyncio.sleep(REACH_SECONDS)
            vote.make(person, message)
        elif message and emoji and person.id not in message.reactions.get(emoji, ()):
            await asyncio.sleep(REACH_SECONDS)
            person.react(message, emoji)
        else:
            await follow(room.open_panel(person), Click("pick", self.ballot, self.option))


class Look(Move):
    """The player asks for the status, and opens their panel and its controls."""

    def on_rules(self, game):
        return game.view(self.seat), MAFIANI.choices(game.view(self.seat), self.seat)

    async def on_discord(self, room):
        person = room.people[self.seat]
        room.command(person, "status")
        await follow(room.open_panel(person), Click("controls"))


@dataclass(frozen=True)
class Inspect(Move):
    """The administrator does the same, from outside the game."""

    mayor: int | None

    @classmethod
    def draw(cls, turn, seat, dice):
        return cls(None, turn.twins.holder(Role.MAYOR))

    def on_rules(self, game):
        """Also which computers would speak or vote now, since their pace is there for all to see."""
        public = game.view()
        moves = [
            computer_move(MAFIANI.computer_move, game.view(seat), seat, game.now, Random(0), self.mayor)
            for seat in MAFIANI.computers(public)
        ]
        votes = [move for move in moves if isinstance(move, commands.Choose)]
        voters = [vote.seat for vote in votes if vote.ballot in MAFIANI.open_ballots(public)]
        return public, voters, [move.remark for move in moves if isinstance(move, c.Speak)]

    async def on_discord(self, room):
        room.open_panel(room.administrator)
        room.command(room.administrator, "status")


@dataclass(frozen=True)
class ComputerLooks(Move):
    """A computer speaks, or votes for `option`, if it wants to. On Discord the runtime sees to that."""

    option: int
    mayor: int | None

    @classmethod
    def draw(cls, turn, seat, dice):
        options = turn.public.is_debate and turn.mortal(turn.public.ballots[0].options)
        return cls(seat, dice.choice(options), turn.twins.holder(Role.MAYOR)) if options else None

    def on_rules(self, game):
        if self.seat in game.state.computers:
            view = game.view(self.seat)
            if move := computer_move(MAFIANI.computer_move, view, self.seat, game.now, Random(0), self.mayor):
                game.do(replace(move, option=self.option) if isinstance(move, c.Vote) else move)


class Pry(Move):
    """The player asks for what is not theirs, to learn from the refusals."""

    def on_rules(self, game):
        view = game.view(self.seat)
        own = [choice.ballot for choice in MAFIANI.choices(view, self.seat)]
        ballots = [f"{question}{game.state.round}" for question in Question]
        # Where two seats may be asked the same question, a ballot is named after its voter too.
        asked = (
            {ability.name for role in view.pool for ability in role.spec.abilities} if view.repeats else ()
        )
        ballots += [f"{name}{view.round}-{seat}" for name in sorted(asked) for seat in view.alive]
        tries = [commands.Choose(self.seat, ballot, None) for ballot in ballots if ballot not in own]
        tries += [] if by_day(view.roles[self.seat]) else [c.Reveal(self.seat), c.Act(self.seat, 1)]
        tries += [c.Watch(self.seat)] * (self.seat in view.alive)
        return [game.do(command) for command in tries]


@dataclass(frozen=True)
class Chat(Move):
    """A DM to the bot. It names the twin if its writer knows secrets that their circle may hear."""

    twin: int
    outsider: bool

    @classmethod
    def draw(cls, turn, seat, dice):
        return cls(seat, turn.twin, turn.twins.is_outsider(seat))

    def _words(self, state):
        knows = self.seat in state.watchers or (self.seat in state.alive and not self.outsider)
        return f"This is twin {self.twin}" if knows else "Who was it?"

    def on_rules(self, game):
        circle = MAFIANI.circle(game.state, self.seat)
        if isinstance(circle, commands.Refusal):
            return circle
        return Overheard((self.seat, *circle.seats), f"{circle.name}: {self._words(game.state)}")

    async def on_discord(self, room):
        person = room.people[self.seat]
        person.say(person.dm, self._words(room.live.journal.state))


class Gossip(Chat):
    """The same from a dead player, whose moments the whole graveyard sees."""


class Speak(Move):
    """A word in the channel, which the bot may have to delete."""

    async def on_discord(self, room):
        if (person := room.people[self.seat]).can_speak(room.stage.channel):
            person.say(room.stage.channel, "I am innocent")


class Watch(Move):
    def on_rules(self, game):
        return game.do(c.Watch(self.seat))

    async def on_discord(self, room):
        await follow(room.open_panel(room.people[self.seat]), Click("watch"))


class Suspect(Move):
    """The player presses Your move, and names the first seat if they are asked whom they suspect."""

    def on_rules(self, game):
        asked = game.do(c.AskSuspicion(self.seat))
        return asked, game.do(commands.Choose(self.seat, f"suspect{game.state.round}-{self.seat}", 1))

    async def on_discord(self, room):
        suspicion = Click("choose", f"suspect{room.live.journal.state.round}-{self.seat}")
        await follow(room.click(room.people[self.seat], Click("move")), suspicion)


class Guess(Move):
    """A dead player and the administrator each take the first name on offer for the mafia."""

    async def on_discord(self, room):
        replies = (
            room.click(person, Click("move")) for person in (room.people[self.seat], room.administrator)
        )
        await asyncio.gather(*(follow(reply, Click("guess-name"), Click("guess-lock")) for reply in replies))


class Reveal(Move):
    @classmethod
    def draw(cls, turn, seat, dice):
        mayor = turn.twins.holder(Role.MAYOR)
        return cls(mayor) if mayor in turn.public.living_people else None

    def on_rules(self, game):
        return game.do(c.Reveal(self.seat))

    async def on_discord(self, room):
        await follow(room.open_panel(room.people[self.seat]), Click("reveal"))


@dataclass(frozen=True)
class Act(Move):
    """A shot by day, from a seat that has it in both twins."""

    target: int

    @classmethod
    def draw(cls, turn, seat, dice):
        armed = [
            s for s in turn.public.living_people if all(Effect.KILL in by_day(r) for r in turn.twins.roles(s))
        ]
        targets = armed and turn.mortal(turn.public.alive, Cause.DUEL)
        return cls(dice.choice(armed), dice.choice(targets)) if targets else None

    def on_rules(self, game):
        return game.do(c.Act(self.seat, self.target))

    async def on_discord(self, room):
        panel, target = room.open_panel(room.people[self.seat]), str(self.target)
        await follow(panel, Click("aim"), Click("aim", target), Click("fire", target))


@dataclass(frozen=True)
class Claim(Move):
    """The same words in both twins, so often true in just one."""

    assertion: Assertion
    about: int

    @classmethod
    def draw(cls, turn, seat, dice):
        assertion = dice.choice(list(Assertion))
        return cls(seat, assertion, seat if assertion is Assertion.CATTANI else dice.choice(turn.twins.seats))

    def on_rules(self, game):
        return game.do(c.MakeClaim(self.seat, self.assertion, self.about))

    async def on_discord(self, room):
        clicks = [Click("claims", self.assertion), Click("claim", self.assertion, self.about)]
        if self.assertion is Assertion.CATTANI:
            clicks = [Click("claim", self.assertion)]
        await follow(room.click(room.people[self.seat], Click("claims")), *clicks)


class CloseDms(Move):
    """Or opens them again."""

    async def on_discord(self, room):
        room.people[self.seat].dms_open ^= True


class FailDms(Move):
    """The next calls to the player's DM meet an outage and a rate limit."""

    async def on_discord(self, room):
        faults, path = room.stage.local.faults, f"/channels/{room.people[self.seat].dm}/*"
        with faults.by_chance():
            for method in ("POST", "PATCH", "PUT", "GET"):
                faults.fail(method, path, status=503)
                faults.rate_limit(method, path, retry_after=1.5)
