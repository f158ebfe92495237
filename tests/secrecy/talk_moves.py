"""Talk with the computers in a twin game, told as in `moves.py`."""

import asyncio
from dataclasses import dataclass
from random import Random

from bot.games.mafiani import commands as c
from bot.games.mafiani import computer
from bot.games.mafiani.remarks import Inquiry, Point, Topic
from bot.games.mafiani.table import inquiries, whispers
from tests.secrecy.clicks import REACH_SECONDS, Click, follow
from tests.secrecy.moves import Move, as_citizen


def computer_answer(view, seat, now, rng):
    """Its own, unless that holds what it is free to choose: a claim, a suspect, or a lover's refusal."""
    if view.consulted:
        # It may also tell its partners what it alone has found, as a person may.
        view = view._replace(reports=())
    said, *_ = answer = computer.answer(view, seat, now, Random(0))
    if isinstance(said, c.Speak) and (
        said.claims or said.remark.point is Point.SUSPECT or seat in view.lovers
    ):
        return computer.answer(as_citizen(view, seat), seat, now, Random(0))
    return answer


@dataclass(frozen=True)
class Ask(Move):
    """By the buttons, in any turn."""

    inquiry: Inquiry

    @classmethod
    def draw(cls, turn, seat, dice):
        listeners, targets = inquiries.listeners(turn.public), turn.mortal(turn.public.alive)
        if not (listeners and targets):
            return None
        asked, topic = dice.choice(listeners), dice.choice(inquiries.TOPICS)
        about = {Topic.ACCUSE: asked, Topic.VOTE: dice.choice(targets)}.get(topic)
        return cls(seat, Inquiry(seat, asked, topic, about))

    def on_rules(self, game):
        outcome = game.do(c.Ask(self.inquiry))
        game.hear(computer_answer)
        return outcome

    async def on_discord(self, room):
        words = [str(word) for word in self.inquiry[1:] if word]
        steps = [Step("talk", ":".join(words[:count])) for count in range(1, len(words) + 1)]
        await follow(room.click(room.people[self.seat], Click("talk")), *steps)


class Step(Click):
    """A button that carries just this detail."""

    def control(self, message):
        ids = (part.get("custom_id", "") for part in message.components)
        return next((i for i in ids if f"/{self.action}:" in i and i.split(":", 2)[2] == self.detail), None)


@dataclass(frozen=True)
class Mention(Move):
    """By a line in the channel, from the living or the dead, by day or at night."""

    line: str

    @classmethod
    def draw(cls, turn, seat, dice):
        return cls(
            seat, dice.choice(["I am Cattani", "whom do you suspect?", "why?", "who are you?", "hello"])
        )

    async def on_discord(self, room):
        await asyncio.sleep(REACH_SECONDS)
        if (person := room.people[self.seat]).can_speak(room.stage.channel):
            person.say(room.stage.channel, f"<@{room.stage.world.bot_id}> {self.line}")


class Consult(Move):
    """Anybody tries to ask a partner. On Discord `Chat` does so too."""

    def on_rules(self, game):
        view = game.view(self.seat)
        partner, *_ = *whispers.partners(view, self.seat), *sorted(view.computers), self.seat
        outcome = game.do(c.Consult(Inquiry(self.seat, partner, Topic.PLAN)))
        if game.state.consulted:
            game.do(*computer_answer(game.view(partner), partner, game.now, game.rng))
        return outcome

    async def on_discord(self, room):
        if whispers.partners(room.live.journal.view(self.seat), self.seat):
            person = room.people[self.seat]
            person.say(person.dm, "whom do we kill?")
