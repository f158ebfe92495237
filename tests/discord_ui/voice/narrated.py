"""Games whose people sit in a voice channel."""

from tests.speech import stand_in
from tests.stage import until

CAST = "Cm..."
QUICK = {"deal_seconds": 8, "cattani_seconds": 20, "mafia_seconds": 10, "debate_seconds": 0}


async def in_voice(stage, names=(), channel=None):
    """A lobby that has linked its people's voice channel, which is its `talk`."""
    people = [stage.person(name) for name in names]
    people += [stage.person() for _ in CAST[len(names) :]]
    talk = stage.voice_channel(*people)
    table = await stage.lobby(people, channel)
    table.talk = talk
    return table


async def narrated(stage, **options):
    table = await in_voice(stage, **options)
    await table.start(CAST)
    return table


def said(table, channel=None):
    return [words for _, words in stand_in.heard(table.world, channel or table.talk)]


async def hears(table, words, times=1, channel=None):
    """Wait until these words have begun so often, and return when they last did."""

    def look():
        found = [at for at, each in stand_in.heard(table.world, channel or table.talk) if words in each]
        return found[times - 1 :]

    try:
        return (await until(look, 400, 1))[0]
    except AssertionError:
        raise AssertionError(f"{words!r} was never said. There is only: {said(table, channel)}") from None
