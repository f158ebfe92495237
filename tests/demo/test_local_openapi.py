"""The request checker must be able to fail."""

from typing import Any

import pytest

from bot.demo.server import Request
from tests import openapi

pytestmark = pytest.mark.skipif(not openapi.SPEC.exists(), reason="Discord's OpenAPI description is absent")

MESSAGES = "/channels/1/messages"


def row(**button: Any) -> dict[str, Any]:
    return {"components": [{"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "a", **button}]}]}


def test_a_good_request_passes() -> None:
    assert openapi.problems([Request(0, "POST", MESSAGES, {}, row(label="Join"), 200)]) == []


@pytest.mark.parametrize(
    ("method", "path", "query", "body", "problem"),
    [
        ("GET", "/channels/1/gossip", {}, None, "no such path"),
        ("PUT", MESSAGES, {}, None, "no such method"),
        ("GET", "/channels/None/messages", {}, None, "bad path parameter channel_id"),
        ("GET", MESSAGES, {"limit": "101"}, None, "bad query parameter limit"),
        ("GET", MESSAGES, {"since": "1"}, None, "unknown query parameter since"),
        ("GET", MESSAGES, {}, {"limit": 1}, "takes no body"),
        ("POST", MESSAGES, {}, None, 'not of type "object"'),
        ("POST", MESSAGES, {}, {"nonce": "n" * 26}, "$.nonce"),
        ("POST", MESSAGES, {}, {"embeds": [{"title": "x" * 257}]}, "$.embeds[0].title"),
        ("POST", MESSAGES, {}, row(label="x" * 81), "$.components[0]"),
        ("POST", "/interactions/1/token/callback", {}, {"type": 99}, "$"),
        ("PUT", "/channels/1/permissions/2", {}, {"type": 1, "deny": "all"}, "$.deny"),
    ],
)
def test_a_bad_request_is_caught(
    method: str, path: str, query: dict[str, str], body: Any, problem: str
) -> None:
    (found,) = openapi.problems([Request(0, method, path, query, body, 200)])
    assert problem in found
