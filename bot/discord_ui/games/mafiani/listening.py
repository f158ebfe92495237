"""Lines typed to the computers. What they mean is acted on, and their text is neither kept nor shown."""

import re
from collections.abc import Iterator

import discord

from bot.core.commands import Command, Refusal
from bot.core.events import Seat
from bot.discord_ui.api.throttle import Seen, Throttle
from bot.discord_ui.outbox.relay import Relay, RelayedLine
from bot.discord_ui.views import seats
from bot.discord_ui.views.context import event_of
from bot.games.mafiani import commands as c
from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.remarks import Inquiry, Topic
from bot.games.mafiani.state import Assertion, State
from bot.games.mafiani.table import inquiries, whispers
from bot.runtime.background.log_context import about
from bot.runtime.draft import Draft
from bot.runtime.engine import Engine
from bot.runtime.live import LiveTable
from bot.runtime.outbox import MessageSpec
from bot.text.plain import length
from bot.text.understanding import LINE_LIMIT, Meaning, Names, understand, understand_partner

LINES = 5
LINES_SECONDS = 10
REFUSALS = 3
REFUSALS_SECONDS = 30
# The channel is told how to be heard this often at most. Otherwise only the writer is.
NOT_UNDERSTOOD = "not-understood"
HINTS_A_GAME = 5
HINTS_SECONDS = 60


class Listener:
    def __init__(self, engine: Engine, relay: Relay) -> None:
        self._engine = engine
        self._relay = relay
        self._seen = Seen()
        self._lines = Throttle(LINES, LINES_SECONDS, engine.now)
        self._refusals = Throttle(REFUSALS, REFUSALS_SECONDS, engine.now)
        self._hints = Throttle(1, HINTS_SECONDS, engine.now)

    async def heard(self, message: discord.Message) -> None:
        """Any message in a server. Discord blanks all but those that mention the bot itself."""
        live, user = self._engine.tables.in_channel(message.channel.id), message.author.id
        if live is None or not live.playing or live.game.key != MAFIANI.key or message.guild is None:
            return
        view: State = live.journal.view(None)
        seat = live.table.seat_of(user)
        # Whoever must keep silent is told so already, and an onlooker is not answered.
        if not view.computers or seat not in view.alive or seat in view.silenced or message.is_system():
            return
        me, speaker = message.guild.me, _speaker_replied_to(live, message)
        # The list that "@" opens has the bot's role under the same name as the bot.
        own = "|".join([f"!?{me.id}", *(f"&{role.id}" for role in me.roles if role.managed)])
        text, mentions = re.subn(f"<@(?:{own})>", " ", message.content)
        by_role = any(role.managed and role in me.roles for role in message.role_mentions)
        called = bool(mentions or by_role or speaker)
        if not (called or me.id in (each.id for each in message.mentions)) or not self._seen.first_time(
            message.id
        ):
            return
        assert seat is not None
        with about(live.table.id, secret=live.night):
            refusal = await self.before_the_town(live, seat, text, speaker)
            if refusal and refusal.reason == NOT_UNDERSTOOD and (not called or await self._hint(live)):
                # A reply to an announcement may be meant for the other players.
                return
        if refusal and self._refusals.allows(user):
            words = live.say(f"refused-{refusal.reason}", game=live.table.game, **refusal.details)
            self._relay.send(user, RelayedLine(words))

    async def before_the_town(
        self, live: LiveTable, seat: Seat, text: str, speaker: Seat | None = None
    ) -> Refusal | None:
        """It reads the public view alone, so it answers every role alike."""
        if not self._lines.allows(live.table.user_at(seat) or 0):
            return Refusal("talk-too-fast", {"lines": LINES, "seconds": LINES_SECONDS})
        if length(text.strip()) > LINE_LIMIT:
            return Refusal("talk-too-long", {"limit": LINE_LIMIT})
        meaning = understand(text, _names(live), seat)
        if not meaning.claims and meaning.topic is None:
            return Refusal(NOT_UNDERSTOOD)

        def act(draft: Draft) -> Refusal | None:
            view: State = draft.journal.view(None)
            obstacle = inquiries.obstacle(view, seat)
            if obstacle and not meaning.claims:
                return obstacle
            said = Meaning(meaning.claims) if obstacle else meaning
            first, *rest = _commands(view, seat, said, speaker)
            refusal = draft.decide(first)
            # To repeat a claim takes nothing from the question that comes with it.
            if refusal == Refusal("already-claimed") and said.topic:
                return draft.decide(rest[0])
            for command in () if refusal else rest:
                draft.decide(command)
            return refusal

        return await self._engine.change(live, act)

    def partners(self, live: LiveTable, seat: Seat) -> list[Seat]:
        return whispers.partners(live.journal.view(seat), seat)

    async def among_partners(self, live: LiveTable, seat: Seat, text: str, *, alone: bool) -> Refusal | None:
        """Where people talk to each other, a computer speaks up once a night, and then only if asked."""
        view: State = live.journal.view(seat)
        meaning = understand_partner(text, _names(live)) if length(text) <= LINE_LIMIT else Meaning()
        partners = whispers.partners(view, seat)
        if meaning.about in view.gang:
            # "Hi Luigi" is no plan to kill him.
            meaning = Meaning(to=meaning.about)
        if not partners:
            return None
        if meaning.topic is None and view.whispers:
            return Refusal("talk-unclear-at-night") if alone else None
        partner = next((each for each in partners if each == meaning.to), partners[0])
        inquiry = Inquiry(seat, partner, Topic(meaning.topic or Topic.PLAN), _seat(meaning.about))
        with about(live.table.id, secret=True):
            refusal = await self._engine.change(live, lambda draft: draft.decide(c.Consult(inquiry)))
        return refusal if alone else None

    async def _hint(self, live: LiveTable) -> bool:
        """Whether the channel has been told."""

        def post(draft: Draft) -> Refusal | None:
            given = sum(item.spec.topic == NOT_UNDERSTOOD for item in live.outbox.items)
            crowded = any(item.is_announcement and item.message is None for item in live.outbox.unfinished)
            quiet = not draft.playing or inquiries.is_quiet(draft.journal.view(None), draft.now)
            if quiet or crowded or given >= HINTS_A_GAME or not self._hints.allows(live.table.id):
                return Refusal(NOT_UNDERSTOOD)
            draft.post(MessageSpec(None, NOT_UNDERSTOOD))
            return None

        return await self._engine.change(live, post) is None


def _seat(number: int | None) -> Seat | None:
    return None if number is None else Seat(number)


def _names(live: LiveTable) -> Names:
    """The dead too, or words about a dead Jan would be taken for words about a living Jana."""
    occupants = {seat: live.table.at(seat) for seat in live.journal.view(None).seats}
    marks = {seats.emoji(seat): seat for seat in occupants}
    marks |= {f"<@{bang}{each.user}>": s for s, each in occupants.items() if each.user for bang in ("", "!")}
    return Names({s: [each.display_name, each.username] for s, each in occupants.items()}, marks)


def _speaker_replied_to(live: LiveTable, message: discord.Message) -> Seat | None:
    replied = message.reference and message.reference.message_id
    item = (
        next((item for item in reversed(live.outbox.items) if item.message == replied), None)
        if replied
        else None
    )
    event = event_of(live, item) if item else None
    return event.remark.speaker if isinstance(event, e.Remarked) else None


def _commands(view: State, seat: Seat, meaning: Meaning, speaker: Seat | None) -> Iterator[Command]:
    """The first is what the line says. Any other follows from it."""
    listeners = inquiries.listeners(view)
    claims = tuple((Assertion(assertion), Seat(other)) for assertion, other in meaning.claims)
    if claims:
        yield c.MakeClaims(seat, claims)
    if meaning.topic:
        yield c.Ask(_inquiry(view, seat, meaning, speaker))
    accused = [other for assertion, other in claims if assertion is Assertion.MAFIA and other in listeners]
    yield from (c.Ask(Inquiry(seat, other, Topic.ACCUSE, other)) for other in accused[:1])


def _inquiry(view: State, seat: Seat, meaning: Meaning, speaker: Seat | None) -> Inquiry:
    listeners = inquiries.listeners(view)
    topic, subject, to = Topic(meaning.topic or ""), _seat(meaning.about), _seat(meaning.to)
    if topic is Topic.ACCUSE:
        subject = subject or speaker
        to = subject if subject in listeners and to not in listeners else to if to in listeners else None
    return Inquiry(seat, to or speaker or _volunteer(view, topic, subject), topic, subject)


def _volunteer(view: State, topic: Topic, subject: Seat | None) -> Seat:
    """For a line to nobody by name. "Why?" is for the last to speak, and the rest for the longest silent."""
    turns = {said.remark.speaker: turn for turn, said in enumerate(view.remarks)}
    turns |= {each.computer: len(view.remarks) for each in inquiries.waiting(view) if topic is not Topic.WHY}
    by_silence = sorted(inquiries.listeners(view), key=lambda seat: turns.get(seat, -1))
    if topic is Topic.WHY:
        return by_silence[-1]
    return min(by_silence, key=lambda seat: seat == subject or view.ballots[0].votes.get(seat, 0) == subject)
