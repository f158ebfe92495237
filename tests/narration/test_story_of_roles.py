"""The story of games with any roles."""

import re

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Act, MakeClaim, Reveal
from bot.games.mafiani.state import Assertion
from bot.games.mafiani.story import tell
from bot.narration.debrief import chapters
from bot.narration.debrief.cast import in_plain_text
from bot.text.catalogue import translator
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.role_games import execute, night, table
from tests.narration.test_story import story


@pytest.mark.parametrize(
    ("roles", "early", "kill", "told"),
    [
        (
            "courtesan",
            [(3, 1)],
            4,
            "🔪 A (Mafioso) · Mafia's kill: D. A block stopped it.\n🕊️ The mafia killed nobody.",
        ),
        ("courtesan", [(3, 2), (2, 1)], None, "B (Cattani) · Investigation: A🔪. A block stopped it.\n"),
        ("mage", [(3, 1), (3, 4), (2, 1)], None, "A🔪. After a swap, it reached D. Result: not mafia."),
        ("framer", [(3, 4), (2, 4)], None, "Cattani investigated D: mafia. But D had been framed."),
        ("miller", [(2, 3)], None, "Cattani investigated C: mafia. It was the Miller!"),
        ("fool", [(3, 4)], None, "It was a random answer."),
        ("deputy", [], 2, "🔄 C (Deputy) was promoted"),
        ("gossip godfather", [(3, 4), (3, 5)], None, "the same side. Appearances deceived: D (Godfather)."),
        ("watcher", [(3, 4), (2, 4)], 4, "C (Watcher) · Watch: D. Result: A🔪, B."),
        ("neighbour mafioso", [], None, "B and D🔪. Mafiosi among them: 1."),
        ("bodyguard", [(3, 4)], 4, "but C (Bodyguard) stepped in.\n💀 The mafia killed C (Bodyguard)."),
        ("doctor doctor", [(4, 5)], 5, "came for E (Citizen), who was safe thanks to D (Doctor)."),
        (
            "veteran",
            [(3, 3)],
            3,
            "who was ready for it.\n💀 A (Mafioso) called on C (Veteran), who was on alert",
        ),
        ("bomb", [], 3, "A (Mafioso) died in the blast that took C (Bomb)."),
        ("wanderer", [(3, 4)], 3, "came for C (Wanderer), who was not at home."),
        ("wanderer", [(3, 4)], 4, "C (Wanderer) died too, as the guest of D (Citizen)."),
        ("wanderer", [(3, 1)], None, "C (Wanderer) spent the night with A (Mafioso), and never woke."),
        ("vigilante", [(3, 4)], None, "💀 C (Vigilante) killed D (Citizen)."),
        ("turncoat", [], 3, "🔄 C (Turncoat) went over to the mafia. New role: Mafioso."),
        ("heir fool", [(3, 4)], 4, "🔄 C (Heir) inherited a role: Fool."),
        ("piper", [(3, 4)], None, "🎶 D was charmed."),
        ("pedlar", [(3, 4)], None, "🛍️ D was given a "),
        ("mason mason", [], None, "These knew each other: C (Mason), D (Mason)."),
        ("cupid cupid", [(3, 6), (3, 5)], None, "💘 C (Cupid) chose E and F as lovers."),
    ],
)
def test_a_night_is_told_by_what_it_came_to(roles, early, kill, told):
    game = table(*roles.split())
    night(game, early, kill)
    assert told in story(game)


def test_a_fire_is_told_with_its_maker_and_a_third_side_has_its_mark():
    game = table("arsonist")
    night(game, [(3, 4)])
    night(game, [(3, 3), (2, 3)])
    told = story(game)
    assert "(🔪 marks the mafia · 🕯️ the arsonist)" in told
    assert "C (Arsonist) struck a match.\n💀 D (Citizen) died in the fire set by C (Arsonist)." in told


def test_a_seat_is_told_by_the_role_and_side_that_it_had_at_the_time():
    game = table("turncoat", "preacher")
    night(game)
    game.choose({3: 8, 5: 8}).finish_turn()
    night(game, [(4, 5)], kill=3)
    game.choose({3: 5, 5: 3, 6: 5}).finish_turn()
    told = story(game)
    for part in (
        "C (Turncoat → Mafioso)",
        "H (2) ← C, E\n",
        "E (Citizen) joined the sect.",
        "E📿 (2) ← C🔪, F\n",
    ):
        assert part in told
    assert "The town executed E (Citizen, the sect)." in told


def test_a_pardon_a_duel_a_return_and_a_second_death():
    game = table("prince", "duelist", "angel")
    night(game)
    game.do(Act(4, 6))
    execute(game, 3)
    night(game, [(5, 6)])
    told = story(execute(game, 6))
    assert re.search(
        r"Duel: F\.\n.*died in the duel(?s:.*)pardoned(?s:.*)F \(Citizen\) came back(?s:.*)executed F", told
    )


def test_each_of_two_mayors_counts_twice():
    game = table("mayor", "mayor").until("day")
    game.do(Reveal(3))
    game.do(Reveal(4))
    game.choose({3: 1, 4: 1}).finish_turn()
    assert "A🔪 (4) ← C ×2, D ×2" in story(game)


@pytest.mark.parametrize(
    ("role", "early", "kill", "claim", "verdict"),
    [
        ("fool", [], None, (3, Assertion.CATTANI, 3), "False."),
        ("miller", [], None, (3, Assertion.CATTANI, 3), "A lie."),
        ("deputy", [], 2, (3, Assertion.CATTANI, 3), "True."),
        ("miller", [(2, 3)], None, (2, Assertion.MAFIA, 3), "False."),
        ("mole", [], None, (1, Assertion.HONEST, 3), "False."),
        ("mole", [], None, (3, Assertion.HONEST, 1), "A lie."),
        ("serial_killer", [(2, 3)], None, (2, Assertion.HONEST, 3), "False."),
        ("serial_killer", [], None, (3, Assertion.HONEST, 3), "A lie."),
        ("informer", [(3, 1)], None, (3, Assertion.HONEST, 1), "A lie."),
        ("informer", [(2, 1)], None, (3, Assertion.HONEST, 1), "False."),
        ("turncoat", [], 3, (3, Assertion.HONEST, 1), "A lie."),
    ],
)
def test_a_false_claim_is_a_lie_only_if_its_maker_knew_better(role, early, kill, claim, verdict):
    game = table(role)
    night(game, early, kill)
    game.do(MakeClaim(*claim))
    assert f"” {verdict}\n" in story(game)


def test_highlights_credit_no_false_find_and_no_unwitting_betrayal():
    game = table("mole", "miller")
    night(game, [(2, 4)])
    told = story(execute(game, 3))
    assert "with one question found no mafioso" in told
    assert "Nothing personal" not in told


def test_the_shortest_telling_keeps_cattanis_answer_and_the_deaths():
    game = table("tracker")
    night(game, [(2, 1), (3, 1)], kill=4)
    told = tell(game.journal.entries)
    cast = in_plain_text(translator("en"), told, {seat: [f"P{seat}"] for seat in game.state.seats})
    assert list(chapters.lines(told.chapters[0], cast, chapters.Detail.OUTCOMES))[1:] == [
        "🕵️ Cattani investigated P1: mafia.",
        "💀 The mafia killed P4 (Citizen).",
    ]


def test_a_journal_without_the_nights_outcome_is_told_the_same():
    game = Game(["m", "C", "survivor", "gunman", "witch", ".", ".", "."])
    night(game, kill=6, witch={5: 6})
    night(game, [(4, 3)], kill=3)
    entries = game.journal.entries
    stored = [entry for entry in entries if not isinstance(entry.event, e.Resolved)]
    assert tell(stored).chapters == tell(entries).chapters
    assert [each.resolved for each in tell(stored).chapters if each.night] == game.events(e.Resolved)
