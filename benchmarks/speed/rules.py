"""Whole games on the rules alone, beside two other engines.

Each has twelve players: three mafiosi, an investigator and eight citizens. Everyone who may act does so
once, at random. The mafia win on parity (`mafia` asks for one more), and a tie needs no second vote.
"""

import statistics
import time
from argparse import Namespace
from collections.abc import Callable
from random import Random

from benchmarks.speed.figures import Figure
from benchmarks.speed.room import PLAYERS
from bot.core.commands import Choose, Command, Refusal, Tick
from bot.core.errors import SetupError
from bot.core.events import Event
from bot.core.journal import Journal
from bot.games.mafiani.game import MAFIANI

MAFIOSI = 3
# Discord's limits bind long before the rules do, so this only guards against a gross slowdown.
TARGET = 10
ROUNDS = 5
SECONDS_A_ROUND = 1
SETTINGS = {"ending": "parity", "tie": "lot"}


def _ours(rng: Random) -> None:
    journal, now = Journal(MAFIANI), 0.0

    def record(events: list[Event] | Refusal) -> None:
        assert not isinstance(events, Refusal), events
        journal.extend(now, events)

    def decide(command: Command) -> None:
        record(MAFIANI.decide(journal.state, command, now, rng))

    record(MAFIANI.begin(SETTINGS, PLAYERS, (), now, rng))
    while not journal.state.over:
        for ballot in journal.state.ballots:
            for voter in ballot.voters:
                if voter not in ballot.votes:
                    decide(Choose(voter, ballot.id, rng.choice(ballot.options)))
        now = MAFIANI.deadline(journal.state) or now
        decide(Tick())


def _mafia(rng: Random) -> None:
    import mafia

    game = mafia.Game(seed=rng.random())
    town, mob = game.add_faction(mafia.Town()), game.add_faction(mafia.Mafia("Mafia"))
    roles = [mafia.Cop(town), *(mafia.Goon(mob) for _ in range(MAFIOSI))]
    roles += [mafia.Villager(town) for _ in range(PLAYERS - len(roles))]
    cop, *_ = [game.add_player(f"Player{seat}", role) for seat, role in enumerate(roles)]
    game.begin()
    phase = mafia.Night(0)
    while not game.is_game_over():
        alive = game.players
        if isinstance(phase, mafia.Night):
            if cop in alive:
                phase.add_action(mafia.Investigate(cop, rng.choice([p for p in alive if p is not cop])))
            goons = [player for player in alive if player.faction is mob]
            victim = rng.choice([player for player in alive if player not in goons])
            phase.add_action(mafia.FactionAction(mob, mafia.Kill(goons[0], victim)))
        else:
            for voter in alive:
                phase.set_vote(voter, rng.choice(alive))
        game.resolve(phase)
        phase = phase.next_phase()


def _werewolf(rng: Random) -> None:
    from werewolf_engine.config import GameConfig
    from werewolf_engine.game import Game
    from werewolf_engine.phases import Phase

    roles = {"seer": 1, "werewolf": MAFIOSI, "villager": PLAYERS - MAFIOSI - 1}
    game = Game([f"Player{seat}" for seat in range(PLAYERS)], GameConfig(roles))
    game.start()
    while game.phase is not Phase.END:
        if game.phase is Phase.NIGHT:
            actor = game.night_manager.current_actor
            game.night_action(actor.id, rng.choice(game.night_manager.get_available_targets(actor)).id)
        else:
            alive = [player.id for player in game.players if player.is_alive()]
            for voter in alive:
                game.day_vote(voter, rng.choice([other for other in alive if other != voter]))


def _games_a_second(play: Callable[[Random], None], rng: Random) -> float:
    began, games = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS_A_ROUND:
        play(rng)
        games += 1
    return games / spent


async def rules(options: Namespace) -> list[Figure]:
    """The rules alone

    Three engines play games of twelve with random moves. Each figure is games in a second of CPU.

    Each game has three mafiosi, an investigator and eight citizens. The figures are medians of five
    alternating seconds. Ours keeps its journal and `mafia` 1.0.0 its log; `werewolf-engine` 0.1.0 keeps
    none.
    """
    rng, engines = Random(1), (_ours, _mafia, _werewolf)
    try:
        for play in engines:
            play(rng)
    except ModuleNotFoundError as error:
        raise SetupError(f"{error.name} is missing. `make bench` installs it.") from None
    rounds = [[_games_a_second(play, rng) for play in engines] for _ in range(1 if options.tiny else ROUNDS)]
    ours, logged, unlogged = map(statistics.median, zip(*rounds, strict=True))
    ratio = ours / logged
    return [
        Figure("Ours", f"{ours:.0f}"),
        Figure("`mafia`", f"{logged:.1f}; ours is {ratio:.1f} ×", f"at least {TARGET} ×", ratio >= TARGET),
        Figure("`werewolf-engine`, which keeps no log", f"{unlogged:.0f}; ours is {ours / unlogged:.2f} ×"),
    ]
