"""The decrypted sound, its timing and the sentences given to the synthesiser are the same in twin games."""

import asyncio
from dataclasses import replace

import pytest

from bot.discord_ui.voice.narrator import Narrator
from bot.games.mafiani.state import Role
from bot.speech.clip import PACKET_SECONDS
from bot.speech.sentences import Sentence
from tests.secrecy import moves, on_discord, table_moves
from tests.secrecy.examples import CATTANI_DIES, brief, who_can_tell, with_chances, with_rules
from tests.speech import stand_in

pytestmark = pytest.mark.slow

# With time for the scenes, and for the sound of the last ten seconds.
NARRATED = replace(with_rules(brief(CATTANI_DIES), cattani_seconds=25, tone="noir"), voice=True)


@pytest.mark.parametrize(
    "language, name", [("en", "Cattani wakes"), ("cs", "komisař Katany"), ("sk", "komisár Katany")]
)
def test_a_dead_cattani_is_called_in_the_same_breath_as_a_living_one(language, name):
    rooms = on_discord.check(replace(NARRATED, language=language))
    assert [bool(room.live.journal.state.living(Role.CATTANI)) for room in rooms] == [False, True]
    for room in rooms:
        said = [words for _, words in stand_in.heard(room.stage.world, room.live.table.voice)]
        assert sum(name in words for words in said) == 2
        assert said.count("[last-seconds]") >= 2


def test_a_restart_in_every_turn_cannot_be_heard_to_differ():
    twins = with_chances(CATTANI_DIES, {table_moves.Restart: 1, moves.FailDms: 0.3})
    room, _ = on_discord.check(replace(twins, voice=True))
    assert stand_in.heard(room.stage.world, room.live.table.voice)


def test_a_call_that_is_quicker_once_cattani_is_dead_is_caught(plant):
    @plant(Narrator, "_say")
    def _(real, narrator, cue, within):
        alive = narrator.live.journal.state.living(Role.CATTANI)
        real(narrator, cue if alive else cue._replace(sound=None), within)

    assert who_can_tell(on_discord, NARRATED) == {"the voice channel"}


def test_the_same_words_one_packet_later_are_caught(plant):
    @plant(Narrator, "_say")
    def _(real, narrator, cue, within):
        late = not narrator.live.journal.state.living(Role.CATTANI)
        asyncio.get_running_loop().call_later(late * PACKET_SECONDS, real, narrator, cue, within)

    assert who_can_tell(on_discord, NARRATED) == {"the voice channel", "the synthesiser"}


def test_a_line_that_is_made_ahead_for_cattani_alone_is_caught(plant):
    @plant(Narrator, "prepare")
    def _(real, narrator):
        real(narrator)
        for seat in narrator.live.journal.state.living(Role.CATTANI):
            narrator._synthesizer.prepare("en", [Sentence(f"Seat {seat} was Cattani.")])

    assert "the synthesiser" in who_can_tell(on_discord, NARRATED)
