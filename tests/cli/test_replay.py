"""`mafiani replay`."""

import json
import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from bot.cli import main
from bot.games.mafiani.record.model import Format1Record, Record
from tests.violence import violence

MANUAL = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
CLOSED_GAME, GAME = re.findall(r"```json\n(.+?)```", MANUAL, re.DOTALL)


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(record, *options):
        Path("game.json").write_bytes(record.encode() if isinstance(record, str) else record)
        return main(["replay", "game.json", *options]), *capsys.readouterr()

    return run


def changed(old, new, game=GAME):
    assert old in game
    return game.replace(old, new, 1)


def closed(old, new):
    return changed(old, new, CLOSED_GAME)


def test_the_manuals_closed_game(replay):
    assert replay(CLOSED_GAME, "--json") == (0, '{"out": [1, 2], "refused": 0, "winner": "town"}\n', "")
    assert replay(CLOSED_GAME)[1].endswith(replay(GAME)[1].splitlines(keepends=True)[-1])
    assert replay(CLOSED_GAME, "--picture", "game.png") == (0, "", "")


def test_an_ability_that_the_seat_does_not_have_is_refused(replay):
    record = closed('[2, "block", 4]', '[2, "save", 4]')
    assert replay(record)[2] == "The rules refused phases[0].actions[1] (ballot-closed).\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_the_manuals_game_in_any_encoding_with_crlf(replay, encoding):
    record = changed('"A"', '"Řehoř"').replace("\n", "\r\n").encode(encoding)
    assert replay(record, "--json") == (0, '{"out": [1, 2], "refused": 0, "winner": "town"}\n', "")
    assert "Obětí mafie je Řehoř (poctivý občan)." in replay(record, "--language", "cs")[1]


def test_refused_moves_are_counted_and_named(replay):
    record = changed("[[3, 2], [2, 3]]", "[[3, 2], [1, 3], [2, 3]]").replace(
        "2}]}", '2}, {"kind": "day", "ballots": [[3, 4]]}]}'
    )
    assert json.loads(replay(record, "--json")[1]) == {"out": [1, 2], "refused": 2, "winner": "town"}
    assert replay(record)[2] == (
        "The rules refused phases[1].ballots[1] (ballot-closed).\n"
        "The rules refused phases[2].ballots[0] (game-over).\n"
    )


@pytest.mark.parametrize("phases", [0, 1])
def test_a_record_that_breaks_off_has_no_winner(replay, phases):
    record = json.loads(GAME)
    del record["phases"][phases:]
    assert json.loads(replay(json.dumps(record), "--json")[1])["winner"] is None
    assert replay(json.dumps(record))[1].endswith("The record ends before the game does.\n")
    assert replay(json.dumps(record), "--picture", "game.png") == (0, "", "")


DAMAGE = {
    "line 1, column 1: is not JSON (the file is empty)": "",
    "line 1, column 1: is not JSON (remove comments and lines with ```)": f"```json\n{GAME}```",
    "line 3, column 2: is not JSON": changed('"lot"},', '"lot"}'),
    "the record: must be an object": "[]",
    "the record: is nested too deeply": "[" * 100_000,
    "the record: has an object with more than 100 keys": json.dumps(dict.fromkeys(range(101))),
    "phases[0]: the game has more than 100,000 moves": changed("[2, 1]", "[2, 1]" + ",[2,1]" * 100_000),
    "phases[1]: the game has more than 12,000 events": changed(
        '"lot": 2', '"events": ' + json.dumps([{"type": "reveal", "seat": 2}] * 12_001)
    ),
    "the record: holds a number": changed('"lot": 2', '"lot": ' + "9" * 5000),
    "format: must be 1 or 2": changed('"format": 1', '"format": 3, "new": 0'),
    "format: is missing": changed('"format": 1,', ""),
    "lot: stands twice": changed('"lot": 2', '"lot": 2, "lot": 3'),
    "rules.tie: must be 'runoff'": changed('"tie": "lot"', '"tie": "duel"'),
    "seats: has 3 items": changed('{"name": "A", "role": "citizen"},', ""),
    "seats: a game needs both": changed("mafioso", "citizen"),
    'seats[0].role: there is no role "citzen"; did you mean "citizen"?\n': changed("citizen", "citzen"),
    "seats[0].name: ": changed('"A"', f'"{"A" * 101}"'),
    "phases: may have at most 1000": changed('"phases": [', '"phases": [' + '{"kind": "day"},' * 1000),
    "phases[0].balots: is not a key": changed("ballots", "balots"),
    "phases[0].\\x1b[2J: is not a key": changed("ballots", "\\u001b[2J"),
    "phases[0].ballots[0]: seats go from 1 to 4": changed("[2, 1]", "[2, 61]"),
    "phases[0].ballots[0][1]: must be a seat number": changed("[2, 1]", "[2, true]"),
    "phases[0].ballots[0][1]: is missing": changed("[2, 1]", "[2]"),
    'phases[1].kind: the rules call for "day" here': changed('"kind": "day"', '"kind": "runoff"'),
    "phases[1].actions: belong to a night": changed('"lot": 2', '"actions": [[3, 2]]'),
    "phases[1].events[0].says: is missing": changed('"lot": 2', '"events": [{"type": "claim", "seat": 2}]'),
    "phases[1].lot: a lot is drawn here, and must be one of 2, 3": changed('"lot": 2', '"lot": 4'),
    "phases[1].lot: a lot is drawn here": changed(', "lot": 2', ""),
    "rules.setup: needs format 2": changed('"tie": "lot"', '"setup": "closed: cattani"'),
    "phases[1].draws: is not a key of format 1": changed('"lot": 2', '"draws": [2]'),
    "public: is missing": changed('"format": 1', '"format": 2'),
    "public.pol: is not a key of format 2": closed('"pool"', '"pol"'),
    "public.pool: may have at most 500": closed('"pool": [', '"pool": [' + '"mole",' * 500),
    "public.mafia: must be less than or equal to 60": closed('"mafia": 1', '"mafia": 61'),
    "public.repeats: must be true": closed("true", "false").replace('"role": "citizen"', '"role": "cattani"'),
    'rules.setup: at character 9, there is no role "citzen"': closed("closed: citizen", "closed: citzen"),
    "rules.setup: String should have at most 5000": closed("closed:", "closed:" + " " * 5000),
    'seats[0].role: "witch" is not in public.pool': closed('"role": "citizen"', '"role": "witch"'),
    "seats[1].modifiers.uses: must be greater": closed('"uses": 1', '"uses": 0'),
    'seats[1].modifiers: "mafioso" has no night move': closed('"role": "seductress"', '"role": "mafioso"'),
    'phases[0].actions[0][1]: there is no ability "aks"; did you mean "ask"?': closed('"ask"', '"aks"'),
    'phases[0].actions[0][1]: there is no ability "kill"': closed('"ask"', '"kill"'),
    "phases[0].actions[0]: must be [actor, ability, target]": closed('"ask", ', ""),
    "phases[0].second_kill[0]: seats go from 1 to 5": closed('"draws"', '"second_kill": [[2, 6]], "draws"'),
    "phases[0].draws[0]: a secret lot is drawn here, and must be one of 1, 2, 4, 5": closed("[2]}", "[3]}"),
    "phases[0].draws[0]: a secret lot is drawn here": closed(', "draws": [2]', ""),
    "phases[0].draws[1]: the rules draw no such lot here": closed("[2]}", "[2, 2]}"),
    "phases[0].draws: may have at most 1000": closed("[2]}", f"{[2] * 1001}}}"),
    'phases[0].kind: must be "deal"': CLOSED_GAME.replace("duelist", "executioner"),
    "phases[1].events[0].target: seats go from 1 to 5": closed('"target": 2', '"target": 0'),
    "phases[1].second_kill: belong to a night": closed('"events"', '"second_kill": [[2, 3]], "events"'),
}


@pytest.mark.parametrize("message", DAMAGE)
def test_damage_gets_one_line_that_names_the_place(replay, message):
    status, out, error = replay(DAMAGE[message])
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert error.startswith(f"game.json: {message}")


@pytest.mark.parametrize(
    ("record", "cause"),
    [(GAME + " " * (3 << 20), "is over 3,072 kB"), (GAME.encode("utf-16-le"), "is not plain text")],
    ids=["large", "binary"],
)
def test_what_cannot_be_a_record_is_refused_unparsed(replay, record, cause):
    status, _, error = replay(record)
    assert (status, error.count("\n")) == (2, 1)
    assert error.startswith(f"game.json {cause}")


@pytest.mark.parametrize(
    ("model", "record"),
    [
        (Format1Record, changed('"ballots": [[2, 1]]', '"ballots": @')),
        (Format1Record, changed('"actions": [[3, 2]]', '"events": @')),
        (Format1Record, changed('"tie": "lot"', '"roles": @')),
        (Record, closed('[[3, "ask", 5], [2, "block", 4]]', "@")),
        (Record, closed('"draws": [2]', '"second_kill": @')),
    ],
    ids=["ballots", "events", "roles", "actions", "second_kill"],
)
def test_a_long_list_of_faults_is_given_up_at_the_first(model, record):
    with pytest.raises(ValidationError) as invalid:
        model.model_validate(json.loads(record.replace("@", str([0] * 1000))))
    assert invalid.value.error_count() == 1


def test_a_trailing_comma_is_named(replay):
    assert "comma" in replay(changed('"lot": 2', '"lot": 2,'))[2]


def test_a_file_that_cannot_be_read(tmp_path, capsys):
    for file in (tmp_path, tmp_path / "absent.json"):
        assert main(["replay", str(file)]) == 2
        assert capsys.readouterr().err.startswith(f"Cannot read {file}: ")


def test_names_stay_text_and_namesakes_are_told_apart(replay):
    record = changed('"A"', json.dumps("\x1b[31m**{ $x }\n\u202eA")).replace('"B"', '"D"')
    story = replay(record)[1]
    assert "The mafia killed [31m**{ $x } A (Citizen)." in story
    assert "The town executed D#2 (Mafioso)." in story


def test_the_picture(replay):
    assert replay(GAME, "--picture", "game.png") == (0, "", "")
    assert Path("game.png").read_bytes().startswith(b"\x89PNG")
    assert replay(GAME, "--picture", "absent/game.png")[2].startswith("Cannot write absent")
    assert replay(GAME, "--picture", "game.json")[0] == 2
    assert Path("game.json").read_bytes() == GAME.encode()


def test_a_computer_keeps_its_mark(replay):
    record = json.loads(GAME)
    record["seats"][0]["computer"] = True
    story = replay(json.dumps(record))[1]
    assert "The mafia killed A 🤖 (Citizen)" in story
    assert "B 🤖" not in story


def test_a_gentle_game_is_retold_gently(replay):
    record = json.loads(GAME)
    record["rules"] = record.get("rules", {}) | {"tone": "gentle"}
    story = replay(json.dumps(record))[1]
    assert "The mafia kidnapped A" in story
    assert violence("en", story) == []
