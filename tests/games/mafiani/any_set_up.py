"""Random set-ups of all the roles, and their games as computers play them."""

from random import Random

from bot.core.commands import Refusal
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.roles import Role
from bot.games.mafiani.settings import Rules
from bot.games.mafiani.setups import deck, line
from tests.games.mafiani.example_game import Game

HOUSE_RULES = {
    "ending": "parity",
    "first_phase": "day",
    "first_night_kill": False,
    "tie": "last_victim",
    "may_spare": True,
    "mafia_must_agree": True,
    "reveal": "role",
    "trial": True,
    "last_words_seconds": 5,
    "shared_night": True,
    "secret_votes": True,
    "night_cover": True,
    "fixed_nights": False,
    "computer_skill": "beginner",
}
MODIFIERS = ("1-shot", "odd", "even", "no-repeat")


def any_rules(rng, players):
    """Each role is as likely as any other, and may come twice."""
    while True:
        items = [_item(rng) for _ in range(rng.randint(1, players - 1))]
        rules = {key: value for key, value in HOUSE_RULES.items() if rng.random() < 0.2}
        rules["setup"] = f"{rng.choice(list(line.Disclosure))}: {', '.join(items)}"
        if not deck.obstacle(players, Rules(**rules)):
            return rules


def _item(rng):
    role, modifier = rng.choice(list(Role)), rng.choice(MODIFIERS)
    if rng.random() < 0.1:
        return f"any {rng.choice(list(line.tags()))}"
    if rng.random() < 0.2:
        try:
            return line.write(line.parse(f"{role} {modifier}"))
        except line.LineError:
            return role
    return f"2 {role}" if rng.random() < 0.15 else role


def dealt(seed, *, computers=False):
    rng = Random(seed)
    players = rng.randint(4, 14)
    rules = any_rules(rng, players)
    cards = deck.draw(players, Rules(**rules), rng)
    return Game(cards, computers=range(1, players + 1) if computers else (), seed=seed, **rules)


def played_by_computers(seed):
    game = dealt(seed, computers=True)
    while not game.state.over:
        for _ in range(4):
            game.wait(2)
            for seat in MAFIANI.computers(game.view()):
                move = (
                    None
                    if game.state.over
                    else MAFIANI.computer_move(game.view(seat), seat, game.now, game.rng)
                )
                assert move is None or not isinstance(refusal := game.do(move), Refusal), (
                    seed,
                    move,
                    refusal,
                )
        if not game.state.over:
            game.tick()
    return game
