"""Events as lines, with no Discord in sight."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings

import bot.narration
from bot.core.commands import GiveBack, Leave, Substitute
from bot.core.journal import Journal
from bot.discord_ui.games.mafiani.narration import style_of
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Back, Order, Propose
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import NOBODY, Motion, Question
from bot.narration.lines import Deadline, Duration, Line, Option, Perspective, Place, Player, Roster
from bot.narration.narrator import narrate
from bot.narration.private import move_seen
from bot.text.catalogue import translator
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import games


def latest(game, kind, to=None):
    return narrate(game.events(kind)[-1], Perspective(game.journal, to), to)


def keys(narration):
    return [part.key for part in narration.parts if isinstance(part, Line)]


def test_each_medium_shows_names_and_places_in_its_own_way():
    line = Line("seat-taken", name=Player(2), former=Player(2, former=True))
    say = translator("en")
    assert line.worded(say, lambda p: "Eva" if p.former else "Petr").startswith("Petr takes over from Eva,")
    assert line.worded(say, lambda p: f"seat {p.seat}").startswith("seat 2 takes over from seat 2,")


@pytest.mark.parametrize(("language", "names"), [("en", "1, 2, and 3"), ("cs", "1, 2 a\xa03")])
def test_a_list_is_joined_as_its_language_does(language, names):
    line = Line("panel-partners", names=[Player(1), Player(2), Player(3)])
    assert line.worded(translator(language), lambda player: str(player.seat)).endswith(names)


def test_nested_lines_and_durations_need_no_medium():
    say = translator("en")
    assert Line("your-role", role=Line("role-cattani")).worded(say, None) == "Your role: Cattani"
    assert Line("time-added", extra=Duration(120)).worded(say, None) == "Time added: 2 minutes."


def test_the_deal_keeps_its_seats_and_its_deadline_as_data():
    game = Game("Cm..")
    deal = latest(game, e.TurnBegan)
    assert Roster((1, 2, 3, 4)) in deal.parts
    assert Line("deal-set-up", players=4, mafia=1) in deal.parts
    assert deal.clock == Line("deal-clock", time=Deadline(15))


def test_a_turn_told_late_has_the_deadline_as_it_stands_or_none():
    game = Game("Cm..").until("cattani")
    nightfall = game.events(e.TurnBegan)[-1]
    game.do(GiveBack(20))
    assert latest(game, e.TurnBegan).clock == Line("cattani-clock", time=Deadline(nightfall.deadline + 20))
    game.until("mafia")
    late = narrate(nightfall, Perspective(game.journal, None))
    assert (late.title, late.clock) == (Line("nightfall", night=1), None)


def test_a_murder_is_one_thing_to_the_town_and_another_to_its_victim():
    game = Game("Cm...").until("mafia").choose({2: 3}).until("day")
    town = latest(game, e.MorningCame)
    assert (town.moment, town.parts) == ("murder", [Line("morning-victim", name=Player(3))])
    assert keys(latest(game, e.MorningCame, 3)) == [
        "dead-murdered",
        "dead-silence",
        "dead-chat-later",
        "dead-watch",
    ]
    assert latest(game, e.MorningCame, 4) is None


def test_a_victim_who_has_left_is_not_told_to_break_ties():
    game = Game("Cm...").until("mafia").choose({2: 3}).until("day")
    told = narrate(game.events(e.MorningCame)[-1], Perspective(game.journal, None), 3)
    assert "dead-murdered" in keys(told)
    assert "dead-breaks-ties" not in keys(told)


def test_a_secret_is_narrated_only_to_its_audience():
    game = Game("Cm..").until("cattani").choose({1: 2})
    assert latest(game, e.Answered, 1).parts == [Line("answer", name=Player(2), side="mafia")]
    assert [latest(game, e.Answered, other) for other in (None, 2, 3, 4)] == [None] * 4


def test_a_dead_cattani_is_called_in_the_same_lines_as_a_living_one():
    def second_night(cast):
        game = Game(cast).until("mafia").choose({2: 3}).until("day").until("cattani")
        return vars(latest(game, e.TurnBegan))

    assert second_night("Cm....") == second_night(".mC...")


@pytest.mark.parametrize(("day", "expected"), [(300, ["last-call"]), (45, ["hurry", "last-call"])])
def test_the_last_call_hurries_only_if_no_nudge_did(day, expected):
    game = Game("Cm..", day_seconds=day).until("day").wait(day - 1)
    call = latest(game, e.LastCalled)
    assert keys(call) == expected
    assert call.clock.arguments["link"] == Place("execute1")
    game.finish_turn()
    assert latest(game, e.LastCalled) is None


def test_an_offer_of_a_seat_ends_when_it_is_taken():
    game = Game("Cm...").until("day")
    game.do(Leave(3))
    assert latest(game, e.SeatLeft).moment == "seat-vacant"
    game.do(Substitute(3))
    assert latest(game, e.SeatLeft).parts == [Line("seat-left", name=Player(3, former=True), why="left")]


def test_a_carried_unseating_names_the_person_who_had_to_go():
    game = Game("Cm...").until("day")
    game.do(Propose(1, Motion.UNSEAT, 5))
    assert latest(game, e.Proposed).parts[1] == Line("proposal-backers", count=1, needed=3)
    game.do(Back(2, 1))
    game.do(Back(3, 1))
    proposal, outcome = latest(game, e.Proposed).parts
    assert (proposal.arguments["target"], outcome) == (Player(5, former=True), Line("proposal-carried"))


def test_a_stopped_game_has_no_winner():
    game = Game("Cm..").until("day")
    game.do(Order(Motion.STOP, None))
    assert latest(game, e.GameEnded).moment == "interrupted"


def test_nobody_is_an_option_and_not_a_player():
    line = move_seen(e.Move(Question.KILL, 2, NOBODY))
    assert line.arguments["target"] == Option(NOBODY, Line("option-nobody"))


@settings(max_examples=15, deadline=None)
@given(games())
def test_whatever_is_narrated_has_words_and_a_style_of_card(game):
    journal, say, moments = Journal(MAFIANI), translator("cs"), set()
    for entry in game.journal.entries:
        journal.append(entry)
        for to in (None, *journal.state.seats):
            if told := narrate(entry.event, Perspective(journal, to), to):
                moments.add(told.moment)
                lines = [part for part in (told.title, *told.parts, told.clock) if isinstance(part, Line)]
                assert all(line.worded(say, repr) for line in lines)
    assert "role-cattani" in moments
    assert all(map(style_of, moments))


def test_the_source_has_no_emoji_and_none_of_discords_markup():
    foreign = re.compile("[\u2600-\u27bf\ufe0f\U0001f000-\U0001ffff]|<[t#@]|https?:|[\"']\\*\\*")
    sources = list(Path(bot.narration.__file__).parent.rglob("*.py"))
    assert sources
    assert [source.name for source in sources if foreign.search(source.read_text("utf-8"))] == []
