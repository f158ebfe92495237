"""The lines of games with any roles, as they are read and as they are heard."""

import re

import pytest

from bot.core.commands import Choose
from bot.core.events import only
from bot.core.journal import Journal
from bot.discord_ui.games.mafiani.addressing import address
from bot.discord_ui.games.mafiani.narration import style_of
from bot.games.mafiani import events as e
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Status
from bot.narration.lines import Line, Perspective
from bot.narration.narrator import narrate
from bot.speech.script import Script
from bot.text.catalogue import translator
from bot.text.languages import languages
from tests.games.mafiani.any_set_up import played_by_computers
from tests.games.mafiani.example_game import Game
from tests.speech.test_script import table_of
from tests.violence import violence

SECRETS = (e.Told, e.Answered, e.RoleChanged, e.Recruited, e.Met, e.Spotted, e.LoversBound)


def words(narration, say):
    lines = (part for part in (narration.title, *narration.parts) if isinstance(part, Line))
    return "\n".join(line.worded(say, lambda each: f"P{getattr(each, 'seat', '')}") for line in lines)


def told(game, kind, to=None):
    known = Perspective(game.journal, to)
    narrations = (narrate(event, known, to) for event in game.events(kind))
    return [words(narration, translator("en")) for narration in narrations if narration]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_every_secret_reaches_its_seats_in_silence_and_every_event_has_words_in_each_tone(seed):
    journal, table = Journal(MAFIANI), table_of(f"Jana{letter}" for letter in "abcdefghijklmn")
    tones = [translator(code, wording) for code in languages() for wording in (None, "gentle")]
    for number, entry in enumerate(played_by_computers(seed).journal.entries):
        journal.append(entry)
        event = entry.event
        readers = {spec.to for spec in address(event, journal.view(None))}
        if isinstance(event, SECRETS):
            assert readers == set(event.audience.seats)
        # A table of computers is sent few announcements, so the town's are all tried, short of their talk.
        for to in readers if isinstance(event, e.Remarked) else readers | {None}:
            narration = narrate(event, Perspective(journal, to), to)
            if to and isinstance(event, SECRETS):
                assert style_of(narration.moment).silent
            for say in tones if narration else ():
                text = words(narration, say)
                assert not (say.wording and violence(say.language, text)), text
        say = tones[seed % len(tones)]
        cue = Script(journal, table, say, number).cue(event)
        for sentence in (each for passage in cue.passages for each in passage.sentences) if cue else ():
            assert not re.search(r"[*×<>\u2600-\U0001ffff]", sentence.text), sentence


def test_a_witch_is_shown_both_victims_of_a_revenge():
    game = Game(["mafioso", "nephew", "witch", *"....."]).until("day").choose({1: 2}).until("mafia")
    for ballot, victim in zip(game.view(1).ballots_of(1), (4, 5), strict=True):
        game.do(Choose(1, ballot.id, victim))
    shown = told(game.until("witch"), e.VictimShown, 3)
    assert sorted(shown[-2:]) == ["Tonight the mafia have chosen P4.", "Tonight the mafia have chosen P5."]


def test_a_player_whom_two_cupids_choose_hears_of_each_lover_once():
    game = Game(["mafioso", "cupid", "cupid", *"..."]).until("cattani")
    game.choose({2: 4, 3: 4}).choose({2: 1, 3: 5})
    first, second = told(game, e.LoversBound, 4)
    assert ("P1 (mafia)" in first, "P5" in first, "P5 (honest)" in second) == (True, False, True)


def test_each_of_two_hunters_is_named_in_their_own_turn():
    game = Game(["mafioso", "hunter", "hunter", *"...."]).until("mafia").choose({1: 2}).until("hunter")
    game.choose({2: 3}).finish_turn()
    turns = [text for text in told(game, e.TurnBegan) if "hunter" in text]
    assert [re.findall(r"P\d", text) for text in turns] == [["P2"], ["P3"]]


def test_a_vest_is_named_when_it_saves_its_wearer():
    game = Game("m....")
    game.journal.extend(game.now, [e.StatusSet(only(2), 2, Status.VEST)])
    game.until("mafia").choose({1: 2}).until("day")
    (text,) = told(game, e.Survived, 2)
    assert ("your vest saved you" in text, text.endswith("survive: 0")) == (True, True)
