import re
from random import Random

import pytest
from hypothesis import given, settings

from bot.core.commands import Leave, Substitute
from bot.discord_ui.views import seats
from bot.games.mafiani.commands import MakeClaim, Reveal, Suspicion, Vote
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import GUILTY, INNOCENT, Assertion
from bot.games.mafiani.story import tell
from bot.narration.debrief import chapters, highlights, pages
from bot.narration.debrief.cast import Cast
from bot.narration.debrief.text import in_full
from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.plain import clean_name, escape, length
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import games


def story(game, language="en", **substitutes):
    """Seat 1 is A, seat 2 is B, and so on."""
    names = {seat: [chr(ord("A") + seat - 1)] for seat in game.state.seats}
    occupants = {seat: name + substitutes.get(name[0], []) for seat, name in names.items()}
    return in_full(tell(game.journal.entries), occupants, translator(language)).replace("\n  ", "\n")


def test_it_shows_whom_each_computer_suspected():
    game = Game("Cmm....", computers=range(2, 8)).until("day")
    for seat, suspicion in {5: (2, 61), 4: (2, 40), 3: (1, None)}.items():
        game.do(Vote(seat, "execute1", 6, Suspicion(*suspicion)))
    game.finish_turn()
    assert (
        "💭 B 🤖🔪 was the chief suspect of: D 🤖 (40%), E 🤖 (61%)\n"
        "💭 A was taken for Cattani by: C 🤖🔪\n🗳️ The vote:"
    ) in story(game)
    assert "💭 K mafii nejspíš patří B 🤖🔪, myslí si: D 🤖 (40 %), E 🤖 (61 %)" in story(game, "cs")


def test_a_game_of_lies():
    game = Game("Cmm....")
    game.until("cattani").choose({1: 2}).until("mafia").choose({2: 4, 3: 1}).choose({2: 1}).until("day")
    game.do(MakeClaim(2, Assertion.CATTANI, 2))
    game.do(MakeClaim(4, Assertion.MAFIA, 5))
    game.do(MakeClaim(5, Assertion.MAFIA, 2))
    game.choose({5: 2, 6: 2, 2: 5, 4: 5, 7: 4}).choose({7: None}).choose({7: 6})
    game.choose({7: 4}).choose({7: 5})
    game.until("mafia").choose({2: 4, 3: 4}).until("day").choose({6: 2, 3: 2, 2: 6})
    game.until("mafia").choose({3: 6}).until("mafia").choose({3: 7}).finish_turn()
    told = story(game)
    assert (
        "🌙 Night 1\n"
        "🕵️ Cattani investigated B: mafia.\n"
        "👉 The mafia targeted: A (2) ← C, B\n"
        "↪️ B switched: D → A\n"
        "💀 The mafia killed A (Cattani).\n\n"
        "☀️ Day 1\n"
        "🤥 B🔪: “I am Cattani.” A lie.\n"
        "❌ D: “E is mafia.” False.\n"
        "✅ E: “B is mafia.” True.\n"
        "🗳️ The vote:\n"
        "▸ E (3) ← B🔪, D, G\n"
        "▸ B🔪 (2) ← E, F\n"
        "↪️ G switched: D → no vote → F → D → E\n"
        "🤐 No vote from: C🔪\n"
        "⚖️ The town executed E (Citizen).\n\n"
        "🌙 Night 2\n"
        "🕵️ Cattani was called, but was already dead.\n"
    ) in told
    assert told[told.index("⚖️ The deciding vote") :] == (
        "⚖️ The deciding vote\nOn day 1, G (Citizen) cast the vote that doomed E (Citizen). It ended 3:2.\n\n"
        "🤥 The boldest lie\nB (Mafioso), day 1: “I am Cattani.”\n\n"
        "🎯 The sharpest voter\nF: 2 of 2 votes hit the mafia.\n\n"
        "🕵️ And Cattani?\nA had been dead since night 1. I woke a ghost 3 more times. "
        "They took one name to the grave: B.\n\n"
        "🐍 Nothing personal\nOn day 2, C helped to execute a fellow mafioso, B.\n\n"
        "🎭 The best disguise\nC (Mafioso) did not draw a single vote in 2 days.\n\n"
        "🌀 The weathervane\nG switched votes 3 times.\n\n"
        "The mafia win.\n"
    )
    assert "A je po smrti už od 1. noci. Ještě 3 noci jsem budil zbytečně." in story(game, "cs")


def test_every_roles_move_is_told():
    cast = [
        "C",
        "godfather",
        "doctor",
        "witch",
        "cupid",
        "seeress",
        "survivor",
        "gunman",
        "hunter",
        "mayor",
        ".",
        ".",
    ]
    game = Game(cast, night_cover=True)
    game.until("cattani").choose({1: 2, 3: 1, 5: 11, 6: 12, 11: 2, 12: 2}).choose({5: 9})
    game.until("mafia").choose({2: 1}).until("day")
    game.do(Reveal(10))
    game.do(Leave(12))
    game.do(Substitute(12))
    game.choose({10: 11, 1: 2}).until("hunter").choose({9: 5})
    game.until("cattani").choose({8: 7}).until("mafia").choose({2: 3}).until("witch").choose({4: 3}).until(
        "day"
    )
    told = story(game, L=["Zoe"])
    for line in (
        "Cattani investigated B: honest. It was the Godfather!",
        "Cupid linked I and K.",
        "The Doctor protected A.",
        "The Vote Blocker stopped L → Zoe from voting.",
        "Suspected in secret: B🔪 (2) ← K, L → Zoe",
        "The Witch kept the potion.\n🛡️ The Doctor saved A (Cattani).",
        "J came out as the Mayor",
        "L left the table, and a computer played on.\n🪑 Zoe took over from L.",
        "K (2) ← J ×2",
        "I (Hunter) died of a broken heart.\n💀 The Hunter's last shot killed E (Cupid).",
        "The Gunman fired at G.",
        "The Witch saved C (Doctor).\n🛡️ G (Survivor) lived through the attack.",
        "On day 1, J (Mayor) cast the vote that doomed K (Citizen). It ended 2:1.",
    ):
        assert line in told


def test_a_mafioso_who_has_not_met_the_others_is_wrong_rather_than_lying():
    game = Game("Cmm....", first_phase="day").until("day")
    game.do(MakeClaim(2, Assertion.HONEST, 3))
    assert "“C is honest.” False." in story(game)
    assert "boldest lie" not in story(game)
    game.until("day").do(MakeClaim(2, Assertion.MAFIA, 4))
    game.choose({5: 4}).finish_turn()
    assert "B (Mafioso), day 2: “D is mafia.” And the town believed it." in story(game)


def test_the_sharpest_voter_is_never_the_jester_or_a_mafiosos_lover():
    game = Game(["m", "C", "jester", "cupid", ".", "."]).until("cattani").choose({4: 1}).choose({4: 5})
    game.until("day").choose({3: 1, 5: 1, 6: 1}).finish_turn()
    assert "The sharpest voter\nF: the one vote cast hit the mafia." in story(game)


def for_discord(told, language):
    """With the longest names there can be."""
    names = {seat: [f"{seats.emoji(seat)} {escape(clean_name('*_' * 16))} 🤖"] for seat in told.end.seats}
    return Cast(translator(language), told.end, names, seats.emoji, "**{}**".format)


@settings(max_examples=25)
@given(games())
def test_any_game_can_be_told_with_each_death_once_and_no_line_that_discord_would_format(game):
    told = tell(game.journal.entries)
    for language in languages():
        cast = for_discord(told, language)
        lines = [line for chapter in told.chapters for line in chapters.lines(chapter, cast)]
        assert sum(line.startswith(("💀", "⚖️")) for line in lines) == len(game.state.deaths)
        lines += [line for highlight in told.highlights for line in highlights.worded(highlight, cast)]
        assert [line for line in lines if re.match(r"\d+\. |[-#>]", line)] == []


@pytest.fixture(scope="module")
def marathon():
    """Sixty players who all vote and often change their minds, until the last honest one is dead."""
    game, rng = Game("C" + "m" * 15 + "." * 44, night_cover=True, tie="lot"), Random(1)
    while not game.state.over:
        for _ in range(2):
            for seat in game.state.alive:
                for choice in MAFIANI.choices(game.view(seat), seat)[: rng.random() < 0.7]:
                    game.choose({seat: rng.choice(choice.options)})
        game.finish_turn()
    return tell(game.journal.entries)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_longest_game_fits_six_pages_with_every_death(marathon, language):
    fitted = pages.fit(marathon, for_discord(marathon, language), 6, 4096)
    assert marathon.end.round > 20
    assert fitted.abridged
    assert len(fitted.texts) <= 6
    assert max(map(length, fitted.texts)) <= 4096
    assert len(re.findall("💀|⚖️", "".join(fitted.texts))) == len(marathon.end.deaths)


def test_with_pages_enough_no_line_is_lost_or_too_long(marathon):
    cast = for_discord(marathon, "en")
    fitted = pages.fit(marathon, cast, 1000, 4096)
    assert not fitted.abridged
    assert max(map(length, fitted.texts)) <= 4096
    shown = [line for page in fitted.texts for line in page.split("\n") if line]
    assert shown == [line for chapter in marathon.chapters for line in chapters.lines(chapter, cast)]


def test_a_seat_that_changed_hands_is_not_one_persons_credit():
    game = Game("mC....").until("day")
    game.do(MakeClaim(1, Assertion.CATTANI, 1))
    for command in (Leave(1), Substitute(1), Leave(3)):
        game.do(command)
    game.choose({3: 1}).finish_turn()
    told = story(game, A=["Newcomer"])
    assert "A → Newcomer (Mafioso)" in told
    assert "C → 🤖" in told


def test_after_a_trial_the_deciding_vote_is_a_jurors():
    game = Game("mC....", trial=True).until("day").choose({3: 1}).until("trial")
    game.choose({3: INNOCENT, 2: GUILTY, 4: GUILTY}).finish_turn()
    assert re.search(r"D \(Citizen\) cast the vote.*2:1", story(game))


def test_a_lie_that_only_the_lot_made_fatal_was_not_believed():
    for seed in range(10):
        game = Game("mC....", tie="lot", seed=seed).until("day")
        game.do(MakeClaim(1, Assertion.MAFIA, 5))
        game.choose({1: 5, 2: 1}).finish_turn()
        assert "The boldest lie" in story(game)
        assert "believed" not in story(game)


@pytest.mark.parametrize(
    ("votes", "deciding"),
    [
        ({2: 1, 3: 1, 4: 1, 5: 1, 6: 1}, False),
        ({2: 1, 3: 1, 4: 1, 1: 2}, False),
        ({2: 1, 3: 1, 1: 2}, True),
        ({2: 1}, True),
    ],
)
def test_a_vote_decides_only_if_the_verdict_needed_it(votes, deciding):
    game = Game("mC....").until("day").choose(votes)
    game.finish_turn()
    assert ("The deciding vote" in story(game)) is deciding
