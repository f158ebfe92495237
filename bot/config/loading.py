"""Finds the settings: the environment wins over .env, which wins over the config file."""

import os
from pathlib import Path

from pydantic import ValidationError
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.config import env_file, file, variables
from bot.config.mistakes import SECTIONS, Key, first_mistake
from bot.config.model import Config, Storage
from bot.config.variables import Variable
from bot.core.errors import SetupError

DEFAULT_FILE = Path("config.toml")


def load(path: Path | None) -> Config:
    """The settings, with the SQLite file's path made absolute."""
    config = read(path)
    if config.storage.is_postgres:
        return config
    url = f"sqlite:///{_database(config.storage, home(path)).as_posix()}"
    return config.model_copy(update={"storage": config.storage.model_copy(update={"url": url})})


def read(path: Path | None) -> Config:
    """The settings as they are written."""
    path = _config_file(path)
    written = file.read(path) if path else {}
    layers = [variables.ours(os.environ)]
    layers += [variables.ours(env_file.read(each), f"{each}: ") for each in _env_files(path)]
    # A variable would replace a section that the file has as a plain value, and so hide that mistake.
    no_sections = {name for name in SECTIONS if not isinstance(written.get(name, {}), dict)}
    layers = [{key: each for key, each in layer.items() if key[0] not in no_sections} for layer in layers]

    class Settings(BaseSettings, Config):
        model_config = SettingsConfigDict(case_sensitive=True, enable_decoding=False)

        @classmethod
        def settings_customise_sources(
            cls, *_: object, **__: object
        ) -> tuple[PydanticBaseSettingsSource, ...]:
            # The library's own readers of files take neither a BOM nor UTF-16.
            return *(_source(cls, layer) for layer in layers), InitSettingsSource(cls, written)

    try:
        return Config(**dict(Settings()))
    except ValidationError as error:
        key, complaint = first_mistake(error)
        place = next((layer[key].place for layer in layers if key in layer), path)
        raise SetupError(f"{place}: {complaint}") from None


def home(path: Path | None) -> Path:
    """The config file's folder, or the current one."""
    return (path or DEFAULT_FILE).absolute().parent


def files_in_use(path: Path | None) -> list[Path]:
    """Each wins over those after it."""
    path = _config_file(path)
    return _env_files(path) + ([path.absolute()] if path else [])


def _config_file(path: Path | None) -> Path | None:
    # A dangling link counts as present, so that it is reported.
    return path or (DEFAULT_FILE if os.path.lexists(DEFAULT_FILE) else None)


def _env_files(path: Path | None) -> list[Path]:
    return env_file.found_in(_and_current(home(path)))


def _and_current(folder: Path | str) -> list[Path]:
    return list(dict.fromkeys(Path(os.path.realpath(each)) for each in (folder, os.curdir)))


def _source(settings: type[BaseSettings], layer: dict[Key, Variable]) -> EnvSettingsSource:
    source = EnvSettingsSource(settings, env_nested_delimiter="__")
    source.env_vars = {"__".join(key): variable.value for key, variable in layer.items()}
    return source


def _database(storage: Storage, beside: Path) -> Path:
    places = [folder / storage.path for folder in _and_current(storage.folder or beside)]
    found = [place for place in places if os.path.exists(place)]  # noqa: PTH110
    if found and not found[0].samefile(found[-1]):
        raise SetupError(
            f"There are two databases, {found[0]} and {found[-1]}; "
            "give storage.url the absolute path of the right one, or move the other away."
        )
    return (found or places)[0]
