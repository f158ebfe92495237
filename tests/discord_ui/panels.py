"""Opens a player's move, and taps on in it."""

from tests.stage import answered


async def tap(person, message, label):
    """Returns the private card that the button opens or redraws."""
    return (await answered(person.click(message, label))).messages[0]


async def your_move(table, person, message=None):
    message = message or next(m for m in reversed(table.messages()) if "Your move" in m.buttons)
    return await tap(person, message, "Your move")


async def guess(table, person, *names):
    panel = await your_move(table, person)
    for label in (*names, "Lock my guess"):
        panel = await tap(person, panel, label)
    return panel
