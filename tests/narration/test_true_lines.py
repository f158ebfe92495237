"""Lines that would be false, or could not be followed, at another moment."""

import pytest

from bot.games.mafiani import events as e
from bot.games.mafiani.state import Phase
from bot.narration.lines import Line, Perspective
from bot.narration.narrator import narrate
from tests.games.mafiani.example_game import Game


def told(game, kind, to=None):
    parts = narrate(game.events(kind)[-1], Perspective(game.journal, to), to).parts
    return {part.key: part.arguments for part in parts if isinstance(part, Line)}


def test_a_role_is_called_on_the_nights_when_it_can_act_dead_or_alive():
    game = Game(["mafioso", "cattani", "cupid", "gunman", "doctor", *["citizen"] * 4])
    called = []
    for victim, suspect in ((4, 7), (5, 8), (6, 9)):
        game.until("cattani")
        called.append([role.key for role in told(game, e.TurnBegan)["others-wake"]["roles"]])
        game.until("mafia").choose({1: victim}).until("day").choose({1: suspect})
    assert called == [["role-cupid", "role-doctor"], ["role-gunman", "role-doctor"], ["role-doctor"]]


@pytest.mark.parametrize(("votes", "phase"), [({1: 2, 2: 1}, Phase.RUNOFF), ({2: 1}, Phase.TRIAL)])
def test_only_a_debate_drags_on(votes, phase):
    game = Game("mC....", trial=True, runoff_seconds=25).until("day").choose(votes).until(phase).wait(20)
    assert list(told(game, e.LastCalled)) == [f"hurry-{phase}", "last-call"]


def invitations(game, kind, seat):
    return [key for key in told(game, kind, seat) if key.startswith("dead-chat")]


def test_the_dead_are_invited_to_talk_only_once_there_is_a_person_to_hear():
    game = Game("mC.....", computers=[5]).until("mafia").choose({1: 5}).until("day").choose({1: 3, 2: 3})
    game.until("mafia")
    assert invitations(game, e.Executed, 3) == ["dead-chat-later"]
    game.choose({1: 4}).until("day")
    assert invitations(game, e.MorningCame, 4) == ["dead-chat"]

    alone = Game("mC....", computers=[1, 2, 4, 5, 6]).until("mafia").choose({1: 3}).until("day")
    assert invitations(alone, e.MorningCame, 3) == []
