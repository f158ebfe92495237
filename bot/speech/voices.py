"""Finds a voice's files, in the host's folder or on the model hub."""

import asyncio
import os
import re
import threading
from concurrent.futures import Future
from pathlib import Path

REPOSITORY = "rhasspy/piper-voices"
HUB_NAME = re.compile(
    r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w{1,60})-(?P<quality>\w{1,9})"
)
SUFFIXES = (".onnx.json", ".onnx")


class VoiceError(Exception):
    """Its message names the cause and the cure, for the host."""


async def find(name: str, folder: Path | None) -> Path:
    """The model, with its `.json` beside it."""
    if folder:
        return _in_folder(name, folder)
    files = _on_the_hub(name)
    return await asyncio.to_thread(_cached, files) or await _download(name, files)


def check(name: str, folder: Path | None) -> None:
    """Raises what `find` would, as far as that can be told offline."""
    if folder:
        _in_folder(name, folder)
    else:
        _on_the_hub(name)


def _on_the_hub(name: str) -> list[str]:
    if not (parts := HUB_NAME.fullmatch(name)):
        raise VoiceError(f'"{name}" is not the name of a Piper voice, such as "en_US-john-medium"')
    place = "{language}/{locale}/{speaker}/{quality}".format_map(parts.groupdict())
    return [f"{place}/{name}{suffix}" for suffix in SUFFIXES]


def _in_folder(name: str, folder: Path) -> Path:
    files = [folder / f"{name}{suffix}" for suffix in SUFFIXES]
    if missing := [file.name for file in files if not _is_readable(file)]:
        raise VoiceError(
            f"{folder} has no readable {' or '.join(missing)}; put it there, or name another voice"
        )
    return files[-1]


def _is_readable(file: Path) -> bool:
    # The first also refuses a path that the locale cannot encode, for which the second raises.
    return os.path.isfile(file) and os.access(file, os.R_OK)  # noqa: PTH113


def _cached(files: list[str]) -> Path | None:
    """The hub is not asked about a voice that is here already, so the bot speaks without it."""
    from huggingface_hub import try_to_load_from_cache

    found = [try_to_load_from_cache(REPOSITORY, file) for file in files]
    return Path(str(found[-1])) if all(isinstance(path, str) for path in found) else None


async def _download(name: str, files: list[str]) -> Path:
    from huggingface_hub import hf_hub_download

    model = Future[Path]()

    def fetch() -> None:
        try:
            paths = [hf_hub_download(REPOSITORY, file) for file in files]
            model.set_result(Path(paths[-1]))
        except Exception as error:
            # The hub's client raises its own errors, its HTTP library's and the disk's, with no common base.
            cause = f"{name} could not be fetched from huggingface.co ({type(error).__name__})"
            cure = "check the name, the connection and that HF_HOME can be written, or use speech.folder"
            model.set_exception(VoiceError(f"{cause}; {cure}"))

    # With `to_thread`, a bot that is told to stop would first wait for the download.
    model.set_running_or_notify_cancel()
    threading.Thread(target=fetch, daemon=True).start()
    return await asyncio.wrap_future(model)
