"""Lines typed to the computers."""

from pathlib import Path

import pytest

from bot.text.understanding import LINE_LIMIT, Meaning, Names, understand, understand_partner

TABLE = ["Jana", "Petr", "Eva", "Tomáš", "Luigi", "Rosa", "Enzo", "Carla"]


def labelled(file):
    lines = Path(__file__).with_name(file).read_text("utf-8").splitlines()
    return [[part.strip() for part in line.split("|")] for line in lines if not line.startswith("#")]


def names_of(table, **marks):
    return Names({seat: [name] for seat, name in enumerate(table, 1)}, marks)


def label(meaning, table=TABLE):
    name = dict(enumerate(table, 1))
    claims = [kind if kind == "cattani" else f"{kind}:{name[s]}" for kind, s in meaning.claims]
    about = f":{name[meaning.about]}" if meaning.about else ""
    to = f">{name[meaning.to]}" if meaning.to not in (None, meaning.about) else ""
    return " ".join([*claims, f"{meaning.topic}{about}{to}"] if meaning.topic else claims)


def heard(line, table=TABLE):
    return label(understand(line, names_of(table), 1), table)


def test_the_labelled_lines_are_understood():
    assert {line: heard(line) for line, meant in labelled("typed_lines.txt") if heard(line) != meant} == {}


def test_of_unseen_lines_most_are_understood_and_none_puts_a_wrong_claim_on_record():
    lines = labelled("typed_lines_unseen.txt")
    missed = [line for line, meant in lines if heard(line) != meant]
    assert [line for line in missed if understand(line, names_of(TABLE), 1).claims] == []
    assert len(missed) <= len(lines) / 4


@pytest.mark.parametrize(
    ("table", "line", "meant"),
    [
        (["Jana", "Petr", "Petra"], "Petra je mafie", "mafia:Petra"),
        (["Jana", "Petr", "Petra"], "podezřívám Petra", "accuse:Petr"),
        (["Jana", "Petr"], "Petra je mafie", ""),
        (["Jana", "Petr Novák", "Petr Malý"], "Petr je mafián", ""),
        (["Jana", "Petr Novák", "Petr Malý"], "petr maly je mafian", "mafia:Petr Malý"),
        (["Jana", "xX_Marek99_Xx"], "nevěřím Markovi", "accuse:xX_Marek99_Xx"),
        (["Jana", "Mafia", "Je"], "Je je mafia", "mafia:Je"),
        (["Jana", "Nejsem"], "nejsem Cattani", ""),
        (["Jana", "Not"], "not I am Cattani", ""),
    ],
)
def test_a_name_is_never_guessed(table, line, meant):
    assert heard(line, table) == meant


@pytest.mark.parametrize("line", ["<@7> je mafián", "🐻 is mafia", "🐻 Petr je mafián"])
def test_a_mention_or_an_emoji_names_a_seat(line):
    names = names_of(["Jana", "Petr", "Petr"], **{"<@7>": 3, "🐻": 3})
    assert understand(line, names, 1).claims == (("mafia", 3),)


@pytest.mark.parametrize(
    "line", ["", "?", "_2 je mafián", "a " * (LINE_LIMIT // 2), "Eva je mafie a Eva je čistá"]
)
def test_nonsense_puts_nothing_on_record(line):
    assert understand(line, names_of(TABLE), 1).claims == ()


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("koho zabijeme?", Meaning(topic="victim")),
        ("Luigi, who do we kill", Meaning(topic="victim", to=5)),
        ("kto je podľa teba Cattani?", Meaning(topic="cattani")),
        ("zabijem Petra", Meaning(topic="plan", about=2)),
        ("let's kill Eva", Meaning(topic="plan", about=3)),
        ("Evu", Meaning(topic="plan", about=3)),
        ("nezabíjej Petra", Meaning()),
        ("don't kill Eva", Meaning()),
    ],
)
def test_lines_among_the_mafia(line, meant):
    assert understand_partner(line, names_of(TABLE)) == meant
