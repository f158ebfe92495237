"""Why a step failed, and what to do about it. Discord's own text is never repeated: it may hold an id."""

import discord

from bot.discord_ui.api import permissions
from bot.discord_ui.api.cures import cure_for
from bot.discord_ui.api.dms import DmsUnavailableError
from bot.discord_ui.api.failures import Code, is_refusal
from bot.discord_ui.doctor.run import KnownFaultError, NoEffectError, Run
from bot.discord_ui.doctor.steps import Step
from bot.discord_ui.silence.wanted import voice_state
from bot.runtime.store import StorageError

_NOT_ALLOWED = (Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS)
# Where the usual advice speaks of a game, or of somebody other than the reader.
_OWN_CURES: dict[int, str] = {
    Code.MISSING_ACCESS: "rehearsal-cure-not-allowed",
    Code.MISSING_PERMISSIONS: "rehearsal-cure-not-allowed",
    Code.CANNOT_MESSAGE_USER: "rehearsal-cure-dms-closed",
    Code.NO_MUTUAL_GUILD: "rehearsal-cure-dms-closed",
    Code.UNKNOWN_CHANNEL: "rehearsal-cure-gone",
    Code.UNKNOWN_MESSAGE: "rehearsal-cure-gone",
    Code.NOT_IN_VOICE: "rehearsal-cure-left-voice",
    Code.TWO_FACTOR_REQUIRED: "two-factor",
}


def code(error: BaseException) -> str | None:
    """For whoever reads the bug report."""
    if not isinstance(error, discord.HTTPException):
        return None
    return f"HTTP {error.status}, {error.code}" if error.code else f"HTTP {error.status}"


def missing(run: Run, step: Step, error: BaseException) -> list[str]:
    """The permissions whose lack explains the failure."""
    refused = isinstance(error, discord.HTTPException) and error.code in _NOT_ALLOWED
    if not (refused or isinstance(error, NoEffectError)) or run.guild.me.is_timed_out():
        return []
    state, needs = voice_state(run.guild, run.user), step.needs
    place = (state and state.channel) if step.in_voice else run.place
    if isinstance(place, discord.Thread):
        needs = tuple("send_messages_in_threads" if name == "send_messages" else name for name in needs)
        place = place.parent
    elif isinstance(place, discord.VoiceChannel | discord.StageChannel) and needs and "connect" not in needs:
        needs += ("connect",)
    return permissions.not_granted(needs, place) if place else []


def cure(run: Run, error: BaseException, *, rate_limited: bool) -> str:
    """The catalogue's key, for a failure that no missing permission explains."""
    if isinstance(error, discord.HTTPException) and (is_refusal(error) or error.code == Code.SLOWMODE):
        if error.code in _NOT_ALLOWED and run.guild.me.is_timed_out():
            return "rehearsal-cure-timed-out"
        return _OWN_CURES.get(error.code) or cure_for(error.status, error.code).key
    if isinstance(error, DmsUnavailableError):
        return "rehearsal-cure-dms-stopped"
    if isinstance(error, StorageError):
        return "rehearsal-cure-storage"
    if isinstance(error, KnownFaultError):
        return f"rehearsal-cure-{error}"
    if isinstance(error, NoEffectError):
        return "rehearsal-cure-no-effect"
    return "rehearsal-cure-rate-limited" if rate_limited else "rehearsal-cure-no-answer"
