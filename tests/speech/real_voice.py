"""Keeps the real voices from every test but those that ask for them."""

import os
from pathlib import Path

_SAVED = "TESTS_HUB_CACHE"
_HOME = os.getenv("HF_HOME") or Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache", "huggingface")
# xdist's workers start with the environment already changed.
_CACHE = os.getenv(_SAVED) or os.getenv("HF_HUB_CACHE") or str(Path(_HOME, "hub"))

OUT_OF_REACH = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": os.devnull, _SAVED: _CACHE}
ENVIRONMENT = {"HF_HUB_OFFLINE": "0", "HF_HUB_CACHE": _CACHE}
