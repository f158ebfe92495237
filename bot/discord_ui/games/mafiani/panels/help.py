"""The rules of one table, house rules included, and every role's card."""

from collections.abc import Mapping
from typing import Any

from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.games.mafiani.roles import LOOKS, role_card
from bot.discord_ui.views.cards import Button, Card, Colour, Target, lines
from bot.games.mafiani.game import Mafiani
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import Role, State
from bot.narration.private import card
from bot.text.catalogue import Translator
from bot.text.plain import escape

ROLE_CARDS = "role-cards"


def help_card(say: Translator, settings: Mapping[str, Any]) -> Card:
    rules = Rules.model_validate(settings).settled()
    body = lines(
        _aim(say, rules),
        "",
        f"🌙 {_night(say, rules)}",
        f"☀️ {_day(say, rules)}",
        f"{say.icon('💀')} {_death(say, rules)}",
        f"💬 {say('rules-talk-by-day' if rules.mafia_talk_by_day else 'rules-talk')}",
        "",
        say("rules-commands"),
    )
    fields = tuple(
        (f"{say.icon(LOOKS[role][0])} {say(f'role-{role}').capitalize()}", say(card(role, State(rules)).key))
        for role in map(Role, rules.roles)
    )
    # The button names its language and no table, so that it works wherever the help does.
    every = Button(say("button-role-cards"), Target(ROLE_CARDS, 0, say.tag, Mafiani.key), emoji="🎭")
    return Card(body, say("mafiani-title"), Colour.GOLD, fields, rows=((every,),))


def _sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def _aim(say: Translator, rules: Rules) -> str:
    return _sentences(
        say("rules-mafia-number", count=rules.mafia)
        if isinstance(rules.mafia, int)
        else say(f"rules-mafia-{rules.mafia}"),
        say("rules-town"),
        say("rules-extra-roles") if rules.roles else None,
        say(f"rules-{rules.ending}"),
        say("rules-day-first") if rules.first_phase == "day" else None,
    )


def _night(say: Translator, rules: Rules) -> str:
    return _sentences(
        say("rules-shared-night" if rules.shared_night else "rules-night"),
        say("rules-night-ends", hour=rules.night_ends_at, zone=escape(rules.time_zone))
        if rules.night_ends_at
        else None,
        None if rules.first_night_kill else say("rules-no-first-kill"),
        say("rules-must-agree") if rules.mafia_must_agree else None,
        say("rules-mafia-may-spare") if rules.may_spare else None,
        say("rules-fixed-nights" if rules.fixed_nights else "rules-early-dawn"),
        say("rules-night-cover") if rules.night_cover else None,
        say("rules-quiet-nights") if rules.quiet_nights else None,
    )


def _day(say: Translator, rules: Rules) -> str:
    return _sentences(
        say("rules-day"),
        say("rules-vote", how="secret" if rules.secret_votes else rules.ballot)
        if rules.secret_votes or not rules.day_ends_at
        else say("rules-vote-until-the-hour"),
        say("rules-day-ends", hour=rules.day_ends_at, zone=escape(rules.time_zone))
        if rules.day_ends_at
        else None,
        say("rules-town-may-spare") if rules.may_spare else None,
        say("rules-tie", tie=rules.tie),
        say("rules-trial") if rules.trial else None,
        say("rules-reveal", reveal=rules.reveal),
    )


def _death(say: Translator, rules: Rules) -> str:
    last_words = rules.last_words_seconds
    return _sentences(
        say("rules-last-words", time=say.duration(last_words)) if last_words else say("rules-dead"),
        say("rules-last-wills") if rules.last_wills else None,
        say("rules-blind-dead") if rules.graveyard == "public" else None,
    )


async def role_cards(request: Request) -> Answer:
    say = request.say_as_clicked
    cards = tuple(role_card(say, role) for role in Role)
    return Card(say("role-cards-about"), say("button-role-cards"), Colour.GOLD, cards)


BUTTONS: dict[str, Handler] = {ROLE_CARDS: role_cards}
