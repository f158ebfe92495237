import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.commands import Interruption, Refusal, Stop, Substitute
from bot.core.journal import Journal
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import AskSuspicion
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.reading import read
from bot.games.mafiani.record.replay import replay
from bot.games.mafiani.record.rules import MAX_SETUP, RecordedRules
from bot.games.mafiani.record.writing import dump, write
from bot.games.mafiani.state import Question, Role
from bot.games.mafiani.table.claims import CLAIMS_A_DAY
from bot.games.mafiani.turns.deal import MAX_PLAYERS
from tests.games.mafiani.example_game import Game
from tests.games.mafiani.generated import games
from tests.games.mafiani.record.round_trip import assert_replays_the_same, occupants

DATA = Path(__file__).parents[5] / "shared" / "data"


@pytest.mark.slow
@settings(max_examples=60)
@given(games(), st.data())
def test_every_game_replays_to_the_same_result_and_so_does_one_stopped_midway(game, data):
    assert_replays_the_same(game)

    entries = game.journal.entries
    between_decisions = [n for n in range(1, len(entries)) if entries[n].at != entries[n - 1].at]
    game.journal = Journal(MAFIANI, entries[: data.draw(st.sampled_from(between_decisions))])
    game.do(Stop(Interruption.STOPPED))
    assert_replays_the_same(game)


@pytest.mark.parametrize("substitute", [False, True])
def test_an_absent_player_is_replaced_on_replay_too(substitute):
    game = Game("Cm....", computers=[6], tie="nobody")
    for day in range(3):
        game.until("day")
        if substitute and day == 2:
            game.do(Substitute(3))
        game.choose({1: 2, 2: 1, 4: 5, 5: 4})
    game.until("day").choose({1: 2}).finish_turn()
    assert [event.seat for event in game.events(e.SeatTaken if substitute else e.SeatLeft)] == [3]
    assert_replays_the_same(game)


def test_a_game_flooded_past_the_limit_still_gets_a_record_that_opens(monkeypatch):
    monkeypatch.setattr("bot.games.mafiani.record.model.MAX_MOVES", 20)
    game = Game("Cm....").until("day")
    for target in [3, 4, 5] * 10 + [2]:
        game.choose({1: target, 6: target})
    game.finish_turn()
    record = read(dump(write(game.journal.entries, occupants(game))))
    assert record.phases[-1].ballots == [(1, 3), (6, 3), (1, 2), (6, 2)]
    assert (replay(record).state.deaths, replay(record).state.winner) == (game.state.deaths, "town")


def test_the_largest_record_that_the_bot_writes_is_a_file_that_is_not_too_large():
    claim = m.Claim(type="claim", seat=60, after=m.MAX_MOVES, says="cattani", about=60)
    longest = max((question for question in Question if question.ability), key=len)
    phase = m.RecordedPhase(
        kind="last-words",
        actions=[(60, longest, "nobody")] * (m.MAX_MOVES // 2 // m.MAX_PHASES),
        draws=[60] * 60,
        events=[claim] * (m.MAX_EVENTS // m.MAX_PHASES),
    )
    modifiers = m.Modifiers(uses=60, nights="even", no_repeat=True)
    seats = [m.Player(name="🔥" * m.MAX_NAME, role="serial_killer", computer=True, modifiers=modifiers)] * 60
    record = m.Record(
        format=2,
        game="mafiani",
        rules=RecordedRules(setup="cattani".ljust(MAX_SETUP)),
        public=m.Public(pool=list(Role), mafia=60, mafia_sure=False, repeats=True),
        seats=seats,
        phases=[phase] * m.MAX_PHASES,
    )
    assert len(dump(record)) <= m.MAX_BYTES


def test_a_record_has_room_for_every_claim_of_a_full_table_that_loses_one_a_day():
    assert CLAIMS_A_DAY * sum(range(MAX_PLAYERS + 1)) < m.MAX_EVENTS


@pytest.mark.skipif(not DATA.exists(), reason="the recorded games are outside data, in ../shared/data")
def test_the_recorded_games_end_as_they_really_did():
    expected = json.loads((DATA / "recorded-games-expected.json").read_bytes())
    played = {file.name: replay(read(file.read_bytes())) for file in (DATA / "recorded-games").glob("*.json")}
    assert len(played) == 17
    assert expected == {
        name: {
            "out": [death.seat for death in game.state.deaths],
            "refused": len(game.refused),
            "winner": game.state.winner,
        }
        for name, game in played.items()
    }


def test_suspicions_that_were_asked_for_replay_whoever_had_a_move_that_night():
    game = Game(["m", "C", "doctor", *"..."], roles=["doctor"]).until("cattani").choose({2: 1})
    for seat, suspect in ((2, 1), (1, 4), (4, 1)):
        game.do(AskSuspicion(seat))
        game.choose({seat: suspect})
    assert game.do(AskSuspicion(3)) == Refusal("ballot-closed")
    game.until("mafia").do(AskSuspicion(3))
    game.choose({3: 5, 1: 6}).until("day").choose({2: 1}).finish_turn()
    assert write(game.journal.entries, occupants(game)).phases[0].suspicions == [
        (2, 1),
        (1, 4),
        (4, 1),
        (3, 5),
    ]
    assert_replays_the_same(game)
