"""A vote made with a button or a menu. It joins the voter's reactions, so the newest of them all counts."""

from bot.discord_ui.commands.request import Request
from bot.runtime.live import LiveTable

# The actions that cast a vote: on a ballot's own message, under My role, and under Your move.
CASTING = VOTE, PICK, CHOOSE = "vote", "pick", "choose"
_OPTION_MARK = ":="


def button_detail(ballot: str, option: int) -> str:
    """It names the ballot, so that a button left over from one cannot vote in the next."""
    return f"{ballot}{_OPTION_MARK}{option}"


async def cast(request: Request, live: LiveTable) -> str | None:
    """A choice, or with no option a withdrawal. Returns the key of what to tell the voter, if anything."""
    ballot, seat = request.detail.partition(":")[0], live.table.seat_of(request.user)
    choice = None if seat is None else live.choice(seat, ballot)
    if seat is None or choice is None:
        return "refused-ballot-closed"
    named = request.values[0] if request.values else request.detail.partition(_OPTION_MARK)[2]
    option = next((option for option in choice.options if str(option) == named), None)
    if named and option is None:
        return "refused-not-an-option"
    request.engine.change_vote(live, seat, ballot, lambda voter_input: voter_input.pick(option))
    await request.change(lambda draft: None)
    return "vote-waiting" if live.inputs.waiting((ballot, seat)) else None
