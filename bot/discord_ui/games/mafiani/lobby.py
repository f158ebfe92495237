"""What the lobby says of the coming game: its roles, which side it favours, and how to even that out."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.core.commands import Refusal
from bot.core.table import Status
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.games.mafiani import set_up_words
from bot.discord_ui.games.mafiani.estimates import Estimate, Estimates, Lack
from bot.discord_ui.games.mafiani.setting_menus import CLASSIC, HOUSE_RULES
from bot.discord_ui.views.cards import Button, Card, Colour, lines
from bot.discord_ui.views.context import ViewContext
from bot.games.mafiani import balance
from bot.games.mafiani.roles.factions import OF_SIDE
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck
from bot.games.mafiani.setups.line import Disclosure
from bot.games.mafiani.simulation import rates, sides
from bot.games.mafiani.state import Role, Side, State
from bot.runtime import actions
from bot.runtime.draft import Draft
from bot.text.catalogue import Translator

# House rules that the odds take into account.
_MODELLED = {"ending", "first_phase", "first_night_kill", "last_wills"}


def describe(context: ViewContext[State], estimates: Estimates) -> str:
    say, players = context.say, len(context.table.occupants)
    rules = Rules.model_validate(context.table.settings)
    if deck.disclosure(rules) is Disclosure.CLOSED:
        # Even its odds, and whether it can be dealt, would tell of the slots.
        return lines(set_up_words.roles(say, players, rules), set_up_words.misfit(say, players, rules))
    if refusal := deck.obstacle(players, rules):
        return f"⚠️ {say(f'refused-{refusal.reason}', **refusal.details)}"
    if balance.is_exact(rules):
        odds = _leaning(say, players, rules)
    else:
        odds = _estimated(say, deck.pool(players, rules), estimates.of(context.table.id, players, rules))
    return lines(set_up_words.roles(say, players, rules), set_up_words.misfit(say, players, rules), odds)


def buttons(context: ViewContext[State]) -> tuple[Button, ...]:
    if _mended(len(context.table.occupants), Rules.model_validate(context.table.settings)) is None:
        return ()
    return (Button(context.say("button-balance"), context.target("balance"), emoji="⚖️"),)


def _mended(players: int, rules: Rules) -> Rules | None:
    return balance.mend(players, rules) if balance.is_exact(rules) else None


def _estimated(say: Translator, pool: Sequence[Role], estimate: Estimate | Lack) -> str:
    if isinstance(estimate, Lack):
        return f"⚖️ {say(f'odds-{estimate}')}"
    games, won = estimate
    shown = sides(pool, won)
    chances = (
        say("odds-of", side=_side(say, side), percent=round(100 * won[side] / games)) for side in shown
    )
    margin = ceil(100 * max(rates.margin(won[side], games) for side in shown))
    return f"⚖️ {say('odds-estimated', chances=' · '.join(chances), margin=margin, games=games)}"


def _side(say: Translator, side: Side) -> str:
    return say(f"faction-{side}" if side in OF_SIDE else f"odds-side-{side}")


async def even_out(request: Request) -> Answer:
    if request.live is None:
        return Refusal("lobby-closed")
    say, report = request.say, list[str]()

    def change(draft: Draft) -> Refusal | None:
        if draft.table.status is not Status.LOBBY:
            return Refusal("lobby-closed")
        if not request.hosts(draft.table):
            return Refusal("host-only")
        players, rules = len(draft.table.occupants), Rules.model_validate(draft.table.settings)
        mended = _mended(players, rules)
        if mended is None:
            # The button is on its way out, as after a double click.
            return None
        report.extend(f"• {line}" for line in _changes(say, players, rules, mended))
        report.extend(("", _leaning(say, players, mended)))
        return actions.set_up(draft, draft.table.setup._replace(settings=mended.model_dump(mode="json")))

    if refusal := await request.change(change):
        return refusal
    return Card(lines(say("balanced"), *report), colour=Colour.GOLD) if report else None


def _leaning(say: Translator, players: int, rules: Rules) -> str:
    percent = round(100 * float(balance.towns_chance(players, rules)))
    unmodelled = {key for values in HOUSE_RULES.values() for key in values} - _MODELLED
    rough = any(getattr(rules, key) != CLASSIC[key] for key in unmodelled)
    verdict = say("leaning", leaning=balance.leaning(players, rules), percent=percent)
    return f"⚖️ {verdict} {say('leaning-rough')}" if rough else f"⚖️ {verdict}"


def _changes(say: Translator, players: int, before: Rules, after: Rules) -> Iterator[str]:
    was, now = deck.mafia_count(players, before), deck.mafia_count(players, after)
    if now != was:
        yield say("balanced-mafia", count=now, before=was)
    if after.first_phase != before.first_phase:
        yield say("balanced-first-phase", phase=after.first_phase)
    if after.first_night_kill != before.first_night_kill:
        yield say("balanced-first-night", mafia="strike" if after.first_night_kill else "meet")


BUTTONS: dict[str, Handler] = {"balance": even_out}
