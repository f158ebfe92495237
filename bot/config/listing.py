"""The effective settings as TOML that is safe to paste into a request for help."""

import json
import re
from collections.abc import Iterator

from pydantic import BaseModel, SecretStr

from bot.logs import printable


def listing(model: BaseModel, section: str = "") -> Iterator[str]:
    plain = model.model_dump(mode="json")
    sections = {name: value for name, value in model if isinstance(value, BaseModel)}
    for name, value in model:
        if isinstance(value, SecretStr):
            yield f"# {name} is {'set' if value.get_secret_value() else 'not set'}"
        elif value is None:
            yield f"# {name} is not set"
        elif name not in sections:
            yield printable(f"{name} = {_written(plain[name])}")
    for name, inner in sections.items():
        yield ""
        yield f"[{section}{name}]"
        yield from listing(inner, f"{section}{name}.")


def _written(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_written(item)}" for key, item in value.items()) + "}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str) and "://" in value:
        # A proxy's key may travel in the query.
        value = re.sub(r"\?[^@]*$", "?***", value)
        value = re.sub(r"(?i)(?<=password=)[^&]*", "***", value)
    return json.dumps(value, ensure_ascii=False)
