"""Every setting and its default. A validator's message continues a sentence that starts with the key."""

import ipaddress
import os.path
import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator

from bot.config.shapes import forgive, shape_of
from bot.games.mafiani.settings import Rules
from bot.games.ostrov.settings import Rules as OstrovRules

_SQLITE_URL = re.compile(r"sqlite(?:\+aiosqlite)?:///(?P<path>[^?]+)", re.IGNORECASE)


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class Discord(_Section):
    token: SecretStr = SecretStr("")
    api_url: str | None = None
    gateway_url: str | None = None
    global_limit: Annotated[int, Field(ge=1, le=1_000_000)] = 50

    @field_validator("token")
    @classmethod
    def _bare_token(cls, pasted: SecretStr) -> SecretStr:
        token = re.sub(r"(?i)^bot\s+", "", pasted.get_secret_value().strip())
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError(
                "has a space or a stray character inside; copy it again from the Developer Portal"
            )
        return SecretStr(token)

    @field_validator("api_url")
    @classmethod
    def _rest_address(cls, url: str | None) -> str | None:
        # Routes start with a slash of their own.
        return _address(url, "http").rstrip("/") if url else None

    @field_validator("gateway_url")
    @classmethod
    def _gateway_address(cls, url: str | None) -> str | None:
        return _address(url, "ws") if url else None


def _address(url: str, scheme: str) -> str:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in (scheme, f"{scheme}s") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        sound = False
    if not sound or " " in url or not url.isprintable():
        raise ValueError(
            f"must be an address like {scheme}://host:port/path or {scheme}s://host/path; "
            "leave it out to use Discord itself"
        )
    return url


class Storage(_Section):
    url: str = "sqlite:///mafiani.db"
    retention_days: Annotated[int, Field(ge=0, le=365)] = 14

    @field_validator("url")
    @classmethod
    def _sqlite_file(cls, url: str) -> str:
        if re.search(r"[\x00-\x1f]", url):
            # In "C:\temp\bot.db" TOML reads a tab and a backspace.
            raise ValueError("holds a control character; write the path with / in place of \\")
        match = _SQLITE_URL.fullmatch(url)
        if not match or match["path"] == ":memory:":
            raise ValueError(
                'must name a SQLite file, the only database supported for now; write "sqlite:///mafiani.db", '
                'or "sqlite:////var/lib/mafiani.db" for an absolute path'
            )
        return f"sqlite:///{match['path']}"

    @property
    def path(self) -> Path:
        # Path.expanduser raises where "~name" is not a user.
        return Path(os.path.expanduser(self.url.removeprefix("sqlite:///")))  # noqa: PTH111


class Log(_Section):
    level: Literal["debug", "info", "warning", "error"] = "info"
    format: Literal["text", "json"] = "text"


class Monitoring(_Section):
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    host: str = "127.0.0.1"

    @field_validator("host")
    @classmethod
    def _own_address(cls, host: str) -> str:
        try:
            return "127.0.0.1" if host.lower() == "localhost" else str(ipaddress.ip_address(host))
        except ValueError:
            raise ValueError(
                'must be an IP address with no port: "127.0.0.1" for this machine alone, "0.0.0.0" for anyone'
            ) from None


class Config(_Section):
    language: Literal["auto", "cs", "en"] = "auto"
    discord: Discord = Discord()
    storage: Storage = Storage()
    log: Log = Log()
    monitoring: Monitoring = Monitoring()
    rules: Rules = Rules()
    ostrov: OstrovRules = OstrovRules()

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, settings: object) -> object:
        return forgive(shape_of(cls), settings)
