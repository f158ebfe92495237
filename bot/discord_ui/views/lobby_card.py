"""The lobby's message, the same for every game."""

from typing import Any

from discord import ButtonStyle, Guild

from bot.core import company, votes
from bot.core.table import Setup, Status, TableProposal
from bot.discord_ui.api import permissions
from bot.discord_ui.views import lobby_calls, lobby_voice
from bot.discord_ui.views.cards import BODY_LIMIT, FIELD_LIMIT, Button, Card, Colour, Row, countdown, lines
from bot.discord_ui.views.context import Presenter, ViewContext, label
from bot.discord_ui.views.setting_menus import language_menu
from bot.speech.problems import Problem
from bot.text.catalogue import Translator
from bot.text.lists import capped, shortened
from bot.text.plain import COMPUTER_MARK, HOST_MARK, escape, length

# As many as fit in one message with the longest names.
NAMES_LISTED = 60
PROPOSALS_SHOWN = 7
UNREADY_MARK = "❔"
# Discord's limit on all the text of an embed, less the title.
EMBED_LIMIT = 5900


def lobby_card(
    context: ViewContext[Any], presenter: Presenter, guild: Guild | None, problem: Problem | None
) -> Card:
    table, say = context.table, context.say
    title = say(f"{table.game}-title")
    if table.status is not Status.LOBBY:
        reason = "started" if table.dealt else str(table.interruption)
        text = say("lobby-over", reason=reason, game=table.game)
        return Card(text, title, rows=((context.help_button(),),), final=True)

    names = [
        # Not Discord's own list, at the start of whose items a name could become a heading.
        f"{'•' if occupant.ready else UNREADY_MARK} {escape(label(occupant))}"
        + (f" {HOST_MARK}" if occupant.user is not None and occupant.user == table.host else "")
        + (f" · {say(f'character-{played}')}" if (played := company.character(occupant)) else "")
        for occupant in table.occupants
    ]
    missing = presenter.game.min_players - len(table.occupants)
    opening = lines(say(f"{table.game}-pitch"), "", f"**{say('lobby-players', count=len(table.occupants))}**")
    closing = (
        say("lobby-narrator", name=escape(table.narrator_name)) if table.narrator else None,
        say("lobby-unready", mark=UNREADY_MARK) if table.unready else None,
        "",
        say("lobby-missing", count=missing) if missing > 0 else presenter.lobby(context),
        "",
        differences(say, presenter, table.setup, guild),
        lobby_voice.line(context, guild, problem),
        "",
        say("lobby-expires", time=countdown(table.expires_at)),
    )
    computers = [Button(say("button-add-computer"), context.target("add-computer"), emoji=COMPUTER_MARK)]
    if len(table.people) < len(table.occupants):
        computers.append(Button(say("button-remove-computer"), context.target("remove-computer")))
    rows: tuple[Row, ...] = (
        (
            Button(say("button-join"), context.target("join"), ButtonStyle.success),
            Button(say("button-leave"), context.target("leave")),
            Button(say("button-start"), context.target("start"), ButtonStyle.primary),
            context.help_button(),
            Button(say("button-settings"), context.target("settings"), emoji="⚙️"),
        ),
        (
            *(computers if presenter.game.seats_computers else ()),
            *([Button(say("button-remove"), context.target("remove"))] if len(table.people) > 1 else ()),
            *stop_button(context, "button-agree-to-close"),
            *presenter.lobby_buttons(context),
        ),
        (*lobby_calls.buttons(context, guild), *lobby_voice.buttons(context, problem)),
        (language_menu(say, table.language, context.target("language")),),
    )
    consent = say("lobby-consent") if presenter.game.secretive else None
    fields = standing_votes(context) + evening(context)
    room = min(
        BODY_LIMIT, EMBED_LIMIT - sum(length(name + text) for name, text in fields) - length(consent or "")
    )
    # The list of names gives way to a long set-up.
    for most in range(NAMES_LISTED, 0, -1):
        listed, rest = capped(say, names, most)
        if length(body := lines(opening, *listed, rest, *closing)) <= room:
            break
    return Card(
        body,
        title,
        Colour.GOLD,
        fields,
        footer=consent,
        rows=tuple(row for row in rows if row),
        plain=say("link-previews"),
    )


def differences(say: Translator, presenter: Presenter, setup: Setup, guild: Guild | None) -> str | None:
    found = list(presenter.differences(say, setup.settings))
    if setup.voice:
        warning = permissions.mute_warning(say, guild, setup.voice)
        found.append(f"⚠️ {warning}" if warning else say("voice-linked", channel=f"<#{setup.voice}>"))
    return lines(f"**{say('differences')}**", *(f"• {line}" for line in found)) if found else None


def standing_votes(context: ViewContext[Any]) -> tuple[tuple[str, str], ...]:
    """As an embed's field, while there are any. The voters are named if there is room."""
    table, say = context.table, context.say
    names = {occupant.user: escape(occupant.name) for occupant in table.occupants}
    tally = sorted(votes.tally(table).items(), key=lambda each: (each[0][1] is not None, -len(each[1])))
    counted, named = [], []
    for (proposal, target), voters in tally[:PROPOSALS_SHOWN]:
        whom = "" if target is None else names[target]
        counted.append(
            say("votes-line", proposal=proposal, target=whom, count=len(voters), needed=votes.needed(table))
        )
        named.append(f"{counted[-1]} ({', '.join(names[voter] for voter in voters)})")
    text = lines(*named) if length(lines(*named)) <= FIELD_LIMIT else lines(*counted)
    return ((f"🗳️ {say('votes-title')}", text),) if text else ()


def stop_button(context: ViewContext[Any], words: str) -> tuple[Button, ...]:
    """Only once somebody has proposed it."""
    proposed = any(vote.proposal is TableProposal.STOP for vote in context.table.votes)
    return (Button(context.say(words), context.target("stop"), emoji="🛑"),) if proposed else ()


def evening(context: ViewContext[Any]) -> tuple[tuple[str, str], ...]:
    """The score so far, as an embed's field, once there is one."""
    table, say = context.table, context.say
    if not table.evening.outcomes:
        return ()
    outcomes = " · ".join(
        f"{say(f'outcome-{outcome}')} {games}"
        for outcome, games in sorted(table.evening.outcomes.items())
        if say(f"outcome-{outcome}")
    )
    ranked = sorted(table.evening.scores, key=lambda score: -score.wins)
    wins = shortened(say, [f"{escape(score.name)} {score.wins}" for score in ranked])
    return (
        (
            say("evening", games=sum(table.evening.outcomes.values())),
            lines(outcomes, say("evening-wins", wins=wins)),
        ),
    )
