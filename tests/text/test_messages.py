"""Messages that are parsed only when they are needed."""

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from bot.core.gender import gender_of
from bot.text import messages
from bot.text.languages import languages

SOURCE = """
-town = Palermo
# A comment.
name = the town of { -town }
welcome =
    Welcome to { name },
    { $count ->
        [one] stranger
       *[other] strangers
}
unused = Never said
broken = { $count
"""


def test_only_a_message_and_what_it_refers_to_are_parsed_and_only_once(monkeypatch):
    parsed, parse = [], FluentParser.parse
    monkeypatch.setattr(FluentParser, "parse", lambda self, text: parsed.append(text) or parse(self, text))
    lazy = messages.Messages([SOURCE], "en", {})
    for _ in range(2):
        assert lazy.format("welcome", {"count": 1}) == ("Welcome to the town of Palermo,\nstranger", True)
    assert sorted(text.split()[0] for text in parsed) == ["-town", "name", "welcome"]


def test_a_later_source_overrides_a_reference_and_a_broken_message_has_no_text():
    lazy = messages.Messages([SOURCE, "-town = Corleone\n"], "en", {})
    assert lazy.format("name", {}) == ("the town of Corleone", True)
    assert lazy.format("broken", {"count": 1}) == (None, False)


@pytest.mark.slow
@pytest.mark.parametrize("code", languages())
def test_every_shipped_message_reads_as_if_its_whole_file_were_parsed(code):
    sources, functions = (
        languages()[code].sources() + languages()[code].overlay("gentle"),
        {"GENDER": gender_of},
    )
    whole, keys = FluentBundle([code], functions, use_isolating=False), set()
    for resource in map(FluentParser(with_spans=False).parse, sources):
        whole.add_resource(resource, allow_overrides=True)
        keys |= {entry.id.name for entry in resource.body if isinstance(entry, ast.Message)}
    assert messages.keys(sources) == keys
    lazy = messages.Messages(sources, code, functions)
    for key in sorted(keys):
        assert lazy.format(key, {})[0] == str(whole.format_pattern(whole.get_message(key).value, {})[0])
