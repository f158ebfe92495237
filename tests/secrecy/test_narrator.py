"""Twins with a narrator: what they enter in secret shows in nothing that the channel or a citizen gets."""

import asyncio

from bot.demo import fast_time
from tests.discord_ui.games.mafiani.narrating.test_narrator import game
from tests.secrecy.transcript import normalised, require_same
from tests.stage import scenario

TURN_SECONDS = 30


def watched(cast, question):
    """Two nights. Ada dies in the first, after the narrator has entered Cattani's question, if any."""
    seen = {}

    @scenario
    async def play(stage):
        table, phone = await game(stage, cast)
        began = fast_time.now()
        moves = [(), question and ("ask1", question), ("kill1", "Ada"), (), (), (), ("kill2", "Dana")]
        for turn, move in enumerate(moves, 1):
            if move:
                await phone.pick(move[0])
                await phone.tap(move[1])
            await asyncio.sleep(began + turn * TURN_SECONDS - fast_time.now())
            await phone.tap("Next")
        await asyncio.sleep(5)
        await table.sees("Dana was murdered", seconds=1)
        for name, reader in {"the channel": None, "Fany": table.people[5]}.items():
            sights = [
                (round(m.at - began, 2), m.text, m.buttons, m.silent)
                for m in table.messages(reader)
                if m.at > began
            ]
            seen[name] = normalised(sights, ())

    play()
    return seen


def test_the_channel_cannot_tell_whether_cattani_lives_or_what_the_narrator_entered():
    first, second = watched("Cm....", "Bob"), watched("..m.C.", None)
    assert len(first["the channel"]) > 5
    require_same(first, second)
