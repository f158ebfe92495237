"""What each of Discord's refusals means, and what can be done about it. The words are in `cures.ftl`."""

import logging
from http import HTTPStatus
from typing import NamedTuple

from bot.discord_ui.api.failures import Code


class Cure(NamedTuple):
    # A message of the catalogue: the cause and the cure, in plain text with no variables.
    key: str
    # What is expected on any busy server is only information.
    level: int = logging.WARNING


# A 429 from the firewall in front of Discord, which has no code.
BANNED = Cure("cure-banned")
_BY_CODE: dict[int, Cure] = {
    Code.UNKNOWN_CHANNEL: Cure("cure-channel-gone", logging.INFO),
    Code.UNKNOWN_GUILD: Cure("cure-not-on-server", logging.INFO),
    Code.UNKNOWN_MEMBER: Cure("cure-member-gone", logging.INFO),
    Code.UNKNOWN_MESSAGE: Cure("cure-already-gone", logging.INFO),
    Code.UNKNOWN_OVERWRITE: Cure("cure-already-gone", logging.INFO),
    Code.UNKNOWN_EMOJI: Cure("cure-our-fault", logging.ERROR),
    Code.UNKNOWN_WEBHOOK: Cure("cure-too-late"),
    Code.UNKNOWN_INTERACTION: Cure("cure-too-late"),
    Code.EXPLICIT_CONTENT: Cure("cure-content"),
    Code.SLOWMODE: Cure("cure-slowmode"),
    Code.FLAGGED_AS_SPAM: Cure("cure-flagged", logging.ERROR),
    Code.TOO_MANY_PINS: Cure("cure-too-many-pins", logging.INFO),
    Code.TOO_MANY_REACTIONS: Cure("cure-too-many-reactions"),
    Code.TOO_MANY_NEW_COMMANDS: Cure("cure-too-many-commands"),
    Code.TOO_MANY_OLD_EDITS: Cure("cure-old-edits"),
    Code.TOO_MANY_OVERWRITES: Cure("cure-too-many-overwrites"),
    Code.OPENING_DMS_TOO_FAST: Cure("cure-dms-too-fast", logging.ERROR),
    Code.TOO_LARGE: Cure("cure-too-large"),
    Code.NOT_IN_VOICE: Cure("cure-not-in-voice", logging.INFO),
    Code.ALREADY_ANSWERED: Cure("cure-second-copy"),
    Code.MISSING_ACCESS: Cure("cure-no-access"),
    Code.CANNOT_MESSAGE_USER: Cure("cure-dms-closed", logging.INFO),
    Code.MISSING_PERMISSIONS: Cure("cure-permissions"),
    Code.WRONG_CHANNEL_TYPE: Cure("cure-channel-type"),
    Code.INVALID_FORM: Cure("cure-our-fault", logging.ERROR),
    Code.THREAD_ARCHIVED: Cure("cure-archived", logging.INFO),
    Code.NO_MUTUAL_GUILD: Cure("cure-dms-closed", logging.INFO),
    Code.TWO_FACTOR_REQUIRED: Cure("cure-two-factor"),
    Code.REACTION_BLOCKED: Cure("cure-dms-closed", logging.INFO),
    Code.THREAD_EXISTS: Cure("cure-thread-exists", logging.INFO),
    Code.THREAD_LOCKED: Cure("cure-locked"),
    Code.TOO_MANY_THREADS: Cure("cure-too-many-threads"),
    Code.BLOCKED_BY_AUTOMOD: Cure("cure-content"),
    Code.TITLE_BLOCKED_BY_AUTOMOD: Cure("cure-content"),
    Code.HARMFUL_LINK: Cure("cure-content"),
}
_BY_STATUS: dict[int, Cure] = {
    HTTPStatus.UNAUTHORIZED: Cure("cure-token"),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Cure("cure-too-large"),
    HTTPStatus.TOO_MANY_REQUESTS: Cure("cure-too-fast", logging.INFO),
}


def cure_for(status: int, code: int) -> Cure:
    return _BY_CODE.get(code) or _BY_STATUS.get(status) or Cure("cure-unknown")
