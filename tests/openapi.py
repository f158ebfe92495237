"""Checks logged requests against Discord's own OpenAPI description.

The description is not ours to redistribute, so it lives beside the repository.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jsonschema_rs import Draft202012Validator

from bot.demo.server import Request

SPEC = Path(__file__).resolve().parents[2] / "shared" / "data" / "discord-openapi.json"

_OVERWRITE = (
    "paths|/channels/{channel_id}/permissions/{overwrite_id}|put|requestBody|content|application/json"
)
_BITS = {"type": ["integer", "string", "null"], "pattern": "^[0-9]+$"}

#: Where discord.py departs from the description: the place, what is accepted there too, and why.
EXCEPTIONS: list[tuple[str, dict[str, Any], str]] = [
    (
        "components|schemas|SnowflakeType",
        {"type": ["string", "integer"], "minimum": 0},
        "discord.py sends ids in bodies as JSON numbers, which Discord has always accepted.",
    ),
    *(
        (
            f"{_OVERWRITE}|schema|properties|{side}",
            _BITS,
            "discord.py sends permission bits as strings, as Discord's written documentation asks.",
        )
        for side in ("allow", "deny")
    ),
]

# Discord's documentation ("Boolean Query Strings") allows all of these, and discord.py uses several.
_BOOLEANS = {"true": True, "True": True, "1": True, "false": False, "False": False, "0": False}


def check(requests: Iterable[Request]) -> None:
    """Without the description nothing is checked, and the run's summary says so."""
    if SPEC.exists():
        found = problems(requests)
        assert not found, "\n".join(found)


def problems(requests: Iterable[Request]) -> list[str]:
    """One line for each thing wrong with a path, method, query or body."""
    return [f"{r.method} {r.path}: {problem}" for r in requests for problem in _problems(r)]


def _problems(request: Request) -> Iterator[str]:
    found = next(
        ((name, m) for name, pattern in _templates() if (m := pattern.fullmatch(request.path))), None
    )
    if found is None:
        yield "no such path"
        return
    template, method = found[0], request.method.lower()
    if method not in _spec()["paths"][template]:
        yield "no such method"
        return
    for place, values in (("path", found[1].groupdict()), ("query", dict(request.query))):
        yield from _check_parameters(template, method, place, tuple(values.items()))
    yield from _check_body(template, method, json.dumps(request.body))


@lru_cache(maxsize=4096)
def _check_parameters(
    template: str, method: str, place: str, values: tuple[tuple[str, str], ...]
) -> list[str]:
    declared, given = _parameters(template, method, place), dict(values)
    found = [f"unknown {place} parameter {name}" for name in given if name not in declared]
    for name, (required, validator) in declared.items():
        if name in given and not any(validator.is_valid(reading) for reading in _readings(given[name])):
            found.append(f"bad {place} parameter {name}={given[name]}")
        elif required and name not in given:
            found.append(f"missing {place} parameter {name}")
    return found


def _readings(text: str) -> Iterator[object]:
    """A URL does not say whether it holds a string, a number or a boolean."""
    yield text
    if re.fullmatch(r"-?[0-9]+", text):
        yield int(text)
    if text in _BOOLEANS:
        yield _BOOLEANS[text]


@lru_cache(maxsize=4096)
def _check_body(template: str, method: str, text: str) -> list[str]:
    body, validator = json.loads(text), _body_validator(template, method)
    if validator is None:
        return [] if body is None else ["takes no body"]
    if validator.is_valid(body):
        return []
    error = next(validator.iter_errors(body))
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.instance_path)
    return [f"${place}: {error.message[:300]}"]


@cache
def _spec() -> Any:
    spec = json.loads(SPEC.read_text(encoding="utf-8"))
    for place, accepted, _reason in EXCEPTIONS:
        node = spec
        for key in place.split("|"):
            node = node[key]
        node.update(accepted)
    return spec


@cache
def _templates() -> list[tuple[str, re.Pattern[str]]]:
    """The most literal first, so that `messages/pins` is not taken for a message id."""
    names = sorted(_spec()["paths"], key=lambda name: name.count("{"))
    return [(name, re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", name))) for name in names]


@cache
def _parameters(template: str, method: str, place: str) -> dict[str, tuple[bool, Any]]:
    path = _spec()["paths"][template]
    return {
        parameter["name"]: (
            parameter.get("required", False),
            Draft202012Validator(_inline(parameter["schema"])),
        )
        for parameter in (*path.get("parameters", ()), *path[method].get("parameters", ()))
        if parameter["in"] == place
    }


@cache
def _body_validator(template: str, method: str) -> Any:
    content = _spec()["paths"][template][method].get("requestBody", {}).get("content")
    if not content:
        return None
    return Draft202012Validator(
        _inline((content.get("application/json") or content["multipart/form-data"])["schema"])
    )


def _inline(node: Any) -> Any:
    """Resolve references, so that a schema stands alone without the whole description."""
    if isinstance(node, list):
        return [_inline(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _schema(node["$ref"].rpartition("/")[2])
    return {key: _inline(value) for key, value in node.items()}


@cache
def _schema(name: str) -> Any:
    return _inline(_spec()["components"]["schemas"][name])
