"""The gentle tone's catalogues: nothing violent is left, and they stay in step with the usual ones."""

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.discord_ui.views import seats
from bot.text.catalogue import tagged, translator
from bot.text.icons import GENTLE, ICONS, STAND_INS
from bot.text.languages import languages
from tests.violence import violence

# The pictures that these describe are never shown at a gentle table.
UNSEEN = {"thumbnail-grave", "thumbnail-gallows", "thumbnail-gallows-hat"}


class Parts(Visitor):
    """A message's words in all of its variants, and what it needs from the code."""

    def __init__(self, entry):
        self.words, self.variables, self.variants = [], set(), set()
        self.visit(entry.value)

    def visit_TextElement(self, node):
        self.words.append(node.value)

    def visit_StringLiteral(self, node):
        self.words.append(node.value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):
        # Other words may agree with a gender in other places.
        if not isinstance(node.selector, ast.FunctionReference):
            self.visit(node.selector)
            self.variants |= {getattr(each.key, "name", None) or each.key.value for each in node.variants}
        self.visit(node.variants)


def messages(sources):
    entries = [entry for source in sources for entry in parse(source, with_spans=False).body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    named = [entry for entry in entries if isinstance(entry, ast.Message | ast.Term)]
    found = {entry.id.name: Parts(entry) for entry in named}
    assert len(found) == len(named)
    return found


@pytest.fixture(scope="module", params=languages())
def catalogues(request):
    language = languages()[request.param]
    return language.code, messages(language.sources()), messages(language.overlay(GENTLE))


def test_no_message_is_violent(catalogues):
    """If this fails, put a gentle version of the message in the language's `gentle` folder."""
    language, usual, overlay = catalogues
    found = {key: violence(language, " ".join(parts.words)) for key, parts in (usual | overlay).items()}
    assert {key for key, words in found.items() if words} == UNSEEN


def test_the_forbidden_words_are_those_that_the_usual_messages_use(catalogues):
    language, usual, _ = catalogues
    for key in ("morning-victim", "executed", "died", "status-dead", "role-gunman-card", "circle-mafia"):
        assert violence(language, " ".join(usual[key].words)), key


def test_a_gentle_message_has_the_variables_and_variants_of_the_one_that_it_replaces(catalogues):
    _, usual, overlay = catalogues
    gentle = {key: (parts.variables, parts.variants) for key, parts in overlay.items()}
    assert gentle == {key: (usual[key].variables, usual[key].variants) for key in overlay if key in usual}


def test_only_a_gentle_translator_uses_them():
    assert translator("en", GENTLE)("morning-victim", name="Ada") == "**Ada was kidnapped** in the night."
    assert translator("en")("morning-victim", name="Ada") == "**Ada was murdered** in the night."


def test_no_icon_is_violent_and_no_stand_in_is_a_seats():
    say = translator("en", GENTLE)
    assert violence("en", "".join(map(say.icon, ICONS.values())) + seats.EMOJI) == []
    assert not any(map(seats.seat_of, STAND_INS[GENTLE].values()))


def test_a_button_remembers_the_tone():
    assert tagged(translator("cs", GENTLE).tag).wording == GENTLE
    assert tagged("cs").wording is None
    assert tagged("cs+../en") is None
