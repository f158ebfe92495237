"""Every setting and its default. A validator's message continues a sentence that starts with the key."""

import ipaddress
import os.path
import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from bot.config.spelling import Items, Pairs, Plain, like
from bot.games.mafiani.settings import Rules
from bot.games.ostrov.settings import Rules as OstrovRules
from bot.text import zones
from bot.text.languages import AUTOMATIC, languages

_SQLITE_URL = re.compile(r"sqlite(?:\+aiosqlite)?:///(?P<path>[^?]+)", re.IGNORECASE)
_POSTGRES_URL = re.compile(r"postgres(?:ql)?(?:\+asyncpg)?://(?P<rest>\S*)", re.IGNORECASE)
_VOICE = re.compile(r"\w[\w. -]{0,99}")
MOST_SHARDS = 4096
LONGEST_TEXT = 2000


class _Section(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
        str_max_length=LONGEST_TEXT,
    )


class Discord(_Section):
    token: SecretStr = SecretStr("")
    api_url: str | None = None
    gateway_url: str | None = None
    global_limit: Annotated[int, Field(ge=1, le=1_000_000), Plain] = 50
    shard_count: Annotated[int, Field(ge=1, le=MOST_SHARDS), Plain] | None = None
    shard_ids: Annotated[tuple[Annotated[int, Field(ge=0, le=MOST_SHARDS - 1)], ...] | None, Items] = None

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: tuple[int, ...] | None, info: ValidationInfo) -> tuple[int, ...] | None:
        if ids is None:
            return None
        count = info.data.get("shard_count")
        if count is None:
            raise ValueError("needs discord.shard_count, the number of shards in all processes together")
        if not ids or max(ids) >= count:
            raise ValueError(f"must list one or more shards from 0 to {count - 1}")
        return tuple(sorted(set(ids)))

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


def postgres_url(url: str) -> str | None:
    """As the driver wants it, or None if it is no such address."""
    match = _POSTGRES_URL.fullmatch(url)
    return f"postgresql://{match['rest']}" if match else None


def _absolute(folder: str | None) -> str | None:
    if folder and not (Path(folder).is_absolute() and folder.isprintable()):
        raise ValueError('must be an absolute path, such as "/var/lib/mafiani" or "C:/mafiani"')
    return folder


Folder = Annotated[str | None, AfterValidator(_absolute)]


class Storage(_Section):
    url: str = "sqlite:///mafiani.db"
    folder: Folder = None
    retention_days: Annotated[int, Field(ge=0, le=365), Plain] = 14
    lease_seconds: Annotated[float, Field(ge=3, le=600), Plain] = 6

    @field_validator("url")
    @classmethod
    def _database(cls, url: str) -> str:
        if re.search(r"[\x00-\x1f]", url):
            # In "C:\temp\bot.db" TOML reads a tab and a backspace.
            raise ValueError("holds a control character; write the path with / in place of \\")
        if address := postgres_url(url):
            return address
        match = _SQLITE_URL.fullmatch(url)
        if not match or match["path"] == ":memory:":
            raise ValueError(
                'must name a SQLite file or a PostgreSQL database; write "sqlite:///mafiani.db", '
                '"sqlite:////var/lib/mafiani.db" for an absolute path, or "postgresql://host/name"'
            )
        return f"sqlite:///{match['path']}"

    @property
    def is_postgres(self) -> bool:
        return self.url.startswith("postgresql:")

    @property
    def path(self) -> Path:
        # Path.expanduser raises where "~name" is not a user.
        return Path(os.path.expanduser(self.url.removeprefix("sqlite:///")))  # noqa: PTH111


class Log(_Section):
    level: Annotated[Literal["debug", "info", "warning", "error"], Plain] = "info"
    format: Annotated[Literal["text", "json"], Plain] = "text"


class Monitoring(_Section):
    port: Annotated[int, Field(ge=1, le=65535), Plain] | None = None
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


class Speech(_Section):
    enabled: Annotated[bool, Plain] = True
    voices: Annotated[dict[str, str], Pairs] = {}
    folder: Folder = None

    @field_validator("voices")
    @classmethod
    def _by_language(cls, voices: dict[str, str]) -> dict[str, str]:
        if not voices.keys() <= languages().keys():
            raise ValueError(f"must have only the bot's languages as keys: {', '.join(languages())}")
        names = {code: re.sub(r"(?i)\.onnx(\.json)?$", "", name) for code, name in voices.items()}
        if not all(_VOICE.fullmatch(name) for name in names.values()):
            raise ValueError(
                'must give names of voices, such as "en_US-john-medium"; a path goes in speech.folder'
            )
        return names

    @property
    def path(self) -> Path | None:
        return Path(self.folder) if self.folder else None

    @property
    def voice_names(self) -> dict[str, str]:
        """For each language that has one."""
        return {code: each.voice for code, each in languages().items() if each.voice} | self.voices


class Config(_Section):
    language: Annotated[str, Plain] = AUTOMATIC
    discord: Discord = Discord()
    storage: Storage = Storage()
    log: Log = Log()
    monitoring: Monitoring = Monitoring()
    speech: Speech = Speech()
    rules: Annotated[Rules, like(Rules())] = Rules()
    ostrov: Annotated[OstrovRules, like(OstrovRules())] = OstrovRules()

    @field_validator("language")
    @classmethod
    def _known_language(cls, language: str) -> str:
        if language != AUTOMATIC and language not in languages():
            *others, last = (f'"{code}"' for code in (AUTOMATIC, *languages()))
            raise ValueError(f"must be {', '.join(others)} or {last}")
        return language

    @field_validator("rules")
    @classmethod
    def _known_time_zone(cls, rules: Rules) -> Rules:
        if rules.time_zone == Rules().time_zone:
            return rules
        if (name := zones.find(rules.time_zone)) is None:
            raise ValueError(f'has an unknown time_zone; did you mean "{zones.nearest(rules.time_zone)}"?')
        return rules.model_copy(update={"time_zone": name})

    @model_validator(mode="after")
    def _shared_database_for_several_processes(self) -> Self:
        ids = self.discord.shard_ids
        if ids and len(ids) != self.discord.shard_count and not self.storage.is_postgres:
            raise ValueError(
                "discord.shard_ids leaves shards to other processes, which needs PostgreSQL; "
                "set storage.url, or remove shard_ids"
            )
        return self
