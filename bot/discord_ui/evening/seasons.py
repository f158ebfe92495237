"""The command `season`: its table, as a panel, a public picture or a file, and its beginning and end."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.core import seasons as rule
from bot.core.commands import Refusal
from bot.discord_ui.api.api import Api
from bot.discord_ui.api.failures import FAILURES
from bot.discord_ui.api.throttle import Throttle
from bot.discord_ui.commands.request import Answer, Handler, Prompt, Redraw, Request, with_picture
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.outbox.once import send_once
from bot.discord_ui.views.cards import Button, Card, Colour, Field, File, Menu, Option, Row, Target, lines
from bot.pictures import standings
from bot.runtime.engine import Engine
from bot.runtime.seasons import Season, SeasonScore
from bot.text import spreadsheet
from bot.text.catalogue import Translator
from bot.text.likeness import folded
from bot.text.plain import escape, one_line

NAME_LIMIT = 50
ROWS_SHOWN = 20
SEASONS_A_MENU = 25
# As many as the panel's menus can list.
MOST_SEASONS = 3 * SEASONS_A_MENU
POSTS, POSTS_SECONDS = 3, 600
_COLUMNS = ("points", "games", "wins")


class SeasonCommands:
    def __init__(self, engine: Engine, api: Api, settings: Settings) -> None:
        self._engine, self._api, self._settings = engine, api, settings
        self._seasons = engine.store.seasons
        self._posts = Throttle(POSTS, POSTS_SECONDS, engine.now)
        self._beginning = asyncio.Lock()

    def commands(self) -> dict[str, Handler]:
        return {"season": self.answer}

    def buttons(self) -> dict[str, Handler]:
        return {"season": self.answer}

    async def answer(self, request: Request) -> Answer:
        """The detail says what to do, and the id in a table's place names the season."""
        guild, wish = request.interaction.guild_id, request.detail
        if guild is None:
            return Refusal("stats-need-a-server")
        say = await self._settings.say_on_server(request)
        if wish in ("name", "begin", "ask-end", "end") and not request.manages:
            return Refusal("season-manager-only")
        if wish == "name":
            field = Field(say("field-season"), NAME_LIMIT, example=say("season-example"))
            return Prompt(say("button-begin-season"), _target(request, "begin"), (field,))
        if wish == "begin" and (refusal := await self._begin(request, guild)):
            return refusal
        if wish == "end":
            await self._end(request, guild)
        seasons = await self._seasons.latest(guild, request.game, MOST_SEASONS)
        wanted = request.number if wish.startswith("pick") else request.table_id
        season = next((each for each in seasons if each.id == wanted), next(iter(seasons), None))
        scores = await self._seasons.table(season.id) if season else ()
        if season and wish == "post":
            return await self._post(request, say, season, scores)
        if season and wish == "export":
            return _export(say, season, scores)
        if season and wish == "ask-end":
            end = Button(say("button-end-season"), _target(request, "end", season), ButtonStyle.danger)
            back = Button(say("button-keep-preset"), _target(request, "show", season))
            return Redraw(Card(say("season-end-question", name=escape(season.name)), rows=((end, back),)))
        card = (
            _table(say, season, scores, request.user)
            if season
            else Card(say("no-season"), f"🏆 {say('season-title')}")
        )
        card = replace(card, rows=_controls(request, say, season, seasons), footer=_rule(say))
        return Redraw(card) if wish else card

    async def _begin(self, request: Request, guild: int) -> Refusal | None:
        name = one_line("".join(request.values))[:NAME_LIMIT].strip()
        async with self._beginning:
            seasons = await self._seasons.latest(guild, request.game, MOST_SEASONS)
            if not folded(name):
                return Refusal("season-name", {"limit": NAME_LIMIT})
            if seasons and seasons[0].ended_at is None:
                return Refusal("season-running", {"name": escape(seasons[0].name)})
            if any(folded(each.name) == folded(name) for each in seasons):
                return Refusal("season-twin", {"name": escape(name)})
            if len(seasons) >= MOST_SEASONS:
                return Refusal("too-many-seasons", {"limit": MOST_SEASONS})
            season_id = self._engine.rng.getrandbits(62) + 1
            await self._seasons.begin(Season(season_id, guild, request.game, name, self._engine.now()))
        return None

    async def _end(self, request: Request, guild: int) -> None:
        if any(each.id == request.table_id for each in await self._seasons.latest(guild, request.game, 1)):
            await self._seasons.end(request.table_id, self._engine.now())

    async def _post(
        self, request: Request, say: Translator, season: Season, scores: Sequence[SeasonScore]
    ) -> Answer:
        channel = request.interaction.channel_id or 0
        # The dead could otherwise speak through the bot, and a night would not be quiet.
        if (live := self._engine.tables.in_channel(channel)) and live.playing:
            return Refusal("post-after-the-game")
        if not self._posts.allows(channel):
            return Refusal("too-many-posts", {"limit": POSTS, "minutes": POSTS_SECONDS // 60})
        text = replace(_table(say, season, scores), footer=_rule(say))
        card = await with_picture(request, replace(text, finish=partial(_drawn, say, season, scores)))
        try:
            await send_once(self._api, channel, card, f"season {request.interaction.id}", None)
        except FAILURES:
            return Refusal("cannot-post")
        return None


def _target(request: Request, wish: str, season: Season | None = None) -> Target:
    return Target("season", season.id if season else 0, wish, request.game)


def _rule(say: Translator) -> str:
    return say("season-rule", people=rule.LEAST_PEOPLE, win=rule.FOR_A_WIN, stay=rule.FOR_STAYING)


def _table(say: Translator, season: Season, scores: Sequence[SeasonScore], reader: int = 0) -> Card:
    rows = (
        f"**{each.place}.** {escape(each.name)} · "
        + say("season-score", points=each.points, games=each.games, wins=each.wins)
        for number, each in enumerate(scores)
        if number < ROWS_SHOWN or each.user == reader
    )
    since = f"<t:{int(season.began_at)}:d>"
    span = f"{since} – <t:{int(season.ended_at)}:d>" if season.ended_at else say("season-since", date=since)
    body = lines(f"**{escape(season.name)}** · {span}", "", lines(*rows) or say("season-empty"))
    return Card(body, f"🏆 {say('season-title')}", Colour.GOLD)


def _drawn(
    say: Translator, season: Season, scores: Sequence[SeasonScore], card: Card, may_attach: bool
) -> Card:
    if not may_attach or not scores:
        return card
    rows = [standings.Standing(s.place, s.name, (s.points, s.games, s.wins)) for s in scores[:ROWS_SHOWN]]
    state, columns = (
        say("season-final" if season.ended_at else "season-so-far"),
        [say(f"column-{c}") for c in _COLUMNS],
    )
    png = standings.draw(say("season-title"), season.name, state, columns, rows)
    alt = f"{state}: " + ", ".join(f"{row.place}. {row.name} {row.figures[0]}" for row in rows)
    return replace(card, files=(File("season.png", png, alt),))


def _export(say: Translator, season: Season, scores: Sequence[SeasonScore]) -> Card:
    head = [say(f"column-{column}") for column in ("place", "player", *_COLUMNS)]
    data = spreadsheet.write([head, *((s.place, s.name, s.points, s.games, s.wins) for s in scores)])
    stem = folded(season.name).encode("ascii", "ignore").decode() or "season"
    return Card(say("season-exported", name=escape(season.name)), files=(File(f"{stem}.csv", data),))


def _controls(
    request: Request, say: Translator, season: Season | None, seasons: Sequence[Season]
) -> tuple[Row, ...]:
    wishes = {"post": "button-post-season", "export": "button-export-season"} if season else {}
    if request.manages and season and season.ended_at is None:
        wishes["ask-end"] = "button-end-season"
    elif request.manages and all(each.ended_at for each in seasons):
        wishes["name"] = "button-begin-season"
    rows: list[Row] = []
    for first in range(0, len(seasons), SEASONS_A_MENU) if len(seasons) > 1 else ():
        listed = tuple(
            Option(s.name, str(s.id), chosen=s == season) for s in seasons[first:][:SEASONS_A_MENU]
        )
        rows.append((Menu(say("menu-season"), _target(request, f"pick{first}"), listed),))
    buttons = tuple(Button(say(words), _target(request, wish, season)) for wish, words in wishes.items())
    return (*rows, buttons) if buttons else tuple(rows)
