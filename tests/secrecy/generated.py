"""Generated twins."""

from itertools import count, islice
from random import Random

from bot.core.commands import Refusal
from bot.games.mafiani.events import RoleDealt
from bot.games.mafiani.game import MAFIANI
from bot.games.mafiani.state import Role
from tests.secrecy.repertoire import ROLES, SETTINGS
from tests.secrecy.twins import Twins


def twin_games(pairs, most_players, nights):
    return list(islice(filter(None, (twins_from(seed, most_players, nights) for seed in count())), pairs))


def twins_from(seed, most_players, nights):
    """None if the rules refuse the set-up."""
    dice = Random(seed)
    players = dice.randint(MAFIANI.min_players, most_players)
    rules = {key: dice.choice(values) for key, values in SETTINGS.items()}
    rules["roles"] = dice.sample(ROLES, dice.randint(0, min(len(ROLES), players * 2 // 3)))
    deal = MAFIANI.begin(rules, players, (), 0, dice)
    if isinstance(deal, Refusal):
        return None
    first = [event.role for event in deal if isinstance(event, RoleDealt)]

    # The mafia share their secrets, so their roles vary together.
    special = sorted(set(first) - {Role.CITIZEN})
    circles = [[role for role in special if role.is_mafia], *([r] for r in special if not r.is_mafia)]
    varied = frozenset(
        role for circle in dice.sample(circles, dice.randint(1, len(circles))) for role in circle
    )
    # One citizen stays put, to watch.
    witness = dice.choice([seat for seat, role in enumerate(first) if role is Role.CITIZEN] or [None])
    movers = [n for n, role in enumerate(first) if (role in varied or role is Role.CITIZEN) and n != witness]
    second = first.copy()
    for here, there in zip(movers, dice.sample(movers, len(movers)), strict=True):
        second[here] = first[there]
    return Twins(
        (tuple(first), tuple(second)),
        varied,
        rules,
        seed,
        computers=dice.choice([0, 1, players // 2, players - 2]),
        nights=nights,
        absent=tuple(dice.sample(range(1, players + 1), dice.randrange(2))),
        voice=dice.random() < 0.7,
    )
