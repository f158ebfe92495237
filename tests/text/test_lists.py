import pytest

from bot.text.catalogue import translator
from bot.text.lists import shortened


@pytest.mark.parametrize(
    ("language", "items", "words"),
    [
        ("en", "ABC", "A, B, C"),
        ("en", "ABCD", "A, B and 2 more"),
        ("cs", "ABCD", "A, B a další 2"),
        ("cs", "ABCDEFG", "A, B a dalších 5"),
    ],
)
def test_a_shortened_list_counts_the_rest_and_never_hides_just_one(language, items, words):
    assert shortened(translator(language), items, 3) == words
