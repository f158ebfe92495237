import re
from functools import cache

import discord
import pytest
from fluent.syntax import ast, parse

from bot.text.catalogue import SCENE, translator
from bot.text.languages import DEFAULT, languages


@cache
def entries(language):
    return [
        entry for source in languages()[language].sources() for entry in parse(source, with_spans=False).body
    ]


@cache
def messages(language):
    return {
        entry.id.name: str(entry.to_json()) for entry in entries(language) if isinstance(entry, ast.Message)
    }


def resolved(language, key):
    """A spoken message may just repeat the one that is shown."""
    message, shown = messages(language)[key], key.removeprefix("spoken-")
    repeats = f"'name': '{shown}', 'type': 'Identifier'}}, 'attribute': None" in message
    return messages(language)[shown] if repeats else message


def variables(message):
    """Those that it shows or counts by. Each language decides for itself which words agree with a gender."""
    message = re.sub(r"'positional': \[.*?\]", "", message)
    return set(re.findall(r"'name': '(\w+)', 'type': 'Identifier'}, 'type': 'VariableReference'", message))


@pytest.mark.parametrize("language", languages())
def test_every_entry_parses_and_none_is_defined_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    assert len(messages(language)) == sum(isinstance(entry, ast.Message) for entry in entries(language))


@pytest.mark.parametrize("language", [code for code in languages() if code != DEFAULT])
def test_every_language_has_all_the_messages_and_their_variables(language):
    own, english = (
        {key: variables(resolved(each, key)) for key in messages(each) if not key.startswith(SCENE)}
        for each in (language, DEFAULT)
    )
    assert own == english
    assert english["executed"] >= {"name", "side"}


def test_the_languages_can_be_told_apart_and_fit_in_a_menu():
    every = languages().values()
    locales = [locale for language in every for locale in language.discord_locales]
    assert sorted(locales) == sorted(set(locales) & {locale.value for locale in discord.Locale})
    assert len({language.name for language in every} - set(languages())) == len(every)
    assert {language.fallback for language in every} <= set(languages())
    # A menu holds 25 options, and a server's has one for the host's own language.
    assert len(every) <= 24


def test_every_czech_plural_has_its_form_for_two_to_four():
    counted = [key for key, message in messages("cs").items() if "'name': 'one'" in message]
    # This one counts partners only to choose the verb.
    assert [key for key in counted if "'name': 'few'" not in messages("cs")[key]] == ["ballot-kill-about"]


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 hlas"), (2, "2 hlasy"), (5, "5 hlasů"), (22, "22 hlasů")]
)
def test_czech_plurals(count, words):
    assert translator("cs")("votes", count=count) == words


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(1, "1 sekunda"), (90, "90 sekund"), (120, "2 minuty"), (604, "10 minut"), (86400, "1 den")],
)
def test_durations(seconds, words):
    assert translator("cs").duration(seconds) == words


def test_czech_sentences_that_need_care():
    say = translator("cs")
    assert "Na tolik mafiánů (2) je potřeba aspoň 5 hráčů." in say(
        "refused-too-many-mafiosi", mafia=2, needed=5
    )
    assert "k výhře jim stačí dorovnat ostatní" in say("setting-preset-fair-about")
    vote = say("highlight-vote-text", voter="Jana", executed="Petr", round=1, score="2:1")
    assert vote.startswith("Rozhoduje Jana: na popraviště jde Petr.")


@pytest.mark.parametrize("key", ["seat-left", "no-such-message"])
def test_a_missing_variable_or_message_fails_any_test_that_meets_it(key):
    with pytest.raises(AssertionError, match=key):
        translator("cs")(key)


def test_czech_says_who_is_awaited_and_who_breaks_a_tie():
    assert translator("cs")("ready-check-awaited", names="Ada") == "Ještě se neozvali: Ada"
    assert "při rovnosti hlasů rozhoduješ ty" in translator("cs")("dead-breaks-ties")


@pytest.mark.parametrize("language", languages())
def test_no_player_is_sent_to_a_command_line(language):
    assert [key for key, message in messages(language).items() if "`mafiani " in message] == []
