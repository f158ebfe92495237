"""The exact odds, against published figures, small cases and games played out seat by seat."""

import csv
from fractions import Fraction
from itertools import product
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from bot.games.mafiani.odds import balanced, legal_counts, random_play, with_cattani
from bot.games.mafiani.settings import PRESETS, Rules
from bot.games.mafiani.setups.deck import mafia_count

PUBLISHED = Path(__file__).parents[4] / "shared" / "data" / "published-odds.csv"
RULES = list(product(["extinction", "parity"], ["night", "day"]))
GAMES = 20_000


class Game:
    """Seats and lots, sharing nothing with the recursions. The mafia hold the lowest seats."""

    def __init__(self, lots: Random, players: int, mafia: int, kills: bool = True) -> None:
        self.lots = lots
        self.kills = kills
        self.alive = set(range(players))
        self.mafia = set(range(mafia))

    def pick(self, seats: set[int]) -> int:
        return self.lots.choice(sorted(seats))

    def night(self) -> None:
        self.murder(self.alive - self.mafia)

    def murder(self, seats: set[int]) -> None:
        if self.kills:
            self.alive.remove(self.pick(seats))
        self.kills = True

    def day(self) -> None:
        self.alive.remove(self.pick(self.alive))

    def town_wins(self, ending: str, phase: str) -> bool:
        while True:
            mafia, honest = len(self.alive & self.mafia), len(self.alive - self.mafia)
            if not mafia or not honest or (ending == "parity" and mafia >= honest):
                return not mafia
            getattr(self, phase)()
            phase = "day" if phase == "night" else "night"


class GameWithCattani(Game):
    def __init__(self, lots: Random, players: int, mafia: int, kills: bool = True) -> None:
        super().__init__(lots, players, mafia, kills)
        self.cattani = players - 1
        self.asked = {self.cattani}
        self.trusted: set[int] = set()

    def night(self) -> None:
        if self.cattani in self.alive and (strangers := self.alive - self.asked):
            self.asked.add(self.pick(strangers))
        trusted = self.trusted & self.alive
        self.murder(trusted & {self.cattani} or trusted or self.alive - self.mafia)

    def day(self) -> None:
        mafia, honest = self.alive & self.mafia, self.alive - self.mafia
        if len(mafia) > len(honest):
            self.alive.remove(self.pick(honest))
        elif len(mafia) < len(honest):
            self.alive.remove(self.town_choice())

    def town_choice(self) -> int:
        if self.cattani in self.trusted & self.alive:
            self.trusted = self.asked - self.mafia
        found = self.asked & self.mafia & self.alive if self.cattani in self.alive else set()
        suspect = self.pick(found or self.alive - self.trusted)
        if found or suspect == self.cattani:
            self.trusted = self.asked - self.mafia
        return self.pick(self.alive - self.trusted) if suspect == self.cattani else suspect


def test_random_play_gives_the_published_figures():
    if not PUBLISHED.exists():
        pytest.skip(f"the published table is not at {PUBLISHED}")
    rows = list(csv.DictReader(PUBLISHED.read_text().splitlines()))
    assert rows
    for row in rows:
        chance = random_play(int(row["players"]), int(row["mafia"]), "parity", "night")
        assert abs(100 * chance - Fraction(row["town_percent"])) <= Fraction(1, 200), row


@pytest.mark.parametrize(
    ("set_up", "chance"),
    [
        ((4, 1, "parity", "night"), "1/3"),
        ((4, 1, "parity", "day"), "1/4"),
        ((4, 1, "extinction", "day"), "5/8"),
        ((5, 2, "parity", "night"), "0"),
        ((5, 2, "extinction", "night"), "1/4"),
        ((8, 2, "parity", "night"), "8/35"),
    ],
)
def test_random_play_at_small_tables(set_up, chance):
    assert random_play(*set_up) == Fraction(chance)


def test_cattani_at_a_table_of_four():
    # Hidden among three, he is drawn one time in three, and then names the citizen if he has cleared them.
    beside_cleared = Fraction(2, 3)
    beside_unknown = Fraction(1, 3) + Fraction(1, 3) / 2
    murdered = Fraction(1, 3)
    asked_mafioso = (murdered + 1 + 1) / 3
    asked_citizen = (murdered + beside_cleared + beside_unknown) / 3
    assert with_cattani(4, 1) == (asked_mafioso + 2 * asked_citizen) / 3


def test_a_stand_off_on_the_first_morning_is_lost():
    assert with_cattani(5, 2) == 0 < with_cattani(5, 2, first_phase="day")


@pytest.mark.parametrize(("players", "mafia", "percent"), [(12, 3, 29), (16, 4, 21)])
def test_the_traditional_quarter_favours_the_mafia(players, mafia, percent):
    assert round(100 * with_cattani(players, mafia)) == percent


@pytest.mark.matrix
@pytest.mark.parametrize(("model", "game"), [(random_play, Game), (with_cattani, GameWithCattani)])
@pytest.mark.parametrize(("players", "mafia"), [(7, 2), (12, 3), (16, 4)])
@pytest.mark.parametrize(("ending", "first_phase"), RULES)
def test_played_games_agree(model, game, players, mafia, ending, first_phase):
    lots = Random(1)
    wins = sum(game(lots, players, mafia).town_wins(ending, first_phase) for _ in range(GAMES))
    exact = float(model(players, mafia, ending, first_phase))
    assert wins / GAMES == pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / GAMES))


@pytest.mark.parametrize(("model", "game"), [(random_play, Game), (with_cattani, GameWithCattani)])
@pytest.mark.parametrize(("players", "mafia"), [(5, 2), (7, 2)])
@pytest.mark.parametrize("first_phase", ["night", "day"])
def test_played_games_with_no_first_murder_agree(model, game, players, mafia, first_phase):
    lots, games = Random(1), GAMES // 4
    wins = sum(game(lots, players, mafia, kills=False).town_wins("parity", first_phase) for _ in range(games))
    exact = float(model(players, mafia, "parity", first_phase, first_night_kill=False))
    assert wins / games == pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / games))


def test_a_fair_fight_is_balanced_for_a_first_night_with_no_murder():
    assert [mafia_count(players, Rules(**PRESETS["fair"])) for players in (7, 9)] == [2, 2]


@pytest.mark.parametrize("rules", [*RULES, ("parity", "night", False), ("parity", "day", False)])
def test_balanced_is_the_nearest_of_all_legal_counts(rules):
    for players in range(4, 61):
        distance = {
            mafia: abs(with_cattani(players, mafia, *rules) - Fraction(1, 2))
            for mafia in range(1, players)
            if 2 * mafia < players
        }
        assert list(legal_counts(players)) == list(distance)
        assert distance[balanced(players, *rules)] == min(distance.values())


@pytest.mark.parametrize("model", [random_play, with_cattani])
@pytest.mark.parametrize(
    ("set_up", "cause"),
    [
        ((8, 0), "at least one"),
        ((8, 4), "fewer than half"),
        ((8, 2, "never"), "ending"),
        ((8, 2, "parity", "noon"), "first phase"),
    ],
)
def test_an_impossible_set_up_has_no_odds(model, set_up, cause):
    with pytest.raises(ValueError, match=cause):
        model(*set_up)


def test_two_players_cannot_be_balanced():
    with pytest.raises(ValueError, match="fewer than half"):
        balanced(2)
