"""The things that a game needs, in the order in which they are tried.

A step is a function here, with `rehearsal-step-NAME` in each `rehearsal.ftl`. It fails by raising.
Pins and scheduled events leave notices that a crash would strand, so only their permissions are looked at.
"""

import io
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple, TypeAlias

import discord
from PIL import Image

from bot.discord_ui.api import permissions
from bot.discord_ui.doctor.run import PROP, KnownFaultError, NoEffectError, Run, SkippedError
from bot.discord_ui.silence.wanted import voice_state
from bot.discord_ui.views import cards, seats
from bot.discord_ui.views.cards import Colour, File, Menu, Option, Target, VoiceMenu
from bot.runtime.restraints import Restraint, RestraintKind
from bot.speech.problems import Problem

EMOJI = seats.emoji(1)
# Longer than the five seconds for which discord.py waits after a channel's fifth message.
STEP_SECONDS = 6
# To join, exchange keys, play and leave.
CALL_SECONDS = 10

Action: TypeAlias = Callable[[Run], Coroutine[Any, Any, None]]


class Step(NamedTuple):
    name: str
    action: Action
    # The permissions to look for if Discord refuses it.
    needs: tuple[str, ...]
    # Whether it needs them in the user's voice channel, and not in the rehearsal's channel.
    in_voice: bool
    seconds: float


STEPS: list[Step] = []


def step(*needs: str, in_voice: bool = False, seconds: float = STEP_SECONDS) -> Callable[[Action], Action]:
    def register(action: Action) -> Action:
        STEPS.append(Step(action.__name__.replace("_", "-"), action, needs, in_voice, seconds))
        return action

    return register


@step("view_channel", "send_messages", "embed_links")
async def send(run: Run) -> None:
    run.sent = await run.send(run.channel, run.card("rehearsal-message"))
    if not run.sent.embeds:
        raise NoEffectError


@step("view_channel", "embed_links")
async def edit(run: Run) -> None:
    message, card = run.message, run.card("rehearsal-message", colour=Colour.GOLD)
    await run.call(lambda: message.edit(**cards.arguments(card)))


@step("view_channel", "embed_links")
async def menus(run: Run) -> None:
    message, label = run.message, run.say("rehearsal-menu")
    options = tuple(Option(label, str(seat), seats.emoji(seat), description=label) for seat in (1, 2))
    rows = (
        (Menu(label, Target(PROP, detail="one"), options),),
        (Menu(label, Target(PROP, detail="several"), options, several=True),),
        (VoiceMenu(label, Target(PROP, detail="voice"), None),),
    )
    card = run.card("rehearsal-message", rows=rows)
    if len((await run.call(lambda: message.edit(**cards.arguments(card)))).components) != len(rows):
        raise NoEffectError


@step("view_channel", "add_reactions", "read_message_history")
async def react(run: Run) -> None:
    message = run.message
    await run.call(lambda: message.add_reaction(EMOJI))
    run.reacted = True


@step("view_channel", "read_message_history")
async def read_reactions(run: Run) -> None:
    message = await run.call(run.message.fetch)
    if not run.reacted:
        raise SkippedError("no-reaction")

    async def reactors() -> list[int]:
        return [user.id for reaction in message.reactions async for user in reaction.users(limit=100)]

    if run.guild.me.id not in await run.call(reactors):
        raise NoEffectError


@step("view_channel", "manage_messages")
async def remove_reaction(run: Run) -> None:
    # Removing its own takes no permission. Clearing takes the same as removing a player's, or their message.
    message = run.message
    await run.call(lambda: message.clear_reaction(EMOJI))
    run.silencer.two_factor.allowed(run.guild)


@step("view_channel", "pin_messages")
async def may_pin(run: Run) -> None:
    _require_no_timeout(run)
    place = run.place
    parent = place.parent if isinstance(place, discord.Thread) else place
    if isinstance(parent, discord.TextChannel) and permissions.not_granted(["pin_messages"], parent):
        raise NoEffectError


@step("create_events")
async def may_plan(run: Run) -> None:
    _require_no_timeout(run)
    if not run.guild.me.guild_permissions.create_events:
        raise NoEffectError


@step("view_channel", "send_messages", "embed_links", "attach_files")
async def file(run: Run) -> None:
    picture = io.BytesIO()
    Image.new("RGB", (240, 24), f"#{Colour.GOLD:06x}").save(picture, "PNG")
    files = (File("test.png", picture.getvalue(), run.say("rehearsal-message")), File("test.json", b"{}"))
    if not (await run.send(run.channel, run.card("rehearsal-message", files=files))).attachments:
        raise NoEffectError


@step("view_channel", *permissions.FOR_A_THREAD)
async def thread(run: Run) -> None:
    if not isinstance(place := run.place, discord.TextChannel):
        raise SkippedError("no-threads")
    start, name = place.get_partial_message(run.message.id), run.say("rehearsal-title")
    # A thread has the id of the message that it starts from.
    async with run.making(RestraintKind.THREAD, run.channel, start.id):
        await run.call(lambda: start.create_thread(name=name, auto_archive_duration=60))
    run.opened_thread = True
    await run.send(start.id, run.card("rehearsal-message"))


@step("view_channel")
async def delete(run: Run) -> None:
    message = run.message
    await run.call(message.delete)
    await run.leftovers.drop(Restraint(run.guild.id, RestraintKind.MESSAGE, run.channel, message.id))


@step()
async def dm(run: Run) -> None:
    try:
        await run.send(await run.api.dms.channel(run.user), run.card("rehearsal-message"))
    except discord.HTTPException as refusal:
        run.api.dms.note(refusal)
        raise


# A bot may deny only what it holds itself.
@step("view_channel", "manage_roles", "send_messages", "add_reactions")
async def overwrite(run: Run) -> None:
    if not isinstance(run.place, discord.abc.GuildChannel):
        raise SkippedError("no-overwrites")
    await run.try_out(RestraintKind.MEMBER, run.channel)
    run.silencer.two_factor.allowed(run.guild)


@step(*permissions.TO_MUTE, in_voice=True)
async def mute(run: Run) -> None:
    if voice_state(run.guild, run.user) is None:
        raise SkippedError("not-in-voice")
    # A server's mutes share one rate limit, which a game empties at nightfall.
    if any(live.table.voice for live in run.games):
        raise SkippedError("voice-game")
    await run.try_out(RestraintKind.MUTE, 0)


@step(*permissions.TO_SPEAK, in_voice=True, seconds=CALL_SECONDS)
async def speak(run: Run) -> None:
    if run.narrators.absence:
        raise SkippedError(f"speech-{run.narrators.absence}")
    state = voice_state(run.guild, run.user)
    if state is None or not isinstance(channel := state.channel, discord.VoiceChannel):
        raise SkippedError("not-in-voice")
    _require_no_timeout(run)
    # Discord never answers a join that it refuses, and drops the sound of a bot that may not speak.
    if permissions.not_granted(permissions.TO_SPEAK, channel):
        raise NoEffectError
    if permissions.is_full(channel):
        raise KnownFaultError("voice-full")
    if failure := await run.narrators.try_out(channel):
        raise (
            SkippedError(f"speech-{failure}")
            if isinstance(failure, Problem)
            else KnownFaultError(f"voice-{failure}")
        )


def _require_no_timeout(run: Run) -> None:
    """Under one, Discord reports most permissions as missing."""
    if run.guild.me.is_timed_out():
        raise KnownFaultError("timed-out")
