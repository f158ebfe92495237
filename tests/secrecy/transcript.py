"""Compares what each outsider saw of the twins."""

import json
import re
from itertools import zip_longest

_SNOWFLAKE = re.compile(r"(?<![0-9a-f])\d{17,20}(?![0-9a-f])")


class LeakError(AssertionError):
    def __init__(self, outsiders, details):
        super().__init__("\n".join(details))
        #: Everyone who could tell the twins apart.
        self.outsiders = outsiders


def normalised(sights, random_nonces):
    """As JSON. An id keeps its millisecond; its counter, which all of Discord shares, is numbered afresh."""
    numbers = {}

    def rename(match):
        return f"id:{int(match[0]) >> 22}:{numbers.setdefault(match[0], len(numbers))}"

    text = "\n".join(json.dumps(sight, sort_keys=True, ensure_ascii=False) for sight in sights)
    for nonce in random_nonces:
        text = text.replace(f'"{nonce}"', '"random"')
    return _SNOWFLAKE.sub(rename, text).split("\n")


def require_same(first, second):
    """Each maps an outsider's name to a list of (time, what they saw)."""
    assert first.keys() == second.keys()
    outsiders, details = set(), []
    for name in first:
        pairs = zip_longest(first[name], second[name], fillvalue="nothing more")
        if pair := next((pair for pair in pairs if pair[0] != pair[1]), None):
            outsiders.add(name)
            texts = [str(sight) for sight in pair]
            parting = next((n for n, (a, b) in enumerate(zip_longest(*texts)) if a != b), 0)
            start = max(0, parting - 120)
            details += [f"{name} can tell the twins apart:"]
            details += [f"  {text[:60]} … {text[start : start + 300]}" for text in texts]
    if outsiders:
        raise LeakError(outsiders, details)
