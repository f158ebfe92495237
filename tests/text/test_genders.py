"""Words that agree with a player."""

import re

import pytest

from bot.core.gender import Gender, gendered
from bot.games.mafiani import events as e
from bot.games.mafiani.record import reading, replay, writing
from bot.games.mafiani.state import Question
from bot.games.mafiani.story import tell
from bot.narration.debrief.text import in_full
from bot.narration.private import move_seen
from bot.text.catalogue import translator
from bot.text.languages import LOCALES
from tests.games.mafiani.example_game import Game


@pytest.mark.parametrize(
    ("gender", "english", "czech"),
    [
        (Gender.SHE, "She took one name", "si komisařka odnesla"),
        (Gender.HE, "He took one name", "si komisař odnesl"),
        (Gender.NEITHER, "They took one name", "Jedno jméno zůstalo"),
    ],
)
def test_a_replayed_story_agrees_with_a_dead_cattani(gender, english, czech):
    game = Game("Cm...").until("cattani").choose({1: 2}).until("mafia").choose({2: 1}).until("day")
    game.choose({3: 2, 4: 2, 5: 2}).finish_turn()
    names = {seat: [gendered("Eliška", gender) if seat == 1 else f"P{seat}"] for seat in range(1, 6)}
    replayed = replay.replay(reading.read(writing.dump(writing.write(game.journal.entries, names)).decode()))
    for language, words in (("en", english), ("cs", czech)):
        assert words in in_full(tell(replayed.entries), replayed.occupants, translator(language))


def test_a_computers_reason_agrees_with_both_players_and_counts_in_words():
    petr, jana = gendered("Petr", Gender.HE), gendered("Jana", Gender.SHE)
    say = translator("cs")
    reason = "Hlasoval stejně jako mafiánka Jana, a to už dvakrát."
    assert say("reason-voted-alike", name=petr, other=jana, times=2) == reason
    assert say("reason-voted-alike", name="Ada", other="Jana", times=1) == "Hlasuje stejně jako Jana z mafie."


def test_a_readers_own_move_is_told_in_the_second_person():
    move, say = e.Move(Question.PROTECT, 4, 5), translator("en")
    told = [move_seen(move, reader).worded(say, lambda player: f"P{player.seat}") for reader in (4, 1)]
    assert told == ["🩺 You protected P5.", "🩺 P4 protects P5."]


def test_every_choice_by_gender_has_a_neutral_default_and_no_word_has_two_endings():
    text = "\n".join(file.read_text("utf-8") for file in LOCALES.rglob("*.ftl"))
    assert "GENDER(" in text
    assert re.findall(r"\*\[(?:he|she)\]|\w[(/](?:a|á|la|ka)\b", text) == []
