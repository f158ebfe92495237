import re
from random import Random

import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from bot.core.commands import Choose, Tick
from bot.core.gender import Gender
from bot.core.journal import Journal
from bot.core.table import Occupant, Table
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.settings import PRESETS, TONES, wording
from bot.speech.names import spoken_names
from bot.speech.script import Script, opening, suspects
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.violence import violence


def table_of(names):
    occupants = (Occupant(seat, name, seat, gender=Gender.SHE) for seat, name in enumerate(names, 1))
    return Table(1, MAFIANI.key, 1, 1, "en", {}, 1, tuple(occupants), 0, 0)


def heard(language, tone="noir", preset="classic", seed=1):
    """Each cue's sentences, as it is told the moment its event happens, in a game of random moves."""
    rng, journal = Random(seed), Journal(MAFIANI)
    table, say = table_of(f"Jana{letter}" for letter in "abcdefghij"), translator(language, wording(tone))
    now, events = 0, MAFIANI.begin(PRESETS[preset] | {"tone": tone}, 10, [], 0, rng)
    while True:
        first = len(journal.entries)
        journal.extend(now, events)
        for entry, event in enumerate(events, first):
            if cue := Script(journal, table, say, entry).cue(event):
                yield [sentence for passage in cue.passages for sentence in passage.sentences]
        state = journal.state
        if state.over:
            return
        idle = [(ballot, seat) for ballot in state.ballots for seat in ballot.waiting_for]
        moves = (Choose(seat, ballot.id, rng.choice(ballot.options)) for ballot, seat in idle)
        decided = (MAFIANI.decide(state, move, now, rng) for move in moves)
        if not (events := next((each for each in decided if isinstance(each, list) and each), None)):
            now = MAFIANI.deadline(state)
            events = MAFIANI.decide(state, Tick(), now, rng)


@pytest.mark.matrix
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("preset", "tone"), list(zip(PRESETS, TONES * 2, strict=True)))
def test_nothing_that_belongs_on_a_screen_is_said_and_every_name_is_marked(language, preset, tone):
    cues = list(heard(language, tone, preset))
    assert len(cues) > 10 and all(cues)
    for sentence in (sentence for cue in cues for sentence in cue):
        assert re.fullmatch(r"[\w ,;:.!?'’…–—-]+[^:]", sentence.text)
        # A voice reads "2." as "two".
        assert not re.search(r"\d\. |http", sentence.text)
        assert "Jana" not in sentence.text or sentence.table == 1
        assert tone != "gentle" or violence(language, sentence.text) == []


@pytest.mark.parametrize(("language", "words"), [("cs", "poctivou občanku"), ("sk", "poctivú občianku")])
def test_the_words_agree_with_a_woman(language, words):
    said = " ".join(sentence.text for cue in heard(language, "plain") for sentence in cue)
    assert words in said and "poctivého" not in said


@pytest.mark.parametrize("language", ["cs", "sk"])
def test_cattani_is_pronounced_as_in_italian(language):
    call = next(each.text for cue in heard(language, "plain") for each in cue if "komis" in each.text)
    (phonemes,) = EspeakPhonemizer().phonemize(language, call)
    assert "katani" in "".join(phonemes).replace("\N{MODIFIER LETTER VERTICAL LINE}", "")


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Ada the Fox", "Ada the Bear", "Frog", "Bob"]),
        ("cs", ["Liška Ada", "Medvěd Ada", "Žába", "Bob"]),
        ("sk", ["Líška Ada", "Medveď Ada", "Žaba", "Bob"]),
    ],
)
def test_the_seats_emoji_stands_in_for_a_name_and_tells_namesakes_apart(language, names):
    table = table_of(["Ada", "✨ADA✨", "王伟", "[[Bob]]"])
    assert list(spoken_names(table, translator(language)).values()) == names


def test_no_name_is_heard_as_nobody_or_as_another_seat():
    names = spoken_names(table_of(["nobody", "no_one", "王伟", "Frog", "Fox"]), translator("en"))
    assert list(names.values()) == ["Nobody the Fox", "No One the Bear", "Frog", "Frog the Panda", "Fox"]


@pytest.mark.parametrize("language", languages())
def test_every_seat_has_a_word_of_its_own(language):
    names = spoken_names(table_of("?" * MAFIANI.max_players), translator(language))
    assert len(set(names.values())) == MAFIANI.max_players


@pytest.mark.parametrize("tone", TONES)
def test_a_lobby_has_the_first_and_the_last_words_of_its_game_made_ahead(tone):
    first, *_, last = heard("en", tone)
    ahead = opening(translator("en", wording(tone)))
    assert first[0] in ahead and last[0] in ahead
    assert all(sentence.table is None for sentence in ahead)


@pytest.mark.parametrize("secret", [False, True])
def test_only_a_public_tally_says_whose_verdict_to_make_first(secret):
    rng, journal = Random(1), Journal(MAFIANI)
    journal.extend(0, MAFIANI.begin({"first_phase": "day", "secret_votes": secret}, 6, [], 0, rng))
    now = MAFIANI.deadline(journal.state)
    journal.extend(now, MAFIANI.decide(journal.state, Tick(), now, rng))
    vote = Choose(1, journal.state.ballots[0].id, 4)
    journal.extend(now, MAFIANI.decide(journal.state, vote, now, rng))
    assert suspects(journal.view(None)) == (() if secret else (4,))
