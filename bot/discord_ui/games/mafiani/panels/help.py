"""The rules of one table, its set-up and house rules included."""

from collections.abc import Mapping
from typing import Any

from bot.discord_ui.games.mafiani.panels import help_deck, role_cards
from bot.discord_ui.views.cards import Card, Colour, lines
from bot.games.mafiani.abilities import pool
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.state import State
from bot.games.mafiani.turns.victory import QUIET_ROUNDS_TO_DRAW
from bot.text.catalogue import Translator
from bot.text.plain import escape, length

# Discord's limit on all the text of a message's embeds, less room for a first-time player's hint.
ROOM = 5700


def help_card(say: Translator, settings: Mapping[str, Any]) -> Card:
    view = help_deck.public_view(Rules.model_validate(settings).settled())
    body = lines(
        _aim(say, view),
        "",
        f"🌙 {_night(say, view.rules)}",
        f"☀️ {_day(say, view)}",
        f"{say.icon('💀')} {_death(say, view)}",
        f"💬 {_talk(say, view)}",
        "",
        say("rules-commands"),
    )
    title = say("mafiani-title")
    fields = help_deck.fields(say, view.rules, ROOM - length(title + body))
    return Card(body, title, Colour.GOLD, fields, rows=((role_cards.button(say),),))


def _sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def _aim(say: Translator, view: State) -> str:
    rules = view.rules
    return _sentences(
        *help_deck.sentences(say, rules),
        say(f"rules-{rules.ending}"),
        say("rules-third-sides") if pool.has_third_sides(view) else None,
        say("rules-draw", rounds=QUIET_ROUNDS_TO_DRAW) if pool.can_stall(view) else None,
        say("rules-day-first") if rules.first_phase == "day" else None,
    )


def _night(say: Translator, rules: Rules) -> str:
    key = "rules-shared-night" if rules.shared_night else "rules-night"
    return _sentences(
        say(key if help_deck.surely_has_cattani(rules) else f"{key}-of-roles"),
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


def _day(say: Translator, view: State) -> str:
    rules = view.rules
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
        say("rules-reveal-any-side")
        if rules.reveal == "side" and pool.has_third_sides(view)
        else say("rules-reveal", reveal=rules.reveal),
    )


def _death(say: Translator, view: State) -> str:
    rules, may_return = view.rules, pool.dead_may_return(view)
    last_words = rules.last_words_seconds
    return _sentences(
        say("rules-last-words", time=say.duration(last_words)) if last_words else say("rules-dead"),
        say("rules-last-wills") if rules.last_wills else None,
        say("rules-blind-dead") if rules.graveyard == "public" or may_return else None,
        say("rules-dead-may-return") if may_return else None,
    )


def _talk(say: Translator, view: State) -> str:
    key = "rules-talk-by-day" if view.rules.mafia_talk_by_day else "rules-talk"
    circles = any((role.spec.circle or role.spec.faction.circle) and not role.is_mafia for role in view.pool)
    return _sentences(
        say(f"{key}-mafia-only" if pool.dead_may_return(view) else key),
        say("rules-other-circles") if circles else None,
    )
