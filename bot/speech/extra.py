"""Whether the extra `voice` is installed, found out without importing it."""

from importlib.util import find_spec

PACKAGES = ("av", "cachetools", "davey", "huggingface_hub", "nacl", "piper")
CURE = (
    "The narrator cannot speak without the extra voice; in the bot's folder, run "
    '.venv/bin/pip install -c constraints.txt -e ".[voice]"'
)


def is_installed() -> bool:
    return all(map(find_spec, PACKAGES))
