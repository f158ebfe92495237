"""Logs each kind of refusal from Discord once, with its cure. A secret one waits until its game is over."""

import json
import logging
import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any, NamedTuple

import aiohttp

from bot.discord_ui.api.api import Api
from bot.discord_ui.api.cures import BANNED, cure_for
from bot.discord_ui.api.failures import Code
from bot.discord_ui.api.secret_logging import in_secret_call
from bot.discord_ui.api.throttle import Seen
from bot.runtime.cluster.bus import ClusterBus
from bot.runtime.engine import Engine
from bot.runtime.held_log import HeldLog
from bot.text.catalogue import translator
from bot.text.languages import DEFAULT

log = logging.getLogger(__name__)

KINDS_REMEMBERED = 500
FORM_ERRORS_NAMED = 5
# Which call it was could tell whose turn it was.
PRIVATE_CALL = "a private message or reply"

# Whatever else a path holds is an id, an emoji or an interaction's token.
_ROUTE_WORDS = frozenset(
    "@me @original applications bot callback channels commands gateway guilds interactions "  # noqa: SIM905
    "members messages oauth2 permissions pins reactions scheduled-events threads users webhooks".split()
)
_KEY = re.compile(r"[A-Za-z_]{1,64}|\d{1,3}")
_REASON = re.compile(r"[A-Z][A-Z\d_]{0,79}")


class _Refusal(NamedTuple):
    status: int
    code: int
    call: str
    form_errors: str
    banned: bool

    @property
    def kind(self) -> "_Refusal":
        """The same fault in another row of a message is no news."""
        return self._replace(form_errors=re.sub(r"\d+", "", self.form_errors))


class RefusalLog:
    """Replies to interactions use the client's HTTP session too, so its trace sees every call."""

    def __init__(self, engine: Engine, api: Api, bus: ClusterBus | None) -> None:
        self._forwards = bus is not None
        self._logged = Seen(KINDS_REMEMBERED)
        self._held = HeldLog(engine, self._log)
        api.trace.on_request_end.append(self._answered)

    async def _answered(self, _: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        if not HTTPStatus.BAD_REQUEST <= call.response.status < HTTPStatus.INTERNAL_SERVER_ERROR:
            return
        # aiohttp keeps the body, and discord.py reads it again.
        code, errors = _details(await call.response.read())
        status, route = call.response.status, f"{call.method} {_route(call.url.raw_path)}"
        banned = status == HTTPStatus.TOO_MANY_REQUESTS and "Via" not in call.response.headers
        refusal = _Refusal(status, code, route, errors, banned)
        if self._belongs_elsewhere(refusal):
            return
        if in_secret_call.get():
            self._held.hold(refusal._replace(call=PRIVATE_CALL))
        else:
            self._log(refusal)

    def _belongs_elsewhere(self, refusal: _Refusal) -> bool:
        # A refused login ends the program with a line of its own.
        at_login = refusal.call == "GET /users/@me"
        # Two processes race to acknowledge a click in a DM, and this one may not know whose night it is.
        lost_race = self._forwards and refusal.code in (Code.ALREADY_ANSWERED, Code.UNKNOWN_INTERACTION)
        # Whoever closes the rate limiter for a ban says so, but no warning is printed during a secret call.
        told = refusal.banned and not in_secret_call.get()
        return at_login or lost_race or told

    def _log(self, refusal: _Refusal) -> None:
        if not self._logged.first_time(refusal.kind):
            return
        status, code, call, form_errors, banned = refusal
        cure = BANNED if banned else cure_for(status, code)
        facts = f"status {status}, code {code}" + (f"; {form_errors}" if form_errors else "")
        log.log(cure.level, "Discord refused %s (%s). %s", call, facts, translator(DEFAULT)(cure.key))


def _route(path: str) -> str:
    parts = re.sub(r".*/v\d+/", "", path, count=1).strip("/").split("/")
    return "/" + "/".join(part if part in _ROUTE_WORDS else "_" for part in parts)


def _details(body: bytes) -> tuple[int, str]:
    """Discord's code, and the places and reasons of a form error. A proxy's page has neither."""
    try:
        answer = json.loads(body)
        code = int(answer["code"])
    except (KeyError, TypeError, ValueError):
        return 0, ""
    return code, ", ".join(sorted(set(_form_errors(answer.get("errors"), ())))[:FORM_ERRORS_NAMED])


def _form_errors(node: Any, path: tuple[str, ...]) -> Iterator[str]:
    """Never an error's sentence, which may quote what we sent."""
    if isinstance(node, list):
        reasons = (str(error.get("code")) for error in node if isinstance(error, dict))
        yield from (f"{'.'.join(path) or 'body'}: {each}" for each in reasons if _REASON.fullmatch(each))
    elif isinstance(node, dict):
        for key, inner in node.items():
            step = () if key == "_errors" else (key if _KEY.fullmatch(key) else "_",)
            yield from _form_errors(inner, path + step)
