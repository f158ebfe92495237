"""What the lobby says of the coming game: its roles, and which side it favours."""

from bot.discord_ui.games.mafiani.setting_menus import CLASSIC, HOUSE_RULES
from bot.discord_ui.views.cards import lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import odds
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Role, State
from bot.games.mafiani.turns import deal

# The town's chance up to which each verdict holds.
LEANINGS = ((0.25, "mafia-much"), (0.42, "mafia"), (0.58, "even"), (0.75, "town"), (1.0, "town-much"))
# House rules that the odds take into account.
_MODELLED = {"ending", "first_phase", "first_night_kill"}


def describe(context: ViewContext[State]) -> str:
    say, players = context.say, len(context.table.occupants)
    rules = Rules.model_validate(context.table.settings)
    if refusal := deal.obstacle(players, rules):
        return f"⚠️ {say(f'refused-{refusal.reason}', **refusal.details)}"
    mafia = deal.mafia_count(players, rules)
    chance = float(odds.with_cattani(players, mafia, rules.ending, rules.first_phase, rules.first_night_kill))
    leaning = next(name for limit, name in LEANINGS if chance <= limit)
    unmodelled = {key for values in HOUSE_RULES.values() for key in values} - _MODELLED
    rough = rules.roles or any(getattr(rules, key) != CLASSIC[key] for key in unmodelled)
    citizens = deal.deck(players, rules).count(Role.CITIZEN)
    return lines(
        say("lobby-set-up", mafia=mafia, citizens=citizens, extra=len(rules.roles)),
        f"⚖️ {say('leaning', leaning=leaning, percent=round(100 * chance))}"
        + (f" {say('leaning-rough')}" if rough else ""),
    )
