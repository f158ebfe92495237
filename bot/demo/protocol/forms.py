"""Form errors (50035) as Discord words them: a tree of JSON keys that ends in a reason code."""

import re
from collections.abc import Iterator
from typing import Any

from bot.demo.simulator import ApiError, Json

INVALID_FORM = 50035
# simcord puts the place into its sentence, as in "components.[0].components[1].label: must be ...".
_SIMCORD_PLACE = re.compile(r"Invalid Form Body: ([\w.\[\]]*): (.*)", re.DOTALL)


def invalid(path: str, reason: str, detail: str) -> ApiError:
    """`path` is dotted, and empty for the body as a whole."""
    tree: Json = {"_errors": [{"code": reason, "message": detail}]}
    for key in reversed(re.findall(r"\w+", path)):
        tree = {key: tree}
    return ApiError(400, INVALID_FORM, "Invalid Form Body", errors=tree)


def with_key_path(error: ApiError, body: Any) -> ApiError:
    """Reword a form error of simcord's. Any other error stays as it is."""
    if error.code != INVALID_FORM or error.errors is not None:
        return error
    place = _SIMCORD_PLACE.fullmatch(error.message)
    path, detail = place.groups() if place else ("", error.message)
    if detail.startswith("content must"):
        path = "content"
    inside = "data." if isinstance(body, dict) and "data" in body else ""
    reason = "BASE_TYPE_MAX_LENGTH" if "or fewer" in detail else "BASE_TYPE_INVALID"
    return invalid(inside + path, reason, detail)


def check_menus(body: Any) -> None:
    for path, node in _objects(body, ""):
        if node.get("min_values") == 0 and node.get("required"):
            raise invalid(
                f"{path}.min_values",
                "COMPONENT_REQUIRED_ZERO_MIN_VALUES",
                "A required menu cannot allow no choice",
            )


def _objects(node: Any, path: str) -> Iterator[tuple[str, Json]]:
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from _objects(item, f"{path}.{index}")
    elif isinstance(node, dict):
        yield path, node
        for key in ("data", "components", "component"):
            yield from _objects(node.get(key), f"{path}.{key}")
