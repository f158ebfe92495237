import pytest

from bot.text import typed_names

FOUR = ["Ada", "Bob", "Cyril", "Žofie"]


@pytest.mark.parametrize(
    "typed",
    [
        "Ada, Bob, Cyril, Žofie",
        " Ada;Bob ; Cyril;Žofie; ",
        "Ada\r\nBob\n\nCyril\nŽofie\n",
        "Ada\tBob\tCyril\tŽofie",
        "Ada Bob  Cyril a Žofie",
        "Ada, Bob, Cyril and Žofie",
        "Ada, Bob, Cyril, and Žofie",
        "1. Ada\n2) Bob\n- Cyril\n• Žofie",
        "1. Ada 2. Bob 3. Cyril 4. Žofie",
        "\ufeffAda,\u00a0Bob\uff0cCyril,Žofie",
    ],
)
def test_names_as_people_type_them(typed):
    assert typed_names.split(typed) == FOUR


def test_a_name_may_have_several_words():
    assert typed_names.split("Petr K., Jana a Eva\nAnna Marie") == ["Petr K.", "Jana a Eva", "Anna Marie"]


def test_namesakes_are_found_whatever_their_case_and_accents():
    assert typed_names.namesakes(["Jana", "Petr K.", "jána", "Petr N.", "Jana"]) == ["jána", "Jana"]
