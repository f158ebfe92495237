"""The commands that show a server's statistics."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.core.commands import Refusal
from bot.core.ratings import points
from bot.discord_ui.commands.request import Answer, Handler, Request
from bot.discord_ui.commands.settings import Settings
from bot.discord_ui.views.cards import BODY_LIMIT, Card, Colour, lines
from bot.runtime.archive import PastGame, Standing, Statistics
from bot.text.catalogue import Translator
from bot.text.lists import capped
from bot.text.plain import clean_name, escape, length

LEADERS_SHOWN = 20
GAMES_SHOWN = 10
# The commands that take the option `player`.
ABOUT_A_PLAYER = ("stats", "history", "achievements")


class _Player(NamedTuple):
    user: int
    name: str


class StatisticsCommands:
    def __init__(self, statistics: Statistics, settings: Settings) -> None:
        self._statistics = statistics
        self._settings = settings

    def commands(self) -> dict[str, Handler]:
        return {
            "stats": _in_a_server(self.stats),
            "leaderboard": _in_a_server(self.leaderboard),
            "history": _in_a_server(self.history),
            "achievements": _in_a_server(self.achievements),
            "bests": _in_a_server(self.bests),
        }

    def buttons(self) -> dict[str, Handler]:
        return {}

    async def stats(self, request: Request, guild: int) -> Answer:
        say = await self._settings.say_on_server(request)
        user, name = _chosen(request) or _Player(request.user, escape(request.name))
        roles = await self._statistics.roles(guild, request.game, user)
        if not roles:
            return Card(say("stats-none", name=name))
        standing = await self._statistics.standing(guild, request.game, user)
        games, wins, votes, hits = map(sum, list(zip(*roles, strict=True))[1:])
        head = lines(
            f"**{name}**",
            _wins_of_games(say, games, wins),
            say("stats-rating", points=points(standing.mu), place=standing.place, games=standing.games)
            if standing
            else say("stats-unrated"),
            say("stats-accuracy", percent=round(100 * hits / votes), hits=hits, votes=votes)
            if votes
            else None,
            "",
            f"**{say('stats-by-role')}**",
        )
        rows = [
            f"• {say(f'role-{each.role}')}: {_wins_of_games(say, each.games, each.wins)}" for each in roles
        ]
        # The least played give way, should there ever be more roles than a card holds.
        shorter = (capped(say, rows, most) for most in range(len(rows), 0, -1))
        bodies = (lines(head, *shown, rest) for shown, rest in shorter)
        body = next(body for body in bodies if length(body) <= BODY_LIMIT)
        return Card(body, f"📊 {say('stats-title')}", Colour.GOLD, footer=say("stats-footer"))

    async def achievements(self, request: Request, guild: int) -> Answer:
        say = await self._settings.say_on_server(request)
        user, name = _chosen(request) or _Player(request.user, escape(request.name))
        earned = await self._statistics.achievements(guild, request.game, user)
        every = sorted(
            request.engine.games[request.game].game.achievements, key=lambda key: key not in earned
        )

        def line(key: str) -> str:
            title, about = say(f"achievement-{key}"), say(f"achievement-{key}-about")
            times = f" ×{earned[key]}" * (earned[key] > 1) if key in earned else ""
            return f"🏅 **{title}**{times} · {about}" if key in earned else f"▫️ {title} · {about}"

        count = say("achievements-count", name=name, count=len(earned.keys() & every), of=len(every))
        return Card(lines(count, "", *map(line, every)), f"🏅 {say('achievements-title')}", Colour.GOLD)

    async def leaderboard(self, request: Request, guild: int) -> Answer:
        say = await self._settings.say_on_server(request)
        leaders = await self._statistics.leaders(guild, request.game, LEADERS_SHOWN)
        if not leaders:
            return Card(say("leaderboard-none"))
        rows = [_standing_line(say, each) for each in leaders]
        if all(each.user != request.user for each in leaders) and (
            own := await self._statistics.standing(guild, request.game, request.user)
        ):
            rows += ["…", _standing_line(say, own)]
        return Card(
            lines(*rows), f"🏆 {say('leaderboard-title')}", Colour.GOLD, footer=say("leaderboard-footer")
        )

    async def bests(self, request: Request, guild: int) -> Answer:
        say = await self._settings.say_on_server(request)
        bests = await self._statistics.bests(guild, request.game)
        totals = [best.points for best in bests]
        rows = [
            f"**{totals.index(best.points) + 1}.** {escape(best.name)} · "
            + say("ranking-points", points=best.points)
            for number, best in enumerate(bests)
            if number < LEADERS_SHOWN or best.user == request.user
        ]
        return Card(lines(*rows) or say("bests-none"), f"🏆 {say('bests-title')}", Colour.GOLD)

    async def history(self, request: Request, guild: int) -> Answer:
        say, chosen = await self._settings.say_on_server(request), _chosen(request)
        games = await self._statistics.history(
            guild,
            request.game,
            chosen.user if chosen else request.user,
            GAMES_SHOWN,
            only_theirs=chosen is not None,
        )
        if not games:
            return Card(say("stats-none", name=chosen.name) if chosen else say("history-none"))
        whose = chosen.name if chosen else escape(request.name)
        body = lines(*(_game_lines(say, game, whose) for game in games))
        return Card(body, f"📜 {say('history-title')}", Colour.GOLD)


def _in_a_server(command: Callable[[Request, int], Awaitable[Answer]]) -> Handler:
    async def handle(request: Request) -> Answer:
        guild = request.interaction.guild_id
        return Refusal("stats-need-a-server") if guild is None else await command(request, guild)

    return handle


def _chosen(request: Request) -> _Player | None:
    player = request.interaction.namespace.player
    return None if player is None else _Player(player.id, escape(clean_name(player.display_name)))


def _wins_of_games(say: Translator, games: int, wins: int) -> str:
    return say("stats-record", games=games, wins=wins, percent=round(100 * wins / games))


def _standing_line(say: Translator, standing: Standing) -> str:
    # The place is in bold, or Discord would make a list of these lines and number them anew.
    record = _wins_of_games(say, standing.games, standing.wins)
    rating = say("leaderboard-rating", points=points(standing.mu))
    return f"**{standing.place}.** {escape(standing.name)} · {rating} · {record}"


def _game_lines(say: Translator, game: PastGame, whose: str) -> str:
    facts = [
        f"<t:{round(game.ended_at)}:f>",
        say("history-players", count=game.players),
        say("history-winner", side=say(f"outcome-{game.outcome}"))
        if game.outcome
        else say("history-stopped"),
    ]
    if game.role is None:
        return " · ".join(facts)
    change = say("history-unrated") if game.mu_change is None else f"{points(game.mu_change):+}"
    part = [say(f"role-{game.role}"), say("history-won" if game.won else "history-not-won"), change]
    return lines(" · ".join(facts), f"↳ {whose}: {' · '.join(part)}")
