"""Which words a computer's remark gets, and what every language's lines must be like."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.core import company, evening, lobby
from bot.core.commands import CastCharacters, Interruption, Leave, Stop, Substitute
from bot.core.events import EVERYONE
from bot.core.gender import Gender, gendered
from bot.core.table import Evening, Occupant, Table
from bot.games.mafiani import events as e
from bot.games.mafiani.computer.temperament import TEMPERAMENTS, temperament
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.remarks import Ground, Inquiry, Point, Reason, Remark, Topic
from bot.games.mafiani.state import Assertion
from bot.games.mafiani.story.phrases import ANYONE, phrases
from bot.narration import remarks
from bot.narration.lines import Perspective
from bot.text.catalogue import translator
from bot.text.languages import LOCALES, languages
from tests.games.mafiani.example_game import Game

TABLE = Table(7, "mafiani", 1, 2, "en", {}, 1, (Occupant(1, "Ada"),), 0, 0)
OWN_GROUNDS = ("proved-right", "cleared", "uncontested", "voted-mafioso", "mafias-target")
# Two lines on a phone.
LONGEST = 95


class Remembering(Perspective):
    evening = None

    def __init__(self, journal, viewer, entry, evening):
        super().__init__(journal, viewer, entry)
        self.evening = evening


def cast_game():
    game = Game("m.C.m", computers=(2, 3, 4, 5))
    game.do(CastCharacters(((2, "rosa"), (3, "vito"), (4, "rosa"), (5, "aldo"))))
    return game


def remarked(speaker, point=Point.ACCUSE, ground=Ground.NONE, claims=()):
    return e.Remarked(EVERYONE, Remark(speaker, point, 1, Reason(ground, 3, 2)), claims, "execute1", 0)


def keys(game, earlier=None, viewer=None):
    """Of all the lines that the viewer has been told, as they would be worded now."""
    earlier = earlier or Evening(first_table=7)
    return [
        line.key
        for number, (_, event) in enumerate(game.journal.entries)
        if event.audience.includes(viewer)
        for line in remarks.lines(event, Remembering(game.journal, viewer, number, earlier))
    ]


def after(game, table=TABLE):
    game.do(Stop(Interruption.STOPPED))
    return evening.after(table, None, MAFIANI.occasions(game.view(), (ev for _, ev in game.journal.entries)))


def every_kind():
    said = [remarked(2, point) for point in Point]
    said += [remarked(2, Point.EXPLAIN, ground) for ground in Ground]
    said += [remarked(2, Point.PLEAD, Ground(ground)) for ground in OWN_GROUNDS]
    said.append(remarked(2, Point.REPORT, claims=((Assertion.MAFIA, 1), (Assertion.HONEST, 3))))
    return sorted({phrase.kind for event in said for phrase in phrases(event)})


def worded(say, key, gender=Gender.NEITHER, times=2):
    name, other = gendered("§", gender), gendered("¤", gender)
    return say(key, name=name, names=name, other=other, holder=name, times=times)


def every_line():
    voices = (None, *remarks.VOICES)
    return [(kind, key) for kind in every_kind() for voice in voices for key in remarks.pool(kind, voice)]


def test_a_character_uses_its_own_lines_then_the_shared_stock_and_only_then_bare_words():
    game, own, shared = cast_game(), remarks.pool("remark-agree", "rosa"), remarks.pool("remark-agree")
    # Two seats have the same character, as at a table of more than sixteen computers.
    game.journal.extend(0, [remarked(2 + turn % 2 * 2, Point.AGREE) for turn in range(len(own + shared) + 1)])
    *told, last = keys(game)
    assert (sorted(told[: len(own)]), sorted(told[len(own) :])) == (list(own), list(shared))
    assert last == "remark-agree"


def test_a_rematch_goes_on_where_the_last_game_stopped_and_the_end_of_a_game_changes_no_words():
    first, second = cast_game(), cast_game()
    for game in (first, second):
        game.journal.extend(0, [remarked(seat) for seat in (2, 3, 5) * 4])
    told = keys(first)
    remembered = after(first)
    assert keys(first, remembered) == told
    assert len({*told, *keys(second, remembered)}) == 2 * len(told) == 48


def test_evenings_open_differently():
    game = cast_game()
    game.journal.extend(0, [remarked(2)])
    openings = {keys(game, Evening(first_table=table))[0] for table in range(1, 60)}
    assert openings == set(remarks.pool("remark-accuse", "rosa"))


def test_a_whisper_changes_nothing_that_anybody_reads_by_day():
    plain, whispered = cast_game(), cast_game()
    among = next(
        event.audience
        for _, event in plain.journal.entries
        if event.audience.includes(5) and not event.audience.public
    )
    plan = (Remark(5, Point.WOULD_KILL, 2), Remark(5, Point.FOLLOW, 5))
    whispered.journal.extend(0, [e.Whispered(among, plan, Inquiry(1, 5, Topic.PLAN))] * 2)
    for game in (plain, whispered):
        game.journal.extend(0, [remarked(5)] * 8)
    assert keys(whispered) == keys(plain)
    assert len(set(keys(whispered, viewer=5)) - set(keys(plain))) == 4


def test_a_computer_under_a_persons_name_is_a_stand_in_even_in_a_characters_old_seat():
    game = cast_game()
    game.journal.extend(0, [remarked(2, Point.AGREE)])
    for command in (Substitute(2), Leave(2)):
        game.do(command)
    game.journal.extend(0, [remarked(2, Point.AGREE)])
    assert [key.partition("-remark")[0] for key in keys(game)] == ["rosa", "stand-in"]


def test_a_game_from_before_the_characters_uses_the_shared_stock():
    game = Game("m.C.m", computers=(2, 3))
    game.journal.extend(0, [remarked(2, Point.AGREE)])
    assert keys(game)[0] in remarks.pool("remark-agree")
    assert temperament(game.view(), 2) in TEMPERAMENTS.values()


def test_a_seat_has_the_temperament_of_its_character():
    assert tuple(TEMPERAMENTS) == company.CHARACTERS
    assert temperament(cast_game().view(), 3) == TEMPERAMENTS["vito"]


def test_a_big_table_has_every_character_before_any_comes_twice_and_each_keeps_its_gender():
    table = TABLE
    for _ in range(40):
        table = lobby.add_computer(table, 60)
    played = [(company.character(each), each.gender) for each in table.occupants[1:]]
    assert len({each.name for each in table.occupants}) == 41
    assert len(set(played[:16])) == len(set(played)) == 16
    assert company.waiting(replace(TABLE, id=8))[:6] != company.waiting(TABLE)[:6]


def test_every_kind_has_a_stock_and_every_character_the_same_kinds_of_its_own():
    assert [kind for kind in every_kind() if len(remarks.pool(kind)) < 4] == []
    own = {voice: {k for k in every_kind() if remarks.pool(k, voice)} for voice in remarks.VOICES}
    assert own.pop(ANYONE) == set()
    assert all(kinds == own["luigi"] and len(kinds) >= 19 for kinds in own.values())


@pytest.mark.parametrize("language", languages())
def test_no_two_lines_share_a_sentence(language):
    say = translator(language)
    texts = [worded(say, key) for _, key in every_line()]
    heard = Counter(
        " ".join(re.findall(r"\w+", each.lower())) for t in texts for each in re.split("[.!?]", t)
    )
    assert [sentence for sentence, times in heard.items() if times > 1 and sentence] == []


@pytest.mark.parametrize("language", languages())
def test_every_line_is_short_whole_and_names_whom_its_bare_words_name(language):
    say = translator(language)
    for kind, key in every_line():
        for gender, times in zip(Gender, (1, 2, 5), strict=True):
            text, bare = worded(say, key, gender, times), worded(say, kind, gender, times)
            assert len(text) <= LONGEST and "\n" not in text, key
            assert re.search(r"[.!?]\**$", text) and text.count("**") == bare.count("**"), key
            assert ("¤" in text) == ("¤" in bare), key
            assert not kind.startswith("remark") or ("§" in text) == ("§" in bare), key


@pytest.mark.parametrize(
    ("language", "kind", "misleading"),
    [
        ("en", "remark-defend", "doubt"),
        ("cs", "remark-defend", "to nebude"),
        ("en", "reason-hunch", "only|no proof|can't prove"),
        ("cs", "reason-hunch", "jen tušení|nemám|nevím"),
        ("cs", "reason-caught-out", "kdo je"),
    ],
)
def test_no_wording_undercuts_the_remark_that_it_is_part_of(language, kind, misleading):
    for key in (kind, *(key for each, key in every_line() if each == kind)):
        assert not re.search(misleading, worded(translator(language), key))


def test_no_computer_calls_itself_by_another_name():
    for name in company.NAMES:
        played = company.character(company.computer(name))
        own = [
            line
            for line in (LOCALES / "en" / "characters.ftl").read_text("utf-8").splitlines()
            if line.startswith(f"{played}-")
        ]
        assert own
        assert set(re.findall(r"\w+", " ".join(own))) & set(company.NAMES) <= {name}
