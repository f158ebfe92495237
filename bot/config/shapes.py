"""What each setting accepts, read from the models' JSON Schema so that a new field needs no code here."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel

Shape = dict[str, Any]
Key = tuple[str, ...]

# Three digits after a comma could be thousands, so those stay an error.
_DECIMAL_COMMA = re.compile(r"\d+,\d{1,2}")
_BOUNDS = {
    "minimum": "from",
    "exclusiveMinimum": "above",
    "maximum": "up to",
    "exclusiveMaximum": "below",
}


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    """The model's schema with its references written out in place."""
    schema = model.model_json_schema()
    definitions = schema.pop("$defs", {})

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            node = definitions[node["$ref"].rpartition("/")[2]]
        return {name: inline(value) for name, value in node.items()}

    shape: Shape = inline(schema)
    return shape


def walk(shape: Shape, section: Key = ()) -> Iterator[tuple[Key, Shape]]:
    """Every section and setting, in the order declared."""
    for name, inner in shape.get("properties", {}).items():
        yield (*section, name), inner
        yield from walk(inner, (*section, name))


def is_section(shape: Shape) -> bool:
    return "properties" in shape


def forgive(shape: Shape, value: object) -> object:
    """Respell what plainly means a valid value. Anything else is left for validation to refuse."""
    if isinstance(value, dict):
        known = shape.get("properties", {})
        return {name: forgive(known.get(name, {}), inner) for name, inner in value.items()}
    options = {option.get("type"): option for option in _options(shape)}
    if isinstance(value, bool) and "boolean" not in options and options.keys() & {"integer", "number"}:
        # pydantic would take true for 1; as a word it is refused.
        return str(value)
    if isinstance(value, str):
        value = value.strip()
        for choice in _choices(shape):
            if str(choice).casefold() == value.casefold():
                return choice
        if "number" in options and _DECIMAL_COMMA.fullmatch(value):
            return value.replace(",", ".")
        if "array" in options:
            # An environment variable can only hold text: a,b or ["a", "b"].
            value = [item.strip().strip("\"'") for item in value.strip("[]").split(",") if item.strip()]
    if isinstance(value, list) and "array" in options:
        return [forgive(options["array"].get("items", {}), item) for item in value]
    return value


def expectation(shape: Shape) -> str:
    """What the setting takes, in words that follow "must be"."""
    *others, last = (phrase for option in _options(shape) for phrase in _phrases(option))
    return f"{', '.join(others)} or {last}" if others else last


def _options(shape: Shape) -> list[Shape]:
    return [option for option in shape.get("anyOf", [shape]) if option.get("type") != "null"]


def _choices(shape: Shape) -> Iterator[object]:
    for option in _options(shape):
        yield from [option["const"]] if "const" in option else option.get("enum", [])


def _phrases(option: Shape) -> list[str]:
    if choices := [json.dumps(choice) for choice in _choices(option)]:
        return choices
    match option.get("type"):
        case "boolean":
            return ["true", "false"]
        case "integer":
            return [f"a whole number{_range(option)}"]
        case "number":
            return [f"a number{_range(option)}"]
        case "array":
            return [f"a list in [brackets], each item {expectation(option.get('items', {}))}"]
        case "object":
            return ["a [section] with keys of its own"]
        case _:
            return ["text in quotes"]


def _range(option: Shape) -> str:
    if "minimum" in option and "maximum" in option:
        return f" from {option['minimum']:.15g} to {option['maximum']:.15g}"
    return "".join(f" {word} {option[bound]:.15g}" for bound, word in _BOUNDS.items() if bound in option)
