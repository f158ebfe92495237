"""How much of the rate limit a table is expected to use."""

from bot.discord_ui.views.call_rate import CallRate
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Phase, State

# The calls of a round that do not grow with the table: announcements, Cattani's DMs, and the deaths.
FIXED_CALLS = 16
# For each person: the DM test, the role card and the lifting of an overwrite, spread over a game's rounds.
CALLS_A_PERSON = 0.5
# So much of those two goes to DMs.
SECRET_SHARE = 0.28
# Agreement ends most days early, and the mafia's turn too where a house rule lets it.
SHARE_OF_THE_TIME = 2 / 3
# People need about this long whatever the settings say, and a few absurd tables must not fill the bot.
SHORTEST_ROUND_SECONDS = 120


def estimate(context: ViewContext[State]) -> CallRate:
    """Calls a second in a round at the table's present size. Computers get no DMs, but their votes show."""
    view = context.view
    rules = view.rules if view.seats else Rules.model_validate(context.table.settings)
    players = len(view.alive or context.table.occupants)
    people = len(view.living_people or context.table.people)
    # The usual share, since the true number may be a secret.
    mafiosi = people / 4
    awake = len(pool.called(view, Phase.CATTANI, view.round + 1))
    # Under cover everyone is asked whom they suspect, Cattani too once he has his answer.
    prompts = people + 1 if rules.night_cover else max(1, min(people, awake))
    usual = FIXED_CALLS + CALLS_A_PERSON * people
    public = usual * (1 - SECRET_SHARE) + players - people
    secret = usual * SECRET_SHARE + 2 * (prompts - 1) + mafiosi * (mafiosi + 1)
    secret_emoji = 0.0
    if rules.ballot == "reactions":
        public += people + players
        secret += mafiosi
        secret_emoji = players * (prompts + 0.75 * mafiosi)
    mafias_turn = rules.mafia_seconds * (1 if rules.fixed_nights else SHARE_OF_THE_TIME)
    seconds = rules.cattani_seconds + mafias_turn + rules.day_seconds * SHARE_OF_THE_TIME
    return CallRate(
        *(calls / max(seconds, SHORTEST_ROUND_SECONDS) for calls in (public, secret, secret_emoji))
    )
