"""Which scene is told when, and what every language's scenes must be like."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.core import evening
from bot.core.journal import Journal
from bot.core.table import Table
from bot.games.mafiani import events as e
from bot.games.mafiani.commands import Order
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import GUILTY, INNOCENT, NOBODY, Motion, Role
from bot.games.mafiani.story.occasions import Occasion
from bot.narration.lines import Perspective
from bot.narration.scenes import pool, scene
from bot.text.catalogue import SCENE, translator
from bot.text.languages import LOCALES, languages
from tests.games.mafiani.example_game import Game

COMMON = {"nightfall", "murder", "quiet-morning", "hurry", "execution", "honest-executed", "mafioso-executed"}
# Three lines on a phone.
LONGEST = 125
TABLE = Table(7, "mafiani", 1, 2, "en", {}, None, (), 0, 0)


def told(journal, table=TABLE, language="en"):
    """The keys of all the game's scenes, as they would be told now."""
    table = played(table, journal) if journal.state.over else table
    lines = (
        scene(Perspective(journal, None, number), table, translator(language))
        for number, entry in enumerate(journal.entries)
        if entry.event.audience.public
    )
    return [line.key for line in lines if line]


def played(table, journal):
    events = (entry.event for entry in journal.entries)
    return replace(table, evening=evening.after(table, None, MAFIANI.occasions(journal.view(None), events)))


def pools(game):
    return [key.removeprefix(SCENE).rpartition("-")[0] for key in told(game.journal)]


def day(game, votes):
    game.until("day").choose(votes).finish_turn()
    return game


def short_game():
    return day(Game("Cm...").until("mafia").choose({2: 3}), {1: 2, 4: 2, 5: 2})


def test_a_game_is_told_from_nightfall_to_its_ending():
    game = Game("Cm....").until("mafia").choose({2: 3})
    day(game, {1: 4}).until("mafia")
    day(game, {1: 2})
    assert pools(game) == [
        *("first-night", "murder", "hurry", "honest-executed"),
        *("late-night", "quiet-morning", "hurry", "mafioso-executed", "town-won"),
    ]


@pytest.mark.parametrize(
    ("rules", "votes", "expected"),
    [
        ({}, {1: 5, 2: 5, 3: 5, 4: 5, 5: 1, 6: 5}, "unanimous"),
        ({}, {1: 5, 2: 5, 3: 5, 4: 5}, "honest-executed"),
        ({}, {1: 5, 2: 5, 3: 5, 4: 1, 5: 1}, "by-one-vote"),
        ({}, {1: 5, 2: 5, 3: 1}, "honest-executed"),
        ({"secret_votes": True}, {1: 5, 2: 5, 3: 5, 4: 5, 6: 5}, "honest-executed"),
        ({"reveal": "nothing"}, {1: 5}, "execution"),
        ({"tie": "lot"}, {1: 5, 2: 4}, "by-lot"),
        ({"tie": "nobody"}, {1: 5, 2: 4}, "tie"),
        ({"may_spare": True}, {1: NOBODY}, "mercy"),
        ({}, {}, "no-votes"),
    ],
)
def test_a_verdicts_scene_notices_how_the_town_voted(rules, votes, expected):
    assert pools(day(Game("Cm....", **rules), votes))[-1] == expected


@pytest.mark.parametrize(("vote", "expected"), [(GUILTY, "unanimous"), (INNOCENT, "mercy")])
def test_a_trials_scene_goes_by_the_jury(vote, expected):
    game = day(Game("Cm...", trial=True), {1: 5}).until("trial")
    game.choose(dict.fromkeys((1, 2, 3, 4), vote)).finish_turn()
    assert pools(game)[-1] == expected


def test_only_a_debate_is_hurried_and_only_once():
    game = day(Game("Cm...."), {1: 5, 2: 4})
    game.finish_turn()
    assert len(game.events(e.Nudged) + game.events(e.LastCalled)) > 2
    assert pools(game).count("hurry") == 1


def test_the_third_innocent_in_a_row_is_noticed_and_a_mafioso_breaks_the_row():
    game = Game("Cmm........")
    for suspect in (4, 5, 3, 6, 7, 8, 9):
        day(game, {1: suspect})
    verdicts = [name.split("-")[0] for name in pools(game) if name.endswith(("executed", "innocent"))]
    assert verdicts == ["honest", "honest", "mafioso", "honest", "honest", "third", "honest"]


def test_a_stopped_game_has_a_scene_and_a_plain_one_has_none():
    noir, plain = Game("Cm..").until("day"), Game("Cm..", tone="plain").until("day")
    for game in (noir, plain):
        game.do(Order(Motion.STOP, None))
    assert (pools(noir)[-1], pools(plain)) == ("interrupted", [])


def test_a_scene_stays_the_same_however_late_it_is_told():
    journal, at_the_time = Journal(MAFIANI), []
    for number, entry in enumerate(short_game().journal.entries):
        journal.append(entry)
        table = played(TABLE, journal) if journal.state.over else TABLE
        if entry.event.audience.public:
            at_the_time.append(scene(Perspective(journal, None, number), table, translator("en")))
    assert [line.key for line in at_the_time if line] == told(journal) != []


def test_twins_hear_the_same_quiet_morning_whatever_its_cause():
    cast = ["cattani", "mafioso", "doctor", "survivor", "citizen"]

    def morning(protected, victim):
        game = Game(cast, roles=("doctor", "survivor")).until("cattani").choose(protected).until("mafia")
        return told(game.choose(victim).until("day").journal)

    idle, saved, survived = morning({}, {}), morning({3: 5}, {2: 5}), morning({}, {2: 4})
    assert idle == saved == survived
    assert "quiet-morning" in idle[-1]


def test_twins_hear_the_same_scenes_where_sides_stay_hidden_even_once_the_roles_are_out():
    def story(cast):
        game = Game(cast, reveal="nothing")
        for suspect in (4, 5, 6):
            day(game, {1: suspect})
        running = told(game.journal)
        game.do(Order(Motion.STOP, None))
        assert told(game.journal)[:-1] == running
        return running

    assert story("Cmm.....") == story(".m.Cm...")


def evening_of(games, language="en"):
    journal, table, keys = short_game().journal, TABLE, []
    for _ in range(games):
        keys += told(journal, table, language)
        table = replace(played(table, journal), id=table.id + 1)
    return keys


@pytest.mark.parametrize("language", languages())
def test_an_evening_repeats_nothing_until_a_pool_is_spent_and_then_begins_with_the_oldest(language):
    keys, say = evening_of(40, language), translator(language)
    for special, general in (("first-night", "nightfall"), ("unanimous", "execution"), (None, "murder")):
        fresh = {*pool(say, special), *pool(say, general)}
        heard = [key for key in keys if key in fresh]
        assert set(heard[: len(fresh)]) == fresh
        assert heard[len(fresh)] == heard[len(pool(say, special))]


def test_a_spent_special_pool_and_the_general_one_never_tell_the_same_scene():
    game = Game("Cm" + "." * 8)
    for suspect in (3, 4, 5):
        day(game, {1: suspect})
    table = replace(TABLE, evening=TABLE.evening._replace(occasions={"first-night": 11, "nightfall": 2}))
    earlier = [told(game.journal, TABLE)[n] for n in (4, 8)]
    nights = [key for key in told(game.journal, table) if "nightfall" in key]
    assert len({*earlier, *nights}) == 5


def test_another_evening_has_another_order():
    journal = short_game().journal
    assert len({tuple(told(journal, replace(TABLE, id=number))) for number in range(1, 6)}) == 5


@pytest.mark.parametrize("wording", [None, "gentle"])
@pytest.mark.parametrize("language", languages())
def test_every_language_has_enough_short_scenes_of_its_own_that_name_no_role(language, wording):
    say, own = translator(language, wording), keys_in(language, "scenes*.ftl")
    sizes = Counter(key.removeprefix(SCENE).rpartition("-")[0] for key in own)
    assert set(sizes) == set(Occasion)
    assert [name for name, size in sizes.items() if size < (24 if name in COMMON else 8)] == []
    assert {key for occasion in Occasion for key in pool(say, occasion)} == own
    texts = [say(key) for key in own]
    assert len(set(texts)) == len(texts)
    assert [text for text in texts if len(text) > LONGEST or re.search(r"[*_~|`\n]", text)] == []
    roles = [say(f"role-{role}").split()[-1] for role in Role if role.is_extra or role is Role.CATTANI]
    named = re.compile(rf"\b({'|'.join(roles)})\b", re.IGNORECASE)
    assert list(filter(named.search, texts)) == []


@pytest.mark.parametrize("language", languages())
def test_every_dark_scene_has_a_stand_in_for_children(language):
    assert keys_in(language, "gentle/scenes.ftl") == keys_in(language, "scenes-dark.ftl") != set()


def keys_in(language, files):
    sources = (file.read_text("utf-8") for file in (LOCALES / language).glob(files))
    return {key for source in sources for key in re.findall(rf"^{SCENE}\S+", source, re.MULTILINE)}
